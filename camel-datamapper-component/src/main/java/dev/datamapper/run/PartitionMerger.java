package dev.datamapper.run;

import dev.datamapper.context.InputHeadings;
import dev.datamapper.context.RunValues;
import dev.datamapper.conversion.Conversions;
import dev.datamapper.definition.ParameterDefinition;
import dev.datamapper.expression.OriginOffset;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.format.LeftOut;
import dev.datamapper.plan.Plan;
import dev.datamapper.problem.RecordError;
import dev.datamapper.problem.ValueException;
import dev.datamapper.source.RecordFeed;
import dev.datamapper.step.RecordConsumer;
import dev.datamapper.target.RecordOutput;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes the partial results of partitions into a run, in the order of the input. The run then stands exactly where it would
 * after mapping their records itself. Where that is not certain, it takes nothing of a result, and the caller gives it the
 * records in sequence: a doubt costs only time. One thread uses it at a time.
 */
public final class PartitionMerger {

    private final Run run;
    private final RunValues values;
    private final RecordFeed feed;
    private final RunningChain steps;
    private final DroppedRecords dropped;
    private final RecordOutput target;
    private final int stepsInPartitions;

    PartitionMerger(
            Plan plan, Run run, RecordFeed feed, RunningChain steps, DroppedRecords dropped, RecordOutput target) {

        this.run = run;
        this.values = run.run();
        this.feed = feed;
        this.steps = steps;
        this.dropped = dropped;
        this.target = target;
        List<String> parameters = plan.definition().parameters().stream()
                .map(ParameterDefinition::name)
                .toList();
        this.stepsInPartitions =
                plan.callsOnlyPureFunctions() && plan.input().source().recordsStandAlone()
                        ? plan.input().steps().stepsInPartitions(parameters)
                        : PartitionStart.READS_ONLY;
    }

    /** For partitions that come later in the current table. A recent one spares more work than an old one. */
    public PartitionStart start() {
        InputHeadings file = values.sourceFile();
        boolean leavesLast =
                stepsInPartitions > 0 && !steps.step(stepsInPartitions - 1).wantsPartials();
        return new PartitionStart(
                leavesLast ? stepsInPartitions - 1 : stepsInPartitions,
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
        if (!canMerge(result)) {
            return false;
        }
        OriginOffset offset = new OriginOffset(feed.records(), linesBefore);
        if (result.source() != null) {
            feed.merge(result.source());
        }
        for (int i = 0; i < result.steps().size(); i++) {
            steps.step(i).merge(result.steps().get(i), offset);
        }
        run.parameters().merge(result.updates());
        Runnable replay = () -> PartitionLog.replay(
                result.events(), offset, new Replay(steps.after(result.steps().size())));
        if (result.outputTotals() instanceof Object[] totals) {
            target.mergeTotals(totals, replay);
        } else {
            replay.run();
        }
        return true;
    }

    private boolean canMerge(PartialResult result) {
        Conversions conversions = values.conversions();
        // What a run learns only once, it learns in sequence: that keeps its errors at the record where they belong.
        if (!result.complete()
                || result.tables() != values.sourceFile().started()
                || !conversions.hasSeen(result.numberEvidence())
                || !PartialResult.missingInLookups(values).containsAll(result.missingInLookups())) {
            return false;
        }
        // Comparing may read a number for the first time, and the run must not learn from a result that it refuses.
        Conversions trial = new Conversions(conversions.zone(), conversions.limits()).adopt(conversions.settings());
        try {
            if (result.source() != null) {
                feed.checkPartial(result.source(), trial);
            }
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
        public void element(int stream, @Nullable Object element, long line) {
            feed.accept(stream, element, line);
        }

        @Override
        public void noted(int stream, @Nullable Object element, long line) {
            feed.noteElement(stream, element, line);
        }

        @Override
        public void malformed(@Nullable Object found, long line, String reason) {
            feed.malformed(found, line, reason);
        }

        @Override
        public void leftOut(LeftOut kind, long rows) {
            feed.leftOut(kind, rows);
        }

        @Override
        public void passed(@Nullable Object record, RecordOrigin origin) {
            if (origin.number() != latestPassed) {
                latestPassed = origin.number();
                writtenBeforeIt = target.records();
            }
            laterSteps.accept(record, origin);
        }

        @Override
        public void rejected(RecordError error, @Nullable Object record) {
            run.reject(error, record);
        }

        @Override
        public void mapped(@Nullable Object record, RecordOrigin origin) {
            dropped.observe(record, origin, origin.number() == latestPassed && target.records() > writtenBeforeIt);
        }
    }
}
