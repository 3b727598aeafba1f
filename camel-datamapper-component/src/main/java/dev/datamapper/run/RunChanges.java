package dev.datamapper.run;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.handover.RecordHistory;
import dev.datamapper.plan.Plan;
import dev.datamapper.problem.RecordError;
import dev.datamapper.snapshot.Losses;
import dev.datamapper.snapshot.OutputTrail;
import dev.datamapper.snapshot.SnapshotUpdate;
import dev.datamapper.spill.Workspace;
import dev.datamapper.state.PendingSave;
import dev.datamapper.state.StateScope;
import dev.datamapper.state.StateStore;
import dev.datamapper.step.ChangeContext;
import dev.datamapper.step.RecordConsumer;
import dev.datamapper.step.RunningStep;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The snapshots of one run, and of the runs whose changes it maps further. It traces each reject back to the change that
 * it was, so that this comes again. Where that cannot be told, all changes stay pending.
 */
final class RunChanges implements ChangeContext {
    /** A target, once it is complete, with the steps that only its records went through. */
    record Ending(@Nullable RunningChain steps, long written, long rejected) {}

    /** What the steps and targets after some point did to the records. */
    private record Aftermath(long rejected, boolean multiplied, boolean merged) {
        static Aftermath of(List<RunningStep.Counts> first, List<Ending> endings) {
            List<RunningStep.Counts> steps = new ArrayList<>(first);
            for (Ending ending : endings) {
                steps.addAll(ending.steps == null ? List.of() : ending.steps.counts());
            }
            return new Aftermath(
                    endings.stream().mapToLong(Ending::rejected).sum()
                            + steps.stream()
                                    .mapToLong(RunningStep.Counts::rejected)
                                    .sum(),
                    endings.size() > 1 || steps.stream().anyMatch(step -> step.added() > 0),
                    steps.stream().anyMatch(step -> step.merged() > 0));
        }

        /** Makes losses that go by the records' origins say no more than is sure. */
        void qualify(Losses losses, long traced) {
            if (traced < rejected || (merged && !losses.isEmpty())) {
                losses.addUnknown();
            }
            if (multiplied || merged) {
                losses.doubtLost();
            }
        }
    }

    private final Map<String, SnapshotUpdate> snapshots = new LinkedHashMap<>();
    private final List<Counts> counts = new ArrayList<>();
    private final RecordHistory earlier;
    private final Losses lostOfInput = new Losses();
    private long rejects;
    private boolean isPreview;
    private BooleanSupplier stoppedEarly = () -> false;
    private @Nullable TrailRecorder recorder;

    private RunChanges(RecordHistory earlier) {
        this.earlier = earlier;
    }

    /** Waits for the run's turn on each snapshot. Null where the run has nothing to do with changes. */
    static @Nullable RunChanges begin(Plan plan, RunRequest request) {
        RecordHistory earlier = request.history();
        if (!plan.comparesFeeds() && earlier.trail() == null) {
            return null;
        }
        RunChanges changes = new RunChanges(request.decorator() == null ? earlier : RecordHistory.NONE);
        changes.isPreview = request.decorator() != null;
        StateStore store = plan.stateStore();
        if (store == null
                || (request.decorator() != null && !request.decorator().ownsState())) {
            return changes;
        }
        try {
            for (String name : plan.snapshots()) {
                StateScope scope = new StateScope(name, request.stateKey());
                changes.snapshots.put(
                        name,
                        SnapshotUpdate.begin(
                                store, scope, changes.snapshots.size(), request.identity(), request.delivery()));
            }
        } catch (RuntimeException e) {
            changes.discard();
            throw e;
        }
        return changes;
    }

    void watch(BooleanSupplier sourceStoppedEarly) {
        stoppedEarly = sourceStoppedEarly;
    }

    /** Notes what each record is, on its way into a target that writes them in their order. */
    RecordConsumer recording(RecordConsumer target, Workspace workspace) {
        if (isPreview || snapshots.size() + (earlier.trail() == null ? 0 : 1) != 1) {
            return target;
        }
        recorder = new TrailRecorder(target, workspace, snapshots.isEmpty());
        return recorder;
    }

    synchronized void rejected(RecordError error) {
        rejects++;
        snapshots.values().forEach(snapshot -> snapshot.rejected(error.change()));
        if (earlier.trail() != null) {
            lostOfInput.add(Losses.Fate.LOST, error.record());
        }
        if (recorder != null) {
            recorder.rejected(error);
        }
    }

    /**
     * Ends the tracing, once the output is complete.
     *
     * @param inOrder whether the run's records were those of the earlier output, or of its one part
     * @return null where the output holds no changes
     */
    @Nullable
    OutputTrail finish(RunningChain shared, List<Ending> endings, long recordsRead, boolean inOrder) {
        List<OutputTrail.Origin> origins = new ArrayList<>();
        Aftermath aftermath = Aftermath.of(shared.counts(), endings);
        OutputTrail trail = earlier.trail();
        if (trail != null) {
            boolean isPart = earlier.part() >= 0;
            OutputTrail.Origin input = inOrder && recordsRead == (isPart ? 1 : trail.size())
                    ? trail.readBy(isPart ? earlier.part() : 0, recordsRead)
                    : trail.readInUnknownOrder();
            aftermath.qualify(lostOfInput, rejects);
            input.lose(lostOfInput);
            origins.add(input);
        }
        for (SnapshotUpdate snapshot : snapshots.values()) {
            aftermath = after(snapshot, shared, endings);
            aftermath.qualify(snapshot.losses(), snapshot.rejects());
            if (shared.lostRowsAfter(snapshot)) {
                snapshot.losses().addUnknown();
            }
            origins.add(snapshot);
        }
        if (origins.isEmpty()) {
            return null;
        }
        TrailRecorder traced = aftermath.merged() ? null : recorder;
        return new OutputTrail(
                traced == null ? null : traced.finish(endings.get(0).written(), !aftermath.multiplied()),
                !aftermath.multiplied(),
                origins);
    }

    private static Aftermath after(SnapshotUpdate snapshot, RunningChain shared, List<Ending> endings) {
        for (Ending ending : endings) {
            List<RunningStep.Counts> later = ending.steps == null ? null : ending.steps.countsAfter(snapshot);
            if (later != null) {
                return Aftermath.of(later, List.of(new Ending(null, ending.written, ending.rejected)));
            }
        }
        return Aftermath.of(Objects.requireNonNull(shared.countsAfter(snapshot)), endings);
    }

    /** The last thing that a run does: from now on its changes count as sent. */
    @Nullable
    PendingSave markPending(@Nullable PendingSave parameters) {
        snapshots.values().forEach(SnapshotUpdate::markPending);
        return PendingSave.with(parameters, List.copyOf(snapshots.values()));
    }

    /** For a run that has failed. */
    void discard() {
        snapshots.values().forEach(SnapshotUpdate::discard);
    }

    List<Counts> counts() {
        return List.copyOf(counts);
    }

    @Override
    public @Nullable SnapshotUpdate snapshot(String name) {
        return snapshots.get(name);
    }

    @Override
    public boolean stoppedEarly() {
        return stoppedEarly.getAsBoolean();
    }

    @Override
    public void compared(Counts found) {
        counts.add(found);
    }

    void postpone(RecordOrigin origin) {
        snapshots.values().forEach(snapshot -> snapshot.postponed(origin.change()));
        if (earlier.trail() != null) {
            lostOfInput.add(Losses.Fate.LOST, origin.number());
        }
    }
}
