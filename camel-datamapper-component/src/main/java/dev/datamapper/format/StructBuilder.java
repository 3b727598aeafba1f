package dev.datamapper.format;

import dev.datamapper.problem.ValueException;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.MultipleValues;
import dev.datamapper.value.Shape;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes one object of a document from its fields, as a reader meets them. */
public final class StructBuilder {
    private static final int MAX_SCANNED = 12;
    private static final int MAX_NOTED = 100;

    private final ObjectShapes shapes;
    private final boolean fixed;
    private @Nullable Object[] slots;

    /** Of a fixed shape: the members that filled slots by a loose match. */
    private Selection.@Nullable Member @Nullable [] looseMembers;

    /** Of a shape that follows the data: the keys so far are the first {@code size} of this, until they stray. */
    private final Shape expected;

    private int size;
    private @Nullable List<FieldName> strayedKeys;
    private @Nullable Map<FieldName, Integer> slotsByKey;

    StructBuilder(ObjectShapes shapes) {
        this.shapes = shapes;
        Shape fixedShape = shapes.fixed(false);
        fixed = fixedShape != null;
        expected = fixedShape != null ? fixedShape : shapes.latest();
        slots = new Object[expected.size()];
        Arrays.fill(slots, Struct.ABSENT);
    }

    /**
     * Sets a field that may come only once.
     *
     * @return false when it came before
     * @throws ValueException when the mapping's name could mean this field as well as another
     */
    public boolean put(Selection.Member member, @Nullable Object value) {
        int slot = slotFor(member);
        if (slot >= 0) {
            if (slots[slot] != Struct.ABSENT) {
                return false;
            }
            slots[slot] = value;
        }
        return true;
    }

    /**
     * Adds an element of a name that may repeat: the second one turns the field into {@link MultipleValues}.
     *
     * @return its slot; -1 when it is left out
     */
    public int append(Selection.Member member, @Nullable Object value) {
        int slot = slotFor(member);
        if (slot < 0) {
            return slot;
        }
        Object earlier = slots[slot];
        if (earlier == Struct.ABSENT) {
            slots[slot] = value;
        } else if (earlier instanceof MultipleValues several) {
            several.add(value);
        } else {
            MultipleValues several = new MultipleValues();
            several.add(earlier);
            several.add(value);
            slots[slot] = several;
        }
        return slot;
    }

    /** Adds an element of a name that is a list, however few its elements, and gives its slot as {@link #append} does. */
    @SuppressWarnings("unchecked") // Only this method fills the slot.
    public int appendToList(Selection.Member member, @Nullable Object value) {
        int slot = slotFor(member);
        if (slot < 0) {
            return slot;
        }
        if (slots[slot] == Struct.ABSENT) {
            slots[slot] = new ArrayList<>();
        }
        ((List<@Nullable Object>) Objects.requireNonNull(slots[slot])).add(value);
        return slot;
    }

    /** Notes the name of a skipped field, where the selection {@linkplain Selection#listsNames() lists names}. */
    public void skipped(Selection.Member member) {
        if (size < MAX_NOTED) {
            put(member, null);
        }
    }

    public Struct build() {
        return build(false);
    }

    /** Builds an XML element that has attributes but no child elements. Its text is left out when it is {@code ''}. */
    public Struct buildAround(@Nullable Object text) {
        if (text == null || !Values.isEmpty(text)) {
            int slot = fixed ? fixedSlotForText() : slotForKey(ObjectShapes.TEXT);
            slots[slot] = text;
        }
        return build(true);
    }

    /** @param standsForText whether it is an XML element with attributes but no child elements */
    public Struct build(boolean standsForText) {
        if (fixed) {
            if (standsForText) {
                fixedSlotForText();
            }
            return new Struct(Objects.requireNonNull(shapes.fixed(standsForText)), slots);
        }
        if (strayedKeys == null && size == expected.size() && expected.standsForText() == standsForText) {
            return new Struct(expected, slots);
        }
        return new Struct(
                shapes.of(strayedKeys != null ? strayedKeys : expected.keys().subList(0, size), standsForText),
                Arrays.copyOf(slots, size));
    }

    /** The slot of the text, which is added if the mapping does not name it. */
    private int fixedSlotForText() {
        Shape shape = Objects.requireNonNull(shapes.fixed(true));
        int slot = shape.size() - 1;
        if (slot == slots.length) {
            slots = Arrays.copyOf(slots, slot + 1);
            slots[slot] = Struct.ABSENT;
        }
        while (!shape.key(slot).equals(ObjectShapes.TEXT)) {
            slot--;
        }
        return slot;
    }

    private int slotFor(Selection.Member member) {
        if (!fixed) {
            return slotForKey(member.key());
        }
        return member.loose() || looseMembers != null ? slotAmongSpellings(member) : member.slot();
    }

    /** An exact spelling wins over a loose one; -1 for the loser. */
    private int slotAmongSpellings(Selection.Member member) {
        if (looseMembers == null) {
            looseMembers = new Selection.Member[slots.length];
        }
        int slot = member.slot();
        Selection.Member earlier = looseMembers[slot];
        if (!member.loose()) {
            if (earlier != null) {
                looseMembers[slot] = null;
                slots[slot] = Struct.ABSENT;
            }
        } else if (earlier == null) {
            if (slots[slot] != Struct.ABSENT) {
                return -1;
            }
            looseMembers[slot] = member;
        } else if (!earlier.key().name().equals(member.key().name())) {
            throw ValueException.ofSource(Shape.ambiguity(
                    Objects.requireNonNull(member.wanted()),
                    earlier.key().name(),
                    member.key().name()));
        }
        return slot;
    }

    @SuppressWarnings("ReferenceEquality") // The same key object is the common case; an equal one takes the longer way.
    private int slotForKey(FieldName key) {
        if (strayedKeys == null) {
            if (size < expected.size() && expected.key(size) == key) {
                return size++;
            }
            if (size > 0 && expected.key(size - 1) == key) {
                return size - 1;
            }
            strayedKeys = new ArrayList<>(expected.keys().subList(0, size));
        }
        int slot = indexOf(key, strayedKeys);
        if (slot >= 0) {
            return slot;
        }
        strayedKeys.add(key);
        if (size == slots.length) {
            slots = Arrays.copyOf(slots, size * 2 + 4);
        }
        slots[size] = Struct.ABSENT;
        return size++;
    }

    private int indexOf(FieldName key, List<FieldName> keys) {
        if (keys.size() <= MAX_SCANNED) {
            return keys.indexOf(key);
        }
        if (slotsByKey == null) {
            slotsByKey = new HashMap<>();
        }
        for (int slot = slotsByKey.size(); slot < keys.size(); slot++) {
            slotsByKey.put(keys.get(slot), slot);
        }
        return slotsByKey.getOrDefault(key, -1);
    }
}
