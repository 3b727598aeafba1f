package dev.datamapper.run;

import dev.datamapper.context.Rejects;
import dev.datamapper.plan.Plan;
import dev.datamapper.source.InputReading;
import dev.datamapper.source.InputSplitter;
import dev.datamapper.source.RunDecorator;
import dev.datamapper.step.RecordConsumer;
import dev.datamapper.target.ParallelOutput;
import dev.datamapper.target.RecordOutput;
import dev.datamapper.target.TargetOutput;
import dev.datamapper.target.TargetPlan;
import dev.datamapper.value.Struct;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The way of the body's records through one run: its steps, wired to its targets. */
final class RecordFlow {
    private final Plan plan;
    private final Run run;
    private final @Nullable SeveralTargets several;
    private final TargetOutput target;
    private final ParallelOutput writing;
    private final RunningChain steps;

    /** @param start opens the output of a target */
    RecordFlow(
            Plan plan,
            Run run,
            @Nullable RunDecorator decorator,
            @Nullable RunChanges changes,
            Function<TargetPlan, TargetOutput> start) {
        this.plan = plan;
        this.run = run;
        this.several = plan.definition().hasNamedTargets()
                ? new SeveralTargets(plan, run, run.sensitive(), decorator, start)
                : null;
        this.target = several != null ? several : start.apply(plan.output().target());
        this.writing = new ParallelOutput(target, run.jobs());
        RecordConsumer end = changes != null && target instanceof RecordOutput
                ? changes.recording(writing, run.workspace())
                : writing;
        Distribution.Steps spread = run.spreadBody(end, target);
        this.steps = spread != null
                ? new RunningChain(plan.input().steps(), run, run.sensitive(), spread)
                : new RunningChain(plan.input().steps(), run, run.sensitive(), decorator, end);
        if (several != null) {
            steps.branchInto(several.chains());
        }
    }

    /** Takes all records of the source to the targets. For {@code splitting}, see {@link Run#execute}. */
    void drain(
            InputReading source,
            DroppedRecords dropped,
            Rejects rejects,
            @Nullable Function<PartitionMerger, InputSplitter> splitting)
            throws IOException {
        PartitionMerger merger = new PartitionMerger(plan, run, source.feed(), steps, dropped, writing);
        source.mapApartBy(merger);
        if (splitting != null) {
            source.splitBy(splitting.apply(merger));
        }
        // Whether a record was dropped must be known at once, and a reject of the target is one.
        if (plan.output().target().summaries().isEmpty() && !(run.keepsRejects() && DroppedRecords.areWatched(plan))) {
            writing.turnOn();
            rejects.beforeEach(writing::catchUp);
        }
        try {
            source.read(dropped.watching(steps.first(), writing), run.keepsRejects());
            steps.first().finish();
        } finally {
            writing.catchUp();
        }
        target.finish();
        steps.showColumns(target);
    }

    /** Null unless it has one target, which got no records, and their fields are known. */
    @Nullable
    Struct blankOutput() {
        return several == null && target.records() == 0 ? steps.blankRecord() : null;
    }

    RunningChain steps() {
        return steps;
    }

    TargetOutput target() {
        return target;
    }

    /** The records that steps made, and the copies for further targets. */
    long added() {
        return steps.added() + (several == null ? 0 : several.copies());
    }

    List<RunOutcome.TargetCounts> targetCounts() {
        return several == null ? List.of() : several.counts();
    }

    List<RunChanges.Ending> endings() {
        return several != null
                ? several.endings()
                : List.of(new RunChanges.Ending(null, target.records(), target.rejected()));
    }
}
