package dev.datamapper.run;

import dev.datamapper.context.InputHeadings;
import dev.datamapper.context.Progress;
import dev.datamapper.context.RunValues;
import dev.datamapper.definition.SourceDefinition;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.format.Input;
import dev.datamapper.handover.EarlierResult;
import dev.datamapper.handover.HandoverReader;
import dev.datamapper.loader.InputDefinition;
import dev.datamapper.plan.PlannedInput;
import dev.datamapper.plan.PlannedNamedInput;
import dev.datamapper.privacy.SensitivePaths;
import dev.datamapper.problem.Masking;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.RecordError;
import dev.datamapper.problem.RecordSource;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.source.InputLocation;
import dev.datamapper.source.InputReading;
import dev.datamapper.source.RecordFeed;
import dev.datamapper.spill.ValueSpool;
import dev.datamapper.spill.Workspace;
import dev.datamapper.state.ParameterUpdates;
import dev.datamapper.step.AbsentPathException;
import dev.datamapper.step.ChangeContext;
import dev.datamapper.step.InputRecords;
import dev.datamapper.step.NamedInput;
import dev.datamapper.step.RecordConsumer;
import dev.datamapper.step.RejectTally;
import dev.datamapper.step.RunningStep;
import dev.datamapper.step.StepContext;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A named input during one run: it is read when a step first asks, through its own steps. */
final class RunningInput implements InputRecords, StepContext {

    /** The readers' advice names the options of {@code source}, which here stand under the input. */
    private static final Pattern SOURCE_OPTION = Pattern.compile("(?<=[ (])source\\.(?=[a-z])");

    private final PlannedNamedInput planned;
    private final NamedInputs all;
    private final Run run;
    private final RunValues values;
    private final Progress progress;
    private Input content;
    private @Nullable InputReading reading;
    private @Nullable RunningChain steps;
    private @Nullable MissingPaths missing;
    private @Nullable ValueSpool forLaterSteps;
    private @Nullable RuntimeException failureOfReceiver;
    private long given;
    private long rejectedByReaders;
    private long rejectedUnused;
    private long ignored;

    RunningInput(PlannedNamedInput planned, NamedInputs all, Run run, Input body) {
        this.planned = planned;
        this.all = all;
        this.run = run;
        this.values = run.run().forInput(new InputHeadings(null, false));
        this.progress = new Progress(all.plan().definition().name());
        try {
            this.content = planned.location() == null ? body : find(planned.location());
        } catch (SourceException e) {
            throw named(e);
        }
    }

    Input content() {
        return content;
    }

    void readFrom(Input copy) {
        content = copy;
    }

    /** Those that it names, and those of the mappings that made it. */
    Stream<List<String>> sensitivePaths() {
        SourceDefinition source = planned.definition().source();
        return Stream.concat(
                source.sensitive().stream().map(path -> SensitivePaths.folded(path.names())),
                EarlierResult.behind(content).stream().flatMap(earlier -> earlier.sensitivePaths(source)));
    }

