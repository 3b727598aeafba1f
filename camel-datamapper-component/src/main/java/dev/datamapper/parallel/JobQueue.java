package dev.datamapper.parallel;

import dev.datamapper.spill.MemoryBudget;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Callable;
import java.util.concurrent.RejectedExecutionException;
import org.jspecify.annotations.Nullable;

/**
 * The jobs of one run. Borrowed threads work through them, and so does the run's own while it waits for one, so no job
 * depends on the executor. Only the run's thread calls it.
 */
public final class JobQueue implements AutoCloseable {
    /** Records take up to so many times the bytes that they were read from. */
    private static final int EXPANSION = 16;

    /** Where memory is short, chunks start at this part of a job and shrink if they must, since most mappings hold little. */
    private static final int LEAST_EXPANSION = 4;

    private static final int SMALLEST_SHRUNK = 1024;
    private static final long MIN_BYTES_PER_JOB = 128 * 1024;

    private final ThreadBudget threads;
    private final MemoryBudget memory;
    private final Deque<Job<?>> waiting = new ArrayDeque<>(0);
    private final long bytesPerJob;
    private int chunkSize;
    private int held;
    private int borrowed;
    private int running;
    private boolean started;
    private volatile boolean closed;

    public JobQueue(ThreadBudget threads, MemoryBudget memory) {
        this.threads = threads;
        this.memory = memory;
        long affordable = Math.min(memory.jobShare() / depth(), (long) threads.chunkSize() * EXPANSION);
        this.bytesPerJob = Math.max(MIN_BYTES_PER_JOB, affordable);
        this.chunkSize = (int) Math.min(threads.chunkSize(), bytesPerJob / LEAST_EXPANSION);
    }

    public boolean hasThreads() {
        return threads.threads() > 1;
    }

    /** How many bytes of input make one job. It shrinks where jobs grow too large. */
    public int chunkSize() {
        return chunkSize;
    }

    /** The heap that the records take which make one job. */
    public long batchBytes() {
        return Math.min((long) chunkSize * LEAST_EXPANSION, bytesPerJob / LEAST_EXPANSION);
    }

    /** What a job may hold, until it is released. */
    public long bytesPerJob() {
        return bytesPerJob;
    }

    /** So many jobs of one kind keep all threads busy while the run's own is at one. */
    public int depth() {
        return 3 * threads.threads();
    }

    /** Whether the memory budget allows one more job. */
    public boolean hasRoom() {
        return memory.hasRoomForJob(bytesPerJob());
    }

    /** For a job to look at now and then, since the run waits for it before it ends. */
    public boolean isClosed() {
        return closed;
    }

    /** The job must be {@linkplain #release released}, unless the run ends first. */
    public <T> Job<T> submit(Callable<T> work) {
        if (!started) {
            started = true;
            threads.take();
        }
        memory.addForJobs(bytesPerJob());
        held++;
        Job<T> job = new Job<>(work, chunkSize, Math.max(bytesPerJob, memory.jobShare() / threads.threads()));
        boolean borrows;
        synchronized (this) {
            waiting.add(job);
            borrows = borrowed < threads.threads() - 1 && threads.hasSpare();
            borrowed += borrows ? 1 : 0;
        }
        if (borrows) {
            borrowThread();
        }
        return job;
    }

    /** Null when the job failed, or the thread is interrupted. */
    public <T> @Nullable T await(Job<T> job) {
        while (!job.isDone()) {
            Job<?> next;
            synchronized (this) {
                next = waiting.remove(job) ? job : waiting.poll();
                if (next == null && !job.isDone() && !waitForAJob()) {
                    return null;
                }
            }
            if (next != null) {
                next.run();
            }
        }
        if (job.wasTooLarge() && job.size > SMALLEST_SHRUNK) {
            chunkSize = Math.min(chunkSize, job.size / 2);
        }
        return job.result();
    }

    /** Forgets a job, done or not. */
    public void release(Job<?> job) {
        if (!job.isDone()) {
            synchronized (this) {
                waiting.remove(job);
            }
        }
        held--;
        memory.addForJobs(-bytesPerJob());
    }

    /** Waits for the jobs that have begun, since they use what belongs to the run. */
    @Override
    public void close() {
        if (!started) {
            return;
        }
        closed = true;
        boolean interrupted = Thread.interrupted();
        synchronized (this) {
            waiting.clear();
            while (running > 0) {
                waitForAJob();
                interrupted |= Thread.interrupted();
            }
        }
        memory.addForJobs(-held * bytesPerJob());
        threads.giveBack();
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    @SuppressWarnings("WaitNotInLoop") // Its callers loop.
    private boolean waitForAJob() {
        try {
            wait();
            return true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private void borrowThread() {
        try {
            threads.executor().execute(this::help);
        } catch (RejectedExecutionException e) {
            synchronized (this) {
                borrowed--;
            }
        }
    }

    private void help() {
        for (Job<?> job = begin(); job != null; job = begin()) {
            try {
                job.run();
            } finally {
                end();
            }
        }
    }

    /** Null lets the thread go. It is counted only while it is at a job, so runs that come later get their turn. */
    private synchronized @Nullable Job<?> begin() {
        if (waiting.isEmpty() || !threads.tryTake()) {
            borrowed--;
            return null;
        }
        running++;
        return waiting.remove();
    }

    private synchronized void end() {
        threads.giveBack();
        running--;
        notifyAll();
    }
}
