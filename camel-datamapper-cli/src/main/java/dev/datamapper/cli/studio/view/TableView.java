package dev.datamapper.cli.studio.view;

import dev.datamapper.tooling.MessageText;
import dev.datamapper.tooling.PreviewValue;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The first rows and columns of a table. */
public record TableView(List<String> columns, List<List<@Nullable String>> rows, int allColumns, long allRows) {
    static final int MAX_ROWS = 50;
    private static final int MAX_COLUMNS = 40;
    private static final int MAX_CELL = 300;

    /** An object's fields give dotted columns, and a list is shown as JSON. */
    static TableView ofRecords(List<PreviewValue> records, long allRows) {
        List<Map<String, PreviewValue>> rows = new ArrayList<>();
        for (PreviewValue record : records.subList(0, Math.min(records.size(), MAX_ROWS))) {
            Map<String, PreviewValue> cells = new LinkedHashMap<>();
            addCells("", record, cells);
            rows.add(cells);
        }
        return of(rows, allRows);
    }

    static TableView of(List<Map<String, PreviewValue>> rows, long allRows) {
        Set<String> names = new LinkedHashSet<>();
        rows.forEach(row -> names.addAll(row.keySet()));
        List<String> columns = names.stream().limit(MAX_COLUMNS).toList();
        List<List<@Nullable String>> texts = new ArrayList<>();
        for (Map<String, PreviewValue> row : rows) {
            List<@Nullable String> cells = new ArrayList<>();
            columns.forEach(column -> cells.add(row.containsKey(column) ? textOf(row.get(column)) : ""));
            texts.add(cells);
        }
        return new TableView(columns, texts, names.size(), allRows);
    }

    private static void addCells(String path, PreviewValue value, Map<String, PreviewValue> cells) {
        Map<String, PreviewValue> fields = value.fields();
        if (!fields.isEmpty() || (value.isObject() && path.isEmpty())) {
            fields.forEach((name, field) -> addCells(path.isEmpty() ? name : path + "." + name, field, cells));
        } else {
            cells.put(path.isEmpty() ? "$this" : path, value);
        }
    }

    private static @Nullable String textOf(PreviewValue value) {
        String text = value.text();
        return text == null ? null : MessageText.shorten(text, MAX_CELL);
    }
}
