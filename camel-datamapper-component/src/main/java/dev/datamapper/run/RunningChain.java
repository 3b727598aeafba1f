package dev.datamapper.run;

import dev.datamapper.expression.aggregate.GroupMemory;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.privacy.SensitivePaths;
import dev.datamapper.snapshot.SnapshotUpdate;
import dev.datamapper.source.ChainDecorator;
import dev.datamapper.step.PlannedStep;
import dev.datamapper.step.RecordConsumer;
import dev.datamapper.step.RejectTally;
import dev.datamapper.step.RunningChanges;
import dev.datamapper.step.RunningStep;
import dev.datamapper.step.StepChain;
import dev.datamapper.step.StepContext;
import dev.datamapper.step.StepTraits;
import dev.datamapper.target.TargetOutput;
import dev.datamapper.value.Struct;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A chain of steps during one run, each wired to the next. */
final class RunningChain {
    private final StepChain chain;
    private final List<PlannedStep> planned;
    private final SensitivePaths sensitive;
    private final @Nullable ChainDecorator decorator;
    private final RunningStep[] steps;
    private final RecordConsumer first;
    private final RecordConsumer end;
    private final StepContext context;
    private @Nullable RunningChain before;
    private @Nullable Struct blankOfSource;
    private List<RunningChain> branches = List.of();

    /** @param end takes the records that leave the chain */
    RunningChain(
            StepChain chain,
            StepContext context,
            SensitivePaths sensitive,
            @Nullable ChainDecorator decorator,
            RecordConsumer end) {
        this(chain, null, null, context, sensitive, decorator, end);
    }

    RunningChain(StepChain chain, StepContext context, SensitivePaths sensitive, Distribution.Steps spread) {
        this(chain, null, spread, context, sensitive, null, spread.end());
    }

    private RunningChain(
            StepChain chain,
            @Nullable GroupMemory ofPartition,
            Distribution.@Nullable Steps spread,
            StepContext context,
            SensitivePaths sensitive,
            @Nullable ChainDecorator decorator,
            RecordConsumer end) {
        this.chain = chain;
        this.end = end;
        this.context = context;
        this.sensitive = sensitive;
        this.decorator = decorator;
        planned = chain.steps();
        steps = new RunningStep[planned.size()];
        RecordConsumer next = end;
        for (int i = steps.length - 1; i >= 0; i--) {
            PlannedStep step = planned.get(i);
            RunningStep.Wiring wiring = Distribution.wiring(
                    step, context, sensitive, decorated(i + 1, step.step().output(), next));
            int index = i;
            steps[i] = spread != null
                    ? spread.start(i, wiring, () -> rejectsBefore(index))
                    : ofPartition != null
                            ? step.step().startInPartition(wiring, ofPartition)
                            : step.step().start(wiring);
            next = steps[i];
            if (next instanceof RunningChanges changes) {
                changes.comeAfter(() -> rejectsBefore(index));
            }
        }
        first = decorated(0, steps.length == 0 ? chain.output() : planned.get(0).input(), next);
    }

    static RunningChain inPartition(
            StepChain chain, StepContext context, SensitivePaths sensitive, GroupMemory memory, RecordConsumer end) {
        return new RunningChain(chain, memory, null, context, sensitive, null, end);
    }

    /** Says which chains its records go on to, so that it can answer for their steps too. */
    void branchInto(List<RunningChain> later) {
        later.forEach(branch -> branch.before = this);
        branches = later;
    }

    List<StepChain> branches() {
        return branches.stream().map(branch -> branch.chain).toList();
    }

    private RecordConsumer decorated(int step, Outline records, RecordConsumer next) {
        return decorator == null
                ? next
                : decorator.afterStep(
                        step, next, record -> sensitive.isEmpty() ? record : sensitive.hide(record, records));
    }

    /** Takes the records that enter the chain. */
    RecordConsumer first() {
        return first;
    }

    /** Takes the records that have left so many steps elsewhere. */
    RecordConsumer after(int count) {
        return count < steps.length ? steps[count] : end;
    }

    RunningStep step(int index) {
        return steps[index];
    }

