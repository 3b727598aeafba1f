package dev.datamapper.format.table;

import dev.datamapper.problem.SourceException;
import dev.datamapper.value.PathName;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Knows a header when it comes again, as on every page or where files were joined. Immutable. */
final class RepeatedHeaders {
    /** A header that comes again has one of its names among these first cells, also if columns were added. */
    private static final int CELLS_LOOKED_AT = 3;

    private final List<Row> headerRows;
    private final Set<String> names = new HashSet<>();
    private final Set<String> foldedNames = new HashSet<>();
    private final long[] traces;

    /** One bit for each length that a name has. */
    private final long lengths;

    private final boolean hasTextAtStart;
    private final int width;

    RepeatedHeaders(List<Row> headerRows) {
        this.headerRows = headerRows;
        for (Row row : headerRows) {
            for (int column = 0; column < row.size(); column++) {
                if (row.isFilled(column)) {
                    names.add(row.text(column));
                    foldedNames.add(PathName.fold(row.text(column)));
                }
            }
        }
        traces = headerRows.stream()
                .flatMapToLong(row -> IntStream.range(0, row.size()).mapToLong(at -> Row.traceOf(row.cell(at))))
                .filter(trace -> trace != 0)
                .sorted()
                .toArray();
        lengths = Arrays.stream(traces).reduce(0, (bits, trace) -> bits | 1L << (trace >>> Row.TRACE_LENGTH_SHIFT));
        hasTextAtStart = headerRows.stream()
                .allMatch(row -> IntStream.range(0, CELLS_LOOKED_AT).anyMatch(at -> Row.traceOf(row.cell(at)) != 0));
        width = headerRows.stream().mapToInt(Row::filled).max().orElse(0);
    }

    static SourceException changed(long firstLine, long line) {
        return new SourceException("the header of line " + firstLine + " comes again with other columns on line " + line
                + ": split the file there, or set source.headerRow: " + line + " to read only the second table");
    }

    /** A column in which this row of data has a figure and the header a word; -1 if there is none. */
    int telltaleColumn(Row data) {
        for (int column = 0; column < data.size(); column++) {
            int at = column;
            if (data.startsWithDigit(at) && headerRows.stream().noneMatch(row -> row.startsWithDigit(at))) {
                return column;
            }
        }
        return -1;
    }

    /** A quick test that nearly all rows of data fail. */
    boolean mayBe(Row row) {
        for (int column = Math.min(row.size(), CELLS_LOOKED_AT) - 1; column >= 0; column--) {
            long trace = Row.traceOf(row.cell(column));
            if ((lengths >>> (trace >>> Row.TRACE_LENGTH_SHIFT) & 1) != 0 && Arrays.binarySearch(traces, trace) >= 0) {
                return true;
            }
        }
        return !hasTextAtStart;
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
            if (RowClassifier.isFigure(row, column) && !RowClassifier.isPeriod(row, column)) {
                return false;
            }
        }
        for (int column = 0; column < row.size(); column++) {
            String text = row.text(column);
            if (!text.isEmpty() && foldedNames.contains(PathName.fold(text))) {
                sharedLoosely++;
                nameAmongNumbers |= !RowClassifier.isFigure(row, column) && above.hasOnlyNumbersIn(column);
                // Short words, such as A and B or Yes and No, are values as often as names.
                if (names.contains(text) && text.length() > 1 && !text.matches("(?i)yes|no")) {
                    shared.add(text);
                }
            }
        }
        int narrower = Math.min(width, row.filled());
        return row.filled() > 1
                && (nameAmongNumbers
                        ? sharedLoosely * 2 >= narrower || startsOtherTable(row, above)
                        : (shared.size() > 1 && shared.size() * 2 > narrower)
                                || (shared.size() * 2 >= narrower
                                        && !wordsAmongNumbers(row, above).isEmpty()))
                && RowClassifier.areNames(row);
    }

    /** Whether a row is a header, whatever its names: it has different words below columns of numbers. */
    boolean startsOtherTable(Row row, ColumnSums above) throws IOException {
        if (row.filled() < 2
                || RowClassifier.figuresOf(row).length > 0
                || IntStream.range(0, row.size()).anyMatch(at -> row.text(at).matches("(?s).*[.:].*"))
                || isUnchanged(row)
                || IntStream.range(0, row.size()).anyMatch(at -> TotalLabel.isForSum(row.text(at)))) {
            return false;
        }
        return wordsAmongNumbers(row, above).size() > 1;
    }

    private static Set<String> wordsAmongNumbers(Row row, ColumnSums above) throws IOException {
        Set<String> words = new HashSet<>();
        for (int column = 0; column < row.size(); column++) {
            if (Character.isLetter(row.initial(column)) && above.hasOnlyNumbersIn(column)) {
                words.add(row.text(column));
            }
        }
        return words;
    }
}
