package dev.datamapper.format.xlsx;

import dev.datamapper.format.Chunks;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.Input;
import dev.datamapper.format.ReadingPass;
import dev.datamapper.format.table.Row;
import dev.datamapper.problem.Limits;
import dev.datamapper.spill.Workspace;
import dev.datamapper.value.Spelling;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The cells of a workbook as they stand, whatever rows are headers or totals. */
public final class WorkbookCells {
    private WorkbookCells() {}

    /** The rows of each sheet, up to a number for all together. An empty row is an empty list. */
    public static Map<String, List<List<@Nullable Object>>> read(Input workbook, int maxRows) throws IOException {
        Map<String, List<List<@Nullable Object>>> sheets = new LinkedHashMap<>();
        try (Workspace workspace = Workspace.standard();
                WorkbookArchive archive = Objects.requireNonNull(WorkbookArchive.open(
                        new ReadingPass(workbook, ElementSink.NONE, Spelling.ofSource(null), Set.of(), workspace),
                        Limits.DEFAULT));
                OpenWorkbook book = new OpenWorkbook(archive, workspace)) {
            int left = maxRows;
            for (OpenWorkbook.Sheet sheet : book.sheets()) {
                try (SheetRows rows = new SheetRows(book, sheet, false, Limits.DEFAULT, Chunks.NONE)) {
                    List<List<@Nullable Object>> cells = read(rows, left);
                    sheets.put(sheet.name(), cells);
                    left -= cells.size();
                }
            }
        }
        return sheets;
    }

    private static List<List<@Nullable Object>> read(SheetRows sheet, int maxRows) throws IOException {
        List<List<@Nullable Object>> rows = new ArrayList<>();
        for (Row row = sheet.next(); row != null && row.line() <= maxRows; row = sheet.next()) {
            rows.addAll(Collections.nCopies((int) row.line() - 1 - rows.size(), List.of()));
            List<@Nullable Object> cells = new ArrayList<>();
            for (int column = 0; column < row.size(); column++) {
                cells.add(row.cell(column));
            }
            rows.add(cells);
        }
        return rows;
    }
}
