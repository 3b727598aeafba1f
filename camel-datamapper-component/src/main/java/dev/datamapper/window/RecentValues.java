package dev.datamapper.window;

import dev.datamapper.expression.aggregate.GroupMemory;
import dev.datamapper.spill.HeapSizes;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The latest few values, for {@code previous} and {@code next}. It takes room only for those that it has been given. */
final class RecentValues {
    private final int capacity;
    private @Nullable Object[] ring = new Object[1];
    private int size;
    private int oldest;
    private long bytes;
    private long counted;

    RecentValues(int capacity) {
        this.capacity = capacity;
    }

    /** The value that the next one will push out; null while there is room. */
    @Nullable
    Object leaving() {
        return size < capacity ? null : ring[oldest];
    }

    void add(@Nullable Object value, GroupMemory memory) {
        if (size < capacity) {
            ring = size < ring.length ? ring : Arrays.copyOf(ring, (int) Math.min(capacity, 2L * size));
            ring[size++] = value;
            bytes += 2 * HeapSizes.MEMBER;
        } else {
            bytes -= HeapSizes.estimate(ring[oldest]);
            ring[oldest] = value;
            oldest = oldest + 1 == capacity ? 0 : oldest + 1;
        }
        bytes += HeapSizes.estimate(value);
        if (bytes > counted) {
            memory.hold(bytes - counted);
            counted = bytes;
        }
    }
}
