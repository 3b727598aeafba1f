package dev.datamapper.format.table;

import dev.datamapper.format.Selection;
import dev.datamapper.problem.SourceException;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells a first record from a header, where the mapping names no column by which to know one. */
public final class HeaderlessCheck {
    private static final int WORDS_IN_A_NAME = 3;
    private static final Pattern CODE = Pattern.compile("\\S*\\d{3}\\S*");
    private static final Pattern LETTERS = Pattern.compile("\\p{L}++");
    private static final Pattern DIGITS = Pattern.compile("\\d++");

    private HeaderlessCheck() {}

    /** @throws SourceException when a record would be lost as the header */
    static void check(Header header, FirstRows sample) {
        if (header.matches() == 0 && isRecord(header.row(), header.rowsAboveNotes(sample))) {
            long line = header.row().line();
            throw new SourceException("line " + line + " looks like a record, not like a header: name the columns"
                    + " with source.columns, or set source.headerRow: " + line + " if it is the header");
        }
    }

    /** @throws SourceException when any text, such as an error reply, would pass as a table without records */
    static void checkLoneRow(Header header, FirstRows sample, Selection document) {
        if (header.matches() == 0
                && !document.whole()
                && !document.wanted().isEmpty()
                && header.rowsBelow(sample).isEmpty()
                && !isPlainlyHeader(header.row())) {
            long line = header.row().line();
            throw new SourceException(
                    "the input ends after line " + line + ", which has none of the columns that the mapping reads:"
                            + " if it is the header of a table without records, set source.headerRow: " + line);
        }
    }

    /** Several names, and no sentence that its commas have cut up. */
    private static boolean isPlainlyHeader(Row row) {
        long longest = IntStream.range(0, row.size())
                .mapToLong(column -> LETTERS.matcher(row.text(column)).results().count())
                .max()
                .orElse(0);
        return row.filled() > 1
                && RowClassifier.areNames(row)
                && (WordColumns.hasUsualName(row, List.of())
                        ? longest <= WORDS_IN_A_NAME
                        : longest == 1 && row.filled() > 2);
    }

    /** Whether the row is so like those below it that it cannot be taken for their header unasked. */
    public static boolean isRecord(Row row, List<Row> below) {
        int[] figures = RowClassifier.figuresOf(row);
        if (IntStream.of(figures).anyMatch(column -> isDayAboveDays(row, column, below))) {
            return true;
        } else if (RowClassifier.headsFigures(row, below) || hasEmptyCorner(row, below)) {
            return false;
        } else if (figures.length == 0) {
            return IntStream.range(0, row.size())
                            .anyMatch(column -> isAddressAboveAddresses(row, column, below)
                                    || isCodeAboveCodes(row, column, below)
                                    || recurs(row, column, below))
                    || WordColumns.continueInto(row, below);
        } else if (IntStream.of(figures).allMatch(column -> RowClassifier.isPeriod(row, column))) {
            return below.isEmpty()
                    ? !RowClassifier.areNames(row)
                    : IntStream.of(figures)
                            .allMatch(column -> most(below, other -> RowClassifier.isPeriod(other, column)));
        } else if (RowClassifier.areNames(row)) {
            return most(below, RowClassifier::areNames);
        }
        return !numbersItsColumns(row)
                && (below.isEmpty()
                        || IntStream.of(figures).anyMatch(column -> isFigureLikeThoseBelow(row, column, below)));
    }

    /** {@code A-9} for {@code INV-204}. */
    public static String patternOf(Row row, int column) {
        String text = row.text(column);
        String unsigned = text.startsWith("-") ? text.substring(1) : text;
        return DIGITS.matcher(LETTERS.matcher(unsigned).replaceAll("A")).replaceAll("9");
    }

    /** Whether most cells below it have its pattern. */
    public static boolean isLikeThoseBelow(Row row, int column, List<Row> below) {
        String pattern = patternOf(row, column);
        return most(below, other -> patternOf(other, column).equals(pattern));
    }

    private static boolean isDayAboveDays(Row row, int column, List<Row> below) {
        return RowClassifier.isPeriod(row, column)
                && row.text(column).length() > "2026".length()
                && most(below, other -> RowClassifier.isPeriod(other, column))
                && isLikeThoseBelow(row, column, below);
    }

    /** As above the labels of a cross table. */
    private static boolean hasEmptyCorner(Row row, List<Row> below) {
        return !row.isFilled(0) && !below.isEmpty() && below.stream().allMatch(other -> other.isFilled(0));
    }

    /** Not {@code 09:00}, {@code 10-19} or {@code 50%} above plain numbers. */
    private static boolean isFigureLikeThoseBelow(Row row, int column, List<Row> below) {
        RoughNumber number = new RoughNumber();
        if (number.read(row.cell(column)) && !number.isPercentage()) {
            return RowClassifier.areMostlyFigures(below, column);
        }
        return isLikeThoseBelow(row, column, below);
    }

    private static boolean isAddressAboveAddresses(Row row, int column, List<Row> below) {
        return RowClassifier.isAddress(row, column)
                && (below.isEmpty() || below.stream().anyMatch(other -> RowClassifier.isAddress(other, column)));
    }

    private static boolean isCodeAboveCodes(Row row, int column, List<Row> below) {
        return CODE.matcher(row.text(column)).matches() && isLikeThoseBelow(row, column, below);
    }

    /** Whether several records have it as their value. A header that comes again shares more than that. */
    private static boolean recurs(Row row, int column, List<Row> below) {
        String text = row.text(column);
        return text.length() > 1
                && below.stream()
                                .filter(other -> text.equals(other.text(column))
                                        && !other.text(0).equals(row.text(0)))
                                .count()
                        > 1;
    }

    /** As a data frame without names is saved: {@code 0,1,2}. */
    private static boolean numbersItsColumns(Row row) {
        return IntStream.range(0, row.span())
                .allMatch(column -> row.text(column).equals(Integer.toString(column)));
    }

    private static boolean most(List<Row> rows, Predicate<Row> test) {
        return rows.stream().filter(test).count() * 2 > rows.size();
    }
}
