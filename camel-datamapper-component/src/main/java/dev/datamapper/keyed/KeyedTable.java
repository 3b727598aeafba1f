package dev.datamapper.keyed;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.spill.ExternalSort;
import dev.datamapper.spill.HeldRecords;
import dev.datamapper.spill.SortKey;
import dev.datamapper.spill.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * An entry for each of any number of keys. Its user keeps entries in memory until the budget refuses more, and from then on
 * postpones each item that would make them grow. Those are sorted by key on disk, and in the end folded into their entries
 * key by key. The results are then sorted back into their places. One thread uses it at a time.
 */
public final class KeyedTable<E extends KeyedEntry> {
    /** What postponed items mean, and what comes of an entry. */
    public interface Folding<E> {
        /**
         * Takes the items of one key, in the order in which they came.
         *
         * @param entry null while the key has none
         * @return the key's entry from now on, if any
         */
        @Nullable
        E add(@Nullable E entry, Object[] item);

        /** Comes before the postponed items of an entry that was kept in memory. */
        default void resume(E entry) {}

        /** Gives the results of an entry that has all its items. */
        void finish(E entry, Results results);
    }

    @FunctionalInterface
    public interface Results {
        /** @param position where it is to stand; those of the entries in memory must rise as they were added */
        void add(long position, @Nullable Object record, RecordOrigin origin);
    }

    private final KeySlots key;
    private final Workspace workspace;
    private final Workspace.Account account;
    private final SortKey sortKey = new SortKey();
    private final List<E> waiting = new ArrayList<>();
    private final KeyIndex<E> index;
    private @Nullable ExternalSort postponed;
    private boolean full;
    private long held;

    public KeyedTable(KeySlots key, Workspace workspace) {
        this.key = key;
        this.workspace = workspace;
        this.account = workspace.newAccount();
        this.index = new KeyIndex<>(key);
    }

    /** Of the entries in memory. */
    public @Nullable E find(@Nullable Object[] values, int hash) {
        return index.find(values, hash);
    }

    /** Keeps the entry of a key that has neither one nor a postponed item. */
    public void add(E entry, int hash) {
        index.add(entry, hash);
    }

    /** Counts so much more memory for the entries. It never refuses, but the table may then be full. */
    public void hold(long bytes) {
        held += bytes;
        full = full || !account.tryGrow(bytes);
    }

    public long held() {
        return held;
    }

    /** Whether the budget has refused once. */
    public boolean isFull() {
        return full;
    }

    /**
     * @param entry that of the key in memory, if it has one
     * @param item values that can be spilled
     */
    public void postpone(@Nullable Object[] values, @Nullable E entry, @Nullable Object[] item) {
        postponed = postponed != null ? postponed : workspace.newSort();
        key.sortKey(values, sortKey);
        if (entry != null && !entry.waiting) {
            // The sort is stable, so the entry's number comes out just before its items.
            entry.waiting = true;
            postponed.add(sortKey, (long) waiting.size());
            waiting.add(entry);
        }
        postponed.add(sortKey, item);
    }

    /** Ends the table, and gives the results in the order of their positions. */
    public void drain(Folding<E> folding, BiConsumer<@Nullable Object, RecordOrigin> receiver) {
        if (postponed == null) {
            drainInAnyOrder(folding, receiver);
            return;
        }
        HeldRecords results = new HeldRecords(workspace);
        finishAll(folding, results::addAt);
        results.drain(receiver);
    }

    /** The same, less a sort. */
    void drainInAnyOrder(Folding<E> folding, BiConsumer<@Nullable Object, RecordOrigin> receiver) {
        finishAll(folding, (position, record, origin) -> receiver.accept(record, origin));
    }

    private void finishAll(Folding<E> folding, Results results) {
        finishThoseInMemory(folding, results);
        if (waiting.isEmpty()) {
            release();
        }
        if (postponed != null) {
            try (ExternalSort items = postponed) {
                fold(items.sorted(), folding, results);
            }
            waiting.clear();
            release();
        }
    }

    private void finishThoseInMemory(Folding<E> folding, Results results) {
        List<@Nullable E> entries = index.takeEntries();
        for (int number = 0; number < entries.size(); number++) {
            // A long list lies in the old generation, from where it would keep its entries alive even after the run.
            E entry = Objects.requireNonNull(entries.set(number, null));
            if (!entry.waiting) {
                folding.finish(entry, results);
            }
        }
    }

    private void fold(ExternalSort.Cursor items, Folding<E> folding, Results results) {
        E entry = null;
        while (items.next()) {
            if (entry != null && !items.sameKeyAsPrevious()) {
                folding.finish(entry, results);
                entry = null;
            }
            Object item = Objects.requireNonNull(items.value());
            if (item instanceof Long number) {
                entry = waiting.get(number.intValue());
                folding.resume(entry);
            } else {
                entry = folding.add(entry, (Object[]) item);
            }
        }
        if (entry != null) {
            folding.finish(entry, results);
        }
    }

    private void release() {
        held = 0;
        account.release();
    }
}
