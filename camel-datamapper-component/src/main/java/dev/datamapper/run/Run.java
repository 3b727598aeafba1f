package dev.datamapper.run;

import dev.datamapper.context.InputHeadings;
import dev.datamapper.context.Progress;
import dev.datamapper.context.Rejects;
import dev.datamapper.context.RunValues;
import dev.datamapper.conversion.Conversions;
import dev.datamapper.expression.compiler.NeedlessAggregate;
import dev.datamapper.expression.outline.SourcePath;
import dev.datamapper.format.object.JavaValues;
import dev.datamapper.handover.EarlierResult;
import dev.datamapper.handover.FieldKnowledge;
import dev.datamapper.handover.HandoverReader;
import dev.datamapper.handover.RecordHistory;
import dev.datamapper.parallel.JobQueue;
import dev.datamapper.plan.Plan;
import dev.datamapper.privacy.SensitivePaths;
import dev.datamapper.problem.Masking;
import dev.datamapper.problem.RecordError;
import dev.datamapper.problem.SourceException;
import dev.datamapper.snapshot.OutputTrail;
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
import dev.datamapper.target.ParallelOutput;
import dev.datamapper.target.RecordOutput;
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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run: wires the source to the steps and the target, and gathers the result. */
public final class Run implements StepContext {
    private final Plan plan;
    private final RunRequest request;
    private final Workspace workspace;
    private final RunValues values;
    private final ParameterValues parameters;
    private final Rejects rejects;
    private final Progress progress;
    private final SensitivePaths sensitive;
    private final @Nullable FieldKnowledge earlier;

    private final JobQueue jobs;
    private final @Nullable RunChanges changes;
    private final InputReading source;
    private final @Nullable NamedInputs inputs;

    /** The runs whose results the parts of the body are. */
    private final List<EarlierResult> ofParts;

