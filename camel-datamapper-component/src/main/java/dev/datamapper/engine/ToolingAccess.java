package dev.datamapper.engine;

import dev.datamapper.plan.Plan;
import dev.datamapper.plan.PlanSettings;
import dev.datamapper.run.Distribution;
import dev.datamapper.source.RunDecorator;
import org.jspecify.annotations.Nullable;

/** No part of the API: lets the package {@code tooling} and the Spark module reach what lies behind the API. */
public final class ToolingAccess {
    private ToolingAccess() {}

    public static PlanSettings settingsOf(LoadOptions options) {
        return options.settings();
    }

    public static Mapping mappingOf(Plan plan) {
        return new PlannedMapping(plan);
    }

    public static Plan planOf(Mapping mapping) {
        return ((PlannedMapping) mapping).plan();
    }

    public static Result run(Mapping mapping, Request request, RunDecorator decorator) {
        return ((PlannedMapping) mapping).run(request, decorator);
    }

    /** @param distribution null for a run on one machine */
    public static Request distributed(Request request, @Nullable Distribution distribution) {
        request.distribute(distribution);
        return request;
    }
}
