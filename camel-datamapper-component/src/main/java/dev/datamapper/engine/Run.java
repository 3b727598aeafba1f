package dev.datamapper.engine;

import dev.datamapper.definition.StepDefinition;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.RunContext;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.expression.outline.Usage;
import dev.datamapper.format.object.JavaValues;
import dev.datamapper.problem.RecordError;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.Wording;
import dev.datamapper.spill.Spool;
import dev.datamapper.spill.Workspace;
import dev.datamapper.state.ParameterValues;
import dev.datamapper.step.RecordConsumer;
import dev.datamapper.step.Stage;
import dev.datamapper.step.StepContext;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run: wires the source to the steps and the target, and gathers the result. */
final class Run implements StepContext {
    private final Plan plan;
    private final Request request;
    private final Workspace workspace;
    private final RunValues values;
    private final ParameterValues parameters;
    private final Rejects rejects;
    private final Progress progress;
    private final SourceRun source;

    Run(Plan plan, Request request, Workspace workspace, RunValues values) {
        this.plan = plan;
        this.request = request;
        this.workspace = workspace;
        if (request.observer != null) {
            workspace.letRecordsOutliveRun();
        }
        this.values = values;
        this.rejects = new Rejects(request.rejectLimit, workspace);
        this.progress = new Progress(plan.definition.name());
        this.parameters = plan.parameters.start(
                name -> RunValues.fromJava(request.parameters.get(name), plan.limits), request.stateKey, values);
        this.source = new SourceRun(plan.source, values, workspace, rejects, progress, plan.executor())
                .remembering(request.memo);
        values.start(parameters.starting());
    }

    Result execute() throws IOException {
        TargetRun target = new TargetRun(plan.target, request.output, this, source::isWholeDocument, progress);
        Stage[] stages = new Stage[plan.steps.size()];
        WriteBehind writing = new WriteBehind(target, progress, plan.executor());
        RecordConsumer next = writing;
        for (int i = stages.length - 1; i >= 0; i--) {
            Plan.PlannedStep step = plan.steps.get(i);
            stages[i] = step.step()
                    .start(new Stage.Wiring(
                            step.definition().label(), step.definition().position(), this, observed(i + 1, next)));
            next = stages[i];
        }
        RecordConsumer first = observed(0, next);
        source.read(request.input, first, setsAside() || request.observer != null, request.maxRecords);
        if (setsAside() || !plan.target.summaries.isEmpty()) {
            // The target then adds to the same rejects as the steps, or computes with the same run.
            first.finish();
        } else {
            writing.during(first::finish);
        }

        List<String> missingPaths = missingPaths(stages);
        long records = source.records();
        List<Report.StepCounts> counts = new ArrayList<>(stages.length);
        for (Stage stage : stages) {
            counts.add(new Report.StepCounts(
                    stage.label(),
                    stage.in(),
                    stage.out(),
                    stage.rejected(),
                    stage.added(),
                    stage.filtered(),
                    stage.merged()));
            records += stage.added();
        }
        rejects.checkLimit(records);
        TargetRun.Written written = target.complete(rejects.count() > 0);
        Spool rejected = rejects.write(plan.limits);
        Report report = new Report(
                source.records(),
                target.records(),
                rejects.count(),
                source.rejected(),
                target.rejected(),
                source.rowsLeftOut(),
                Collections.unmodifiableList(counts),
                missingPaths,
                changedParameters(),
                workspace.spilledBytes(),
                source.isPartial());
        RunResult result =
                new RunResult(written, rejected, report, source.isPartial() ? null : parameters.pendingSave());
        result.takeOver(workspace);
        return result;
    }

    private RecordConsumer observed(int step, RecordConsumer next) {
        RecordObserver observer = request.observer;
        return observer == null
                ? next
                : new RecordConsumer() {
                    @Override
                    public void accept(@Nullable Object record, RecordOrigin origin) {
                        observer.saw(step, record);
                        next.accept(record, origin);
                    }

                    @Override
                    public void finish() {
                        next.finish();
                    }
                };
    }

    /** The paths that no record had, unless they show that the input is not what the mapping was written for. */
    private List<String> missingPaths(Stage[] stages) {
        Set<SourcePath> missing = source.missingPaths();
        if (missing.isEmpty()) {
            return Collections.unmodifiableList(plan.missingInLookups);
        }
        for (int i = 0; i < stages.length; i++) {
            StepDefinition step = plan.steps.get(i).definition();
            if (step.action() instanceof StepDefinition.MapFields || step.action() instanceof StepDefinition.Group) {
                Set<SourcePath> read = plan.steps.get(i).reads().soleSources();
                if (stages[i].in() > 0 && !read.isEmpty() && missing.containsAll(read)) {
                    throw new SourceException(new RecordError(
                                    step.position(),
                                    step.label(),
                                    null,
                                    "no record has any of the paths that it reads (" + Wording.list(names(read)) + ")"
                                            + hintAtMissingPaths(),
                                    0,
                                    0)
                            .toString());
                }
                break;
            }
        }
        List<SourcePath> ends = PathWatch.ends(missing);
        List<SourcePath> needed =
                ends.stream().filter(path -> path.usage() == Usage.NEEDED).toList();
        if (Boolean.TRUE.equals(plan.definition.source().strict()) && !needed.isEmpty() && source.records() > 0) {
            throw new SourceException(needed.get(0).position() + ": source.strict is set, and no record has "
                    + Wording.list(names(needed)) + hintAtMissingPaths());
        }
        return Stream.concat(names(ends).stream(), plan.missingInLookups.stream())
                .toList();
    }

    private static List<String> names(Collection<SourcePath> paths) {
        return paths.stream().map(SourcePath::toString).distinct().toList();
    }

    private Map<String, Object> changedParameters() {
        Map<String, Object> changed = parameters.changed();
        changed.replaceAll((name, value) -> Objects.requireNonNull(JavaValues.toJava(value)));
        return Collections.unmodifiableMap(changed);
    }

    @Override
    public RunContext run() {
        return values;
    }

    @Override
    public Workspace workspace() {
        return workspace;
    }

    @Override
    public ParameterValues parameters() {
        return parameters;
    }

    @Override
    public boolean setsAside() {
        return request.rejectLimit != null;
    }

    @Override
    public boolean allowsEmpty() {
        return plan.definition.source().allowEmpty();
    }

    @Override
    public String hintAtMissingPaths() {
        return source.hintAtMissingPaths();
    }

    @Override
    public void reject(RecordError error, @Nullable Object record) {
        rejects.add(error, record);
    }
}
