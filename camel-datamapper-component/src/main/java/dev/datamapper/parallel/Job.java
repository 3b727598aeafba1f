package dev.datamapper.parallel;

import dev.datamapper.problem.JobAllowance;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Work that any thread may do. Its failure is never reported: the run does the work again in sequence, and meets the fault there. */
public final class Job<T> {
    private static final Logger LOG = LoggerFactory.getLogger(Job.class);
    private static final String LEFT_TO_THE_RUN = "A job is left to the thread of its run: {}";

    private final Callable<T> work;
    private final long bytesPerRecord;
    final int size;
    private @Nullable T result;
    private boolean tooLarge;
    private volatile boolean done;

    /** @param size the chunk size by which it was cut */
    Job(Callable<T> work, int size, long bytesPerRecord) {
        this.bytesPerRecord = bytesPerRecord;
        this.size = size;
        this.work = work;
    }

    void run() {
        try (JobAllowance allowance = JobAllowance.open(bytesPerRecord)) {
            T made = work.call();
            result = allowance.wasExceeded() ? null : made;
        } catch (NeedsSequence e) {
            tooLarge = e.isTooLarge();
            LOG.debug(LEFT_TO_THE_RUN, e.getMessage());
        } catch (Exception | VirtualMachineError | LinkageError | AssertionError e) {
            // Not the message, which may quote sensitive data.
            LOG.debug(LEFT_TO_THE_RUN, e.getClass().getName());
        } finally {
            done = true;
        }
    }

    public boolean isDone() {
        return done;
    }

    boolean wasTooLarge() {
        return tooLarge;
    }

    @Nullable
    T result() {
        return result;
    }
}
