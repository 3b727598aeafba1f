package dev.datamapper.grouping;

import dev.datamapper.expression.aggregate.GroupMemory;
import dev.datamapper.spill.HeapSizes;
import org.jspecify.annotations.Nullable;

/** What the memories of groups share: the measure. */
abstract class CountedMemory implements GroupMemory {
    private static final int BYTES_PER_SET_ENTRY = 48;

    @Override
    public long sizeOf(@Nullable Object value) {
        return HeapSizes.measure(value);
    }

    final long sizeInSet(String key) {
        return BYTES_PER_SET_ENTRY + sizeOf(key);
    }
}
