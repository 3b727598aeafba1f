package dev.datamapper.camel;

import dev.datamapper.engine.Report;
import java.util.Objects;
import org.apache.camel.CamelContext;
import org.jspecify.annotations.Nullable;

/** Measures the runs of one mapping. This one measures nothing, for applications without Micrometer. */
class RunMeters {
    private static final RunMeters NONE = new RunMeters();
    private static final boolean MICROMETER =
            RunMeters.class.getResource("/io/micrometer/core/instrument/MeterRegistry.class") != null;

    static RunMeters of(CamelContext context, String mappingName) {
        return MICROMETER ? Objects.requireNonNullElse(MicrometerMeters.find(context, mappingName), NONE) : NONE;
    }

    long start() {
        return 0;
    }

    /** @param report null when the run failed */
    void record(long started, @Nullable Report report) {}
}
