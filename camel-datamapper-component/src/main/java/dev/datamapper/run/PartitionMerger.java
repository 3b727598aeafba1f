package dev.datamapper.run;

import dev.datamapper.context.InputHeadings;
import dev.datamapper.context.RunValues;
import dev.datamapper.conversion.Conversions;
import dev.datamapper.definition.ParameterDefinition;
import dev.datamapper.expression.OriginOffset;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.format.InputPart;
import dev.datamapper.format.LeftOut;
import dev.datamapper.plan.Plan;
import dev.datamapper.problem.RecordError;
import dev.datamapper.problem.ValueException;
import dev.datamapper.source.Partitioning;
import dev.datamapper.source.RecordFeed;
import dev.datamapper.step.RecordConsumer;
import dev.datamapper.step.StepChain;
import dev.datamapper.target.EncodedRecords;
import dev.datamapper.target.ParallelOutput;
import dev.datamapper.target.TargetOutput;
import dev.datamapper.target.TargetPlan;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes the partial results of partitions into a run, in the order of the input. The run then stands exactly where it would
 * after mapping their records itself. Where that is not certain, it takes nothing of a result, and the caller gives it the
 * records in sequence: a doubt costs only time. One thread uses it at a time.
 */
public final class PartitionMerger implements Partitioning {
    private static final int UNKNOWN = -2;
    private static final int NOT_EVEN_RECORDS = -1;

    private final Plan plan;

    private final Run run;
    private final RunValues values;
    private final RecordFeed feed;
    private final RunningChain steps;
    private final DroppedRecords dropped;
    private final ParallelOutput output;
    private final TargetOutput target;
    private int stepsInPartitions = UNKNOWN;

    PartitionMerger(
            Plan plan, Run run, RecordFeed feed, RunningChain steps, DroppedRecords dropped, ParallelOutput output) {
        this.plan = plan;
        this.output = output;

        this.run = run;
        this.values = run.run();
        this.feed = feed;
        this.steps = steps;
        this.dropped = dropped;
        this.target = output.target();
    }

    /** Not before it is asked for, which it never is for a small message. */
    private int stepsInPartitions() {
        if (stepsInPartitions == UNKNOWN) {
            List<String> parameters = plan.definition().parameters().stream()
                    .map(ParameterDefinition::name)
                    .toList();
            stepsInPartitions =
                    plan.callsOnlyPureFunctions() && plan.input().source().recordsStandAlone()
                            ? plan.input().steps().stepsInPartitions(parameters)
                            : NOT_EVEN_RECORDS;
        }
        return stepsInPartitions;
    }

    @Override
    public @Nullable InputPart newPart() {
        PartitionStart start = start();
        if (start == null) {
            return null;
        }
        StepChain all = plan.input().steps();
        TargetPlan written = plan.output().target();
        boolean encodes =
                start.steps() == all.steps().size() && (written.summaries().isEmpty() || written.hasTotalsThatMerge());
        return new ThreadPartition(
                plan,
                this,
                run.jobs(),
                start,
                values.message().forPartition(start.document()),
                encodes ? target.newPart() : null);
    }

    /** For partitions that come later in the current table. A recent one spares more work than an old one. Null for a mapping that must make even its records in sequence. */
    public @Nullable PartitionStart start() {
        int count = stepsInPartitions();
        if (count == NOT_EVEN_RECORDS) {
            return null;
        }
        int wanted = 0;
        while (wanted < count && steps.step(wanted).wantsPartials()) {
            wanted++;
        }
        InputHeadings file = values.sourceFile();
        return new PartitionStart(
                wanted,
                run.keepsRejects(),
                values.now(),
                values.parameters(),
                values.document(),
                values.conversions().settings(),
                run.inheritedSensitive(),
                file.name(),
                file.isHandedOver(),
                file.started(),
                file.latest());
    }

    /**
     * @param linesBefore what to add to the lines that the partition was told
     * @return false when nothing was merged, so that the partition's elements must be given to the run in sequence
     */
    public boolean merge(PartialResult result, long linesBefore) {
        return merge(result, null, linesBefore);
    }

    /** @param encoded the records that the partition has written itself */
    boolean merge(PartialResult result, @Nullable EncodedRecords encoded, long linesBefore) {
        if (!canMerge(result)) {
            return false;
        }
        OriginOffset offset = new OriginOffset(
                feed.records(), linesBefore, values.sourceFile().source());
        feed.merge(result.source());
        for (int i = 0; i < result.steps().size(); i++) {
            steps.step(i).merge(result.steps().get(i), offset);
        }
        run.parameters().merge(result.updates());
        Runnable replay = () -> PartitionLog.replay(
                result.events(), offset, new Replay(steps.after(result.steps().size())));
        if (encoded != null && encoded.records() > 0) {
            output.catchUp();
            replay.run();
            target.append(encoded, (Object[]) result.outputTotals());
        } else if (result.outputTotals() instanceof Object[] totals) {
            target.mergeTotals(totals, replay);
        } else {
            replay.run();
        }
        return true;
    }

    private boolean canMerge(PartialResult result) {
        Conversions conversions = values.conversions();
        // What a run learns only once, it learns in sequence: that keeps its errors at the record where they belong.
        if (result.tables() != values.sourceFile().started()
                || !conversions.hasSeen(result.numberEvidence())
                || !PartialResult.missingInLookups(values).containsAll(result.missingInLookups())) {
            return false;
        }
        // Comparing may read a number for the first time, and the run must not learn from a result that it refuses.
        Conversions trial = new Conversions(conversions.zone(), conversions.limits()).adopt(conversions.settings());
        try {
            feed.checkPartial(result.source(), trial);
            for (int i = 0; i < result.steps().size(); i++) {
                if (!steps.step(i).canMerge(result.steps().get(i), trial)) {
                    return false;
                }
            }
            run.parameters().checkPartial(result.updates(), trial);
            if (result.outputTotals() instanceof Object[] totals) {
                target.checkTotals(totals, trial);
            }
        } catch (ValueException conflict) {
            return false;
        }
        return conversions.hasSeen(trial.numberEvidence());
    }

    private final class Replay implements PartitionEvents {
        private final RecordConsumer laterSteps;
        private long latestPassed;
        private long writtenBeforeIt;

        Replay(RecordConsumer laterSteps) {
            this.laterSteps = laterSteps;
        }

        @Override
        public void noted(int stream, @Nullable Object element, long line) {
            feed.noteElement(stream, element, line);
        }

        @Override
        public void leftOut(LeftOut kind, long rows) {
            feed.leftOut(kind, rows);
        }

        @Override
        public void passed(@Nullable Object record, RecordOrigin origin) {
            if (origin.number() != latestPassed) {
                latestPassed = origin.number();
                writtenBeforeIt = output.records();
            }
            laterSteps.accept(record, origin);
        }

        @Override
        public void rejected(RecordError error, @Nullable Object record) {
            run.reject(error, record);
        }

        @Override
        public void mapped(@Nullable Object record, RecordOrigin origin) {
            dropped.observe(record, origin, origin.number() == latestPassed && output.records() > writtenBeforeIt);
        }
    }
}
