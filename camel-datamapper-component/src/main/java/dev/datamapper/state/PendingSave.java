package dev.datamapper.state;

import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.ValueException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Changes to saved parameters and snapshots. Running it saves them, merged with whatever other runs saved meanwhile. */
public final class PendingSave implements Runnable {
    private static final Logger LOG = LoggerFactory.getLogger(PendingSave.class);

    private record Place(StateStore store, StateScope scope) {}

    record Remembered(
            UndeliveredStartValues starts,
            MessageIdentity message,
            @Nullable OvertakenMessages overtaken) {
        void forget() {
            if (overtaken != null) {
                overtaken.delivered();
            }
            starts.delivered(message);
        }
    }

    private final Map<Place, List<ParameterChange>> changes = new LinkedHashMap<>();

    private final Set<Remembered> delivered;
    private final Map<Place, SnapshotSave> snapshots = new LinkedHashMap<>(0);

    /** @param delivered what is to be forgotten once the values are saved */
    PendingSave(List<Remembered> delivered) {
        this.delivered = new LinkedHashSet<>(delivered);
    }

    /** The changes of several runs that were delivered together, with one write for each scope. The last value set wins. */
    public static PendingSave of(List<PendingSave> runs) {
        PendingSave all = new PendingSave(
                runs.stream().flatMap(run -> run.delivered.stream()).toList());
        runs.forEach(run -> run.changes.forEach(
                (place, made) -> made.forEach(change -> all.add(place.store(), place.scope(), change))));
        runs.forEach(run -> run.snapshots.values().forEach(all::add));
        return all;
    }

    /** Null where there is nothing to save. */
    public static @Nullable PendingSave with(@Nullable PendingSave parameters, List<? extends SnapshotSave> snapshots) {
        if (snapshots.isEmpty()) {
            return parameters;
        }
        PendingSave all = parameters != null ? parameters : new PendingSave(List.of());
        snapshots.forEach(all::add);
        return all;
    }

    private void add(SnapshotSave snapshot) {
        Place place = new Place(snapshot.store(), snapshot.scope());
        snapshots.put(place, snapshot);
        changes.putIfAbsent(place, new ArrayList<>());
    }

    /** The delivery has failed, so the next run need not wait for its turn on a snapshot any longer. */
    public void abandon() {
        snapshots.values().forEach(SnapshotSave::endTurn);
    }

    /** Abandons the snapshots of a caller who has no other way to say so. They can still be saved until the next run. */
    public void resultClosed() {
        snapshots.values().stream().filter(SnapshotSave::endsWithResult).forEach(SnapshotSave::endTurn);
    }

    public boolean hasSnapshots() {
        return !snapshots.isEmpty();
    }

    /**
     * Whether the run started early, in case its file was the edited form of one that had failed, and found that it is not.
     * Its result would repeat records, so the message is to be read a second time.
     */
    public boolean failedTrial() {
        List<OvertakenMessages> scopes = delivered.stream()
                .map(Remembered::overtaken)
                .filter(Objects::nonNull)
                .toList();
        return scopes.stream().anyMatch(OvertakenMessages::failedTrial)
                && scopes.stream().noneMatch(OvertakenMessages::passedTrial);
    }

    void add(StateStore store, StateScope scope, ParameterChange change) {
        changes.computeIfAbsent(new Place(store, scope), place -> new ArrayList<>())
                .add(change);
    }

    /** A scope that cannot be saved does not keep the others from being saved. */
    @Override
    public void run() {
        try {
            saveAll();
        } finally {
            abandon();
        }
    }

    private void saveAll() {
        List<DataMapperException> failures = new ArrayList<>();
        changes.forEach((place, made) -> {
            try {
                save(place, made, snapshots.get(place));
            } catch (DataMapperException e) {
                failures.add(e);
            } catch (ValueException e) {
                failures.add(new DataMapperException(
                        "the parameters of " + place.scope() + " in "
                                + place.store().place() + " cannot be merged with the new values: " + e.reason(),
                        e));
            }
        });
        if (!failures.isEmpty()) {
            failures.stream().skip(1).forEach(failures.get(0)::addSuppressed);
            throw failures.get(0);
        }
        delivered.forEach(Remembered::forget);
    }

    private static void save(Place place, List<ParameterChange> made, @Nullable SnapshotSave snapshot) {
        Map<String, UpdateKind> watermarks = new LinkedHashMap<>();
        made.stream()
                .filter(change -> change.kind().compares())
                .forEach(change -> watermarks.put(change.name(), change.kind()));
        if (!watermarks.isEmpty()) {
            new UndeliveredStartValues(place.store(), place.scope()).beforeMoving(watermarks);
        }
        Set<String> conflicts = new LinkedHashSet<>();
        UnaryOperator<Map<String, Object>> withSnapshot =
                snapshot == null ? UnaryOperator.identity() : snapshot.prepare();
        place.store().update(place.scope(), saved -> {
            conflicts.clear();
            Map<String, Object> merged = new LinkedHashMap<>(saved);
            for (ParameterChange change : made) {
                if (change.conflictsWith(saved.get(change.name()))) {
                    conflicts.add(change.name());
                } else {
                    merged.put(change.name(), change.appliedTo(merged.get(change.name())));
                }
            }
            return withSnapshot.apply(merged);
        });
        if (snapshot != null) {
            snapshot.saved();
        }
        conflicts.forEach(name -> LOG.warn(
                "Conflict: $${} of {} is not saved, because another run changed it after this one read it",
                name,
                place.scope()));
    }
}
