package dev.datamapper.spill;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** Bytes that are written once and then read as often as asked. Closing it discards them. */
public final class Spool extends OutputStream {
    private byte[] head = new byte[0];
    private byte[] body = new byte[256];
    private int length;

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int count) throws IOException {
        if (length + count > body.length) {
            body = Arrays.copyOf(body, Math.max(length + count, body.length * 2));
        }
        System.arraycopy(bytes, offset, body, length, count);
        length += count;
    }

    /** Puts bytes in front of everything else: a header that is known only at the end. */
    public void prepend(byte[] bytes) {
        head = ByteBuffer.allocate(bytes.length + head.length)
                .put(bytes)
                .put(head)
                .array();
    }

    /** Takes back what was written after the spool had this size. Only before anything is prepended. */
    public void truncate(long size) throws IOException {
        length = Math.toIntExact(size);
    }

    public long size() {
        return head.length + (long) length;
    }

    public InputStream open() throws IOException {
        return new SequenceInputStream(new ByteArrayInputStream(head), new ByteArrayInputStream(body, 0, length));
    }
}
