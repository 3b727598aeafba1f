package dev.datamapper.engine;

import dev.datamapper.definition.MappingDefinition;
import dev.datamapper.definition.StepDefinition;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.PathReads;
import dev.datamapper.plan.Plan;
import dev.datamapper.problem.Problem;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a mapping does, for tools that show or check it.
 *
 * @param definition null when the file is not YAML
 * @param mapping ready to run; null when there are problems
 */
public record Explanation(
        List<Problem> problems,
        @Nullable MappingDefinition definition,
        List<StepOutline> steps,
        @Nullable Mapping mapping) {
    /**
     * One step.
     *
     * @param input what is known of the records that enter it
     * @param output what is known of the records that it gives, with each field's lineage
     * @param reads all that it reads
     */
    public record StepOutline(StepDefinition definition, Outline input, Outline output, PathReads reads) {}

    static List<StepOutline> stepsOf(Plan plan) {
        return plan.steps.stream()
                .map(step -> new StepOutline(
                        step.definition(), step.input(), step.step().output(), step.reads()))
                .toList();
    }
}
