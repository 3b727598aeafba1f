package dev.datamapper.context;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/**
 * Puts a second core to work on a long stream of items. The first ones are received on the calling thread. After that they
 * cross to another thread in batches, through a bounded queue, so that order, errors and memory stay as on one thread.
 */
public final class ThreadHandoff<H> {
    @FunctionalInterface
    public interface Receiver<H> {
        void take(H head, @Nullable Object value, long number);
    }

    /** The executor that has no second thread. */
    public static final Executor NO_THREAD = Runnable::run;

    private static final int ITEMS_BEFORE_SECOND_THREAD = 1_000;
    private static final int BATCH_ITEMS = 512;
    private static final int BATCH_BYTES = 256 * 1024;
    private static final int BYTES_TO_WAIT_FOR = 4 * BATCH_BYTES;
    private static final int QUEUED_BATCHES = 4;

    /** When runs are as many as pairs of cores, another thread would only take turns with them. */
    private static final Semaphore SPARE_CORES =
            new Semaphore(Runtime.getRuntime().availableProcessors() / 2);

    private final Receiver<H> receiver;
    private final Progress progress;
    private final Executor executor;
    private long items;
    private long bytesInBatch;
    private @Nullable WorkerThread<Batch> worker;
    private @Nullable Batch batch;

    public ThreadHandoff(Receiver<H> receiver, Progress progress, Executor executor) {
        this.receiver = receiver;
        this.progress = progress;
        this.executor = executor;
    }

    /** Whether items wait in batches, so that their size matters. */
    public boolean isQueuing() {
        return batch != null;
    }

    /** Notes roughly how much memory the next items take. */
    public void weigh(long bytes) {
        bytesInBatch += bytes;
    }

    public void pass(H head, @Nullable Object value, long number) {
        Batch filling = batch;
        if (filling == null) {
            receiver.take(head, value, number);
            if (worker != null) {
                // An executor may queue its task, perhaps behind this very run.
                if (worker.isRunning()) {
                    startBatch();
                }
            } else if (++items % ITEMS_BEFORE_SECOND_THREAD == 0 && SPARE_CORES.tryAcquire()) {
                requestWorker();
            }
            return;
        }
        filling.add(head, value, number);
        if (filling.size == BATCH_ITEMS || bytesInBatch >= BATCH_BYTES) {
            send(filling);
        }
    }

    /** Waits until every item was received. To be called on every path: an item's fault comes before any later one. */
    public void catchUp() {
        if (worker != null) {
            try {
                if (batch == null) {
                    worker.dismiss();
                } else {
                    worker.finishWith(batch);
                }
            } finally {
                SPARE_CORES.release();
            }
        }
    }

    private void requestWorker() {
        try {
            worker = WorkerThread.request(executor, QUEUED_BATCHES, Batch::replay);
        } finally {
            if (worker == null) {
                SPARE_CORES.release();
            }
        }
    }

    private void send(Batch full) {
        boolean large = bytesInBatch >= BYTES_TO_WAIT_FOR;
        startBatch();
        Objects.requireNonNull(worker).submit(full);
        if (large) {
            worker.awaitIdle();
        }
        progress.stopIfInterrupted();
    }

    private void startBatch() {
        batch = new Batch();
        bytesInBatch = 0;
    }

    private final class Batch {
        private final List<H> heads = new ArrayList<>(BATCH_ITEMS);
        private final @Nullable Object[] values = new Object[BATCH_ITEMS];
        private final long[] numbers = new long[BATCH_ITEMS];
        private int size;

        void add(H head, @Nullable Object value, long number) {
            heads.add(head);
            values[size] = value;
            numbers[size++] = number;
        }

        void replay() {
            Receiver<H> target = receiver;
            for (int i = 0; i < size; i++) {
                target.take(heads.get(i), values[i], numbers[i]);
            }
        }
    }
}
