package dev.datamapper.spill;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.value.Formatted;
import dev.datamapper.value.LazyList;
import dev.datamapper.value.SpeltText;
import dev.datamapper.value.Struct;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** Quick estimates of the heap that values take, erring on the high side. */
public final class Sizes {
    private static final int REFERENCE = 8;
    private static final int OBJECT = 24;

    private Sizes() {}

    /** The bytes of a value and all that it holds, apart from shapes, which are shared. */
    public static long estimate(@Nullable Object value) {
        if (value instanceof String text) {
            return 2 * OBJECT + 2L * text.length();
        } else if (value instanceof BigDecimal number) {
            int digits = number.precision();
            return digits <= ValueEncoder.LONG_DIGITS ? 2 * OBJECT : 5 * OBJECT + digits / 2;
        } else if (value == null || value == Struct.ABSENT || value instanceof Boolean) {
            return 0;
        } else if (value instanceof Struct struct) {
            long size = 2 * OBJECT;
            for (int slot = 0; slot < struct.size(); slot++) {
                size += REFERENCE + estimate(struct.slot(slot));
            }
            return size;
        } else if (value instanceof Object[] array) {
            long size = OBJECT;
            for (Object element : array) {
                size += REFERENCE + estimate(element);
            }
            return size;
        } else if (value instanceof SpeltText spelt) {
            return OBJECT + estimate(spelt.text());
        } else if (value instanceof Formatted formatted) {
            return OBJECT + estimate(formatted.text()) + estimate(formatted.behind());
        } else if (value instanceof byte[] bytes) {
            return OBJECT + (long) bytes.length;
        } else if (value instanceof RecordOrigin origin) {
            return 2 * OBJECT + (origin.parents().isEmpty() ? 0 : ofElements(origin.parents()));
        } else if (value instanceof LocalDate || value instanceof Long || value instanceof LazyList) {
            return OBJECT;
        }
        return value instanceof Collection<?> elements ? ofElements(elements) : 4 * OBJECT;
    }

    private static long ofElements(Collection<?> elements) {
        long size = 2 * OBJECT;
        for (Object element : elements) {
            size += REFERENCE + estimate(element);
        }
        return size;
    }
}
