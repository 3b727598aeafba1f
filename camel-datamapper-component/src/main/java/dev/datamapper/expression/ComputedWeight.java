package dev.datamapper.expression;

import dev.datamapper.value.Characters;
import dev.datamapper.value.RichText;
import dev.datamapper.value.Struct;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Weighs the elements of one list while they are computed, since their number says little where each is large. */
public final class ComputedWeight {
    /** In a short list, only long texts are worth the time. */
    private static final int UNWEIGHED = 32;

    private static final int LONG_TEXT = 4 * 1024;
    private static final int BYTES_PER_VALUE = 48;

    private ComputedWeight() {}

    /** The bytes that the elements from this index on add to a list. What one shares with the one before takes none. */
    public static long from(int index, List<? extends @Nullable Object> elements) {
        long bytes = 0;
        for (int at = index; at < elements.size(); at++) {
            Object element = elements.get(at);
            if (at >= UNWEIGHED || (element instanceof String text && text.length() > LONG_TEXT)) {
                bytes += beside(element, at == 0 ? null : elements.get(at - 1));
            }
        }
        return bytes;
    }

    @SuppressWarnings("ReferenceEquality") // Only the same object is shared.
    private static long beside(@Nullable Object value, @Nullable Object before) {
        if (value == null || value == before) {
            return 0;
        }
        long bytes = BYTES_PER_VALUE;
        if (value instanceof String text) {
            bytes += (Characters.isLatin1(text) ? 1L : 2L) * text.length();
        } else if (value instanceof RichText rich) {
            bytes += beside(rich.text(), null);
        } else if (value instanceof Struct object) {
            for (int slot = 0; slot < object.size(); slot++) {
                bytes += beside(
                        object.get(slot),
                        before instanceof Struct other && slot < other.size() ? other.get(slot) : null);
            }
        } else if (value instanceof ArrayList<?> list) {
            List<?> others = before instanceof ArrayList<?> other ? other : List.of();
            for (int index = 0; index < list.size(); index++) {
                bytes += Integer.BYTES + beside(list.get(index), index < others.size() ? others.get(index) : null);
            }
        }
        return bytes;
    }
}
