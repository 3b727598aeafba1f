package dev.datamapper.plan;

import dev.datamapper.definition.Format;
import dev.datamapper.definition.SourceDefinition;
import dev.datamapper.expression.compiler.CompileScope;
import dev.datamapper.expression.compiler.ExpressionCompiler;
import dev.datamapper.expression.compiler.NeedlessAggregate;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.field.FieldCompiler;
import dev.datamapper.lookup.Lookup;
import dev.datamapper.source.ControlTotals;
import dev.datamapper.source.SourcePlan;
import dev.datamapper.source.UsedPaths;
import dev.datamapper.spill.Workspace;
import dev.datamapper.step.StepChain;
import dev.datamapper.step.StepCompiler;
import dev.datamapper.step.StepDefinition;
import java.util.List;
import java.util.function.Supplier;

/** A source with its compiled steps, of which the parts after it may still read more. */
final class OpenInput {

    private final String name;
    private final ExpressionCompiler compiler;
    private final UsedPaths reads;
    private final StepChain steps;
    private final boolean stepsReadDocument;
    private final ControlTotals checks;
    private boolean isOneRecord;

    /** @param pathStart how paths from its records start in messages */
    OpenInput(
            String name,
            String pathStart,
            SourceDefinition source,
            List<StepDefinition> definitions,
            FieldCompiler fields,
            StepCompiler stepCompiler) {
        this.name = name;
        this.compiler = fields.compiler();
        this.reads = new UsedPaths(source, pathStart, compiler);
        this.steps = stepCompiler.compile(
                definitions, new Outline.Source(reads.record()), reads.parents(), source.allowEmpty(), fields);
        this.stepsReadDocument = compiler.declarations().document().isRead();
        this.checks = new ControlTotals(source.checks(), reads, compiler);
    }

    ExpressionCompiler compiler() {
        return compiler;
    }

    /** Compiles an expression that is no part of the mapping, and takes the whole source as its record. */
    PlannedQuery.Compiled alsoRead(Syntax expression) {
        isOneRecord = true;
        CompileScope frame = reads.frame();
        return new PlannedQuery.Compiled(compiler.value(expression, frame), frame.reads());
    }

    StepChain steps() {
        return steps;
    }

    /** The elements above the records that leave its steps, nearest first. */
    List<SourcePath> parentsAfterSteps() {
        return steps.combinesRecords() ? List.of() : reads.parents();
    }

    /** @param documentReadLater whether a part after the steps reads {@code $document} for each record */
    SourcePlan finishSource(boolean documentReadLater, Supplier<Workspace> workspaces) {
        return new SourcePlan(
                name,
                reads,
                checks,
                steps.steps(),
                stepsReadDocument || documentReadLater,
                compiler.declarations(),
                workspaces);
    }

    PlannedInput finish(SourcePlan source, List<PlannedOutput> outputs, List<Lookup> lookups) {
        List<NeedlessAggregate> needless = List.copyOf(compiler.needlessAggregates());
        Format declared = reads.definition().options().format();
        if (declared != null && declared.isTable() && !isOneRecord) {
            needless.stream()
                    .filter(aggregate -> aggregate.ifSingle().stream()
                            .allMatch(path -> path.root().equals(reads.record()) && source.isColumn(path.names())))
                    .forEach(aggregate -> compiler.problem(aggregate.position(), aggregate.reason()));
        }
        return new PlannedInput(source, steps, needless, new MissingPathCheck(source, steps, outputs, lookups));
    }
}
