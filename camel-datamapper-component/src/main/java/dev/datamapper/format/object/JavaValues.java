package dev.datamapper.format.object;

import dev.datamapper.format.Selection;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.Money;
import dev.datamapper.value.MultipleValues;
import dev.datamapper.value.RichText;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns Java objects into values and back, for headers, variables, parameters and {@code output=objects}. */
public final class JavaValues {
    private static final Selection EVERYTHING = Selection.everything();
    private static final int MAX_LONG_DIGITS = 19;

    private JavaValues() {}

    /** @throws ValueException when the object cannot be read as data, or is past a limit */
    public static @Nullable Object toValue(@Nullable Object java, Limits limits) {
        return new ObjectPass(EVERYTHING, limits, text -> text, null, ValueException::new).document(java);
    }

    /** The value in plain Java: maps, lists, {@code String}, {@code Long}, {@code BigDecimal}, dates and bytes. */
    public static @Nullable Object toJava(@Nullable Object value) {
        if (value == null || value instanceof String) {
            return value;
        } else if (value instanceof BigDecimal number) {
            BigDecimal plain = Money.of(number, null);
            return plain.scale() > 0 ? plain : wholeNumber(plain);
        } else if (value instanceof Struct object) {
            return map(object);
        } else if (value instanceof RichText rich) {
            return rich.text();
        }
        List<? extends @Nullable Object> elements = Values.asList(value);
        if (elements == null) {
            return value;
        }
        List<@Nullable Object> list = needsResultList(elements)
                ? new ResultCollections.ResultList(elements)
                : new ArrayList<>(elements.size());
        for (Object element : elements) {
            list.add(toJava(element));
        }
        return list;
    }

    private static Number wholeNumber(BigDecimal number) {
        BigDecimal whole = number.setScale(0, RoundingMode.UNNECESSARY);
        if (whole.precision() < MAX_LONG_DIGITS || whole.toBigInteger().bitLength() < Long.SIZE) {
            return whole.longValue();
        }
        return whole;
    }

    private static Map<String, @Nullable Object> map(Struct object) {
        Map<String, @Nullable Object> map =
                needsResultMap(object) ? new ResultCollections.ResultMap(object) : new LinkedHashMap<>();
        for (int slot = 0; slot < object.size(); slot++) {
            if (object.has(slot)) {
                map.put(object.shape().name(slot), toJava(object.get(slot)));
            }
        }
        return map;
    }

    private static boolean needsResultMap(Struct object) {
        for (int slot = 0; slot < object.size(); slot++) {
            if (ResultCollections.needsOne(object.get(slot))
                    || object.shape().key(slot).namespace() != null) {
                return true;
            }
        }
        return object.shape().standsForText() || object.markup() != null;
    }

    private static boolean needsResultList(List<? extends @Nullable Object> elements) {
        for (Object element : elements) {
            if (ResultCollections.needsOne(element)) {
                return true;
            }
        }
        return MultipleValues.is(elements);
    }
}
