package dev.datamapper.parallel;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gathers items into batches for other threads, once they prove to be many, and takes the batches back in their order. Only
 * the run's thread calls it.
 */
public final class BatchQueue<B, R> {
    /** Fewer items, for each chunk's worth of bytes, are not worth a batch. */
    private static final int BYTES_PER_ITEM = 128;

    /** What batches of one kind mean. */
    public interface Work<B, R> {
        /** Null while no other thread could work on it. */
        @Nullable
        B newBatch();

        /** On any thread. Null, or any failure, leaves the batch to the run's. */
        @Nullable
        R workOn(B batch) throws IOException;

        /** @param result null for a batch whose work is still to be done */
        void takeBack(B batch, @Nullable R result);
    }

    private record Sent<B, R>(B batch, Job<R> job) {}

    private final JobQueue jobs;
    private final Work<B, R> work;
    private final Deque<Sent<B, R>> sent = new ArrayDeque<>(0);
    private @Nullable B filling;
    private long itemsInSequence;

    /** After a fault it stays so, and nothing that came later is taken back. */
    private boolean isTakingBack;

    public BatchQueue(JobQueue jobs, Work<B, R> work) {
        this.jobs = jobs;
        this.work = work;
    }

    /** The batch for the next item. With null, the caller handles the item itself and {@linkplain #countInSequence counts} it. */
    public @Nullable B filling() {
        return filling;
    }

    public void countInSequence() {
        if (++itemsInSequence > jobs.chunkSize() / BYTES_PER_ITEM) {
            itemsInSequence = 0;
            filling = work.newBatch();
        }
    }

    /** @param bytes the heap that the filling batch takes */
    public void sendIfFull(long bytes) {
        if (bytes < jobs.batchBytes()) {
            return;
        }
        while (!sent.isEmpty() && (sent.element().job().isDone() || sent.size() >= jobs.depth() || !jobs.hasRoom())) {
            takeBackOldest();
        }
        B full = Objects.requireNonNull(filling);
        B next = bytes < jobs.bytesPerJob() / 2 && jobs.hasRoom() ? work.newBatch() : null;
        if (next == null) {
            catchUp();
        } else {
            sent.add(new Sent<>(full, jobs.submit(() -> work.workOn(full))));
            filling = next;
        }
    }

    /** Takes back all batches. To be called on every path, since an item's fault comes before any later one. */
    public void catchUp() {
        itemsInSequence = 0;
        B last = filling;
        if (last == null || isTakingBack) {
            return;
        }
        filling = null;
        while (!sent.isEmpty()) {
            takeBackOldest();
        }
        takeBack(last, null);
    }

    private void takeBackOldest() {
        Sent<B, R> oldest = sent.remove();
        try {
            takeBack(oldest.batch(), jobs.await(oldest.job()));
        } finally {
            jobs.release(oldest.job());
        }
    }

    private void takeBack(B batch, @Nullable R result) {
        isTakingBack = true;
        work.takeBack(batch, result);
        isTakingBack = false;
    }
}
