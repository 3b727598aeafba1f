package dev.datamapper.expression.aggregate;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.value.MultipleValues;
import java.util.List;
import java.util.Objects;

/** An accumulator whose contribution is one value, {@link MultipleValues} or a packed {@link Subtotal}. */
abstract class ValueAccumulator implements ReversibleAccumulator {
    static final int BYTES_PER_ELEMENT = 8;

    @Override
    public final void add(Object contribution, Conversions conversions, GroupMemory memory) {
        if (contribution instanceof MultipleValues values) {
            for (Object value : values) {
                addValue(Objects.requireNonNull(value), conversions, memory);
            }
        } else if (contribution instanceof Object[] packed) {
            addSubtotal(Subtotal.unpack(packed), conversions, memory);
        } else {
            addValue(contribution, conversions, memory);
        }
    }

    void addSubtotal(Subtotal subtotal, Conversions conversions, GroupMemory memory) {
        addValue(Objects.requireNonNull(subtotal.result()), conversions, memory);
    }

    abstract void addValue(Object value, Conversions conversions, GroupMemory memory);

    static MultipleValues several(List<?> values) {
        MultipleValues several = new MultipleValues();
        several.addAll(values);
        return several;
    }
}
