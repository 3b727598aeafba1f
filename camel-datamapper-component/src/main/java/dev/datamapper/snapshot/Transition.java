package dev.datamapper.snapshot;

import dev.datamapper.snapshot.SnapshotEntry.Status;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What one run did to a key. A snapshot's file holds these, so that one file serves whether or not the run is delivered.
 *
 * @param key the texts of its parts
 * @param after null once the key is removed
 * @param sent whether a change was given out for it
 */
@SuppressWarnings("ArrayRecordComponent")
public record Transition(
        Object[] key,
        @Nullable SnapshotEntry before,
        @Nullable SnapshotEntry after,
        boolean sent) {
    /** The numbers that files have for them. */
    private static final List<Status> STATUSES =
            List.of(Status.DELIVERED, Status.MAYBE_CHANGED, Status.MAYBE_REMOVED, Status.MAYBE_ADDED);

    /** The entry where the change may or may not have arrived. */
    SnapshotEntry inDoubt() {
        if (before == null || before.status() == Status.MAYBE_ADDED) {
            return Objects.requireNonNull(after != null ? after : before).with(Status.MAYBE_ADDED);
        }
        return before.with(after != null && before.isSurelyThere() ? Status.MAYBE_CHANGED : Status.MAYBE_REMOVED);
    }

    /** A record that both entries share is there once. */
    @SuppressWarnings("ReferenceEquality")
    Object packed() {
        boolean shared = before != null && after != null && before.record() == after.record();
        return new @Nullable Object[] {key, sent, pack(before, true), pack(after, !shared)};
    }

    static Transition of(Object packed) {
        Object[] parts = (Object[]) packed;
        SnapshotEntry before = unpack((Object[]) parts[2], null);
        return new Transition((Object[]) parts[0], before, unpack((Object[]) parts[3], before), (Boolean) parts[1]);
    }

    private static @Nullable Object pack(@Nullable SnapshotEntry entry, boolean withRecord) {
        if (entry == null) {
            return null;
        }
        long status = STATUSES.indexOf(entry.status());
        return withRecord
                ? new @Nullable Object[] {entry.position(), status, entry.record()}
                : new Object[] {entry.position(), status};
    }

    private static @Nullable SnapshotEntry unpack(Object @Nullable [] parts, @Nullable SnapshotEntry sharing) {
        if (parts == null) {
            return null;
        }
        Object record =
                parts.length > 2 ? parts[2] : Objects.requireNonNull(sharing).record();
        return new SnapshotEntry((Long) parts[0], record, STATUSES.get(((Long) parts[1]).intValue()));
    }
}
