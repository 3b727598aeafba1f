package dev.datamapper.spark.driver;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.expression.OriginOffset;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.format.LeftOut;
import dev.datamapper.problem.ValueException;
import dev.datamapper.run.Distribution;
import dev.datamapper.source.RecordFeed;
import dev.datamapper.spark.storage.Storage;
import dev.datamapper.spark.task.BranchState;
import dev.datamapper.spark.task.Learned;
import dev.datamapper.spark.task.StageResult;
import dev.datamapper.spark.task.StageSpec;
import dev.datamapper.spark.task.TaskEvent;
import dev.datamapper.spark.task.ValueFile;
import dev.datamapper.state.ParameterValues;
import dev.datamapper.step.RecordConsumer;
import dev.datamapper.step.RunningStep;
import dev.datamapper.target.TargetOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * Steps that need no other records, up to a shuffle, a step of the driver's or the target. It takes the results of tasks into
 * the driver's run in the order of the input, so that the run stands where it would after mapping their records itself. Where
 * that is not certain it takes nothing of a result, and the driver maps those records: a doubt costs only time.
 */
final class Stage {
    private static final OriginOffset NO_OFFSET = new OriginOffset(0, 0, null);

    /** Takes in what a task's reading has shown. */
    interface SourceFindings {
        SourceFindings NONE = () -> {};

        /** Throws a {@code ValueException} unless they can be merged. */
        default void check(Conversions trial) {}

        void merge();
    }

    private final SpreadBranch spread;
    private final Distribution.Branch branch;
    private final int from;
    private final List<RunningStep> steps;
    private final RecordConsumer after;
    private final @Nullable Gathering gathering;
    private final boolean isLast;

    Stage(SpreadBranch spread, int from, List<RunningStep> steps, RecordConsumer after, @Nullable Gathering gathering) {
        this.spread = spread;
        this.branch = spread.branch;
        this.from = from;
        this.steps = steps;
        this.after = after;
        this.gathering = gathering;
        this.isLast = from + steps.size() == spread.input.steps().steps().size();
    }

    /** Takes the records that the driver maps itself. */
    RecordConsumer first() {
        return steps.isEmpty() ? after : steps.get(0);
    }

    /** Whether a few records should come first, alone, so that the tasks for the others can encode theirs. */
    boolean awaitsFirstRecord() {
        return isLast && spread.end.awaitsFirstRecord();
    }

    StageSpec spec(BranchState state) {
        int to = from + steps.size();
        return new StageSpec(
                state, from, to, gathering == null ? null : spread.kindAt(to), isLast ? spread.end.primer() : null);
    }

    /** For records that have their places in the whole input. */
    boolean merge(@Nullable StageResult result) throws IOException {
        return result != null && merge(result, null, SourceFindings.NONE);
    }

    /** @return false when nothing was merged */
    boolean merge(StageResult result, @Nullable OriginOffset offset, SourceFindings source) throws IOException {
        List<RunningStep> merging = new ArrayList<>(steps);
        if (gathering != null) {
            merging.add(gathering.collector);
        }
        Object[] partials = result.steps().values();
        List<Object> updates = Arrays.asList(result.updates().values());
        StageResult.OutputPart output = result.output();
        Object[] totals = output == null || output.totals() == null
                ? null
                : output.totals().values();
        boolean fits = fits(result.learned(), trial -> {
            source.check(trial);
            parameters().checkPartial(updates, trial);
            if (totals != null) {
                target().checkTotals(totals, trial);
            }
            return IntStream.range(0, partials.length)
                    .allMatch(index -> merging.get(index).canMerge(partials[index], trial));
        });
        if (!fits) {
            return false;
        }
        source.merge();
        long collected = gathering == null ? 0 : gathering.collector.counts().in();
        if (gathering != null) {
            gathering.add(result.pieces(), offset);
        }
        for (int index = 0; index < partials.length; index++) {
            merging.get(index).merge(partials[index], offset == null ? NO_OFFSET : offset);
        }
        if (gathering != null && isLast) {
            branch.passedElsewhere().accept(gathering.collector.counts().in() - collected);
        }
        parameters().merge(updates);
        replay(result, offset, after);
        if (output != null) {
            spread.attempt.output.add(output.file(), target().makeWayFor(output.records(), totals));
        }
        return true;
    }

    /** What a run learns only once, it learns in sequence: that keeps its errors at the record where they belong. */
    private boolean fits(Learned learned, Predicate<Conversions> rehearsal) {
        Conversions own = branch.values().conversions();
        if (!own.hasSeen(learned.numberEvidence())
                || !Learned.of(branch.values()).missingInLookups().containsAll(learned.missingInLookups())) {
            return false;
        }
        Conversions trial = new Conversions(own.zone(), own.limits()).adopt(own.settings());
        try {
            return rehearsal.test(trial) && own.hasSeen(trial.numberEvidence());
        } catch (ValueException conflict) {
            return false;
        }
    }

    /** Maps the records of a task that has only {@linkplain StageSpec#unmapped passed them on}. */
    void mapOnDriver(StageResult unmapped) throws IOException {
        replay(unmapped, null, first());
    }

    private void replay(StageResult result, @Nullable OriginOffset offset, RecordConsumer passed) throws IOException {
        if (result.events() == null) {
            return;
        }
        Storage storage = spread.attempt.job.storage();
        RecordFeed feed = branch.reading().feed();
        UnaryOperator<RecordOrigin> placed = offset == null ? UnaryOperator.identity() : offset::of;
        ValueFile.read(result.events(), storage, event -> {
            switch (TaskEvent.of(event)) {
                case NOTED ->
                    feed.noteElement(
                            ((Long) event[1]).intValue(),
                            event[2],
                            Objects.requireNonNull(offset).line((Long) event[3]));
                case LEFT_OUT -> feed.leftOut(LeftOut.valueOf((String) event[1]), (Long) event[2]);
                case PASSED -> passed.accept(event[1], placed.apply((RecordOrigin) event[2]));
                case REJECTED ->
                    branch.context().reject(TaskEvent.errorOf(event, placed.apply((RecordOrigin) event[2])), event[1]);
                default -> throw new IllegalArgumentException("no stage tells of " + TaskEvent.of(event));
            }
        });
        storage.delete(new Path(result.events()));
    }

    private ParameterValues parameters() {
        return (ParameterValues) branch.context().parameters();
    }

    private TargetOutput target() {
        return Objects.requireNonNull(branch.target());
    }
}
