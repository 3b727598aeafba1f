package dev.datamapper.spill;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;

/** The entries in a stretch of a spool. */
final class SpooledEntries extends EntryCursor {
    static final int BUFFER = 32 * 1024;

    private final InputStream in;
    private long unread;
    private int end;
    private int filled;

    SpooledEntries(Spool spool, long from, long to) throws IOException {
        in = spool.open(from, to);
        unread = to - from;
        bytes = new byte[(int) Math.min(BUFFER, unread)];
    }

    @Override
    boolean next() throws IOException {
        start = end;
        if (start == filled && unread == 0) {
            return false;
        }
        require(HEADER);
        require(length());
        end = start + length();
        return true;
    }

    private void require(int count) throws IOException {
        int kept = filled - start;
        if (kept >= count) {
            return;
        }
        byte[] target = count > bytes.length ? new byte[count] : bytes;
        System.arraycopy(bytes, start, target, 0, kept);
        int read = in.readNBytes(target, kept, target.length - kept);
        bytes = target;
        start = 0;
        filled = kept + read;
        unread -= read;
        if (filled < count) {
            throw new EOFException("a temporary file ends inside a record");
        }
    }
}
