package dev.datamapper.snapshot;

import dev.datamapper.state.ArrivalOrder;
import dev.datamapper.state.SnapshotSave;
import dev.datamapper.state.StateScope;
import dev.datamapper.state.StateStore;
import java.time.Duration;
import java.util.Set;

/** The snapshot of a scope, for those who look after it. */
public final class SavedSnapshot {
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    /**
     * @param records the keys that the receiver has, or may have
     * @param pending those of them that the next run sends, whether or not they have changed
     */
    public record Counts(long records, long pending) {}

    private final SnapshotFiles files;

    public SavedSnapshot(StateStore store, StateScope scope) {
        files = new SnapshotFiles(store, scope);
    }

    /** Whether a scope's value of this name belongs to its snapshot, and is no parameter. */
    public static boolean ownsValue(String name) {
        return name.startsWith(SnapshotSave.PREFIX);
    }

    /** Whether the scope only serves the snapshot of another. */
    public static boolean ownsScope(StateScope scope) {
        return scope.name().endsWith(ArrivalOrder.SUFFIX);
    }

    public boolean exists() {
        return files.store().read(files.scope()).keySet().stream().anyMatch(SavedSnapshot::ownsValue);
    }

    /** Reads all of it, so that damage shows. */
    public Counts count() {
        long records = 0;
        long pending = 0;
        try (SavedEntries entries = new SavedEntries(files, files.head())) {
            while (entries.next()) {
                records++;
                pending += entries.entry().status() == SnapshotEntry.Status.DELIVERED ? 0 : 1;
            }
        }
        return new Counts(records, pending);
    }

    /** Deletes it, even if it is damaged, so that the next run adds all records. The scope's parameters stay. */
    public void reset() {
        Turn turn = Turn.take(files, null, PATIENCE);
        try {
            files.store().update(files.scope(), SnapshotHead.NONE::putIn);
            new ArrivalOrder(files.store(), files.scope()).forgetAll();
            files.deleteAllBut(Set.of());
        } finally {
            turn.end();
        }
    }
}
