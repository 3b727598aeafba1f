package dev.datamapper.run;

import dev.datamapper.context.InputHeadings;
import dev.datamapper.context.Progress;
import dev.datamapper.context.Rejects;
import dev.datamapper.context.RunValues;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.compiler.NeedlessAggregate;
import dev.datamapper.format.object.JavaValues;
import dev.datamapper.handover.EarlierResult;
import dev.datamapper.handover.FieldKnowledge;
import dev.datamapper.parallel.JobQueue;
import dev.datamapper.plan.Plan;
import dev.datamapper.privacy.SensitivePaths;
import dev.datamapper.problem.Masking;
import dev.datamapper.problem.RecordError;
import dev.datamapper.problem.SourceException;
import dev.datamapper.source.ChainDecorator;
import dev.datamapper.source.InputReading;
import dev.datamapper.source.InputSplitter;
import dev.datamapper.spill.Spool;
import dev.datamapper.spill.Workspace;
import dev.datamapper.state.ParameterValues;
import dev.datamapper.step.AbsentPathException;
import dev.datamapper.step.ChangeContext;
import dev.datamapper.step.InputRecords;
import dev.datamapper.step.NamedInput;
import dev.datamapper.step.RecordConsumer;
import dev.datamapper.step.RejectTally;
import dev.datamapper.step.StepContext;
import dev.datamapper.target.TargetOutput;
import dev.datamapper.target.TargetPlan;
import dev.datamapper.target.Written;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One run: holds what its parts share, leads the body through a {@link RecordFlow}, and gathers the result. */
public final class Run implements StepContext {
    private final Plan plan;
    private final RunRequest request;
    private final Workspace workspace;
    private final RunValues values;
    private final ParameterValues parameters;
    private final Rejects rejects;
    private final Progress progress;
    private final JobQueue jobs;
    private final @Nullable RunChanges changes;
    private final InputReading source;
    private final @Nullable NamedInputs inputs;
    private final RunHandover handover;

    private Run(
            Plan plan,
            RunRequest request,
            Workspace workspace,
            RunValues values,
            JobQueue jobs,
            @Nullable RunChanges changes)
            throws IOException {
        this.changes = changes;
        this.jobs = jobs;
        this.plan = plan;
        this.request = request;
        this.workspace = workspace;
        if (request.decorator() != null) {
            workspace.letRecordsOutliveRun();
        }
        this.values = values;
        if (request.now() != null) {
            values.setNow(request.now().atZone(plan.definition().zone()).toOffsetDateTime());
        }
        this.rejects = new Rejects(request.rejectLimit(), workspace);
        this.progress = new Progress(plan.definition().name());
        this.parameters = plan.parameters()
                .start(
                        name -> RunValues.fromJava(request.parameters().get(name), plan.limits()),
                        request.stateKey(),
                        request.identity(),
                        values);
        values.start(parameters.starting());
        NamedInputs named = plan.namedInputs().isEmpty() ? null : new NamedInputs(plan, this, request, rejects);
        this.inputs = named == null ? null : values.local(NamedInputs.class, () -> named);
        this.handover = new RunHandover(plan, request, inputs);
        this.source = new InputReading(
                        plan.input().source(), values, workspace, rejects, progress, jobs, handover.sensitive())
                .decoratedBy(request.decorator());
        handover.prepare(source);
        if (changes != null) {
            changes.watch(source::stoppedEarly);
            rejects.observe(changes::rejected);
        }
        if (request.decorator() != null) {
            rejects.observeWithRecords(request.decorator()::rejected);
        }
    }

    /** Maps one input to its end. A failed run leaves no temporary file. */
    public static RunOutcome execute(Plan plan, RunRequest request) throws IOException {
        return execute(plan, request, null);
    }

    /** @param splitting gives what cuts the input into {@link Partition}s; with null, the run does that itself where it has threads */
    public static RunOutcome execute(
            Plan plan, RunRequest request, @Nullable Function<PartitionMerger, InputSplitter> splitting)
            throws IOException {
        EarlierResult earlier = request.earlier();
        RunChanges changes = RunChanges.begin(plan, request);
        RunOutcome outcome = null;
        try (Workspace workspace = plan.newWorkspace();
                RunValues values = new RunValues(
                        plan.newConversions(),
                        new InputHeadings(request.input().fileName(), earlier != null && earlier.hidesOrigins()),
                        request.headers(),
                        request.variables());
                JobQueue jobs = new JobQueue(plan.threads(), workspace.budget())) {
            outcome = new Run(plan, request, workspace, values, jobs, changes).mapHidingSensitive(splitting);
            return outcome;
        } finally {
            if (outcome == null && changes != null) {
                changes.discard();
            }
        }
    }

    private RunOutcome mapHidingSensitive(@Nullable Function<PartitionMerger, InputSplitter> splitting)
            throws IOException {
        try {
            return map(splitting);
        } catch (AbsentPathException e) {
            throw e.withHint(source.hintAtMissingPaths());
        } catch (SourceException e) {
            throw sensitive().isEmpty() ? e : plan.input().source().withoutQuotedInput(e);
        }
    }

