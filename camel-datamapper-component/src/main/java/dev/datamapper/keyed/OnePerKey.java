package dev.datamapper.keyed;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.spill.Workspace;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Keeps the first or the last record of each key, where it stood. */
public final class OnePerKey implements KeyedTable.Folding<KeyedEntry> {
    private static final int BYTES_PER_ENTRY = 96;
    private static final Object[] NO_KEY = {};

    /** A postponed record. The entries in memory are bare keys, since their records have passed. */
    private static final class Kept extends KeyedEntry {
        final Object[] item;

        Kept(Object[] item) {
            super(NO_KEY);
            this.item = item;
        }
    }

    private final KeySlots key;
    private final boolean keepLast;
    private final KeyedTable<KeyedEntry> table;
    private long postponed;
    private long dropped;

    public OnePerKey(KeySlots key, boolean keepLast, Workspace workspace) {
        this.key = key;
        this.keepLast = keepLast;
        this.table = new KeyedTable<>(key, workspace);
    }

    /** @return true when the record is kept and may pass at once; if not, it is dropped or waits for the end */
    public boolean offer(Object[] values, @Nullable Object record, RecordOrigin origin) {
        if (!keepLast) {
            int hash = key.hash(values);
            if (table.find(values, hash) != null) {
                dropped++;
                return false;
            }
            table.hold(BYTES_PER_ENTRY + key.size(values));
            if (!table.isFull()) {
                table.add(new KeyedEntry(values), hash);
                return true;
            }
        }
        postpone(values, record, origin);
        return false;
    }

    /** In place of {@link #offer}, for a caller who keeps the keys that fit in memory itself. */
    public void postpone(Object[] values, @Nullable Object record, RecordOrigin origin) {
        table.postpone(values, null, new @Nullable Object[] {postponed++, record, origin});
    }

    /** Gives the kept records that have waited. */
    public void drain(boolean inOrder, BiConsumer<@Nullable Object, RecordOrigin> receiver) {
        if (inOrder) {
            table.drain(this, receiver);
        } else {
            table.drainInAnyOrder(this, receiver);
        }
    }

    /** How many records were not kept, once it is drained. */
    public long dropped() {
        return dropped;
    }

    @Override
    public KeyedEntry add(@Nullable KeyedEntry entry, Object[] item) {
        dropped += entry == null ? 0 : 1;
        return entry == null || keepLast ? new Kept(item) : entry;
    }

    @Override
    public void finish(KeyedEntry entry, KeyedTable.Results results) {
        if (entry instanceof Kept kept) {
            results.add((Long) kept.item[0], kept.item[1], (RecordOrigin) kept.item[2]);
        }
    }
}
