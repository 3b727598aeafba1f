package dev.datamapper.format.table;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells a stray separator at a row's end, which is harmless, from one in a value. Where the last column is mostly empty, both
 * leave nothing but an empty cell too many.
 */
final class ShiftedCellsCheck {
    private static final int NOT_KNOWN = -1;

    private final List<Row> firstRows;
    private final int width;
    private int usualSpan = NOT_KNOWN;

    ShiftedCellsCheck(List<Row> firstRows, int width) {
        this.firstRows = firstRows;
        this.width = width;
    }

    /** Why the row's cells may have moved to the right; null when nothing speaks for that. */
    @Nullable
    String doubt(Row row) {
        if (row.size() <= width) {
            return null;
        } else if (usualSpan == NOT_KNOWN) {
            usualSpan = findUsualSpan();
        }
        return row.span() <= usualSpan
                ? null
                : "the row has " + row.size() + " cells, but there are " + width + " columns, and it fills one that"
                        + " is mostly empty: a value that holds the separator must be in quotes; if the row only ends"
                        + " in a spare separator, set source.ragged: true";
    }

    private int findUsualSpan() {
        int[] spans = firstRows.stream()
                .filter(row -> row.size() == width)
                .mapToInt(Row::span)
                .sorted()
                .toArray();
        boolean mostFit = spans.length > 0 && spans.length * 2 >= firstRows.size();
        return mostFit ? spans[spans.length / 2] : Integer.MAX_VALUE;
    }
}
