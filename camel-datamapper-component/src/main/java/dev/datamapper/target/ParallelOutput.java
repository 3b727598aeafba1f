package dev.datamapper.target;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.parallel.Job;
import dev.datamapper.parallel.JobQueue;
import dev.datamapper.parallel.NeedsSequence;
import dev.datamapper.spill.HeapSizes;
import dev.datamapper.step.RecordConsumer;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Has other threads encode the records that come to a target on the run's own, in batches, once they prove to be many. */
public final class ParallelOutput implements RecordConsumer {
    /** An output with fewer records, for each chunk's worth of bytes, is not worth a batch. */
    private static final int BYTES_PER_RECORD = 128;

    private static final class Batch {
        final List<@Nullable Object> records = new ArrayList<>();
        final List<RecordOrigin> origins = new ArrayList<>();
        long bytes;
    }

    private record Sent(Batch batch, Job<EncodedRecords> job) {}

    private final TargetOutput target;
    private final JobQueue jobs;
    private final Deque<Sent> sent = new ArrayDeque<>(0);
    private boolean isOn;
    private boolean isWriting;
    private @Nullable Batch filling;
    private long recordsInSequence;
    private long waiting;

    public ParallelOutput(TargetOutput target, JobQueue jobs) {
        this.target = target;
        this.jobs = jobs;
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
        Batch batch = filling;
        if (batch == null) {
            target.accept(record, origin);
            if (isOn && ++recordsInSequence > jobs.chunkSize() / BYTES_PER_RECORD) {
                recordsInSequence = 0;
                filling = target.newPart() == null ? null : new Batch();
            }
            return;
        }
        batch.records.add(record);
        batch.origins.add(origin.withoutParents());
        waiting++;
        batch.bytes += HeapSizes.CONTAINER + HeapSizes.estimate(record);
        if (batch.bytes >= jobs.batchBytes()) {
            send(batch);
        }
    }

    /** Writes all that waits. To be called on every path, since a record's fault comes before any later one. */
    public void catchUp() {
        Batch last = filling;
        if (last == null || isWriting) {
            return;
        }
        filling = null;
        while (!sent.isEmpty()) {
            writeOldest();
        }
        write(last, null);
    }

    private void send(Batch full) {
        while (!sent.isEmpty() && (sent.element().job().isDone() || sent.size() >= jobs.depth() || !jobs.hasRoom())) {
            writeOldest();
        }
        long room = jobs.bytesPerJob() - full.bytes;
        EncodedRecords part = room >= full.bytes && jobs.hasRoom() ? target.newPart() : null;
        if (part == null) {
            catchUp();
            return;
        }
        sent.add(new Sent(full, jobs.submit(() -> encode(full, part, room))));
        filling = new Batch();
    }

    private static EncodedRecords encode(Batch batch, EncodedRecords part, long room) throws IOException {
        for (Object record : batch.records) {
            part.add(record);
            if (part.size() > room) {
                throw NeedsSequence.tooLarge();
            }
        }
        return part.complete();
    }

    private void writeOldest() {
        Sent oldest = sent.remove();
        try {
            write(oldest.batch(), jobs.await(oldest.job()));
        } finally {
            jobs.release(oldest.job());
        }
    }

    /** After a fault it stays writing, so that nothing which came later reaches the target. */
    private void write(Batch batch, @Nullable EncodedRecords encoded) {
        isWriting = true;
        waiting -= batch.records.size();
        if (encoded != null) {
            target.append(encoded, null);
        }
        for (int index = 0; encoded == null && index < batch.records.size(); index++) {
            target.accept(batch.records.get(index), batch.origins.get(index));
        }
        isWriting = false;
    }
}
