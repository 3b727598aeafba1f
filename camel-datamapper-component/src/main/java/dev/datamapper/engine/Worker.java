package dev.datamapper.engine;

import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A thread that works through the jobs of one other thread, in order. Its first failure is thrown on that other thread, and
 * later jobs are dropped. No wait here is for longer than a few jobs, so none gives way to an interrupt.
 */
final class Worker<T> {
    private final BlockingQueue<Optional<T>> queue = new LinkedBlockingQueue<>();
    private final Semaphore room;
    private final Semaphore waiting = new Semaphore(0);
    private final Semaphore ended = new Semaphore(0);
    private final int capacity;
    private volatile @Nullable Throwable failure;

    Worker(int capacity, Consumer<T> work) {
        this.capacity = capacity;
        this.room = new Semaphore(capacity);
        Thread thread = new Thread(
                () -> {
                    workThrough(work);

                    ended.release();
                },
                Thread.currentThread().getName() + " datamapper");
        thread.setDaemon(true);
        thread.start();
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
        queue.add(Optional.empty());
        waiting.release();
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
