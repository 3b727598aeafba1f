package dev.datamapper.format.table;

import dev.datamapper.parallel.NeedsSequence;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What the rows so far add up to in each column, and a trace of their values. Adding costs as much as parsing, and most
 * tables have no total, so it starts only once a sum is asked for.
 */
final class ColumnSums {
    /** Sums are kept for both decimal separators, beside the count of numbers and the sum without signs. */
    private static final int WITH_POINT = 0;

    private static final int WITH_COMMA = 1;
    private static final int COUNT = 2;
    private static final int MAGNITUDE = 3;
    private static final int PER_COLUMN = 4;

    private static final int MAX_MARKED_SUMS = 200_000;
    private static final int MAX_MARKS = 1_000;
    private static final ColumnExtremes NO_EXTREMES = new ColumnExtremes(0);

    /** A place between two rows from which a total could count. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Mark(double[] sums, long rows) {}

    /**
     * The rows that a total adds up.
     *
     * @param isZero whether nothing but zeros add up
     * @param digits the significant digits of the figures that agree: the more, the less likely by chance
     */
    record Covered(long rows, boolean isZero, int digits) {
        static final Covered NOTHING = new Covered(-1, true, 0);

        boolean addsUp() {
            return rows >= 0;
        }
    }

    /** Reads the rows once more that came after the sample. */
    @FunctionalInterface
    interface Backlog {
        void replay(Consumer<Row> consumer) throws IOException;
    }

    private final int width;
    private final RoughNumber figure = new RoughNumber();
    private final Deque<Mark> marks = new ArrayDeque<>(0);

    private final List<Row> firstRows = new ArrayList<>();
    private @Nullable Backlog backlog;
    private double[] sums = {};
    private long[] latest = {};

    /** For each column, how many rows in a row have had its latest value. */
    private long[] repeats = {};

    private ColumnExtremes extremes = NO_EXTREMES;

    /** Of the latest run of rows that no mark interrupts. */
    private ColumnExtremes groupExtremes = NO_EXTREMES;

    private long groupStart;
    private long rows;

    /** @param backlog null for an input that cannot be read again, whose rows must be added as they pass */
    ColumnSums(int width, @Nullable Backlog backlog) {
        this.width = width;
        this.backlog = backlog;
    }

    /** @param lasting whether the row stays as it is, as those of the sample do */
    void add(Row row, boolean lasting) throws IOException {
        if (lasting) {
            firstRows.add(row);
        } else if (backlog == null) {
            catchUp();
        }
        if (sums.length > 0) {
            addCells(row);
        }
    }

    /** For the rows of a chunk, which gives up when it needs a sum. */
    void lackEarlierRows() {
        backlog = consumer -> {
            throw new NeedsSequence("a row may be a total or a header");
        };
    }

    /** Whether a sum was asked for, so that every further row must be added. */
    boolean isRunning() {
        return sums.length > 0;
    }

    /** Lets later totals count from here. */
    void mark() throws IOException {
        catchUp();
        if (marks.size() >= Math.min(MAX_MARKS, MAX_MARKED_SUMS / sums.length + 2)) {
            marks.removeLast();
        }
        marks.push(new Mark(sums.clone(), rows));
        groupStart = rows;
    }

    boolean hasOnlyNumbersIn(int column) throws IOException {
        catchUp();
        return column < width && rows > 0 && sums[column * PER_COLUMN + COUNT] == rows;
    }

    /** Whether one of the first rows has this text, or a column had it last. */
    boolean hasSeen(String text) throws IOException {
        catchUp();
        long trace = traceOf(text);
        for (int column = 0; column < width; column++) {
            int at = column;
            if (latest[at] == trace || firstRows.stream().anyMatch(row -> text.equalsIgnoreCase(row.text(at)))) {
                return true;
            }
        }
        return false;
    }

    /** How many rows right above have this value in the column. */
    long rowsWith(int column, @Nullable Object cell) throws IOException {
        catchUp();
        return column < width && latest[column] == traceOf(cell) ? repeats[column] : 0;
    }

