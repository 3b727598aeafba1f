package dev.datamapper.value;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An object: a shape, and a value for each of its slots. */
public final class Struct {
    private static final int WIDE = 256;

    /** Fills the slot of a field that this object does not have, so that objects with optional fields share a shape. */
    public static final Object ABSENT = new Object();

    public static final Struct EMPTY = new Struct(Shape.EMPTY, new Object[0]);

    private final Shape shape;
    private final @Nullable Object[] slots;
    private final @Nullable InlineMarkup markup;

    /** Takes over the array, which must not change afterwards. */
    public Struct(Shape shape, @Nullable Object[] slots) {
        this(shape, slots, null);
    }

    private Struct(Shape shape, @Nullable Object[] slots, @Nullable InlineMarkup markup) {
        this.shape = shape;
        this.slots = slots;
        this.markup = markup;
    }

    /** An object with names that a mapping made. It has a shape of its own, so this is not for every record. */
    public static Struct of(Map<String, ? extends @Nullable Object> fields) {
        return new Struct(
                Shape.of(List.copyOf(fields.keySet())), fields.values().toArray());
    }

    public Shape shape() {
        return shape;
    }

    /** Null, unless this is an XML element that holds text with inline elements, or elements that take turns. */
    public @Nullable InlineMarkup markup() {
        return markup;
    }

    public boolean isRunningText() {
        return markup != null && markup.isText();
    }

    /** The same XML element, with the order of its content. */
    public Struct with(InlineMarkup order) {
        Struct element = new Struct(shape, slots.clone(), order);
        if (order.kind() == InlineMarkup.Kind.INTERRUPTED) {
            element.slots[textSlot()] = order.wholeText(element);
        }
        return element;
    }

    /** This object after a step changed or added slots. Inline elements keep their places, unless the text was replaced. */
    @SuppressWarnings("ReferenceEquality") // A slot that was not touched holds the very same object.
    public Struct changed(Shape newShape, @Nullable Object[] newSlots) {
        Struct result = new Struct(newShape, newSlots);
        if (markup == null) {
            return result;
        }
        int text = result.textSlot();
        boolean keepsText = text < 0 || (text < slots.length && newSlots[text] == slots[text]);
        return keepsText ? result.with(markup) : result;
    }

    private int textSlot() {
        return shape.slotOf(PathName.exactly(FieldName.TEXT));
    }

    /** Whether it has so many fields that it is a table by key rather than a record. */
    public boolean isWide() {
        return size() >= WIDE;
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
