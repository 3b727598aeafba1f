package dev.datamapper.benchmark.feed;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;

/** People in no order, of whom a tenth have the same boss. The others are each other's, in pairs. */
public record Staff(int tens) {

    /** A prime, so that its multiples visit every id once. */
    private static final long STRIDE = Integer.MAX_VALUE;

    public void writePeople(OutputStream out) throws IOException {
        CsvTables.csv(
                out,
                List.of("Id", "Boss", "Pay"),
                size(),
                row -> List.of(id(row), id(boss(row)), String.valueOf(pay(row))));
    }

    public void writePayOfBosses(OutputStream out) throws IOException {
        writePay(out, row -> pay(boss(row)));
    }

    public void writePayOfReports(OutputStream out) throws IOException {
        long ofATenth = IntStream.range(0, tens).mapToLong(ten -> pay(10 * ten)).sum();
        writePay(out, row -> row == 0 ? ofATenth : row % 10 == 0 ? 0 : pay(size() - row));
    }

    private void writePay(OutputStream out, IntToLongFunction pay) throws IOException {
        CsvTables.csv(out, List.of("Id", "Pay"), size(), row -> List.of(id(row), String.valueOf(pay.applyAsLong(row))));
    }

    private int size() {
        return 10 * tens;
    }

    private int boss(int row) {
        return row % 10 == 0 ? 0 : size() - row;
    }

    private String id(int row) {
        return "E" + SeededValues.digits(row * STRIDE % size(), 8);
    }

    private static long pay(int row) {
        return row * 7919L % 5_000;
    }
}
