package dev.datamapper.plan;

import dev.datamapper.expression.outline.Outline;
import dev.datamapper.step.StepChain;
import dev.datamapper.target.TargetPlan;

/** A target, and the steps that only its records go through. It takes all records that leave the mapping's steps. */
public final class PlannedOutput {

    private final StepChain steps;
    private final TargetPlan target;
    private final boolean mayDropRecords;
    private final boolean mayHideFields;

    /** @param whole the mapping's steps, then its own */
    PlannedOutput(StepChain steps, StepChain whole, TargetPlan target) {
        this.steps = steps;
        this.target = target;
        this.mayDropRecords = !whole.keepsCount() && !whole.combinesRecords();
        this.mayHideFields = Outline.Made.from(target.records()).rest() != null && target.mayHideFields();
    }

    public StepChain steps() {
        return steps;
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
