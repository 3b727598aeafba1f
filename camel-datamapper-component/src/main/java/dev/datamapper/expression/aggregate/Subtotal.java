package dev.datamapper.expression.aggregate;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a long list contributes to a total. It is worked out once, however many records reach the list.
 *
 * @param result of the aggregate over this list alone; for a mean, the sum
 * @param values for a {@code distinct} aggregate, which must compare them with those of other lists
 */
record Subtotal(long count, @Nullable Object result, List<?> values) {

    /** As a contribution, which must be a value that can be spilled. */
    Object packed() {
        return new @Nullable Object[] {count, result, values};
    }

    static Subtotal unpack(Object[] packed) {
        return new Subtotal((Long) packed[0], packed[1], (List<?>) Objects.requireNonNull(packed[2]));
    }
}