    /** Whether the column numbers the rows, and this is its next number. */
    boolean isNextNumber(int column, @Nullable Object cell) throws IOException {
        if (!hasOnlyNumbersIn(column) || !figure.read(cell) || figure.decimals() > 0) {
            return false;
        }
        double last = Double.longBitsToDouble(latest[column]);
        return figure.withPoint() == last + 1
                && sums[column * PER_COLUMN + WITH_POINT] == rows * (2 * last - rows + 1) / 2;
    }

    /** The rows, from the top or from a mark, whose sums the numbers of this row are. */
    Covered coveredBy(Row total) throws IOException {
        catchUp();
        Iterator<Mark> nearestFirst = marks.iterator();
        for (int passed = 0; passed <= marks.size(); passed++) {
            Mark from = nearestFirst.hasNext() ? nearestFirst.next() : new Mark(new double[sums.length], 0);
            int digits = Math.max(digitsAddingUp(total, from, WITH_POINT), digitsAddingUp(total, from, WITH_COMMA));
            if (digits >= 0) {
                return new Covered(rows - from.rows(), isZero(total), digits);
            }
        }
        return Covered.NOTHING;
    }

    /** No later total starts inside the rows of this one. */
    void forgetMarksWithin(Covered covered) {
        while (covered.addsUp() && !marks.isEmpty() && marks.getFirst().rows() > rows - covered.rows()) {
            marks.pop();
        }
    }

    /** The rows, of the latest group or from the top, of which every number in this row is that statistic. */
    Covered summarizedBy(Row summary, Statistic statistic) throws IOException {
        catchUp();
        Mark top = new Mark(new double[sums.length], 0);
        Mark group =
                marks.stream().filter(mark -> mark.rows() < rows).findFirst().orElse(top);
        for (Mark from : List.of(group, top)) {
            boolean agrees = rows > 0;
            int digits = 0;
            for (int column = 0; agrees && column < summary.size(); column++) {
                if (figure.readQuantity(summary.cell(column))) {
                    agrees = isStatistic(statistic, from, column);
                    digits += statistic == Statistic.AVERAGE
                                    || statistic == Statistic.COUNT
                                    || (agrees && extremes.varies(column))
                            ? Math.max(1, figure.significantDigits())
                            : 0;
                }
            }
            if (agrees) {
                return new Covered(rows - from.rows(), isZero(summary), digits);
            }
        }
        return Covered.NOTHING;
    }

    /** Whether each number is so many times the one above it. */
    boolean isLatestTimes(double factor, Row row) {
        for (int column = 0; column < Math.min(width, row.size()); column++) {
            if (figure.readQuantity(row.cell(column))
                    && figure.withPoint() != factor * Double.longBitsToDouble(latest[column])) {
                return false;
            }
        }
        return true;
    }

    long rows() {
        return rows;
    }

    private boolean isStatistic(Statistic statistic, Mark from, int column) {
        double numbers = since(from, column, COUNT);
        return switch (statistic) {
            case AVERAGE ->
                numbers > 0
                        && (isRounded(figure.withPoint(), since(from, column, WITH_POINT) / numbers)
                                || isRounded(figure.withComma(), since(from, column, WITH_COMMA) / numbers));
            case COUNT -> figure.withPoint() == rows - from.rows() || (numbers > 0 && figure.withPoint() == numbers);
            case MINIMUM, MAXIMUM -> (from.rows() == 0 ? extremes : groupExtremes).has(statistic, column, figure);
            case OTHER -> false;
        };
    }

    private boolean isRounded(double stated, double actual) {
        return Math.abs(stated - actual)
                <= 0.5 * Math.pow(10, -Math.max(0, figure.decimals())) + Math.abs(stated) * 1e-9;
    }

    private void catchUp() throws IOException {
        if (sums.length == 0) {
            sums = new double[Math.max(1, width) * PER_COLUMN];
            latest = new long[width];
            repeats = new long[width];
            extremes = new ColumnExtremes(width);
            groupExtremes = new ColumnExtremes(width);
            firstRows.forEach(this::addCells);
            if (backlog != null) {
                backlog.replay(this::addCells);
            }
        }
    }

