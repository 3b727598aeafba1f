package dev.datamapper.field;

import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The option {@code omitEmpty}. */
public final class EmptyFields {
    private EmptyFields() {}

    static boolean isOmitted(@Nullable Object value) {
        List<? extends @Nullable Object> elements = Values.asList(value);
        return elements != null ? elements.isEmpty() : !(value instanceof Struct) && Values.isEmpty(value);
    }

    /** The object without its empty fields, at any depth. */
    public static Struct omitFrom(Struct object) {
        @Nullable Object[] slots = new Object[object.size()];
        for (int slot = 0; slot < slots.length; slot++) {
            Object value = object.get(slot);
            slots[slot] = isOmitted(value) ? Struct.ABSENT : omitWithin(value);
        }
        return object.changed(object.shape(), slots);
    }

    public static @Nullable Object omitWithin(@Nullable Object value) {
        if (value instanceof Struct object) {
            return omitFrom(object);
        }
        List<? extends @Nullable Object> elements = Values.asList(value);
        if (elements == null) {
            return value;
        }
        List<@Nullable Object> pruned = new ArrayList<>(elements.size());
        elements.forEach(element -> pruned.add(omitWithin(element)));
        return pruned;
    }
}
