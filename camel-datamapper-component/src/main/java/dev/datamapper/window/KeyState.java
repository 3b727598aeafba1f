package dev.datamapper.window;

import dev.datamapper.keyed.KeyedEntry;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What a window remembers of the records of one key. */
final class KeyState extends KeyedEntry {
    /** Tells it from the other keys. Those in memory have the lowest numbers, from 0. */
    final long number;

    /** Whether it was started in memory, rather than from records that waited on disk. */
    final boolean resident;

    /** One for each slot. */
    final @Nullable Object[] slots;

    /** The state of the aggregates over all its records. */
    @Nullable
    Object @Nullable [] totals;

    KeyState(@Nullable Object[] key, long number, boolean resident, int slotCount) {
        super(key);
        this.number = number;
        this.resident = resident;
        this.slots = new Object[slotCount];
    }

    /** Frees all but the key, since the table may still refer to it. */
    void discard() {
        Arrays.fill(slots, null);
        totals = null;
    }
}
