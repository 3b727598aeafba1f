package dev.datamapper.plan;

import dev.datamapper.expression.outline.Outline;
import dev.datamapper.target.TargetPlan;

/** A target, and the input whose records it writes. */
public final class PlannedOutput {
    private final PlannedInput from;
    private final TargetPlan target;
    private final boolean mayDropRecords;
    private final boolean mayHideFields;

    PlannedOutput(PlannedInput from, TargetPlan target) {
        this.from = from;
        this.target = target;
        this.mayDropRecords = !from.steps().keepsCount() && !from.steps().combinesRecords();
        this.mayHideFields = Outline.Made.from(target.records()).rest() != null && target.mayHideFields();
    }

    PlannedInput from() {
        return from;
    }

    public TargetPlan target() {
        return target;
    }

    /** Whether a record can be left out of the output while others pass. */
    public boolean mayDropRecords() {
        return mayDropRecords;
    }

    /** Whether source fields pass into an output that leaves out empty ones, or that has other names around them. */
    public boolean mayHideFields() {
        return mayHideFields;
    }
}
