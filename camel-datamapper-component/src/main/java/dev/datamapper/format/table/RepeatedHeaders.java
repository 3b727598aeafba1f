package dev.datamapper.format.table;

import dev.datamapper.problem.SourceException;
import dev.datamapper.value.Name;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Knows a header when it comes again, as on every page or where files were joined. Immutable. */
final class RepeatedHeaders {
    /** A header that comes again has one of its names among these first cells, also if columns were added. */
    private static final int CELLS_LOOKED_AT = 3;

    private static final int TRACE_BITS = 11;

    private final List<Row> headerRows;
    private final Set<String> names = new HashSet<>();
    private final Set<String> foldedNames = new HashSet<>();
    private final boolean[] traces = new boolean[(1 << TRACE_BITS) + 1];
    private final boolean startsWithText;
    private final int width;

    RepeatedHeaders(List<Row> headerRows) {
        this.headerRows = headerRows;
        for (Row row : headerRows) {
            for (int column = 0; column < row.size(); column++) {
                if (row.isFilled(column)) {
                    names.add(row.text(column));
                    foldedNames.add(Name.fold(row.text(column)));
                    traces[slotOf(row.cell(column))] = true;
                }
            }
        }
        traces[0] = false;
        startsWithText = headerRows.stream()
                .allMatch(row -> IntStream.range(0, CELLS_LOOKED_AT).anyMatch(at -> slotOf(row.cell(at)) != 0));
        width = headerRows.stream().mapToInt(Row::filled).max().orElse(0);
    }

    static SourceException changed(long firstLine, long line) {
        return new SourceException("the header of line " + firstLine + " comes again with other columns on line " + line
                + ": split the file there, or set source.headerRow: " + line + " to read only the second table");
    }

    /** A quick test that most rows of data fail. */
    boolean mayBe(Row row) {
        for (int column = Math.min(row.size(), CELLS_LOOKED_AT) - 1; column >= 0; column--) {
            if (traces[slotOf(row.cell(column))]) {
                return true;
            }
        }
        return !startsWithText;
    }

    boolean isUnchanged(Row row) {
        for (Row header : headerRows) {
            if (row.repeats(header)) {
                return true;
            }
        }
        return false;
    }

    /** Whether it is a header with other columns, or with the same in another order. */
    boolean isChanged(Row row, ColumnSums above) throws IOException {
        Set<String> shared = new HashSet<>();
        int sharedLoosely = 0;
        boolean nameAmongNumbers = false;
        for (int column = 0; column < row.size(); column++) {
            if (RowLooks.isFigure(row, column) && !RowLooks.isPeriod(row, column)) {
                return false;
            }
        }
        for (int column = 0; column < row.size(); column++) {
            String text = row.text(column);
            if (!text.isEmpty() && foldedNames.contains(Name.fold(text))) {
                sharedLoosely++;
                nameAmongNumbers |= !RowLooks.isFigure(row, column) && above.hasOnlyNumbersIn(column);
                // Short words, such as A and B or Yes and No, are values as often as names.
                if (names.contains(text) && text.length() > 1 && !text.matches("(?i)yes|no")) {
                    shared.add(text);
                }
            }
        }
        int narrower = Math.min(width, row.filled());
        return row.filled() > 1
                && (nameAmongNumbers
                        ? sharedLoosely * 2 >= narrower
                        : shared.size() > 1 && shared.size() * 2 > narrower)
                && RowLooks.areNames(row);
    }

    private static int slotOf(@Nullable Object cell) {
        long trace = Row.traceOf(cell);
        return trace == 0 ? 0 : 1 + (int) ((trace * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - TRACE_BITS));
    }
}
