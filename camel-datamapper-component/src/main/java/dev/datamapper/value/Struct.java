package dev.datamapper.value;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An object: a shape, and a value for each of its slots. */
public final class Struct {
    /** Fills the slot of a field that this object does not have, so that objects with optional fields share a shape. */
    public static final Object ABSENT = new Object();

    public static final Struct EMPTY = new Struct(Shape.EMPTY, new Object[0]);

    private final Shape shape;
    private final @Nullable Object[] slots;

    /** Takes over the array, which must not change afterwards. */
    public Struct(Shape shape, @Nullable Object[] slots) {
        this.shape = shape;
        this.slots = slots;
    }

    /** An object with names that a mapping made. It has a shape of its own, so this is not for every record. */
    public static Struct of(Map<String, ? extends @Nullable Object> fields) {
        return new Struct(
                Shape.of(List.copyOf(fields.keySet())), fields.values().toArray());
    }

    public Shape shape() {
        return shape;
    }

    public int size() {
        return slots.length;
    }

    public boolean has(int slot) {
        return slots[slot] != ABSENT;
    }

    /** The slot's value; null where it is absent. */
    public @Nullable Object get(int slot) {
        Object value = slots[slot];
        return value == ABSENT ? null : value;
    }

    /** The slot's value, or {@link #ABSENT}. */
    public @Nullable Object slot(int slot) {
        return slots[slot];
    }

    /** A copy of the slots, cut or padded with nulls to a length, from which to make a changed object. */
    public @Nullable Object[] copySlots(int length) {
        return Arrays.copyOf(slots, length);
    }

    /** The fields that are there, by name. */
    public Map<String, @Nullable Object> toMap() {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        for (int slot = 0; slot < slots.length; slot++) {
            if (has(slot)) {
                fields.put(shape.name(slot), slots[slot]);
            }
        }
        return fields;
    }

    @Override
    public String toString() {
        return toMap().toString();
    }
}
