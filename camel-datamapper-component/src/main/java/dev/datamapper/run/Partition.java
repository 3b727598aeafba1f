package dev.datamapper.run;

import dev.datamapper.context.InputHeadings;
import dev.datamapper.context.MessageReads;
import dev.datamapper.context.Progress;
import dev.datamapper.context.RunValues;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.RunContext;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.LeftOut;
import dev.datamapper.format.Selection;
import dev.datamapper.grouping.PartitionMemory;
import dev.datamapper.parallel.NeedsSequence;
import dev.datamapper.plan.Plan;
import dev.datamapper.privacy.SensitivePaths;
import dev.datamapper.problem.JobAllowance;
import dev.datamapper.problem.RecordError;
import dev.datamapper.source.RecordFeed;
import dev.datamapper.source.SourcePlan;
import dev.datamapper.spill.Workspace;
import dev.datamapper.state.ParameterUpdates;
import dev.datamapper.state.PartitionUpdates;
import dev.datamapper.step.RecordConsumer;
import dev.datamapper.step.StepChain;
import dev.datamapper.step.StepContext;
import dev.datamapper.target.EncodedRecords;
import dev.datamapper.target.PartialOutputTotals;
import dev.datamapper.target.TargetPlan;
import dev.datamapper.value.TableHeading;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Maps a stretch of one input apart from the rest, on any thread or machine, as far as the steps allow. It keeps all that it
 * makes in memory. Whether a fault is one, and which comes first, may depend on earlier records: so where it throws, for any
 * reason, the run maps the stretch in sequence.
 */
public final class Partition implements ElementSink, StepContext, AutoCloseable {
    private final PartitionStart start;
    private final SourcePlan source;
    private final Workspace workspace;
    private final RunValues values;
    private final PartitionUpdates updates;
    private final PartitionMemory memory;
    private final PartitionLog log;
    private final RunningChain steps;
    private final RecordFeed feed;
    private final @Nullable PartialOutputTotals outputTotals;
    private final int recordStream;
    private final @Nullable JobAllowance allowance = JobAllowance.current();
    private @Nullable EncodedRecords encoded;
    private BooleanSupplier isAbandoned = () -> false;
    private long passed;

    /**
     * @param plan compiled from the same mapping as that of the run
     * @param maxBytes what it may hold
     */
    public Partition(Plan plan, PartitionStart start, MessageReads message, long maxBytes) {
        this.start = start;
        this.source = plan.input().source();
        this.recordStream = source.reads().recordPath().size();
        this.memory = new PartitionMemory(maxBytes);
        this.log = new PartitionLog(memory);
        this.workspace = plan.newWorkspace();
        this.values = new RunValues(
                plan.newConversions().adopt(start.conversions()),
                new InputHeadings(start.fileName(), start.handedOver()),
                message);
        values.start(start.parameters());
        values.setNow(start.now());
        values.setDocument(start.document());
        if (start.heading() != null) {
            values.sourceFile().start(1, start.heading());
        }
        this.updates = new PartitionUpdates(plan.parameters(), values);
        SensitivePaths sensitive = SensitivePaths.of(plan.definition().source(), start.sensitive());
        StepChain all = plan.input().steps();
        this.steps = RunningChain.inPartition(all.first(start.steps()), this, sensitive, memory, this::pass);
        TargetPlan target = plan.output().target();
        boolean runsAllSteps = start.steps() == all.steps().size();
        this.outputTotals =
                runsAllSteps && target.hasTotalsThatMerge() ? new PartialOutputTotals(target, values, memory) : null;
        this.feed = RecordFeed.ofPartition(
                source,
                values,
                workspace,
                this::reject,
                new Progress(plan.definition().name()),
                sensitive,
                memory,
                DroppedRecords.areWatched(plan)
                        ? showingDropped(start.keepsRejects() || !runsAllSteps)
                        : steps.first());
    }

    /** For one that runs all the steps: its records are then no part of its result. */
    void encodeInto(@Nullable EncodedRecords output) {
        encoded = output;
    }

    void stopWhen(BooleanSupplier abandoned) {
        isAbandoned = abandoned;
    }

    private void pass(@Nullable Object record, RecordOrigin origin) {
        passed++;
        if (encoded == null) {
            log.passed(record, origin);
        } else {
            long before = encoded.size();
            encoded.add(record);
            memory.hold(encoded.size() - before);
        }
        if (outputTotals != null) {
            outputTotals.add(record, origin);
        }
    }

    /** @param mayDropLater whether a record that passes here may still not be written at once */
    private RecordConsumer showingDropped(boolean mayDropLater) {
        return (record, origin) -> {
            long before = passed;
            steps.first().accept(record, origin);
            if (passed == before || (encoded == null && (mayDropLater || origin.number() == 1))) {
                log.mapped(record, origin);
            }
        };
    }

    @Override
    public void accept(Selection place, @Nullable Object element, long line) {
        if (isAbandoned.getAsBoolean()) {
            throw new NeedsSequence("the run has ended");
        }
        if (allowance != null) {
            allowance.nextRecord();
        }
        int stream = place.stream();
        if (stream == recordStream) {
            feed.acceptCandidate(element, line);
        }
        if (source.needsElementsOf(stream)) {
            log.noted(stream, element, line);
        }
    }

    @Override
    public void malformed(@Nullable Object found, long line, String reason) {
        feed.malformed(found, line, reason);
    }

    @Override
    public void startTable(TableHeading heading) {
        throw new NeedsSequence("a table starts");
    }

    @Override
    public void leftOut(LeftOut kind, long rows) {
        log.leftOut(kind, rows);
    }

    /** Once the whole stretch is read. */
    public PartialResult result() {
        Object[] totals = outputTotals == null ? null : outputTotals.partial();
        if (values.message().lackedAny() || (encoded != null && outputTotals != null && totals == null)) {
            throw new NeedsSequence("it lacks a value of the message, or a total of the output");
        }
        return new PartialResult(
                start.tables(),
                List.copyOf(values.conversions().numberEvidence()),
                PartialResult.missingInLookups(values),
                feed.partial(),
                steps.partials(),
                updates.partial(),
                totals,
                log.events());
    }

    @Override
    public void close() {
        try (workspace) {
            values.close();
        }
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
    public ParameterUpdates parameters() {
        return updates;
    }

    @Override
    public boolean keepsRejects() {
        return start.keepsRejects();
    }

    @Override
    public void reject(RecordError error, @Nullable Object record) {
        if (!start.keepsRejects()) {
            throw new NeedsSequence("a record has an error");
        }
        log.rejected(error, record);
    }
}