    private RunOutcome map(@Nullable Function<PartitionMerger, InputSplitter> splitting) throws IOException {
        source.open(inputs == null ? request.input() : inputs.body());
        DroppedRecords dropped = new DroppedRecords(plan, source);
        FieldKnowledge fields = handover.fields(source, Set.of(), dropped);
        List<NeedlessAggregate> needless =
                plan.input().needlessAggregates().isEmpty() ? List.of() : fields.needlessAggregates();
        if (!needless.isEmpty()) {
            throw new SourceException(
                    needless.get(0).position() + ": " + needless.get(0).reason());
        }
        handover.passOnSpellings(fields, values.conversions());
        RecordFlow flow = new RecordFlow(plan, this, request.decorator(), changes, this::start);
        flow.steps().startWith(handover.blankInput());
        flow.drain(source, dropped, rejects, splitting);
        return conclude(flow, fields, dropped);
    }

    /** Only a run that passes the checks on its whole input completes its output. */
    private RunOutcome conclude(RecordFlow flow, FieldKnowledge fields, DroppedRecords dropped) throws IOException {
        TargetOutput target = flow.target();
        MissingPaths missing = new MissingPaths(
                plan,
                plan.input(),
                source,
                flow.steps(),
                target.records(),
                fields,
                values,
                inputs == null ? List.of() : inputs.missingPaths());
        if (request.decorator() != null) {
            missing.showTo(request.decorator());
        }
        missing.verify();
        long records = source.feed().records() + flow.added() + (inputs == null ? 0 : inputs.records());
        rejects.checkLimit(records);
        Written written = target.complete(rejects.count() > 0);
        // The target may have held records back until now.
        rejects.checkLimit(records);
        Spool rejected = rejects.write(plan.limits());
        RunOutcome outcome = new RunOutcome(
                written,
                rejected,
                new RunOutcome.Counts(
                        source.feed().records(),
                        target.records(),
                        rejects.count(),
                        source.feed().rejected(),
                        target.rejected(),
                        source.feed().rowsLeftOut(),
                        flow.steps().counts(),
                        inputs == null ? List.of() : inputs.counts(),
                        flow.targetCounts(),
                        changes == null ? List.of() : changes.counts()),
                missing.forReport(),
                changedParameters(),
                workspace.spilledBytes(),
                new EarlierResult(
                        handover.fields(source, missing.unexpected(), dropped),
                        written.layout(),
                        handover.history(flow, changes, source.feed().records(), rejects.count() > 0)),
                changes == null ? parameters.pendingSave() : changes.markPending(parameters.pendingSave()));
        outcome.takeOver(workspace);
        return outcome;
    }

    private TargetOutput start(TargetPlan target) {
        return TargetOutput.start(
                target,
                request.output(),
                this,
                source::isWholeDocument,
                progress,
                StepRedaction.ofTarget(target, sensitive()));
    }

    @Nullable
    ChainDecorator decoratorOf(String input) {
        return request.decorator() == null ? null : request.decorator().ofInput(input);
    }

    @Nullable
    Distribution distribution() {
        return request.distribution();
    }

    /** Null for a run on one machine. */
    Distribution.@Nullable Steps spreadBody(RecordConsumer end, TargetOutput target) {
        Distribution distribution = request.distribution();
        return distribution == null
                ? null
                : distribution.spread(new Distribution.Branch(
                        null,
                        request.input(),
                        source,
                        values,
                        this,
                        rejects,
                        inheritedSensitive(),
                        end,
                        count -> {},
                        target));
    }

    JobQueue jobs() {
        return jobs;
    }

    List<List<String>> inheritedSensitive() {
        return handover.inheritedSensitive();
    }

    SensitivePaths sensitive() {
        return handover.sensitive();
    }

    private Map<String, Object> changedParameters() {
        Map<String, Object> changed = parameters.changed();
        if (changed.isEmpty()) {
            return Map.of();
        }
        changed.replaceAll(
                (name, value) -> isSensitive(name) ? Masking.HIDDEN : Objects.requireNonNull(JavaValues.toJava(value)));
        return Collections.unmodifiableMap(changed);
    }

    private boolean isSensitive(String parameter) {
        return !sensitive().isEmpty()
                && plan.stepsOfBody()
                        .anyMatch(step -> step.step().changesParameter(parameter)
                                && sensitive().taint(step.reads()));
    }

    @Override
    public RunValues run() {
        return values;
    }

    @Override
    public InputRecords input(NamedInput input) {
        return Objects.requireNonNull(inputs).named(input.name());
    }

    @Override
    public boolean isCutShort() {
        return source.stoppedEarly();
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
    public boolean keepsRejects() {
        return request.rejectLimit() != null;
    }

    @Override
    public void reject(RecordError error, @Nullable Object record) {
        rejects.add(error, record);
    }

    @Override
    public void postpone(RecordOrigin origin) {
        if (changes != null) {
            changes.postpone(origin);
        }
    }

    @Override
    public ChangeContext changes() {
        return Objects.requireNonNull(changes);
    }

    @Override
    public RejectTally rejectsOfSource() {
        return request.history().rejects().plus(source.feed().rejected());
    }
}
