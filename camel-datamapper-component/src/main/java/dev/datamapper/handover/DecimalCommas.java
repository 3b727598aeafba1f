package dev.datamapper.handover;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.value.PathName;
import dev.datamapper.value.SpeltText;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The first number with a decimal comma in each field of the records that a run did not pass on. It shows the next mapping
 * that {@code 1.234} in the same field of another record is ambiguous.
 */
public final class DecimalCommas {
    private static final int MAX_FIELDS = 1_000;

    /** By the field's folded name, at whatever depth. */
    private final Map<String, Object> byField = new HashMap<>(0);

    public void observe(@Nullable Object value) {
        if (value instanceof Struct object) {
            for (int slot = 0; slot < object.size(); slot++) {
                Object field = Values.plain(object.get(slot));
                if (!(field instanceof String || field instanceof SpeltText)) {
                    observe(field);
                } else if (Conversions.showsDecimalComma(field.toString()) && byField.size() < MAX_FIELDS) {
                    byField.putIfAbsent(PathName.fold(object.shape().key(slot).local()), field);
                }
            }
        } else if (value instanceof ArrayList<?> elements) {
            elements.forEach(this::observe);
        }
    }

    @Nullable
    Object in(PathName field) {
        return byField.get(PathName.fold(field.local()));
    }

    boolean isEmpty() {
        return byField.isEmpty();
    }
}
