package dev.datamapper.format;

import dev.datamapper.parallel.JobQueue;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Lets a reader pass over records that other threads have read. The reader parses its input from start to end as ever, but
 * from a stream that stops at each guessed end of a record. When it has finished a record just there, it may
 * {@linkplain #skip skip} the chunks ahead, as if they had been cut out of the input. It reads any other chunk itself, so a
 * wrong guess costs only time, and every error is one that it meets in sequence.
 */
public final class Chunks {
    /** For a pass that has one thread. */
    public static final Chunks NONE = new Chunks((Cutter) null);

    /** The run behind a reader. */
    public interface Receiver {
        JobQueue jobs();

        InputPart newPart();

        /** Takes in all that the reader itself has read so far. */
        void catchUp();
    }

    /** Has the chunks read, be it by threads or on other machines. */
    public interface Cutter {
        boolean suits(long length);

        /** @param offset how many bytes of the input come before these */
        CutStream over(InputStream bytes, int offset) throws IOException;
    }

    private record ByThreads(Receiver receiver) implements Cutter {
        @Override
        public boolean suits(long length) {
            return length > 2L * receiver.jobs().chunkSize();
        }

        @Override
        public CutStream over(InputStream bytes, int offset) {
            return new ChunkStream(bytes, receiver);
        }
    }

    private final @Nullable Cutter cutter;
    private @Nullable CutStream stream;
    private long linesSkipped;

    public Chunks(Receiver receiver) {
        this(new ByThreads(receiver));
    }

    public Chunks(@Nullable Cutter cutter) {
        this.cutter = cutter;
    }

    /** Whether an input of so many bytes could have chunks. */
    public boolean suit(long length) {
        return cutter != null && cutter.suits(length);
    }

    /** The stream to parse in place of this one. Nothing between it and the parser may read before it must. */
    InputStream over(InputStream bytes, int offset) throws IOException {
        if (cutter == null) {
            return bytes;
        }
        linesSkipped = 0;
        stream = cutter.over(bytes, offset);
        return stream;
    }

    /** The same for bytes that are unpacked from the input. Other machines could not find them in its file. */
    public InputStream overUnpacked(InputStream bytes) throws IOException {
        return cutter instanceof ByThreads ? over(bytes, 0) : bytes;
    }

    public boolean isOn() {
        return stream != null;
    }

    /** Roughly how far the reader has come, in bytes. */
    public long position() {
        return stream == null ? 0 : stream.position();
    }

    /** Whether to {@link #cutBy} a list that began at this position, and has given more than one record since. */
    public boolean wantsFormat(long start) {
        return stream != null && stream.wantsFormat(start);
    }

    /** @param place where in the document the records stand that the format reads */
    public void cutBy(Object place, ChunkFormat format) {
        Objects.requireNonNull(stream).cutBy(place, format);
    }

    /** To be asked right after a record's end: whether that is where a chunk starts. */
    public boolean isAtCut() {
        return stream != null && stream.isAtCut();
    }

    /**
     * Only {@linkplain #isAtCut at a cut}.
     *
     * @param line the one on which the next chunk starts, the lines skipped so far included
     * @return the lines that it skipped
     */
    public long skip(Object place, long line) {
        return skip(place, line, false);
    }

    /** @param sparesLast whether to skip a chunk only if the one after it is {@linkplain #isNextSound sound} too */
    public long skip(Object place, long line, boolean sparesLast) {
        long lines = Objects.requireNonNull(stream).skip(place, line - 1, sparesLast);
        linesSkipped += lines;
        return lines;
    }

    /** Only at a cut: whether another thread has found whole records in the next chunk. */
    public boolean isNextSound(Object place) {
        return Objects.requireNonNull(stream).isNextSound(place);
    }

    /** What to add to the lines that the reader's parser counts. */
    public long linesSkipped() {
        return linesSkipped;
    }
}
