package dev.datamapper.value;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Makes changed copies of values. */
public final class ValueTrees {
    private ValueTrees() {}

    /** Changes each field of an object, and any other value but null. A list stands for its elements. */
    public static @Nullable Object changed(
            @Nullable Object value,
            BiFunction<FieldName, @Nullable Object, @Nullable Object> ofField,
            UnaryOperator<Object> ofOther) {
        if (value instanceof Struct object) {
            @Nullable Object[] slots = object.copySlots(object.size());
            for (int slot = 0; slot < slots.length; slot++) {
                slots[slot] = object.has(slot) ? ofField.apply(object.shape().key(slot), slots[slot]) : Struct.ABSENT;
            }
            return new Struct(object.shape(), slots);
        }
        List<? extends @Nullable Object> elements = Values.asList(value);
        if (elements == null) {
            return value == null ? null : ofOther.apply(value);
        }
        List<@Nullable Object> all = MultipleValues.is(value) ? new MultipleValues() : new ArrayList<>();
        elements.forEach(element -> all.add(changed(element, ofField, ofOther)));
        return all;
    }
}
