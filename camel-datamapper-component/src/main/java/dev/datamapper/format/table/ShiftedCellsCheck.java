package dev.datamapper.format.table;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Tells a stray separator at a row's end, which is harmless, from one in a value. Where the last column is empty, both leave
 * nothing but an empty cell too many.
 */
final class ShiftedCellsCheck {
    private final List<Row> firstRows;
    private final int width;

    /** Those of the first rows that have a cell for each column, once they are needed. None unless they are most. */
    private @Nullable List<Row> usual;

    ShiftedCellsCheck(List<Row> firstRows, int width) {
        this.firstRows = firstRows;
        this.width = width;
    }

    /** Why the row's cells may have moved to the right; null when nothing speaks for that. */
    @Nullable
    String doubt(Row row) {
        if (row.size() <= width || usual().isEmpty() || !(fillsUnusedColumn(row) || hasWordAmongFigures(row))) {
            return null;
        }
        return "the row has " + row.size() + " cells, but there are " + width + " columns, and its values seem to have"
                + " moved to the right: a value that holds the separator must be in quotes; if the row only ends in a"
                + " spare separator, set source.ragged: true";
    }

    private boolean fillsUnusedColumn(Row row) {
        return usual().stream().filter(other -> other.span() < row.span()).count() * 2 > usual().size();
    }

    private boolean hasWordAmongFigures(Row row) {
        return IntStream.range(1, width)
                .anyMatch(column -> Character.isLetter(row.initial(column))
                        && !RowClassifier.isFigure(row, column)
                        && usual().stream().allMatch(other -> RowClassifier.isFigure(other, column)));
    }

    private List<Row> usual() {
        if (usual == null) {
            List<Row> fitting =
                    firstRows.stream().filter(row -> row.size() == width).toList();
            usual = fitting.size() * 2 >= firstRows.size() ? fitting : List.of();
        }
        return usual;
    }
}
