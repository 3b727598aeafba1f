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

    /** The state of the aggregates over all its records. */
    @Nullable
    Object @Nullable [] totals;

    /** @param slots the state of each slot, and then the key */
    KeyState(@Nullable Object[] slots, long number, boolean resident) {
        super(slots);
        this.number = number;
        this.resident = resident;
    }

    @Nullable
    Object slot(int index) {
        return values[index];
    }

    /** Frees all but the key, since the table may still refer to it. */
    void discard(int slotCount) {
        Arrays.fill(values, 0, slotCount, null);
        totals = null;
    }
}
