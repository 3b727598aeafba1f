package dev.datamapper.spark.task;

import dev.datamapper.context.InputHeadings;
import dev.datamapper.context.RunValues;
import dev.datamapper.conversion.Conversions;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.plan.Plan;
import dev.datamapper.problem.RecordSource;
import dev.datamapper.run.Distribution;
import dev.datamapper.value.Struct;
import java.io.Serializable;
import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a task must know of the input whose records it gets, as the driver's run stood when the task was made.
 *
 * @param input null for the body
 */
public record BranchState(@Nullable String input, boolean keepsRejects, List<List<String>> sensitive, Packed values)
        implements Serializable {

    /** @param tables the headings by the numbers that the task's records have */
    public static BranchState of(Distribution.Branch branch, @Nullable Object document, List<?> tables) {
        RunValues run = branch.values();
        InputHeadings file = run.sourceFile();
        return new BranchState(
                branch.name(),
                branch.context().keepsRejects(),
                branch.inheritedSensitive(),
                Packed.of(
                        run.parameters(),
                        run.now(),
                        run.conversions().settings(),
                        file.name(),
                        new RecordOrigin(0, 0, List.of(), file.source()),
                        document,
                        tables));
    }

    RunValues restore(CompiledJob job) {
        Object[] parts = values.values();
        Plan plan = job.plan();
        RunValues run = new RunValues(
                new Conversions(plan.definition().zone(), plan.limits()).adopt((List<?>) parts[2]),
                new InputHeadings((String) parts[3], false),
                job::header,
                job::variable);
        run.start((Struct) parts[0]);
        run.setNow((OffsetDateTime) parts[1]);
        RecordSource source = ((RecordOrigin) parts[4]).source();
        if (source != null) {
            run.sourceFile().startSource(source);
        }
        run.setDocument(parts[5]);
        run.sourceFile().addTables((List<?>) parts[6], 0);
        return run;
    }
}
