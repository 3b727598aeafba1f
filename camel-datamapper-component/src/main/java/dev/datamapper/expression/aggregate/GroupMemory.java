package dev.datamapper.expression.aggregate;

import dev.datamapper.conversion.Conversions;
import org.jspecify.annotations.Nullable;

/** Counts the heap that accumulators fill. They are given it with each contribution, so that their state is nothing but data. */
public interface GroupMemory {

    /** The accumulator of a {@code distinct} aggregate, as it takes values whose keys found no room. */
    interface Postponed {

        /** Takes a value whose key no earlier value had. */
        void addUnseen(Object value, Conversions conversions, GroupMemory memory);

        boolean needsOrder();
    }

    /** Whether the records are those of a partition, so that earlier ones may exist that the accumulator has not seen. */
    default boolean isPartial() {
        return false;
    }

    /** Roughly the heap that a value takes. */
    long sizeOf(@Nullable Object value);

    /** Counts so many more bytes until the group is complete. */
    void hold(long bytes);

    /**
     * Counts a key that the receiver is about to keep, or else takes over the value. Of the values taken over, the receiver
     * gets the first of each key before its result is asked for.
     */
    boolean postpones(Postponed receiver, String key, Object value);
}
