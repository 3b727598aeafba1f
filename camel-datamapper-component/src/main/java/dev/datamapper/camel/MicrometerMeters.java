package dev.datamapper.camel;

import dev.datamapper.engine.Report;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.util.concurrent.TimeUnit;
import org.apache.camel.CamelContext;
import org.jspecify.annotations.Nullable;

/** The only class that needs Micrometer, and is loaded only where that is present. */
final class MicrometerMeters extends RunMeters {
    /** The name that camel-micrometer looks for first. */
    private static final String REGISTRY_NAME = "metricsRegistry";

    private final Timer succeeded;
    private final Timer failed;
    private final Counter recordsIn;
    private final Counter recordsOut;
    private final Counter recordsRejected;
    private final Counter bytesSpilled;

    private MicrometerMeters(MeterRegistry registry, String name) {
        succeeded = registry.timer("datamapper.runs", "mapping", name, "outcome", "success");
        failed = registry.timer("datamapper.runs", "mapping", name, "outcome", "failure");
        recordsIn = registry.counter("datamapper.records.in", "mapping", name);
        recordsOut = registry.counter("datamapper.records.out", "mapping", name);
        recordsRejected = registry.counter("datamapper.records.rejected", "mapping", name);
        bytesSpilled = registry.counter("datamapper.bytes.spilled", "mapping", name);
    }

    static @Nullable RunMeters find(CamelContext context, String mappingName) {
        MeterRegistry registry = context.getRegistry().lookupByName(REGISTRY_NAME) instanceof MeterRegistry named
                ? named
                : context.getRegistry().findSingleByType(MeterRegistry.class);
        return registry == null ? null : new MicrometerMeters(registry, mappingName);
    }

    @Override
    long start() {
        return System.nanoTime();
    }

    @Override
    void record(long started, @Nullable Report report) {
        (report == null ? failed : succeeded).record(System.nanoTime() - started, TimeUnit.NANOSECONDS);
        if (report != null) {
            recordsIn.increment((double) report.recordsIn());
            recordsOut.increment((double) report.recordsOut());
            recordsRejected.increment((double) report.recordsRejected());
            bytesSpilled.increment((double) report.bytesSpilled());
        }
    }
}
