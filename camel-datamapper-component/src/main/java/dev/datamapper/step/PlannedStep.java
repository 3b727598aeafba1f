package dev.datamapper.step;

import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.PathReads;

/**
 * A step in its place in a mapping.
 *
 * @param input what is known of the records that enter it
 * @param reads all that it reads
 */
public record PlannedStep(StepDefinition definition, Outline input, Step step, PathReads reads) {
    public StepTraits traits() {
        return step.traits(definition.type().traits());
    }
}
