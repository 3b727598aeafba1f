package dev.datamapper.spark.task;

import dev.datamapper.format.ChunkFormat;
import dev.datamapper.format.Chunks;
import dev.datamapper.format.CutStream;
import dev.datamapper.parallel.NeedsSequence;
import dev.datamapper.spark.storage.StoredFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.Objects;
import org.apache.hadoop.fs.FSDataInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a stretch of a file. Each end moves back to where the format guesses that a record ends, which the task beside it
 * guesses alike. The driver takes the result only if its own reader arrives at exactly that byte.
 *
 * @param head how far the reader had come when it knew the format
 */
public record SplitTask(StoredFile file, long head, long from, long to) implements Serializable {
    private static final int FIRST_LOOK_BACK = 64 * 1024;
    private static final int MAX_LOOK_BACK = 16 << 20;

    /** @param closing the length of the character or line break before it */
    public record Cut(long offset, int closing) implements Serializable {}

    /** @param summary the lines and the findings of its {@link ChunkFormat.Summary} */
    public record Outcome(Cut start, long end, Packed summary, StageResult stage) implements Serializable {}

    private static final class FormatFound extends RuntimeException {
        private final transient ChunkFormat format;

        FormatFound(ChunkFormat format) {
            super(null, null, false, false);
            this.format = format;
        }
    }

    /** Null where the driver must read the stretch itself. */
    public @Nullable Outcome run(CompiledJob job, StageSpec spec) {
        Reading reading = new Reading(job);
        StageResult stage = StageRun.attempt(job, spec, reading);
        return stage == null
                ? null
                : new Outcome(
                        Objects.requireNonNull(reading.start),
                        reading.end,
                        Objects.requireNonNull(reading.summary),
                        stage);
    }

    private final class Reading implements StageRun.Feeding {
        private final CompiledJob job;
        private @Nullable Cut start;
        private long end;
        private @Nullable Packed summary;

        Reading(CompiledJob job) {
            this.job = job;
        }

        @Override
        public Packed feed(StageRun stage) throws IOException {
            ChunkFormat format = formatOf(stage.context);
            byte[] bytes;
            try (FSDataInputStream in = job.storage().open(file.path())) {
                start = cutBefore(from, format, in);
                end = cutBefore(to, format, in).offset();
                if (end <= start.offset()) {
                    throw new NeedsSequence("no record ends in the stretch");
                }
                bytes = new byte[Math.toIntExact(end - start.offset())];
                in.readFully(start.offset(), bytes);
            }
            SplitFeed feed = new SplitFeed(stage);
            ChunkFormat.Summary read = format.read(bytes, bytes.length, feed);
            summary = Packed.of(read.lines(), read.findings());
            return Packed.of(feed.partial());
        }

        private ChunkFormat formatOf(TaskContext context) throws IOException {
            Chunks chunks = new Chunks(new Chunks.Cutter() {
                @Override
                public boolean suits(long length) {
                    return true;
                }

                @Override
                public CutStream over(InputStream bytes, int offset) throws IOException {
                    return new Probe(bytes, offset, job);
                }
            });
            try {
                FileTask.open(context, file).probe(SplitFeed.IGNORING, chunks, context.keepsRejects());
            } catch (FormatFound found) {
                return found.format;
            }
            throw new NeedsSequence("the file is not the one that the driver reads");
        }
    }

    private Cut cutBefore(long bound, ChunkFormat format, FSDataInputStream in) throws IOException {
        for (int lookBack = FIRST_LOOK_BACK; lookBack <= MAX_LOOK_BACK; lookBack *= 4) {
            long first = Math.max(head, bound - lookBack);
            byte[] bytes = new byte[(int) (bound - first)];
            in.readFully(first, bytes);
            int cut = format.lastCut(bytes, bytes.length);
            if (cut >= 2) {
                return new Cut(first + cut, bytes[cut - 2] == '\r' && bytes[cut - 1] == '\n' ? 2 : 1);
            } else if (first == head) {
                break;
            }
        }
        throw new NeedsSequence("no record ends near the bound");
    }

    private final class Probe extends HeadStream {
        Probe(InputStream replaced, int offset, CompiledJob job) throws IOException {
            super(replaced, offset, file, job);
        }

        @Override
        protected void cutBy(Object place, ChunkFormat format) {
            throw position() == head ? new FormatFound(format) : new NeedsSequence("the file starts otherwise here");
        }

        @Override
        protected boolean isAtCut() {
            return false;
        }

        @Override
        protected long skip(Object place, long linesBefore, boolean sparesLast) {
            return 0;
        }

        @Override
        protected boolean isNextSound(Object place) {
            return false;
        }
    }
}
