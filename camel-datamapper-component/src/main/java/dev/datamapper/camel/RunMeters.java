package dev.datamapper.camel;

import dev.datamapper.camel.monitoring.MappingActivities;
import dev.datamapper.camel.monitoring.MappingActivity;
import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.Report;
import java.util.Objects;
import org.apache.camel.CamelContext;
import org.jspecify.annotations.Nullable;

/** Measures the runs of one mapping. This one measures nothing, for applications without Micrometer or dev consoles. */
class RunMeters {
    private static final RunMeters NONE = new RunMeters();
    private static final boolean MICROMETER =
            RunMeters.class.getResource("/io/micrometer/core/instrument/MeterRegistry.class") != null;

    /** @param resourceUri as it was given to {@link DataMapperComponent#load} */
    static RunMeters of(CamelContext context, String resourceUri, Mapping mapping) {
        RunMeters meters =
                MICROMETER ? Objects.requireNonNullElse(MicrometerMeters.find(context, mapping.name()), NONE) : NONE;
        MappingActivities activities = MappingActivities.of(context);
        MappingActivity activity = activities == null
                ? null
                : activities.at(CamelResource.of(context, resourceUri).location());
        return activity == null ? meters : new ConsoleMeters(activity, meters);
    }

    long start() {
        return 0;
    }

    /** @param report null when the run failed */
    void record(long started, @Nullable Report report) {}
}
