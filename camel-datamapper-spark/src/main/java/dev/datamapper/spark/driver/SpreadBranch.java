package dev.datamapper.spark.driver;

import dev.datamapper.plan.PlannedInput;
import dev.datamapper.plan.SpreadPlan;
import dev.datamapper.run.Distribution;
import dev.datamapper.spark.task.BranchState;
import dev.datamapper.spark.task.Collector;
import dev.datamapper.spark.task.Retry;
import dev.datamapper.step.PlannedStep;
import dev.datamapper.step.RecordConsumer;
import dev.datamapper.step.RejectTally;
import dev.datamapper.step.RunningStep;
import dev.datamapper.step.Spreading;
import dev.datamapper.step.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The steps of one input on the driver. In the place of each step that needs a shuffle stands a {@link Collector}, which runs
 * that step on the cluster when it is finished. Between two of those lies a {@link Stage}.
 */
final class SpreadBranch implements Distribution.Steps {
    final SpreadAttempt attempt;
    final Distribution.Branch branch;
    final PlannedInput input;
    final RejectOrder rejectOrder;
    final OutputPrimer end;

    /** Null unless it is a named input whose records go into a shuffle. */
    private final @Nullable Gathering rows;

    private final List<SpreadPlan.Mode> modes;
    private final RunningStep[] steps;
    private final @Nullable Gathering[] gatherings;

    SpreadBranch(SpreadAttempt attempt, Distribution.Branch branch, @Nullable Gathering rows) {
        this.attempt = attempt;
        this.branch = branch;
        this.rows = rows;
        this.input = attempt.job.input(branch.name());
        this.rejectOrder = new RejectOrder(branch, input.steps());
        this.end = new OutputPrimer(branch, attempt);
        SpreadPlan spread = SpreadPlan.of(attempt.job.plan(), input);
        SpreadReading reading = new SpreadReading(this, spread);
        this.modes = modesOf(spread, attempt.allows(Retry.Without.SPREAD_STEPS) && !reading.hasSeveralDocuments());
        this.steps = new RunningStep[modes.size()];
        this.gatherings = new Gathering[modes.size()];
        branch.reading().splitBy(reading);
        branch.reading().mapPartsBy(reading);
    }

    private static List<SpreadPlan.Mode> modesOf(SpreadPlan spread, boolean shuffles) {
        List<SpreadPlan.Mode> modes = new ArrayList<>();
        boolean onDriver = false;
        for (SpreadPlan.Placement placement : spread.steps()) {
            SpreadPlan.Mode mode = placement.mode();
            boolean stays = mode == SpreadPlan.Mode.EACH
                    ? onDriver
                    : !shuffles || (onDriver && mode == SpreadPlan.Mode.NUMBERED);
            onDriver = stays || mode == SpreadPlan.Mode.IN_ORDER;
            modes.add(onDriver ? SpreadPlan.Mode.IN_ORDER : mode);
        }
        return modes;
    }

    @Override
    public RecordConsumer end() {
        return end;
    }

    @Override
    public RunningStep start(int index, RunningStep.Wiring wiring, Supplier<RejectTally> rejectsBefore) {
        Step step = planned(index).step();
        SpreadPlan.Mode mode = modes.get(index);
        if (mode == SpreadPlan.Mode.EACH || mode == SpreadPlan.Mode.IN_ORDER) {
            steps[index] = step.start(wiring);
            return steps[index];
        }
        Collector collector = Collector.of(kindAt(index), step.spreading(), wiring, attempt.job);
        Gathering gathering = attempt.gather(collector);
        collector.completeBy(
                switch (mode) {
                    case NUMBERED -> new NumberedStep(this, index, gathering, wiring);
                    case SORTED -> new SpreadSort(this, index, gathering);
                    default -> new KeyedStep(this, index, gathering, wiring, rejectsBefore);
                });
        gatherings[index] = gathering;
        steps[index] = collector;
        return collector;
    }

    PlannedStep planned(int index) {
        return input.steps().steps().get(index);
    }

    Collector.Kind kindAt(int index) {
        if (index == modes.size()) {
            return Collector.Kind.RECORDS;
        } else if (modes.get(index) == SpreadPlan.Mode.SORTED) {
            return Collector.Kind.SORT_KEYS;
        }
        PlannedStep step = planned(index);
        return step.step().spreading() instanceof Spreading.Combined
                        && !step.reads().dependsOnOrder()
                        && attempt.allows(Retry.Without.PARTIAL_GROUPS)
                ? Collector.Kind.PARTIAL_GROUPS
                : Collector.Kind.RECORDS;
    }

    /** The steps from this index on that need no other records. */
    Stage stageFrom(int from) {
        return stage(from, List.of());
    }

    /** @param begun the driver's own for the steps at its start that have a collector in their place */
    Stage stage(int from, List<RunningStep> begun) {
        List<RunningStep> running = new ArrayList<>(begun);
        int to = from + begun.size();
        while (to < modes.size() && modes.get(to) == SpreadPlan.Mode.EACH) {
            running.add(steps[to++]);
        }
        boolean isLast = to == modes.size();
        return new Stage(this, from, running, isLast ? end : steps[to], isLast ? rows : gatherings[to]);
    }

    /** For tasks whose records have their numbers in the whole input. */
    BranchState state() {
        return BranchState.of(branch, document(), branch.values().sourceFile().tables());
    }

    /** Null unless steps read it. */
    @Nullable
    Object document() {
        return input.source().firstPass() == null ? null : branch.values().document();
    }
}
