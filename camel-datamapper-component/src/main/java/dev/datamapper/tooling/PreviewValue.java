package dev.datamapper.tooling;

import dev.datamapper.conversion.Json;
import dev.datamapper.problem.Limits;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A record between two steps, or a value within one. */
public final class PreviewValue {
    private final @Nullable Object value;

    PreviewValue(@Nullable Object value) {
        this.value = value;
    }

    /** @param json such as one of a run's rejects */
    public static PreviewValue parse(String json) {
        return new PreviewValue(Json.parse(json, Limits.DEFAULT));
    }

    public String json() {
        return Json.write(value);
    }

    /** A list or an object as JSON, and any other value as its text; null for null. */
    public @Nullable String text() {
        if (value == null) {
            return null;
        }
        return isObject() || Values.asList(value) != null ? json() : Values.text(value);
    }

    public boolean isObject() {
        return value instanceof Struct;
    }

    /** Those of an object, in their order. */
    public Map<String, PreviewValue> fields() {
        Map<String, PreviewValue> fields = new LinkedHashMap<>();
        if (value instanceof Struct object) {
            object.toMap().forEach((name, field) -> fields.put(name, new PreviewValue(field)));
        }
        return fields;
    }

    /** How many values it is made of, itself included. */
    public long weight() {
        return weightOf(value);
    }

    @Nullable
    Object value() {
        return value;
    }

    private static long weightOf(@Nullable Object value) {
        if (value instanceof Struct object) {
            return 1
                    + IntStream.range(0, object.size())
                            .mapToLong(slot -> weightOf(object.get(slot)))
                            .sum();
        }
        List<? extends @Nullable Object> elements = Values.asList(value);
        return elements == null
                ? 1
                : 1 + elements.stream().mapToLong(PreviewValue::weightOf).sum();
    }
}
