package dev.datamapper.definition;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

/** What the formats made of their options, each under its own type. The values must be immutable and have equality. */
public record OptionValues(Map<Class<?>, Object> byType) {
    public static final OptionValues EMPTY = new OptionValues(Map.of());

    public boolean has(Class<?> type) {
        return byType.containsKey(type);
    }

    public <T> T get(Class<T> type, T otherwise) {
        Object value = byType.get(type);
        return value == null ? otherwise : type.cast(value);
    }

    public <T> OptionValues with(Class<T> type, T value) {
        Map<Class<?>, Object> more = new HashMap<>(byType);
        more.put(type, value);
        return new OptionValues(Collections.unmodifiableMap(more));
    }
}
