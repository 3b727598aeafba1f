package dev.datamapper.context;

import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A thread that works through the jobs of one other thread, in order. Its first failure is thrown on that other thread, and
 * later jobs are dropped. No wait here is for longer than a few jobs, so none gives way to an interrupt.
 */
final class WorkerThread<T> {
    private final BlockingQueue<Optional<T>> queue = new LinkedBlockingQueue<>();
    private final Semaphore room;
    private final Semaphore waiting = new Semaphore(0);
    private final Semaphore ended = new Semaphore(0);
    private final int capacity;
    private volatile boolean running;
    private volatile boolean declined;
    private volatile @Nullable Throwable failure;

    private WorkerThread(int capacity) {
        this.capacity = capacity;
        this.room = new Semaphore(capacity);
    }

    /** Null when the executor has no other thread to give. Jobs may be submitted once it {@link #isRunning}. */
    @SuppressWarnings("ReferenceEquality")
    static <T> @Nullable WorkerThread<T> request(Executor executor, int capacity, Consumer<T> work) {
        WorkerThread<T> worker = new WorkerThread<>(capacity);
        Thread caller = Thread.currentThread();
        try {
            executor.execute(() -> {
                if (Thread.currentThread() == caller) {
                    worker.declined = true;
                    return;
                }
                worker.running = true;
                worker.workThrough(work);
                worker.ended.release();
            });
        } catch (RejectedExecutionException e) {
            return null;
        }
        return worker.declined ? null : worker;
    }

    boolean isRunning() {
        return running;
    }

    /** Lets the thread go after the jobs that it has, or as soon as it starts. */
    void dismiss() {
        queue.add(Optional.empty());
        waiting.release();
    }

    private void workThrough(Consumer<T> work) {
        while (true) {
            waiting.acquireUninterruptibly();
            Optional<T> job = queue.remove();
            if (job.isEmpty()) {
                return;
            }
            try {
                if (failure == null) {
                    work.accept(job.get());
                }
            } catch (RuntimeException | Error e) {
                failure = e;
            }
            room.release();
        }
    }

    void submit(T job) {
        enqueue(job);
        throwFailure();
    }

    void awaitIdle() {
        room.acquireUninterruptibly(capacity);
        room.release(capacity);
        throwFailure();
    }

    /** Does a last job, and waits for the thread to end. */
    void finishWith(T job) {
        enqueue(job);
        dismiss();
        ended.acquireUninterruptibly();
        throwFailure();
    }

    private void enqueue(T job) {
        room.acquireUninterruptibly();
        queue.add(Optional.of(job));
        waiting.release();
    }

    private void throwFailure() {
        Throwable thrown = failure;
        if (thrown instanceof Error error) {
            throw error;
        } else if (thrown instanceof RuntimeException exception) {
            throw exception;
        }
    }
}