    private final List<List<String>> inheritedSensitive;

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
        this.rejects = new Rejects(request.rejectLimit(), workspace);
        this.progress = new Progress(plan.definition().name());
        this.parameters = plan.parameters()
                .start(
                        name -> RunValues.fromJava(request.parameters().get(name), plan.limits()),
                        request.stateKey(),
                        request.identity(),
                        values);
        EarlierResult handover = request.earlier();
        HandoverReader handedOver = HandoverReader.of(plan.input().source(), handover);
        this.earlier = handedOver == null ? null : handedOver.knowledgeOfRecords();
        values.start(parameters.starting());
        NamedInputs named = plan.namedInputs().isEmpty() ? null : new NamedInputs(plan, this, request, rejects);
        this.inputs = named == null ? null : values.local(NamedInputs.class, () -> named);
        this.ofParts = EarlierResult.behind(request.input());
        this.inheritedSensitive = gatherSensitive();
        this.sensitive = SensitivePaths.of(plan.definition().source(), inheritedSensitive);
        this.source = new InputReading(plan.input().source(), values, workspace, rejects, progress, jobs, sensitive)
                .handedOver(handedOver)
                .decoratedBy(request.decorator());
        if (!ofParts.isEmpty()) {
            source.knowing(HandoverReader.forParts(plan.input().source()));
        }
        if (changes != null) {
            changes.watch(source::stoppedEarly);
            rejects.observe(changes::rejected);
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
                        new Conversions(plan.definition().zone(), plan.limits()),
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
            throw sensitive.isEmpty() || !e.quotesInput()
                    ? e
                    : new SourceException(Masking.withoutQuoted(
                            String.valueOf(e.getMessage()), plan.input().source()::readsName));
        }
    }

    private RunOutcome map(@Nullable Function<PartitionMerger, InputSplitter> splitting) throws IOException {
        source.open(inputs == null ? request.input() : inputs.body());
        DroppedRecords dropped = new DroppedRecords(plan, source.isTable());
        FieldKnowledge fields = knowledge(Set.of(), dropped);
        List<NeedlessAggregate> needless =
                plan.input().needlessAggregates().isEmpty() ? List.of() : fields.needlessAggregates();
        if (!needless.isEmpty()) {
            throw new SourceException(
                    needless.get(0).position() + ": " + needless.get(0).reason());
        }
        learnSpellings(fields, request.earlier());
        for (EarlierResult part : ofParts) {
            learnSpellings(fields.after(part.fields()), part);
        }
        SeveralTargets several = plan.definition().hasNamedTargets()
                ? new SeveralTargets(plan, this, sensitive, request.decorator(), this::start)
                : null;
        TargetOutput target = several != null ? several : start(plan.output().target());

        ParallelOutput writing = new ParallelOutput(target, jobs);
        RecordConsumer end =
                changes != null && target instanceof RecordOutput ? changes.recording(writing, workspace) : writing;
        RunningChain steps = new RunningChain(plan.input().steps(), this, sensitive, request.decorator(), end);
        if (several != null) {
            steps.branchInto(several.chains());
        }
        PartitionMerger merger = new PartitionMerger(plan, this, source.feed(), steps, dropped, writing);
        source.mapApartBy(merger);
        if (splitting != null) {
            source.splitBy(splitting.apply(merger));
        }
        // Whether a record was dropped must be known at once, and a reject of the target is one.
        if (plan.output().target().summaries().isEmpty() && !(keepsRejects() && DroppedRecords.areWatched(plan))) {
            writing.turnOn();
            rejects.beforeEach(writing::catchUp);
        }
        try {
            source.read(dropped.watching(steps.first(), writing), keepsRejects());
            steps.first().finish();
        } finally {
            writing.catchUp();
        }
        target.finish();
        steps.showColumns(target);

        MissingPaths missing = new MissingPaths(
                plan,
                plan.input(),
                source,
                steps,
                target.records(),
                fields,
                values,
                inputs == null ? List.of() : inputs.missingPaths());
        missing.verify();
        long records = source.feed().records()
                + steps.added()
                + (inputs == null ? 0 : inputs.records())
                + (several == null ? 0 : several.copies());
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
                        steps.counts(),
                        inputs == null ? List.of() : inputs.counts(),
                        several == null ? List.of() : several.counts(),
                        changes == null ? List.of() : changes.counts()),
                missing.forReport(),
                changedParameters(),
                workspace.spilledBytes(),
                new EarlierResult(knowledge(missing.unexpected(), dropped), written.layout(), history(steps, target)),
                changes == null ? parameters.pendingSave() : changes.markPending(parameters.pendingSave()));
        outcome.takeOver(workspace);
        return outcome;
    }

    private void learnSpellings(FieldKnowledge fields, @Nullable EarlierResult before) {
        fields.noticeDecimalCommas(values.conversions());
        fields.passOnDates(values.conversions());
        if (before != null && before.mayLoseLocales()) {
            before.fields().warnOfLocale(plan, values.conversions());
        }
    }

    private TargetOutput start(TargetPlan target) {
        return TargetOutput.start(
                target,
                request.output(),
                this,
                source::isWholeDocument,
                progress,
                StepRedaction.ofTarget(target, sensitive));
    }

    private RecordHistory history(RunningChain steps, TargetOutput target) {
        if (changes == null
                && rejects.count() == 0
                && inputs == null
                && ofParts.isEmpty()
                && request.history().isEmpty()) {
            return RecordHistory.NONE;
        }
        List<RunChanges.Ending> endings = target instanceof SeveralTargets several
                ? several.endings()
                : List.of(new RunChanges.Ending(null, target.records(), target.rejected()));
        RejectTally rejected = RejectTally.NONE;
        for (RunChanges.Ending ending : endings) {
            rejected = rejected.plus(
                    Objects.requireNonNullElse(ending.steps(), steps).rejects().plus(ending.rejected()));
        }
        boolean inOrder =
                inputs == null && (earlier != null || request.history().part() >= 0);
        OutputTrail own = changes == null
                ? null
                : changes.finish(steps, endings, source.feed().records(), inOrder);
        List<OutputTrail> brought = Stream.concat(
                        ofParts.stream(), inputs == null ? Stream.empty() : inputs.earlierResults())
                .map(result -> result.history().trail())
                .filter(Objects::nonNull)
                .toList();
        return new RecordHistory(
                rejected, brought.isEmpty() ? own : OutputTrail.mixed(own, brought, rejects.count() > 0), -1);
    }

    JobQueue jobs() {
        return jobs;
    }

    /** The sensitive fields of the mapping before and of the named inputs, and the keys that match sensitive ones. */
    List<List<String>> inheritedSensitive() {
        return inheritedSensitive;
    }

    private List<List<String>> gatherSensitive() {
        EarlierResult handover = request.earlier();
        if (inputs == null
                && ofParts.isEmpty()
                && (handover == null || !handover.fields().hasSensitive())) {
            return List.of();
        }
        Stream<List<String>> handedOver = Stream.concat(Stream.ofNullable(handover), ofParts.stream())
                .flatMap(result -> result.sensitivePaths(plan.definition().source()));
        List<List<String>> named = Stream.concat(handedOver, inputs == null ? Stream.empty() : inputs.sensitivePaths())
                .distinct()
                .toList();
        List<List<String>> matched =
                SensitivePaths.of(plan.definition().source(), named).matchedBy(plan.matches());
        return Stream.concat(named.stream(), matched.stream()).toList();
    }

    SensitivePaths sensitive() {
        return sensitive;
    }

    private FieldKnowledge knowledge(Set<SourcePath> missing, DroppedRecords dropped) {
        boolean keepsColumnNames = source.hasColumnNames() || (earlier != null && earlier.keepsColumnNames());
        return new FieldKnowledge(
                plan,
                plan.output().target(),
                source.isTable(),
                missing,
                sensitive,
                earlier,
                keepsColumnNames,
                dropped.decimalCommas,
                dropped.fieldsSeen,
                dropped.any());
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
        return !sensitive.isEmpty()
                && plan.stepsOfBody()
                        .anyMatch(step -> step.step().changesParameter(parameter) && sensitive.taint(step.reads()));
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
    public ChangeContext changes() {
        return Objects.requireNonNull(changes);
    }

    @Override
    public RejectTally rejectsOfSource() {
        return request.history().rejects().plus(source.feed().rejected());
    }
}
