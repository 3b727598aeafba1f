package dev.datamapper.window;

import dev.datamapper.expression.aggregate.GroupMemory;
import dev.datamapper.keyed.KeyedTable;
import dev.datamapper.problem.ValueException;
import dev.datamapper.spill.HeapSizes;
import dev.datamapper.spill.MemoryBudget;
import org.jspecify.annotations.Nullable;

/**
 * Counts what the keys of a window hold: in their table while records arrive, and then one key at a time. A running total is
 * asked for its result after each record, so nothing of it can wait on disk.
 */
final class WindowMemory implements GroupMemory {
    private static final long MAX_OF_ONE_KEY = MemoryBudget.maxUnspillable() / 3 * 2;
    private static final int BYTES_PER_SET_ENTRY = 48;

    /** Taken even from a full table, so that keys whose state hardly grows stay in memory. */
    private static final long UNBUDGETED = 256 * 1024;

    private final KeyedTable<KeyState> table;
    private long pastBudget;
    private boolean oneKey;
    private long ofKey;

    WindowMemory(KeyedTable<KeyState> table) {
        this.table = table;
    }

    /** Whether the keys in the table may take no more records. */
    boolean isExhausted() {
        return pastBudget > UNBUDGETED;
    }

    /** From now on it counts for one key, in place of the one before. */
    void startKey() {
        oneKey = true;
        ofKey = 0;
    }

    @Override
    public void hold(long bytes) {
        if (!oneKey) {
            table.hold(bytes);
            pastBudget += table.isFull() ? bytes : 0;
            return;
        }
        ofKey += bytes;
        if (ofKey > MAX_OF_ONE_KEY) {
            throw ValueException.ofSource("what it remembers of the records of one key needs more than "
                    + (MAX_OF_ONE_KEY >> 20) + " MB, which this heap cannot spare: add keys to by, or give Java more"
                    + " memory with -Xmx. For distinct values, mark the first record of each in a window step before,"
                    + " with running(count()) = 1");
        }
    }

    @Override
    public long sizeOf(@Nullable Object value) {
        return HeapSizes.measure(value);
    }

    @Override
    public boolean postpones(Postponed receiver, String key, Object value) {
        hold(BYTES_PER_SET_ENTRY + sizeOf(key));
        return false;
    }
}
