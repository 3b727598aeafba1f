package dev.datamapper.parallel;

import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;

/** The threads that all runs at once may keep busy with large inputs, their callers' included. */
public final class ThreadBudget {
    /** Every run stays on its caller's thread. */
    public static final ThreadBudget NONE = new ThreadBudget(1, Runnable::run);

    /** A chunk and what is made of it then stay in a core's own cache. */
    private static final int CHUNK_SIZE = 128 * 1024;

    private final int threads;
    private final Executor executor;
    private final int chunkSize;
    private final AtomicInteger busy = new AtomicInteger();

    /** @param executor lends the threads. Where it refuses or is late, the caller's thread does the work */
    public ThreadBudget(int threads, Executor executor) {
        this(threads, executor, CHUNK_SIZE);
    }

    /** @param chunkSize the most bytes of an input that a thread takes at a time */
    public ThreadBudget(int threads, Executor executor, int chunkSize) {
        if (threads < 1 || chunkSize < 1) {
            throw new IllegalArgumentException((threads < 1 ? "threads" : "chunkSize") + " must be at least 1, but is "
                    + Math.min(threads, chunkSize));
        }
        this.threads = threads;
        this.executor = executor;
        this.chunkSize = chunkSize;
    }

    int threads() {
        return threads;
    }

    Executor executor() {
        return executor;
    }

    int chunkSize() {
        return chunkSize;
    }

    boolean hasSpare() {
        return busy.get() < threads;
    }

    /** For a caller's thread, which works whether or not there is room for it. */
    void take() {
        busy.incrementAndGet();
    }

    boolean tryTake() {
        return busy.getAndUpdate(count -> Math.min(count + 1, Math.max(count, threads))) < threads;
    }

    void giveBack() {
        busy.decrementAndGet();
    }
}
