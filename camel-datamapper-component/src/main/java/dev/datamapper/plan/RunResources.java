package dev.datamapper.plan;

import dev.datamapper.expression.function.Functions;
import dev.datamapper.spill.Workspace;

/** The memory, disk and functions that a plan may use, in its runs and to load its lookups. */
record RunResources(PlanSettings settings, Functions functions) {
    Workspace newWorkspace() {
        return new Workspace(settings.memoryBudget(), settings.spillDirectory());
    }
}
