package dev.datamapper.snapshot;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads a snapshot: each key's entry is what its transition came to, given what became of the delivery. */
final class SavedEntries implements EntriesByKey, AutoCloseable {
    private final boolean delivered;
    private final Losses losses;
    private final SnapshotFiles.@Nullable Reading file;
    private long changes;
    private Object[] key = {};
    private @Nullable SnapshotEntry entry;

    SavedEntries(SnapshotFiles files, SnapshotHead head) {
        delivered = head.delivered();
        losses = files.readLosses(head.losses());
        file = head.file() == null ? null : files.open(head.file());
    }

    @Override
    public boolean next() {
        entry = null;
        while (entry == null) {
            Object packed = file == null ? null : file.next();
            if (packed == null) {
                return false;
            }
            Transition transition = Transition.of(packed);
            key = transition.key();
            entry = outcomeOf(transition);
        }
        return true;
    }

    private @Nullable SnapshotEntry outcomeOf(Transition transition) {
        if (!transition.sent()) {
            return delivered ? transition.after() : transition.before();
        }
        return switch (losses.fateOf(++changes)) {
            case LOST -> transition.before();
            case IN_DOUBT -> transition.inDoubt();
            case ARRIVED -> delivered ? transition.after() : transition.inDoubt();
        };
    }

    @Override
    public Object[] key() {
        return key;
    }

    @Override
    public SnapshotEntry entry() {
        return Objects.requireNonNull(entry);
    }

    @Override
    public void close() {
        if (file != null) {
            file.close();
        }
    }
}
