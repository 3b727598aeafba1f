package dev.datamapper.format.schema;

import dev.datamapper.format.schema.Structure.Child;
import dev.datamapper.format.schema.StructureContent.Openness;
import dev.datamapper.format.schema.StructureContent.ValueType;
import dev.datamapper.value.Key;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.temporal.Temporal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The structure that the values at one place of a sample show. */
final class SampleStructure {
    private final Map<Key, List<@Nullable Object>> valuesByKey = new LinkedHashMap<>();
    private @Nullable ValueType type;

    private SampleStructure() {}

    static Structure of(List<@Nullable Object> values) {
        SampleStructure place = new SampleStructure();
        values.forEach(place::add);
        return place.content().structure();
    }

    private void add(@Nullable Object value) {
        List<? extends @Nullable Object> elements = Values.asList(value);
        if (elements != null) {
            elements.forEach(this::add);
            return;
        }
        if (value instanceof Struct object) {
            if (object.size() == 0) {
                return;
            }
            for (int slot = 0; slot < object.size(); slot++) {
                if (object.has(slot)) {
                    valuesByKey
                            .computeIfAbsent(object.shape().key(slot), key -> new ArrayList<>())
                            .add(object.get(slot));
                }
            }
        }
        if (!Values.isEmpty(value)) {
            ValueType own = typeOf(Values.plain(value));
            type = type == null ? own : type.or(own);
        }
    }

    /** A place that is always empty in the sample may hold anything in another file. */
    private StructureContent content() {
        List<Child> children = new ArrayList<>();
        valuesByKey.forEach((key, values) -> children.add(
                new Child(key, false, values.stream().anyMatch(value -> Values.asList(value) != null), of(values))));
        return type == null
                ? new StructureContent(children, Openness.ANY_NAME, ValueType.UNKNOWN)
                : new StructureContent(children, Openness.CLOSED, type);
    }

    private static ValueType typeOf(@Nullable Object value) {
        if (value instanceof Struct) {
            return ValueType.OBJECT;
        } else if (value instanceof BigDecimal number) {
            return number.scale() > 0 ? ValueType.DECIMAL : ValueType.INTEGER;
        } else if (value instanceof Boolean) {
            return ValueType.BOOLEAN;
        } else if (value instanceof LocalDate) {
            return ValueType.DATE;
        }
        return value instanceof Temporal ? ValueType.DATETIME : ValueType.STRING;
    }
}
