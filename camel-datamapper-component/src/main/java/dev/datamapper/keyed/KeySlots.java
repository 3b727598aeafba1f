package dev.datamapper.keyed;

import dev.datamapper.spill.HeapSizes;
import dev.datamapper.spill.SortKey;
import dev.datamapper.value.MatchKey;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Says which slots of an array are its key. Two keys are equal when their parts have the same {@link MatchKey#text}, so
 * equality, the hash and the order on disk always agree.
 */
public final class KeySlots {
    private final int[] slots;

    /** Takes over the array. */
    public KeySlots(int[] slots) {
        this.slots = slots;
    }

    /** For arrays that are nothing but a key. */
    public static KeySlots all(int length) {
        int[] slots = new int[length];
        for (int slot = 0; slot < length; slot++) {
            slots[slot] = slot;
        }
        return new KeySlots(slots);
    }

    public boolean isEmpty() {
        return slots.length == 0;
    }

    public boolean same(@Nullable Object[] one, @Nullable Object[] other) {
        for (int slot : slots) {
            if (!MatchKey.match(one[slot], other[slot])) {
                return false;
            }
        }
        return true;
    }

    /** Differs from one JVM to the next, so it must not be stored or sent. */
    public int hash(@Nullable Object[] values) {
        int hash = 0;
        for (int slot : slots) {
            hash = MatchKey.hash(hash, values[slot]);
        }
        return hash;
    }

    /** Roughly the heap that the parts of a key take. */
    public long size(@Nullable Object[] values) {
        long size = 0;
        for (int slot : slots) {
            size += HeapSizes.estimate(values[slot]);
        }
        return size;
    }

    /** An order in which equal keys are neighbours, the same in every JVM. */
    public SortKey sortKey(@Nullable Object[] values, SortKey reused) {
        reused.clear();
        for (int slot : slots) {
            reused.addText(MatchKey.text(values[slot]));
        }
        return reused;
    }

    /** The order of {@link #sortKey}, for arrays that are nothing but a key. */
    public static int compare(Object[] one, Object[] other) {

        return Arrays.equals(one, other)
                ? 0
                : all(one.length)
                        .sortKey(one, new SortKey())
                        .compareTo(all(other.length).sortKey(other, new SortKey()));
    }
}
