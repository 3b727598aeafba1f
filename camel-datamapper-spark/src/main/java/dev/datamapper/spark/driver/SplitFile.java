package dev.datamapper.spark.driver;

import dev.datamapper.context.InputHeadings;
import dev.datamapper.conversion.Conversions;
import dev.datamapper.expression.OriginOffset;
import dev.datamapper.format.ChunkFormat;
import dev.datamapper.format.Chunks;
import dev.datamapper.format.CutStream;
import dev.datamapper.source.RecordFeed;
import dev.datamapper.spark.storage.StoredFile;
import dev.datamapper.spark.task.BranchState;
import dev.datamapper.spark.task.HeadStream;
import dev.datamapper.spark.task.SplitTask;
import dev.datamapper.spark.task.StageSpec;
import dev.datamapper.value.TableHeading;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One file that the driver's reader goes through from start to end, as on one machine. Once the reader knows how to read a
 * chunk, tasks read the rest. Wherever it has finished a record just where a task's stretch starts, it skips that.
 */
final class SplitFile implements Chunks.Cutter {
    private static final Logger LOG = LoggerFactory.getLogger(SplitFile.class);

    private final SpreadBranch spread;
    private final SpreadAttempt attempt;
    private final StoredFile file;
    private final NavigableMap<Long, SplitTask.Outcome> byStart = new TreeMap<>();
    private @Nullable Object place;
    private boolean askedFor;

    SplitFile(SpreadBranch spread, StoredFile file) {
        this.spread = spread;
        this.attempt = spread.attempt;
        this.file = file;
    }

    /** Whether its format can be cut at all. */
    boolean wasAskedFor() {
        return askedFor;
    }

    @Override
    public boolean suits(long length) {
        askedFor = true;
        return length > 2L * HeadStream.stepOf(attempt.job.setup());
    }

    @Override
    public CutStream over(InputStream bytes, int offset) throws IOException {
        askedFor = true;
        return new Skipping(bytes, offset);
    }

    private void readOnCluster(long head) throws IOException {
        List<Long> bounds = boundsAfter(head);
        List<SplitTask> tasks = IntStream.range(1, bounds.size())
                .mapToObj(index -> new SplitTask(file, head, bounds.get(index - 1), bounds.get(index)))
                .toList();
        TableHeading heading = spread.branch.values().sourceFile().latest();
        InputHeadings fromFirstRecord = new InputHeadings(null, false);
        if (heading != null) {
            fromFirstRecord.start(1, heading);
        }
        StageSpec spec =
                spread.stageFrom(0).spec(BranchState.of(spread.branch, spread.document(), fromFirstRecord.tables()));
        for (SplitTask.Outcome outcome :
                attempt.clusterFor(file.size() - head).map(tasks, (job, task) -> task.run(job, spec))) {
            if (outcome != null) {
                byStart.put(outcome.start().offset(), outcome);
            }
        }
        if (tasks.size() - byStart.size() > 2) {
            LOG.warn(
                    "The driver reads {} of the {} stretches of {} itself",
                    tasks.size() - byStart.size(),
                    tasks.size(),
                    file.name());
        }
    }

    /** The last stretch is short, since a trailer or a total may spoil it, and so is the one before, which the reader may then need. */
    private List<Long> boundsAfter(long head) {
        int step = HeadStream.stepOf(attempt.job.setup());
        long first = head + step;
        long length = file.size() - 2L * step - first;
        List<Long> bounds = new ArrayList<>();
        if (length > 0) {
            long count = Math.max(attempt.bucketsFor(length), (length - 1) / attempt.splitSize() + 1);
            for (long index = 0; index < count; index++) {
                bounds.add(first + length / count * index);
            }
            bounds.addAll(List.of(first + length, file.size() - step, file.size()));
        }
        return bounds;
    }

    private boolean merge(SplitTask.Outcome outcome, long linesBefore) throws IOException {
        RecordFeed feed = spread.branch.reading().feed();
        Object[] partial = outcome.stage().source().values();
        OriginOffset offset = new OriginOffset(
                feed.records(), linesBefore, spread.branch.values().sourceFile().source());
        return spread.stageFrom(0).merge(outcome.stage(), offset, new Stage.SourceFindings() {
            @Override
            public void check(Conversions trial) {
                feed.checkPartial(partial, trial);
            }

            @Override
            public void merge() {
                feed.merge(partial);
            }
        });
    }

    /** A reader that starts over gets a new one. */
    private final class Skipping extends HeadStream {
        private @Nullable ChunkFormat format;

        Skipping(InputStream replaced, int offset) throws IOException {
            super(replaced, offset, file, attempt.job);
        }

        @Override
        protected boolean wantsFormat(long start) {
            return format == null && super.wantsFormat(start);
        }

        @Override
        protected void cutBy(Object records, ChunkFormat found) {
            format = found;
            if (place == null) {
                place = records;
                try {
                    readOnCluster(position());
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            Map.Entry<Long, SplitTask.Outcome> next = byStart.higherEntry(position());
            if (next == null) {
                return super.read(into, offset, length);
            }
            long closing = next.getKey() - next.getValue().start().closing();
            return super.read(into, offset, (int)
                    Math.min(length, (position() < closing ? closing : next.getKey()) - position()));
        }

        @Override
        protected boolean isAtCut() {
            return format != null && byStart.containsKey(position());
        }

        @Override
        protected boolean isNextSound(Object records) {
            return records.equals(place) && isAtCut();
        }

        @Override
        protected long skip(Object records, long linesBefore, boolean sparesLast) {
            long lines = 0;
            try {
                while (isNextSound(records)) {
                    SplitTask.Outcome next = Objects.requireNonNull(byStart.get(position()));
                    if ((sparesLast && !byStart.containsKey(next.end())) || !merge(next, linesBefore + lines)) {
                        break;
                    }
                    Object[] values = next.summary().values();
                    ChunkFormat.Summary summary = new ChunkFormat.Summary((Long) values[0], values[1]);
                    Objects.requireNonNull(format).accept(summary, linesBefore + lines);
                    lines += summary.lines();
                    moveTo(next.end());
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return lines;
        }
    }
}