    @Override
    public void read(RecordConsumer receiver) {
        if (forLaterSteps != null) {
            for (Object kept : forLaterSteps) {
                Object[] pair = (Object[]) Objects.requireNonNull(kept);
                receiver.accept(pair[0], (RecordOrigin) pair[1]);
            }
            return;
        }
        ValueSpool spool = planned.uses() > 1 ? workspace().newValueSpool() : null;
        try {
            readThroughSteps((record, origin) -> {
                given++;
                if (spool != null) {
                    spool.add(new @Nullable Object[] {record, origin});
                }
                try {
                    receiver.accept(record, origin);
                } catch (RuntimeException e) {
                    failureOfReceiver = e;
                    throw e;
                }
            });
        } catch (AbsentPathException e) {
            throw isOfReceiver(e)
                    ? e
                    : named(e.withHint(Objects.requireNonNull(reading).hintAtMissingPaths()));
        } catch (SourceException e) {
            throw isOfReceiver(e) ? e : named(e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        forLaterSteps = spool;
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isOfReceiver(RuntimeException failure) {
        return failure == failureOfReceiver;
    }

    private void readThroughSteps(RecordConsumer receiver) throws IOException {
        InputDefinition definition = planned.definition();
        PlannedInput input = planned.input();

        values.sourceFile().startSource(new RecordSource(definition.name(), 0, content.fileName()));
        InputReading source = new InputReading(
                        input.source(), values, workspace(), all.rejects(), progress, run.jobs(), run.sensitive())
                .spelledApart(definition.label())
                .knowing(HandoverReader.forParts(input.source()));
        reading = source;
        source.open(content);
        Distribution distribution = run.distribution();
        RunningChain chain = distribution == null
                ? new RunningChain(input.steps(), this, run.sensitive(), run.decoratorOf(definition.name()), receiver)
                : new RunningChain(
                        input.steps(),
                        this,
                        run.sensitive(),
                        distribution.spread(new Distribution.Branch(
                                definition.name(),
                                content,
                                source,
                                values,
                                this,
                                all.rejects(),
                                run.inheritedSensitive(),
                                receiver,
                                count -> given += count,
                                null)));
        steps = chain;
        source.read(chain.first(), keepsRejects());
        chain.first().finish();
        MissingPaths paths =
                new MissingPaths(all.plan(), input, source, chain, given, null, values, all.missingPaths());
        paths.verify();
        missing = paths;
    }

    private Input find(InputLocation location) {
        Input found;
        try {
            found = location.find(values);
        } catch (ValueException e) {
            throw new SourceException(e.reason());
        }
        if (found == null && !planned.definition().source().allowEmpty()) {
            throw new SourceException("the message does not have it; if that means no records, set source.allowEmpty");
        }
        return found != null ? found : Input.ofObjects(List.of());
    }

    private SourceException named(SourceException failure) {
        InputDefinition definition = planned.definition();
        String message = String.valueOf(failure.getMessage());
        if (failure.quotesInput() && !run.sensitive().isEmpty()) {
            message = Masking.withoutQuoted(message, planned.input().source()::readsName);
        }
        if (message.contains(RecordError.INPUTS) && !message.contains(definition.label())) {
            return new SourceException(message);
        }
        String place = message.contains(definition.label())
                ? ""
                : definition.position().file() + ":" + definition.position().line() + ": " + definition.label() + ": ";
        return new SourceException(
                place + SOURCE_OPTION.matcher(message).replaceAll(Matcher.quoteReplacement(definition.label() + ".")));
    }

    @Override
    public void reject(@Nullable Object record, RecordOrigin origin, Position position, ValueException cause) {
        SensitivePaths sensitive = run.sensitive();
        RecordError error = origin.error(position, planned.definition().label(), cause.field(), cause.reason());
        if (cause.failsRun()) {
            throw new SourceException(error.toString());
        }
        rejectedByReaders++;
        reject(
                error,
                sensitive.isEmpty()
                        ? record
                        : sensitive.hide(record, planned.input().steps().output()));
    }

    @Override
    public void rejectUnused(@Nullable Object record, RecordOrigin origin, Position position, ValueException cause) {
        reject(record, origin, position, cause);
        rejectedUnused++;
    }

    @Override
    public void ignored(long count) {
        ignored += count;
    }

    @Override
    public long rejected() {
        return ownRejects()
                + rejectedEarlier().count()
                + planned.behind().stream()
                        .mapToLong(name -> all.named(name).ownRejects())
                        .sum();
    }

    @Override
    public RejectTally rejectsOnItsWay() {
        return Objects.requireNonNull(steps).rejects();
    }

    @Override
    public RejectTally rejectsOfSource() {
        return rejectedEarlier().plus(Objects.requireNonNull(reading).feed().rejected());
    }

    @Override
    public void postpone(RecordOrigin origin) {
        if (origin.change() != 0) {
            run.postpone(origin);
        }
    }

    @Override
    public ChangeContext changes() {
        return run.changes();
    }

    /** By the mappings whose results it is. */
    private RejectTally rejectedEarlier() {
        return EarlierResult.behind(content).stream()
                .map(earlier -> earlier.history().rejects())
                .reduce(RejectTally.NONE, RejectTally::plus);
    }

    private long ownRejects() {
        RunOutcome.InputCounts counts = counts();
        return counts.rejectedBySource()
                + rejectedByReaders
                - rejectedUnused
                + counts.steps().stream()
                        .mapToLong(RunningStep.Counts::rejected)
                        .sum();
    }

    /** Null until it has been read to its end. */
    @Nullable
    MissingPaths missingPaths() {
        return missing;
    }

    RunOutcome.InputCounts counts() {
        RecordFeed feed = reading == null ? null : reading.feed();
        return new RunOutcome.InputCounts(
                planned.definition().name(),
                feed == null ? 0 : feed.records(),
                feed == null ? 0 : feed.rejected(),
                feed == null ? Map.of() : feed.rowsLeftOut(),
                steps == null ? List.of() : steps.counts(),
                given,
                rejectedByReaders,
                ignored);
    }

    @Override
    public RunValues run() {
        return values;
    }

    @Override
    public InputRecords input(NamedInput input) {
        return run.input(input);
    }

    @Override
    public Workspace workspace() {
        return run.workspace();
    }

    @Override
    public ParameterUpdates parameters() {
        return run.parameters();
    }

    @Override
    public boolean keepsRejects() {
        return run.keepsRejects();
    }

    @Override
    public void reject(RecordError error, @Nullable Object record) {
        run.reject(error, record);
    }
}
