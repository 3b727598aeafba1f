package dev.datamapper.target;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.keyed.KeySlots;
import dev.datamapper.keyed.KeyedEntry;
import dev.datamapper.keyed.KeyedTable;
import dev.datamapper.spill.ExternalSort;
import dev.datamapper.spill.SortKey;
import dev.datamapper.spill.Workspace;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Holds records back to give them out key by key: the keys in the order of their first records, and the records of one key
 * as they came.
 */
final class RecordsByKey implements KeyedTable.Folding<RecordsByKey.FirstRecord> {
    private static final int BYTES_PER_KEY = 96;

    /** Takes the records of each key. */
    interface Receiver {
        /** Comes before the records of a key, which it gives as the first of them spelled it. */
        void startKey(@Nullable Object key) throws IOException;

        void add(@Nullable Object record, RecordOrigin origin) throws IOException;
    }

    static final class FirstRecord extends KeyedEntry {
        private final long position;

        FirstRecord(@Nullable Object[] key, long position) {
            super(key);
            this.position = position;
        }
    }

    private final KeySlots slots;
    private final KeyedTable<FirstRecord> keys;
    private final ExternalSort records;
    private final SortKey sortKey = new SortKey();
    private long count;

    RecordsByKey(KeySlots slots, Workspace workspace) {
        this.slots = slots;
        this.keys = new KeyedTable<>(slots, workspace);
        this.records = workspace.newSort();
    }

    void add(@Nullable Object[] key, @Nullable Object record, RecordOrigin origin) {
        long position = count++;
        int hash = slots.hash(key);
        FirstRecord first = keys.find(key, hash);
        if (first != null) {
            hold(first, null, record, origin);
            return;
        }
        keys.hold(BYTES_PER_KEY + slots.size(key));
        if (keys.isFull()) {
            keys.postpone(key, null, new @Nullable Object[] {key, position, record, origin});
        } else {
            first = new FirstRecord(key, position);
            keys.add(first, hash);
            hold(first, key, record, origin);
        }
    }

    @Override
    public FirstRecord add(@Nullable FirstRecord known, Object[] item) {
        Object[] key = (Object[]) item[0];
        FirstRecord first = known != null ? known : new FirstRecord(key, (Long) item[1]);
        hold(first, known != null ? null : key, item[2], (RecordOrigin) item[3]);
        return first;
    }

    @Override
    public void finish(FirstRecord entry, KeyedTable.Results results) {}

    void drain(Receiver receiver) throws IOException {
        keys.drain(this, (record, origin) -> {});
        try (records) {
            for (ExternalSort.Cursor cursor = records.sorted(); cursor.next(); ) {
                Object[] held = (Object[]) Objects.requireNonNull(cursor.value());
                if (held[0] instanceof Object[] key) {
                    receiver.startKey(OutputKey.asValue(key));
                }
                receiver.add(held[1], (RecordOrigin) held[2]);
            }
        }
    }

    /** @param key is kept only with its first record */
    private void hold(
            FirstRecord first, @Nullable Object @Nullable [] key, @Nullable Object record, RecordOrigin origin) {
        records.add(
                sortKey.clear().addLong(first.position), new @Nullable Object[] {key, record, origin.withoutParents()});
    }
}
