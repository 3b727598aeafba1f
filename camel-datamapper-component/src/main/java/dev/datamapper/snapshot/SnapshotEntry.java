package dev.datamapper.snapshot;

import org.jspecify.annotations.Nullable;

/**
 * What the receiver was told of one key.
 *
 * @param position its place in the feed; those of later runs are higher
 */
public record SnapshotEntry(long position, @Nullable Object record, Status status) {
    /** What a delivery that failed, but may have arrived, leaves in doubt. */
    public enum Status {
        DELIVERED,
        MAYBE_CHANGED,
        MAYBE_REMOVED,
        MAYBE_ADDED
    }

    public static SnapshotEntry delivered(long position, @Nullable Object record) {
        return new SnapshotEntry(position, record, Status.DELIVERED);
    }

    /** Whether the receiver surely has the key, with whatever values. */
    public boolean isSurelyThere() {
        return status == Status.DELIVERED || status == Status.MAYBE_CHANGED;
    }

    SnapshotEntry with(Status other) {
        return new SnapshotEntry(position, record, other);
    }
}
