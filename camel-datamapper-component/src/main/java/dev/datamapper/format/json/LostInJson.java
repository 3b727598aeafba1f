package dev.datamapper.format.json;

import dev.datamapper.format.readback.LostDetail;
import dev.datamapper.value.Money;
import dev.datamapper.value.MultipleValues;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What JSON cannot say of a value: that a text is a date, or is spelt by a locale, or stands for a number; that a number has a currency; that an object is
 * an XML element; that a list is several values. It has the value's own form, with null for each part that loses nothing.
 */
final class LostInJson implements LostDetail {
    private static final byte[] BINARY = {};

    private final boolean hasNamespaces;

    /** @param hasNamespaces whether names may be in XML namespaces */
    LostInJson(boolean hasNamespaces) {
        this.hasNamespaces = hasNamespaces;
    }

    /** Whether the object loses something, whatever its fields do. */
    static boolean isMarked(Struct object) {
        return object.markup() != null || object.shape().standsForText();
    }

    @Override
    public boolean concernsEveryObject() {
        return hasNamespaces;
    }

    @Override
    public @Nullable Object of(@Nullable Object value) {
        if (value instanceof String || value == null || value instanceof Boolean) {
            return null;
        } else if (value instanceof BigDecimal) {
            return value instanceof Money ? value : null;
        } else if (value instanceof Struct object) {
            return object.markup() != null
                    ? object
                    : LostDetail.ofFields(object, this, hasNamespaces || isMarked(object));
        }
        List<? extends @Nullable Object> elements = Values.asList(value);
        if (elements != null) {
            return LostDetail.ofElements(elements, this, MultipleValues.is(value));
        }
        return value instanceof byte[] ? BINARY : value;
    }

    @Override
    public @Nullable Object restore(@Nullable Object read, @Nullable Object lost) {
        if (lost instanceof Struct fields && fields.markup() == null && read instanceof Struct object) {
            Map<String, @Nullable Object> byName = object.toMap();
            @Nullable Object[] slots = new Object[fields.size()];
            Arrays.setAll(
                    slots,
                    slot -> fields.has(slot)
                            ? restore(byName.get(fields.shape().name(slot)), fields.get(slot))
                            : Struct.ABSENT);
            return new Struct(fields.shape(), slots);
        } else if (lost instanceof List<?> details && read instanceof List<?> elements) {
            List<@Nullable Object> restored =
                    MultipleValues.is(lost) ? new MultipleValues() : new ArrayList<>(elements.size());
            for (int i = 0; i < elements.size(); i++) {
                restored.add(restore(elements.get(i), details.get(i)));
            }
            return restored;
        }
        return lost == null
                ? read
                : lost instanceof byte[] ? Base64.getDecoder().decode(Values.text(read)) : lost;
    }
}
