package dev.datamapper.tooling;

import dev.datamapper.conversion.Json;
import dev.datamapper.format.Input;
import dev.datamapper.format.xlsx.WorkbookCells;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.io.IOException;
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

    /** The sheets of an xlsx output by name, each as the cells of its rows, up to a number of rows for all together. */
    public static Map<String, List<PreviewValue>> sheetsOf(Input workbook, int maxRows) throws IOException {
        Map<String, List<PreviewValue>> sheets = new LinkedHashMap<>();
        WorkbookCells.read(workbook, maxRows)
                .forEach((name, rows) ->
                        sheets.put(name, rows.stream().map(PreviewValue::new).toList()));
        return sheets;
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

    /** Those of a list; null for any other value. */
    public @Nullable List<PreviewValue> elements() {
        List<? extends @Nullable Object> elements = Values.asList(value);
        return elements == null
                ? null
                : elements.stream().map(PreviewValue::new).toList();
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
