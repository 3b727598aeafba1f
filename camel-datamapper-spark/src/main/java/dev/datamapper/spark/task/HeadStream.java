package dev.datamapper.spark.task;

import dev.datamapper.format.CutStream;
import dev.datamapper.spark.storage.StoredFile;
import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.fs.FSDataInputStream;

/**
 * Gives a reader its file until the reader knows how to read chunks. The driver and every task do that in the same steps, so
 * all come to know the same, at the same byte.
 */
public abstract class HeadStream extends CutStream {
    private static final int MAX_STEP = 64 * 1024;

    private final InputStream replaced;
    private final FSDataInputStream file;
    private final int step;
    private long position;

    /** @param replaced the same bytes, in a stream that cannot seek */
    protected HeadStream(InputStream replaced, int offset, StoredFile stored, CompiledJob job) throws IOException {
        this.replaced = replaced;
        this.step = stepOf(job.setup());
        this.file = job.storage().open(stored.path());
        moveTo(offset);
    }

    /** The few bytes that the driver reads at the start and the end of a file, where headers and trailers stand. */
    public static int stepOf(JobSetup setup) {
        return (int) Math.min(MAX_STEP, setup.splitSize());
    }

    protected final void moveTo(long offset) throws IOException {
        file.seek(offset);
        position = offset;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int count = file.readNBytes(into, offset, Math.min(length, step));
        position += count;
        return count == 0 && length > 0 ? -1 : count;
    }

    @Override
    protected final long position() {
        return position;
    }

    @Override
    protected boolean wantsFormat(long start) {
        return position - start >= step;
    }

    @Override
    public final void close() throws IOException {
        try (replaced) {
            file.close();
        }
    }
}
