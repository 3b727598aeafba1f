package dev.datamapper.value;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lets objects whose names follow the data share their shapes. Bounded; threads share it without locks. */
public final class RecentShapes {
    private static final int SIZE = 64;

    private @Nullable Shape @Nullable [] recent;

    /** A shape with these keys: one met lately, if there is one. */
    public Shape of(List<FieldName> keys, boolean standsForText) {
        @Nullable Shape[] table = recent;
        if (table == null) {
            table = new Shape[SIZE];
            recent = table;
        }
        int hash = standsForText ? 1 : 0;
        for (FieldName key : keys) {
            hash = 31 * hash + key.name().hashCode();
        }
        int index = (hash ^ (hash >>> 16)) & (SIZE - 1);
        Shape shape = table[index];
        if (shape == null
                || shape.standsForText() != standsForText
                || !shape.keys().equals(keys)) {
            shape = new Shape(keys, standsForText);
            table[index] = shape;
        }
        return shape;
    }
}
