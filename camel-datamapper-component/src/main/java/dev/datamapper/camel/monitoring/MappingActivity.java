package dev.datamapper.camel.monitoring;

import dev.datamapper.engine.Report;
import dev.datamapper.state.StateStore;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/** The runs of one mapping file, over all its endpoints and each time that it was loaded. */
public final class MappingActivity {
    final LongAdder started = new LongAdder();
    final LongAdder succeeded = new LongAdder();
    final LongAdder failed = new LongAdder();
    final LongAdder recordsIn = new LongAdder();
    final LongAdder recordsOut = new LongAdder();
    final LongAdder recordsRejected = new LongAdder();
    volatile Loaded loaded;
    volatile @Nullable LastRun lastRun;
    volatile @Nullable Instant lastFailure;

    private final ParameterPrivacy privacy;

    /** @param scopes each with the parameters that the mapping saves there */
    record Loaded(String name, Map<String, List<String>> scopes, StateStore store) {}

    record LastRun(Instant ended, Duration took, Report report) {}

    MappingActivity(Loaded loaded, ParameterPrivacy privacy) {
        this.loaded = loaded;
        this.privacy = privacy;
    }

    public void runStarts() {
        started.increment();
    }

    /** @param report null when the run failed */
    public void runEnded(long nanos, @Nullable Report report) {
        if (report == null) {
            lastFailure = Instant.now();
            failed.increment();
            return;
        }
        privacy.learn(report.parameters(), loaded.scopes());
        recordsIn.add(report.recordsIn());
        recordsOut.add(report.recordsOut());
        recordsRejected.add(report.recordsRejected());
        lastRun = new LastRun(Instant.now(), Duration.ofNanos(nanos), report);
        succeeded.increment();
    }
}
