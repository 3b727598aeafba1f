package dev.datamapper.spill;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** A stretch of a finished {@link Spool}, which any number of threads may read as often as they like. */
public final class SpoolSlice {
    private static final int BUFFER = 64 * 1024;

    private final Spool spool;
    private final long from;
    private final long to;
    private final @Nullable Runnable whenRead;

    /** @param whenRead runs each time that a reader has come to its end */
    public SpoolSlice(Spool spool, long from, long to, @Nullable Runnable whenRead) {
        this.spool = spool;
        this.from = from;
        this.to = to;
        this.whenRead = whenRead;
    }

    public static SpoolSlice of(Spool whole) {
        return new SpoolSlice(whole, 0, whole.size(), null);
    }

    public long size() {
        return to - from;
    }

    public boolean inMemory() {
        return spool.inMemory();
    }

    public InputStream open() throws IOException {
        return spool.open(from, to, whenRead);
    }

    public byte[] toByteArray() throws IOException {
        if (size() > Integer.MAX_VALUE - 8) {
            throw new IOException("a result of " + size() + " bytes is too large for an array: read it as a stream");
        }
        byte[] bytes = new byte[(int) size()];
        open().readNBytes(bytes, 0, bytes.length);
        return bytes;
    }

    public void writeTo(OutputStream out) throws IOException {
        InputStream in = open();
        byte[] buffer = new byte[(int) Math.min(BUFFER, size() + 1)];
        for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
            out.write(buffer, 0, count);
        }
    }
}
