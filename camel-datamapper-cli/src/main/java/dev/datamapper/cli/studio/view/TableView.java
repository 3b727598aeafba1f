package dev.datamapper.cli.studio.view;

import dev.datamapper.tooling.MessageText;
import dev.datamapper.tooling.PreviewValue;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Some rows of a table, and its first columns.
 *
 * @param handles for each row, what opens its whole record; empty for rows that are no records
 */
public record TableView(
        List<String> columns, List<List<@Nullable String>> rows, List<RecordHandle> handles, int allColumns) {
    private static final int MAX_COLUMNS = 40;
    private static final int MAX_CELL = 300;

    /** @param cellsOf gives a row's cells by their columns, as texts or {@link PreviewValue}s */
    static <R> TableView of(List<R> rows, Function<R, Map<String, ?>> cellsOf, List<RecordHandle> handles) {
        List<Map<String, ?>> named = rows.stream().<Map<String, ?>>map(cellsOf).toList();
        Set<String> names = new LinkedHashSet<>();
        named.forEach(row -> names.addAll(row.keySet()));
        // Rows that cannot be opened show all that they have.
        List<String> columns = names.stream()
                .limit(handles.isEmpty() ? names.size() : MAX_COLUMNS)
                .toList();
        List<List<@Nullable String>> texts = new ArrayList<>();
        for (Map<String, ?> row : named) {
            List<@Nullable String> cells = new ArrayList<>();
            columns.forEach(column -> cells.add(textOf(row.get(column))));
            texts.add(cells);
        }
        return new TableView(columns, texts, handles, names.size());
    }

    private static @Nullable String textOf(@Nullable Object cell) {
        if (cell instanceof PreviewValue value) {
            String text = value.text();
            return text == null ? null : MessageText.shorten(text, MAX_CELL);
        }
        return Objects.toString(cell, "");
    }
}
