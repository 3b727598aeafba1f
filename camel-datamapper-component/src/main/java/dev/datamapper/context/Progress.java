package dev.datamapper.context;

import dev.datamapper.problem.DataMapperException;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Notices interrupts, and tells the log how far a long run has come. */
public final class Progress {
    private static final Logger LOG = LoggerFactory.getLogger("dev.datamapper.engine.Mapping");
    private static final long INTERVAL = TimeUnit.SECONDS.toNanos(10);
    private static final int RECORDS_BETWEEN_LOOKS = 16;
    private static final int RECORDS_BETWEEN_CLOCK_READINGS = 256;

    private final String mapping;
    private final Thread caller = Thread.currentThread();

    private long nextReport = INTERVAL;

    /** Taken at the first look, which a small message never gets to. */
    private long start;

    private boolean isTimed;
    private long read;
    private long written;

    public Progress(String mapping) {
        this.mapping = mapping;
        stopIfInterrupted();
    }

    public static DataMapperException interrupted(String mapping) {
        return new DataMapperException(
                "mapping " + mapping + " was interrupted, and gives no output", new InterruptedException());
    }

    public void recordRead() {
        look(++read);
    }

    public void recordWritten() {
        look(++written);
    }

    /** For records that another thread has mapped. */
    public void recordsRead(long count) {
        read += count;
        stopIfInterrupted();
        report();
    }

    public void recordsWritten(long count) {
        written += count;
        stopIfInterrupted();
        report();
    }

    private void stopIfInterrupted() {
        if (caller.isInterrupted()) {
            throw interrupted(mapping);
        }
    }

    private void look(long count) {
        if (count % RECORDS_BETWEEN_LOOKS != 0) {
            return;
        }
        stopIfInterrupted();
        if (count % RECORDS_BETWEEN_CLOCK_READINGS == 0 || !isTimed) {
            report();
        }
    }

    private void report() {
        if (!isTimed) {
            isTimed = true;
            start = System.nanoTime();
        } else if (System.nanoTime() - start >= nextReport) {
            long elapsed = System.nanoTime() - start;
            nextReport = elapsed + INTERVAL;
            LOG.info(
                    "Mapping {} has read {} records and written {} in {} s",
                    mapping,
                    read,
                    written,
                    TimeUnit.NANOSECONDS.toSeconds(elapsed));
        }
    }
}
