package dev.datamapper.spill;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.value.Characters;
import dev.datamapper.value.FormattedText;
import dev.datamapper.value.LazyList;
import dev.datamapper.value.SpeltText;
import dev.datamapper.value.Struct;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** The heap that values take, with references of four bytes. Shapes are shared, so they do not count. */
public final class HeapSizes {
    /** Without its characters. */
    public static final int TEXT = 44;

    /** With a part of the text that a number keeps once it has been written. */
    public static final int NUMBER = 64;

    /** An object or a list, without its members. */
    public static final int CONTAINER = 48;

    /** A place in a container, with the room that a list keeps for growing. */
    public static final int MEMBER = 6;

    private static final int OBJECT = 24;

    private HeapSizes() {}

    /** Quick, since it takes every character for two bytes. */
    public static long estimate(@Nullable Object value) {
        return sizeOf(value, false);
    }

    /** For where too high a figure would refuse work. */
    public static long measure(@Nullable Object value) {
        return sizeOf(value, true);
    }

    private static long sizeOf(@Nullable Object value, boolean closely) {
        if (value instanceof String text) {
            return TEXT + (closely && Characters.isLatin1(text) ? 1L : 2L) * text.length();
        } else if (value instanceof BigDecimal number) {
            int digits = number.precision();
            return digits <= ValueEncoder.LONG_DIGITS ? NUMBER : 5 * OBJECT + digits / 2;
        } else if (value == null || value == Struct.ABSENT || value instanceof Boolean) {
            return 0;
        } else if (value instanceof Struct struct) {
            long size = CONTAINER;
            for (int slot = 0; slot < struct.size(); slot++) {
                size += MEMBER + sizeOf(struct.slot(slot), closely);
            }
            return size;
        } else if (value instanceof Object[] array) {
            return ofElements(Arrays.asList(array), closely);
        } else if (value instanceof SpeltText spelt) {
            return OBJECT + sizeOf(spelt.text(), closely);
        } else if (value instanceof FormattedText formatted) {
            return OBJECT + sizeOf(formatted.text(), closely) + sizeOf(formatted.behind(), closely);
        } else if (value instanceof byte[] bytes) {
            return OBJECT + (long) bytes.length;
        } else if (value instanceof RecordOrigin origin) {
            return 2 * OBJECT + (origin.parents().isEmpty() ? 0 : ofElements(origin.parents(), closely));
        } else if (value instanceof LocalDate || value instanceof Long) {
            return OBJECT;
        } else if (value instanceof LazyList lazy) {
            return OBJECT + lazy.heldBytes();
        }
        return value instanceof Collection<?> elements ? ofElements(elements, closely) : 4 * OBJECT;
    }

    private static long ofElements(Collection<?> elements, boolean closely) {
        long size = CONTAINER;
        for (Object element : elements) {
            size += MEMBER + sizeOf(element, closely);
        }
        return size;
    }
}
