package dev.datamapper.format.readback;

import dev.datamapper.value.MultipleValues;
import dev.datamapper.value.Struct;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a record loses by being written in a format, so that the next mapping can have it back. */
public interface LostDetail {
    LostDetail NOTHING = new LostDetail() {
        @Override
        public @Nullable Object of(@Nullable Object value) {
            return null;
        }

        @Override
        public @Nullable Object restore(@Nullable Object read, @Nullable Object lost) {
            return read;
        }
    };

    /** Null when nothing is lost, which is the common case and must be quick. */
    @Nullable
    Object of(@Nullable Object value);

    /** @param lost what {@link #of} gave for the value that was written */
    @Nullable
    Object restore(@Nullable Object read, @Nullable Object lost);

    /** Whether every object loses something for a reason of the mapping's, which no writer sees in it. */
    default boolean concernsEveryObject() {
        return false;
    }

    /** An object of what each field loses; null when none loses anything, unless the object itself does. */
    static @Nullable Struct ofFields(Struct object, LostDetail detail, boolean itselfLoses) {
        @Nullable Object[] slots = itselfLoses ? new Object[object.size()] : null;
        for (int slot = 0; slot < object.size(); slot++) {
            Object lost = detail.of(object.get(slot));
            if (lost != null) {
                slots = slots != null ? slots : new Object[object.size()];
                slots[slot] = lost;
            }
        }
        for (int slot = 0; slots != null && slot < slots.length; slot++) {
            slots[slot] = object.has(slot) ? slots[slot] : Struct.ABSENT;
        }
        return slots == null ? null : new Struct(object.shape(), slots);
    }

    /** The same for the elements of a list. */
    static @Nullable List<@Nullable Object> ofElements(
            List<? extends @Nullable Object> elements, LostDetail detail, boolean several) {
        List<@Nullable Object> all = several ? new MultipleValues() : null;
        int index = 0;
        for (Object element : elements) {
            Object lost = detail.of(element);
            if (lost != null && all == null) {
                all = new ArrayList<>(Collections.nCopies(index, null));
            }
            if (all != null) {
                all.add(lost);
            }
            index++;
        }
        return all;
    }
}
