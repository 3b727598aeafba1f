package dev.datamapper.format.table;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Joins the rows of a header into one name for each column. */
final class MultiRowHeader {
    private MultiRowHeader() {}

    static Row join(List<Row> rows, @Nullable Worksheet sheet) throws IOException {
        String[] names = new String[rows.stream().mapToInt(Row::size).max().orElse(0)];
        Arrays.fill(names, "");
        boolean hasMerges = sheet != null && hasMerges(rows, sheet);
        for (int level = 0; level < rows.size(); level++) {
            Row row = rows.get(level);
            for (int column = 0; column < row.size(); column++) {
                if (row.isFilled(column)) {
                    int last = sheet != null && hasMerges
                            ? sheet.mergedRanges().lastColumn(row.line(), column)
                            : lastColumnHeaded(rows, level, column);
                    for (int spanned = column; spanned <= Math.min(last, names.length - 1); spanned++) {
                        names[spanned] = (names[spanned] + " " + row.text(column)).strip();
                    }
                }
            }
        }
        Row joined = rows.get(0).copy();
        for (int column = 0; column < names.length; column++) {
            joined.set(column, names[column].isEmpty() ? null : names[column]);
        }
        return joined;
    }

    private static boolean hasMerges(List<Row> rows, Worksheet sheet) throws IOException {
        for (Row row : rows) {
            for (int column = 0; column < row.size(); column++) {
                if (sheet.mergedRanges().lastColumn(row.line(), column) > column) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Saved as CSV, a merged name is followed by empty cells, each above a name of its own. */
    private static int lastColumnHeaded(List<Row> rows, int level, int column) {
        Row lowest = rows.get(rows.size() - 1);
        int last = column;
        while (lowest.isFilled(last) && lowest.isFilled(last + 1) && isEmptyDownTo(rows, level, last + 1)) {
            last++;
        }
        return last;
    }

    private static boolean isEmptyDownTo(List<Row> rows, int level, int column) {
        return rows.subList(0, level + 1).stream().noneMatch(row -> row.isFilled(column));
    }
}
