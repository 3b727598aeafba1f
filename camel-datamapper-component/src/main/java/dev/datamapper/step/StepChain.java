package dev.datamapper.step;

import dev.datamapper.expression.outline.Outline;
import java.util.List;

/**
 * Steps of which each takes the records of the one before.
 *
 * @param output what is known of the records that leave it
 */
public record StepChain(List<PlannedStep> steps, Outline output) {
    /** Whether each record that enters gives one, unless it is rejected. */
    public boolean keepsCount() {
        return steps.stream().allMatch(step -> step.traits().keepsCount());
    }

    public boolean combinesRecords() {
        return steps.stream().anyMatch(step -> step.traits().combinesRecords());
    }
}
