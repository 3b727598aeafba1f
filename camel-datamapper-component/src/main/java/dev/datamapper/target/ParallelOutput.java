package dev.datamapper.target;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.parallel.BatchQueue;
import dev.datamapper.parallel.JobQueue;
import dev.datamapper.parallel.NeedsSequence;
import dev.datamapper.spill.HeapSizes;
import dev.datamapper.step.RecordConsumer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Has other threads encode the records that come to a target on the run's own, in batches, once they prove to be many. */
public final class ParallelOutput implements RecordConsumer {
    private static final class Batch {
        final List<@Nullable Object> records = new ArrayList<>();
        final List<RecordOrigin> origins = new ArrayList<>();
        final EncodedRecords part;
        long bytes;

        Batch(EncodedRecords part) {
            this.part = part;
        }
    }

    private final TargetOutput target;
    private final JobQueue jobs;
    private final BatchQueue<Batch, EncodedRecords> queue;
    private boolean isOn;
    private long waiting;

    public ParallelOutput(TargetOutput target, JobQueue jobs) {
        this.target = target;
        this.jobs = jobs;
        this.queue = new BatchQueue<>(jobs, new Encoding());
    }

    /** Only for a target without totals, which are computed with the run's own values. */
    public void turnOn() {
        isOn = jobs.hasThreads();
    }

    /** Whoever writes to it directly must first {@link #catchUp}. */
    public TargetOutput target() {
        return target;
    }

    /** Those written, and those that wait for it. */
    public long records() {
        return target.records() + waiting;
    }

    @Override
    public void accept(@Nullable Object record, RecordOrigin origin) {
        Batch batch = queue.filling();
        if (batch == null) {
            target.accept(record, origin);
            if (isOn) {
                queue.countInSequence();
            }
            return;
        }
        batch.records.add(record);
        batch.origins.add(origin.withoutParents());
        waiting++;
        batch.bytes += HeapSizes.CONTAINER + HeapSizes.estimate(record);
        queue.sendIfFull(batch.bytes);
    }

    /** Writes all that waits. To be called on every path, since a record's fault comes before any later one. */
    public void catchUp() {
        queue.catchUp();
    }

    private final class Encoding implements BatchQueue.Work<Batch, EncodedRecords> {
        @Override
        public @Nullable Batch newBatch() {
            EncodedRecords part = target.newPart();
            return part == null ? null : new Batch(part);
        }

        @Override
        public EncodedRecords workOn(Batch batch) throws IOException {
            for (Object record : batch.records) {
                batch.part.add(record);
                if (batch.bytes + batch.part.size() > jobs.bytesPerJob()) {
                    throw NeedsSequence.tooLarge();
                }
            }
            return batch.part.complete();
        }

        @Override
        public void takeBack(Batch batch, @Nullable EncodedRecords encoded) {
            waiting -= batch.records.size();
            if (encoded != null) {
                target.append(encoded, null);
            }
            for (int index = 0; encoded == null && index < batch.records.size(); index++) {
                target.accept(batch.records.get(index), batch.origins.get(index));
            }
        }
    }
}
