package dev.datamapper.plan;

import dev.datamapper.context.ThreadHandoff;
import dev.datamapper.expression.function.Functions;
import dev.datamapper.spill.Workspace;
import java.util.concurrent.Executor;

/** The memory, disk and threads that a plan may use, in its runs and to load its lookups. */
record RunResources(PlanSettings settings, Functions functions) {
    Workspace newWorkspace() {
        return new Workspace(settings.memoryBudget(), settings.spillDirectory());
    }

    /** A function that is not pure may depend on the caller's thread. */
    Executor executor() {
        return functions.foundOnlyPure() ? settings.executor() : ThreadHandoff.NO_THREAD;
    }
}