    private void addCells(Row row) {
        if (rows++ == groupStart) {
            groupExtremes.clear();
        }
        for (int column = Math.min(width, row.size()) - 1; column >= 0; column--) {
            Object cell = row.cell(column);
            long trace;
            if (figure.readQuantity(cell)) {
                int at = column * PER_COLUMN;
                sums[at + WITH_POINT] += figure.withPoint();
                sums[at + WITH_COMMA] += figure.withComma();
                sums[at + COUNT]++;
                sums[at + MAGNITUDE] += Math.abs(figure.withPoint());
                extremes.add(column, figure);
                groupExtremes.add(column, figure);
                trace = Double.doubleToRawLongBits(figure.withPoint());
            } else {
                trace = Row.traceOf(cell);
                if (trace == 0) {
                    continue;
                }
            }
            repeats[column] = trace == latest[column] ? repeats[column] + 1 : 1;
            latest[column] = trace;
        }
    }

    private long traceOf(@Nullable Object cell) {
        return figure.readQuantity(cell) ? Double.doubleToRawLongBits(figure.withPoint()) : Row.traceOf(cell);
    }

    /**
     * The significant digits of the sums that it gives, or -1 if it does not add up. Beside at least one sum, a total may
     * give an average, a count of rows, a percentage or the last balance.
     */
    private int digitsAddingUp(Row total, Mark from, int spelling) {
        int digits = 0;
        boolean hasSum = false;
        boolean hasOnlyCounts = true;
        boolean hasCount = false;
        for (int column = 0; column < total.size(); column++) {
            if (!figure.readQuantity(total.cell(column))) {
                continue;
            }
            double stated = spelling == WITH_POINT ? figure.withPoint() : figure.withComma();
            double numbers = since(from, column, COUNT);
            if (isSum(stated, from, column, spelling) || (total.size() < width && isAnySum(stated, from, spelling))) {
                hasSum = true;
                digits += figure.significantDigits();
            } else if (stated == rows - from.rows()) {
                hasCount = true;
                hasOnlyCounts &= numbers == 0 || total.size() == 1;
            } else if (figure.isPercentage()
                    || (numbers > 0 && latest[column] == Double.doubleToRawLongBits(figure.withPoint()))
                    || (numbers > 0 && isNear(stated, since(from, column, spelling) / numbers, column, 1))) {
                hasOnlyCounts = false;
            } else {
                return -1;
            }
        }
        return hasSum || (hasCount && hasOnlyCounts) ? digits : -1;
    }

    /** A row that leaves off cells may have its numbers in other places than the rows above. */
    private boolean isAnySum(double stated, Mark from, int spelling) {
        for (int column = 0; column < width; column++) {
            if (since(from, column, COUNT) > 0 && isSum(stated, from, column, spelling)) {
                return true;
            }
        }
        return false;
    }

    private boolean isSum(double stated, Mark from, int column, int spelling) {
        return column < width && isNear(stated, since(from, column, spelling), column, 2);
    }

    /** Equal but for the error of adding doubles, and for rounding where the figure has so many decimals. */
    private boolean isNear(double stated, double actual, int column, int decimalsIfRounded) {
        boolean isDoubtful = figure.withPoint() != figure.withComma();
        double rounding =
                figure.decimals() >= decimalsIfRounded && !isDoubtful ? 0.5 * Math.pow(10, -figure.decimals()) : 0;
        double size = Math.max(sums[column * PER_COLUMN + MAGNITUDE], Math.abs(stated));
        return Math.abs(stated - actual) <= rounding + size * (1e-13 + rows * 2e-16);
    }

    private double since(Mark from, int column, int which) {
        int at = column * PER_COLUMN + which;
        return column < width ? sums[at] - from.sums()[at] : 0;
    }

    private boolean isZero(Row total) {
        for (int column = 0; column < total.size(); column++) {
            if (figure.readQuantity(total.cell(column)) && figure.withPoint() != 0) {
                return false;
            }
        }
        return true;
    }
}
