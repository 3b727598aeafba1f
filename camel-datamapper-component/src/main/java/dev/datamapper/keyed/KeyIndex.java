package dev.datamapper.keyed;

import dev.datamapper.value.MatchKey;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Entries in memory by their keys, in the order in which they were added. Once it is filled, threads may share it. */
public final class KeyIndex<E extends KeyedEntry> {
    private static final int FIRST_SIZE = 8;

    private final KeySlots key;
    private List<E> entries = new ArrayList<>(4);

    /**
     * An entry's hash in the upper half and its number from 1 in the lower, or 0. Most new keys are thus told from all others
     * without a look at any entry, and the collector has nothing to follow.
     */
    private long[] places = new long[FIRST_SIZE];

    public KeyIndex(KeySlots key) {
        this.key = key;
    }

    public @Nullable E find(@Nullable Object[] values) {
        return find(values, key.hash(values));
    }

    /** @param hash that of the key, for a caller who may need it again to add an entry */
    public @Nullable E find(@Nullable Object[] values, int hash) {
        for (int at = hash & (places.length - 1); places[at] != 0; at = after(at)) {
            if (hashIn(places[at]) == hash) {
                E entry = entries.get((int) places[at] - 1);
                if (key.same(entry.values, values)) {
                    return entry;
                }
            }
        }
        return null;
    }

    /** Adds the entry of a key that has none. */
    public void add(E entry, int hash) {
        entries.add(entry);
        if (entries.size() > places.length / 8 * 5) {
            long[] before = places;
            places = new long[before.length * 2];
            for (long place : before) {
                if (place != 0) {
                    put(place);
                }
            }
        }
        put((long) hash << Integer.SIZE | entries.size());
    }

    public List<E> entries() {
        return entries;
    }

    /** Leaves it empty. */
    @SuppressWarnings("unchecked") // The list is the caller's from here on.
    List<@Nullable E> takeEntries() {
        List<?> taken = entries;
        entries = new ArrayList<>(0);
        places = new long[FIRST_SIZE];
        return (List<@Nullable E>) taken;
    }

    private void put(long place) {
        int at = hashIn(place) & (places.length - 1);
        while (places[at] != 0) {
            at = after(at);
        }
        places[at] = place;
    }

    /** It steps over a row of neighbours, and being odd, comes to every place. */
    private int after(int at) {
        return (at + MatchKey.NEIGHBOURS + 1) & (places.length - 1);
    }

    private static int hashIn(long place) {
        return (int) (place >> Integer.SIZE);
    }
}
