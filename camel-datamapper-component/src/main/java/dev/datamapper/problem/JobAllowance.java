package dev.datamapper.problem;

import org.jspecify.annotations.Nullable;

/**
 * Bounds the lists, texts and buffers that a job makes for one record. The {@link Limits} let one record take much of the
 * heap, which many threads cannot do at once: so a job gives up early, and leaves such a record to the thread of its run.
 */
public final class JobAllowance implements AutoCloseable {
    /** Ordinary values are not worth asking which thread makes them. */
    private static final long UNCOUNTED = 4 * 1024;

    private static final ThreadLocal<@Nullable JobAllowance> CURRENT = new ThreadLocal<>();

    private final long limit;
    private long total;
    private long latest;
    private boolean exceeded;

    private JobAllowance(long limit) {
        this.limit = limit;
    }

    /** It holds for this thread until it is closed. */
    public static JobAllowance open(long bytes) {
        JobAllowance allowance = new JobAllowance(bytes);
        CURRENT.set(allowance);
        return allowance;
    }

    /** Null outside a job. */
    public static @Nullable JobAllowance current() {
        return CURRENT.get();
    }

    /** For a value that has this size, or is about to. One that is larger than the last is taken for that one, grown. */
    public static void need(long bytes) {
        JobAllowance allowance = bytes > UNCOUNTED ? CURRENT.get() : null;
        if (allowance != null) {
            allowance.count(bytes);
        }
    }

    /** For all that one value holds, whose large parts are counted too as they are made. */
    public static void needAtOnce(long bytes) {
        JobAllowance allowance = bytes > UNCOUNTED ? CURRENT.get() : null;
        if (allowance != null) {
            allowance.check(bytes);
        }
    }

    private void count(long bytes) {
        total += bytes > latest ? bytes - latest : bytes;
        latest = bytes;
        check(total);
    }

    private void check(long bytes) {
        if (bytes > limit) {
            exceeded = true;
            throw new IllegalStateException("a record needs more memory than a job has");
        }
    }

    /** What was made for the records before is garbage now, or is weighed with the job's result. */
    public void nextRecord() {
        total = 0;
        latest = 0;
    }

    /** A script or a template may have swallowed the exception that said so. */
    public boolean wasExceeded() {
        return exceeded;
    }

    @Override
    public void close() {
        CURRENT.remove();
    }
}
