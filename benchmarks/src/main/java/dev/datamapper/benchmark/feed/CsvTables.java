package dev.datamapper.benchmark.feed;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Plain CSV files. */
final class CsvTables {
    private static final int WIDE_COLUMNS = 300;

    private CsvTables() {}

    /** Columns {@code C1} to {@code C300}: amounts, names and empty cells in turn. */
    static void wide(OutputStream out, int rows, SeededValues dice) throws IOException {
        csv(
                out,
                wideRow(column -> "C" + column),
                rows,
                row -> wideRow(column -> switch (column % 3) {
                    case 1 -> dice.money(1, 500).toString();
                    case 2 -> dice.lastName();
                    default -> "";
                }));
    }

    /** A lookup table whose keys count up from {@code C000000}. */
    static void accounts(OutputStream out, int rows, SeededValues dice) throws IOException {
        csv(
                out,
                List.of("Account", "Owner", "Limit"),
                rows,
                row -> List.of(
                        "C" + SeededValues.digits(row, 6),
                        dice.lastName(),
                        dice.money(100, 9000).toString()));
    }

    static void csv(OutputStream out, List<String> columns, int rows, IntFunction<List<String>> cells)
            throws IOException {
        try (CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out)) {
            csv.writeRecord(columns);
            for (int row = 0; row < rows; row++) {
                csv.writeRecord(cells.apply(row));
            }
        }
    }

    private static List<String> wideRow(IntFunction<String> cell) {
        return IntStream.rangeClosed(1, WIDE_COLUMNS).mapToObj(cell).toList();
    }
}
