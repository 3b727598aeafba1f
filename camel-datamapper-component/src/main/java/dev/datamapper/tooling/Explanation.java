package dev.datamapper.tooling;

import dev.datamapper.definition.Resource;
import dev.datamapper.engine.LoadOptions;
import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.ToolingAccess;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.PathReads;
import dev.datamapper.loader.MappingDefinition;
import dev.datamapper.plan.Plan;
import dev.datamapper.problem.Problem;
import dev.datamapper.problem.Problems;
import dev.datamapper.step.StepDefinition;
import java.util.List;
import java.util.Optional;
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

    /** What can be told of a mapping file without data, also when it has faults. */
    public static Explanation of(Resource file, LoadOptions options) {
        Problems problems = new Problems();
        Optional<Plan> plan = Plan.of(file, ToolingAccess.settingsOf(options), problems);
        return new Explanation(
                problems.list(),
                plan.map(known -> known.definition()).orElse(null),
                plan.map(Explanation::stepsOf).orElse(List.of()),
                problems.isEmpty() ? ToolingAccess.mappingOf(plan.orElseThrow()) : null);
    }

    private static List<StepOutline> stepsOf(Plan plan) {
        return plan.input().steps().steps().stream()
                .map(step -> new StepOutline(
                        step.definition(), step.input(), step.step().output(), step.reads()))
                .toList();
    }
}