    List<Object> partials() {
        return Arrays.stream(steps).map(RunningStep::partial).toList();
    }

    @SuppressWarnings("ReferenceEquality") // A file that is used twice gives steps that look alike.
    RunningStep.Counts countsOf(PlannedStep step) {
        for (RunningChain each :
                Stream.concat(Stream.of(this), branches.stream()).toList()) {
            for (int index = 0; index < each.steps.length; index++) {
                if (each.planned.get(index) == step) {
                    return each.steps[index].counts();
                }
            }
        }
        throw new IllegalArgumentException(
                "not a step of this run: " + step.definition().label());
    }

    List<RunningStep.Counts> counts() {
        List<RunningStep.Counts> counts = new ArrayList<>(steps.length);
        for (RunningStep step : steps) {
            counts.add(step.counts());
        }
        return counts;
    }

    /** The records that are missing at its end for having been rejected. */
    RejectTally rejects() {
        return rejectsAfter(steps.length);
    }

    private RejectTally rejectsAfter(int count) {
        RejectTally rejects = before != null ? before.rejects() : context.rejectsOfSource();
        for (int i = 0; i < count; i++) {
            rejects = shiftedAt(i, rejects);
            PlannedStep step = planned.get(i);
            String label = step.definition().label();
            rejects = step.step().passOn(rejects.plus(steps[i].counts().rejected()), label, context);
            rejects = step.traits().combinesRecords() ? rejects.mixedBy(label) : rejects;
        }
        return rejects;
    }

    private RejectTally rejectsBefore(int index) {
        return shiftedAt(index, rejectsAfter(index));
    }

    /** The records that follow a rejected one move up. */
    private RejectTally shiftedAt(int index, RejectTally rejects) {
        PlannedStep step = planned.get(index);
        boolean goesByPlace = step.reads().dependsOnEarlierRecords()
                || step.step().cutsOff(steps[index].counts().in() + rejects.count());
        return goesByPlace ? rejects.mixedBy(step.definition().label()) : rejects;
    }

    /** Gives an output without records the columns that they would have had, as on a day without changes. */
    void showColumns(TargetOutput output) {
        Struct blank = output.records() == 0 ? blankRecord() : null;
        if (blank != null) {
            output.takeColumnsOf(blank);
        }
    }

    /** @param blank the fields of the changes that an earlier mapping did not find */
    void startWith(@Nullable Struct blank) {
        blankOfSource = blank;
    }

    @Nullable
    Struct blankRecord() {
        Struct blank = before == null ? blankOfSource : before.blankRecord();
        for (int i = 0; i < steps.length; i++) {
            blank = steps[i].blankRecord(planned.get(i).traits().fields() == StepTraits.Fields.REPLACED ? null : blank);
        }
        return blank;
    }

    /** The counts of the steps after the one that has this snapshot; null where none has. */
    @Nullable
    List<RunningStep.Counts> countsAfter(SnapshotUpdate snapshot) {
        for (int i = 0; i < steps.length; i++) {
            if (steps[i] instanceof RunningChanges changes && snapshot.equals(changes.snapshot())) {
                return counts().subList(i + 1, steps.length);
            }
        }
        return null;
    }

    /** Whether a step after the one that has this snapshot, here or in a branch, lacked rejected rows of another input. */
    boolean lostRowsAfter(SnapshotUpdate snapshot) {
        List<RunningStep.Counts> later = countsAfter(snapshot);
        return later != null
                ? lostRowsFrom(steps.length - later.size())
                : branches.stream().anyMatch(branch -> branch.lostRowsAfter(snapshot));
    }

    private boolean lostRowsFrom(int index) {
        return planned.stream().skip(index).anyMatch(step -> step.step().lostRows(context))
                || branches.stream().anyMatch(branch -> branch.lostRowsFrom(0));
    }

    /** How many more records the steps made of those that they got. */
    long added() {
        long added = 0;
        for (RunningStep step : steps) {
            added += step.added();
        }
        for (RunningChain branch : branches) {
            added += branch.added();
        }
        return added;
    }
}
