package dev.datamapper.step;

import dev.datamapper.value.FieldName;
import dev.datamapper.value.MatchKey;
import dev.datamapper.value.Money;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tells whether a record has changed. Values match as keys do, but an XML attribute and a currency count too. */
final class RecordComparison {
    private RecordComparison() {}

    /** Whether two flat records are sure to be written alike. It is quick, and says no when in doubt. */
    static boolean identical(@Nullable Object one, @Nullable Object other) {
        if (!(one instanceof Struct a && other instanceof Struct b) || a.size() != b.size()) {
            return false;
        }
        for (int slot = 0; slot < a.size(); slot++) {
            Object value = a.slot(slot);
            if (!Objects.equals(value, b.slot(slot))
                    || !sameCurrency(value, b.slot(slot))
                    || !a.shape().name(slot).equals(b.shape().name(slot))
                    || value instanceof List) {
                return false;
            }
        }
        return true;
    }

    /** Neither the order of fields counts, nor whether an empty one is there. */
    static boolean same(@Nullable Object one, @Nullable Object other) {
        List<? extends @Nullable Object> list = Values.asList(one);
        List<? extends @Nullable Object> otherList = Values.asList(other);
        if (list != null || otherList != null) {
            return list != null && otherList != null && sameElements(list, otherList);
        } else if (one instanceof Struct || other instanceof Struct) {
            Map<String, List<@Nullable Object>> fields = fieldsOf(one);
            Map<String, List<@Nullable Object>> otherFields = fieldsOf(other);
            return fields.size() == otherFields.size()
                    && fields.entrySet().stream()
                            .allMatch(field -> sameElements(
                                    field.getValue(), otherFields.getOrDefault(field.getKey(), List.of())));
        }
        return MatchKey.match(one, other) && sameCurrency(one, other);
    }

    private static boolean sameElements(List<? extends @Nullable Object> one, List<? extends @Nullable Object> other) {
        if (one.size() != other.size()) {
            return false;
        }
        Iterator<? extends @Nullable Object> others = other.iterator();
        for (Object element : one) {
            if (!same(element, others.next())) {
                return false;
            }
        }
        return true;
    }

    /** XML elements of several namespaces can share a name, and one without attributes is just its text. */
    private static Map<String, List<@Nullable Object>> fieldsOf(@Nullable Object value) {
        if (!(value instanceof Struct object)) {
            return Values.isEmpty(value) ? Map.of() : Map.of(FieldName.TEXT, List.of(value));
        }
        Map<String, List<@Nullable Object>> fields = new HashMap<>();
        for (int slot = 0; slot < object.size(); slot++) {
            Object field = object.get(slot);
            if (!isBlank(field)) {
                fields.computeIfAbsent(object.shape().name(slot), name -> new ArrayList<>(1))
                        .add(field);
            }
        }
        return fields;
    }

    private static boolean isBlank(@Nullable Object value) {
        return value instanceof Struct object
                ? IntStream.range(0, object.size()).allMatch(slot -> isBlank(object.get(slot)))
                : Values.isEmpty(value);
    }

    private static boolean sameCurrency(@Nullable Object one, @Nullable Object other) {
        return !(one instanceof Money a && other instanceof Money b)
                || Objects.equals(Money.currencyOf(a), Money.currencyOf(b));
    }
}
