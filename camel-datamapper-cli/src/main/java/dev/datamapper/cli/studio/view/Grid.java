package dev.datamapper.cli.studio.view;

import dev.datamapper.conversion.Json;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The first rows and columns of a table. */
public record Grid(List<String> columns, List<List<@Nullable String>> rows, int allColumns, long allRows) {
    static final int MAX_ROWS = 50;
    private static final int MAX_COLUMNS = 40;
    private static final int MAX_CELL = 300;

    /** An object's fields give dotted columns, and a list is shown as JSON. */
    static Grid ofRecords(List<@Nullable Object> records, long allRows) {
        List<Map<String, @Nullable Object>> rows = new ArrayList<>();
        for (Object record : records.subList(0, Math.min(records.size(), MAX_ROWS))) {
            Map<String, @Nullable Object> cells = new LinkedHashMap<>();
            addCells("", record, cells);
            rows.add(cells);
        }
        return of(rows, allRows);
    }

    static Grid of(List<Map<String, @Nullable Object>> rows, long allRows) {
        Set<String> names = new LinkedHashSet<>();
        rows.forEach(row -> names.addAll(row.keySet()));
        List<String> columns = names.stream().limit(MAX_COLUMNS).toList();
        List<List<@Nullable String>> texts = new ArrayList<>();
        for (Map<String, @Nullable Object> row : rows) {
            List<@Nullable String> cells = new ArrayList<>();
            columns.forEach(column -> cells.add(textOf(row.getOrDefault(column, ""))));
            texts.add(cells);
        }
        return new Grid(columns, texts, names.size(), allRows);
    }

    private static void addCells(String path, @Nullable Object value, Map<String, @Nullable Object> cells) {
        if (value instanceof Struct object && (object.size() > 0 || path.isEmpty())) {
            object.toMap().forEach((name, field) -> addCells(path.isEmpty() ? name : path + "." + name, field, cells));
        } else {
            cells.put(path.isEmpty() ? "$this" : path, value);
        }
    }

    private static @Nullable String textOf(@Nullable Object value) {
        if (value == null) {
            return null;
        }
        boolean nested = value instanceof Struct || Values.asList(value) != null;
        return Wording.shorten(nested ? Json.write(value) : Values.text(value), MAX_CELL);
    }
}
