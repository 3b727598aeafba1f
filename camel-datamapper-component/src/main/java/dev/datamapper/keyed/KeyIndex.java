package dev.datamapper.keyed;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Entries in memory by their keys, in the order in which they were added. Once it is filled, threads may share it. */
public final class KeyIndex<E extends KeyedEntry> {
    private final KeySlots key;
    private final List<E> entries = new ArrayList<>(4);
    private @Nullable KeyedEntry[] buckets = new KeyedEntry[4];

    public KeyIndex(KeySlots key) {
        this.key = key;
    }

    public @Nullable E find(@Nullable Object[] values) {
        return find(values, key.hash(values));
    }

    /** @param hash that of the key, for a caller who may need it again to add an entry */
    @SuppressWarnings("unchecked") // Nothing else is ever linked.
    public @Nullable E find(@Nullable Object[] values, int hash) {
        KeyedEntry entry = buckets[hash & (buckets.length - 1)];
        while (entry != null && !(entry.hash == hash && key.same(entry.values, values))) {
            entry = entry.nextInBucket;
        }
        return (E) entry;
    }

    /** Adds the entry of a key that has none. */
    public void add(E entry, int hash) {
        entry.hash = hash;
        entries.add(entry);
        if (entries.size() > buckets.length) {
            buckets = new KeyedEntry[buckets.length * 4];
            entries.forEach(this::link);
        } else {
            link(entry);
        }
    }

    public List<E> entries() {
        return entries;
    }

    private void link(KeyedEntry entry) {
        int bucket = entry.hash & (buckets.length - 1);
        entry.nextInBucket = buckets[bucket];
        buckets[bucket] = entry;
    }
}
