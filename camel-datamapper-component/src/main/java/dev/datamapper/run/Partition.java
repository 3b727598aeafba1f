package dev.datamapper.run;

import dev.datamapper.context.InputHeadings;
import dev.datamapper.context.Progress;
import dev.datamapper.context.RunValues;
import dev.datamapper.conversion.Conversions;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.RunContext;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.LeftOut;
import dev.datamapper.format.Selection;
import dev.datamapper.plan.Plan;
import dev.datamapper.privacy.SensitivePaths;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.RecordError;
import dev.datamapper.source.RecordFeed;
import dev.datamapper.source.SourcePlan;
import dev.datamapper.spill.Workspace;
import dev.datamapper.state.ParameterUpdates;
import dev.datamapper.state.PartitionUpdates;
import dev.datamapper.step.RecordConsumer;
import dev.datamapper.step.StepChain;
import dev.datamapper.step.StepContext;
import dev.datamapper.target.PartialOutputTotals;
import dev.datamapper.target.TargetPlan;
import dev.datamapper.value.TableHeading;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Maps a stretch of one input apart from the rest, on any thread or machine, as far as the steps allow. It keeps all that it
 * makes in memory, so the stretch must be small. It never fails for the data's sake: whether a fault is one, and which comes
 * first, may depend on earlier records, so it gives up and the run maps the stretch in sequence.
 */
public final class Partition implements ElementSink, StepContext, AutoCloseable {
    private final PartitionStart start;
    private final SourcePlan source;
    private final Workspace workspace;
    private final RunValues values;
    private final PartitionUpdates updates;
    private final PartitionLog log = new PartitionLog();
    private final RunningChain steps;
    private final RecordFeed feed;
    private final @Nullable PartialOutputTotals outputTotals;
    private final int recordStream;
    private final boolean readsOnly;
    private long passed;
    private boolean givenUp;

    /** @param plan compiled from the same mapping as that of the run */
    public Partition(
            Plan plan,
            PartitionStart start,
            Function<String, @Nullable Object> headers,
            Function<String, @Nullable Object> variables) {
        this.start = start;
        this.source = plan.input().source();
        this.recordStream = source.reads().recordPath().size();
        this.readsOnly = start.steps() == PartitionStart.READS_ONLY;
        this.workspace = plan.newWorkspace();
        this.values = new RunValues(
                new Conversions(plan.definition().zone(), plan.limits()).adopt(start.conversions()),
                new InputHeadings(start.fileName(), start.handedOver()),
                headers,
                variables);
        values.start(start.parameters());
        values.setNow(start.now());
        values.setDocument(start.document());
        if (start.heading() != null) {
            values.sourceFile().start(1, start.heading());
        }
        this.updates = new PartitionUpdates(plan.parameters(), values);
        SensitivePaths sensitive = SensitivePaths.of(plan.definition().source(), start.sensitive());
        StepChain all = plan.input().steps();
        this.steps = RunningChain.inPartition(all.first(Math.max(0, start.steps())), this, sensitive, this::pass);
        TargetPlan target = plan.output().target();
        boolean runsAllSteps = start.steps() == all.steps().size();
        this.outputTotals =
                runsAllSteps && target.hasTotalsThatMerge() ? new PartialOutputTotals(target, values) : null;
        this.feed = RecordFeed.ofPartition(
                source,
                values,
                workspace,
                this::reject,
                new Progress(plan.definition().name()),
                sensitive,
                DroppedRecords.areWatched(plan.output())
                        ? showingDropped(start.keepsRejects() || !runsAllSteps)
                        : steps.first());
    }

    private void pass(@Nullable Object record, RecordOrigin origin) {
        passed++;
        log.passed(record, origin);
        if (outputTotals != null) {
            outputTotals.add(record, origin);
        }
    }

    /** @param mayDropLater whether a record that passes here may still not be written at once */
    private RecordConsumer showingDropped(boolean mayDropLater) {
        return (record, origin) -> {
            long before = passed;
            steps.first().accept(record, origin);
            if (mayDropLater || passed == before || origin.number() == 1) {
                log.mapped(record, origin);
            }
        };
    }

    @Override
    public void accept(Selection place, @Nullable Object element, long line) {
        int stream = place.stream();
        if (readsOnly) {
            log.element(stream, element, line);
            return;
        }
        try {
            if (stream == recordStream && !givenUp) {
                feed.acceptCandidate(element, line);
            }
        } catch (DataMapperException e) {
            givenUp = true;
        }
        if (source.needsElementsOf(stream)) {
            log.noted(stream, element, line);
        }
    }

    @Override
    public void malformed(@Nullable Object found, long line, String reason) {
        try {
            if (readsOnly) {
                log.malformed(found, line, reason);
            } else if (!givenUp) {
                feed.malformed(found, line, reason);
            }
        } catch (DataMapperException e) {
            givenUp = true;
        }
    }

    /** The start of a table is to be read in sequence. */
    @Override
    public void startTable(TableHeading heading) {
        givenUp = true;
    }

    @Override
    public void leftOut(LeftOut kind, long rows) {
        log.leftOut(kind, rows);
    }

    /** Once the whole stretch is read. */
    public PartialResult result() {
        return givenUp
                ? PartialResult.GIVEN_UP
                : new PartialResult(
                        true,
                        start.tables(),
                        List.copyOf(values.conversions().numberEvidence()),
                        PartialResult.missingInLookups(values),
                        readsOnly ? null : feed.partial(),
                        steps.partials(),
                        updates.partial(),
                        outputTotals == null ? null : outputTotals.partial(),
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
        givenUp |= !start.keepsRejects();
        log.rejected(error, record);
    }
}
