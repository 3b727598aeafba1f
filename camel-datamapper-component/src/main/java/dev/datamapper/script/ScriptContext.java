package dev.datamapper.script;

import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.JobAllowance;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.ValueException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.ContextFactory;

/** Rhino, set up so that a script sees nothing of Java and cannot run for ever. One thread uses it at a time. */
final class ScriptContext extends Context {
    private static final ContextFactory FACTORY = new ContextFactory();
    private static final int INSTRUCTIONS_BETWEEN_CHECKS = 10_000;

    /** What a script holds cannot be weighed, so its work stands in for that. */
    private static final int BYTES_PER_INSTRUCTION = 4;

    private static final int MAX_CALL_DEPTH = 1_000;
    private static final long NOT_STARTED = -1;

    /** Fetched ahead: a class that first loads deep in a script's recursion may fail to, and stays unusable. */
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    /** Ends a script. It is an Error because a script can neither catch one nor run its finally blocks for it. */
    static final class Stop extends Error {
        Stop(RuntimeException reason) {
            super(null, reason, false, false);
        }

        RuntimeException reason() {
            return (RuntimeException) Objects.requireNonNull(getCause());
        }
    }

    private final Limits limits;
    private long startNanos = NOT_STARTED;

    ScriptContext(Limits limits) {
        super(FACTORY);
        this.limits = limits;
        setLanguageVersion(VERSION_ECMASCRIPT);
        setInterpretedMode(true);
        setMaximumInterpreterStackDepth(MAX_CALL_DEPTH);
        setInstructionObserverThreshold(INSTRUCTIONS_BETWEEN_CHECKS);
        setClassShutter(className -> false);
        setLocale(Locale.ENGLISH);
    }

    /** Makes this the thread's context until it is closed, with a new allowance of time. */
    Context activate() {
        if (getCurrentContext() != null) {
            throw new DataMapperException("a mapping's script cannot run inside another Rhino script");
        }
        startNanos = NOT_STARTED;
        return FACTORY.enterContext(this);
    }

    @Override
    public boolean hasFeature(int feature) {
        return feature != FEATURE_E4X && super.hasFeature(feature);
    }

    @Override
    protected void observeInstructionCount(int count) {
        if (Thread.currentThread().isInterrupted()) {
            throw new Stop(new DataMapperException("interrupted while a script was running"));
        }
        try {
            JobAllowance.need((long) BYTES_PER_INSTRUCTION * INSTRUCTIONS_BETWEEN_CHECKS);
        } catch (IllegalStateException tooMuch) {
            throw new Stop(tooMuch);
        }
        long now = workNanos();
        if (startNanos == NOT_STARTED) {
            startNanos = now;
        } else if (now - startNanos > TimeUnit.MILLISECONDS.toNanos(limits.maxScriptMillis())) {
            throw new Stop(new ValueException("the script was stopped: it ran longer than the limit of "
                    + limits.maxScriptMillis() + " ms (maxScriptMillis)"));
        }
    }

    /** The thread's own time where the JVM tells it, so that a busy machine does not stop a sound script. */
    private static long workNanos() {
        long nanos = THREADS.isCurrentThreadCpuTimeSupported() ? THREADS.getCurrentThreadCpuTime() : -1;
        return nanos >= 0 ? nanos : System.nanoTime();
    }
}
