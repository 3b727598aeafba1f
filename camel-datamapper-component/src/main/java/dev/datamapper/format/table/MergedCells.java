package dev.datamapper.format.table;

import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.Values;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Gives the value of a merged cell to the further rows that it spans. */
final class MergedCells {
    private final Worksheet sheet;
    private final boolean fillsNumbers;
    private @Nullable Object[] latest = {};
    private long[] lineOfLatest = {};

    /** The first row that it was given, as it came. */
    private @Nullable Row first;

    MergedCells(Worksheet sheet, TableOptions.@Nullable Merged option) {
        this.sheet = sheet;
        this.fillsNumbers = option == TableOptions.Merged.FILL;
    }

    /** @throws SourceException when a name reaches down into the first row, whose words are then further names */
    void refuseStackedNames(Row names, Row first) throws IOException {
        for (int column = 0; column < names.size(); column++) {
            if (names.isFilled(column)
                    && !first.isFilled(column)
                    && RowClassifier.areNames(first)
                    && sheet.mergedRanges().lastLine(names.line(), column) >= first.line()) {
                throw SourceException.atLine(
                        first.line(),
                        "the header's merged cells reach into this row: set source.headerRows: "
                                + (first.line() - names.line() + 1));
            }
        }
    }

    /** Only an empty cell below a filled one makes the sheet look for its merged cells. */
    void fill(Row row, Columns columns) throws IOException {
        if (first == null) {
            first = row.copy();
        }
        if (latest.length < columns.width()) {
            latest = Arrays.copyOf(latest, columns.width());
            lineOfLatest = Arrays.copyOf(lineOfLatest, columns.width());
        }
        for (int column = 0; column < latest.length; column++) {
            Object above = latest[column];
            if (row.cell(column) != null) {
                latest[column] = columns.reads(column) ? row.cell(column) : null;
                lineOfLatest[column] = row.line();
            } else if (above != null && reaches(column, row)) {
                row.set(column, above instanceof BigDecimal && !fillsNumbers ? inDoubt(above) : above);
            } else {
                latest[column] = null;
            }
        }
    }

    /** Whether a merged cell gives its value to the rows that were filled apart from those before them. */
    boolean reachesInto(MergedCells later) throws IOException {
        Row next = later.first;
        for (int column = 0; next != null && column < latest.length; column++) {
            if (next.cell(column) == null && latest[column] != null && reaches(column, next)) {
                return true;
            }
        }
        return false;
    }

    /** Goes on below those rows. */
    void takeOver(MergedCells later) {
        if (later.first != null) {
            latest = later.latest;
            lineOfLatest = later.lineOfLatest;
        }
    }

    private boolean reaches(int column, Row row) throws IOException {
        return sheet.mergedRanges().lastLine(lineOfLatest[column], column) >= row.line();
    }

    private static Row.Fault inDoubt(Object number) {
        return new Row.Fault(
                Values.text(number),
                "is merged with the number " + Wording.quote(Values.text(number)) + " above it: set source.merged: fill"
                        + " if that holds for each row, as a key does, or first if it counts once, as an amount does");
    }
}
