package dev.datamapper.plan;

import dev.datamapper.definition.Resource;
import dev.datamapper.definition.SourceDefinition;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.outline.PathReads;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.problem.Problems;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One expression over a whole input, with the plan of a mapping that reads that input and nothing of it. */
public record PlannedQuery(Plan plan, Syntax syntax, Evaluator evaluator, PathReads reads) {
    record Compiled(Evaluator evaluator, PathReads reads) {}

    /** Goes after the sections of that mapping. Without it, the target would read each record whole. */
    public static final String STEPS = "steps: [{map: {none: {value: 0}}}]";

    /** @param file a mapping with {@link #STEPS} */
    public static Optional<PlannedQuery> of(Syntax syntax, Resource file, PlanSettings settings, Problems problems) {
        return Plan.planner(file, settings, problems).map(planner -> {
            List<Compiled> compiled = new ArrayList<>(1);
            Plan plan = planner.plan(body -> compiled.add(body.alsoRead(syntax)));
            return new PlannedQuery(plan, syntax, compiled.get(0).evaluator, compiled.get(0).reads);
        });
    }

    /** The paths without which it would give no elements by mistake: nothing says that they may be absent. */
    public List<SourcePath> neededForElements() {
        SourceDefinition source = plan.definition().source();
        return source.allowEmpty() || Boolean.FALSE.equals(source.strict()) ? List.of() : undeclared(reads.reliedOn());
    }

    /** The same for the paths that it adds up. */
    public List<SourcePath> neededForTotals() {
        return undeclared(reads.totalled());
    }

    private List<SourcePath> undeclared(Set<SourcePath> paths) {
        return paths.stream()
                .filter(path -> !plan.input().source().declares(path))
                .toList();
    }
}
