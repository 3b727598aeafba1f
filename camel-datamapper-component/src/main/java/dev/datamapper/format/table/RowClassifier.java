package dev.datamapper.format.table;

import java.time.temporal.Temporal;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What the cells of a row suggest that it is: column names, data or a title. */
public final class RowClassifier {
    private static final Pattern YEAR = Pattern.compile("(?:19|20)\\d\\d");
    private static final Pattern DAY_OR_MONTH = Pattern.compile(
            "(?:19|20)\\d\\d[-/.]\\d\\d?(?:[-/.]\\d\\d?)?|(?:\\d\\d?[-/.]){1,2}(?:19|20)\\d\\d|\\d\\d?([-/.])\\d\\d?\\1\\d\\d");
    private static final Pattern E_MAIL = Pattern.compile("\\S@\\S");
    private static final int DIGITS_OF_AN_ID = 6;

    private RowClassifier() {}

    /** Whether the cells could be column names: words, beside which may stand years, days or the steps of a scale. */
    public static boolean areNames(Row row) {
        int[] figures = figuresOf(row);
        if (IntStream.range(0, row.size()).anyMatch(at -> isAddress(row, at))) {
            return false;
        } else if (figures.length == 0) {
            return true;
        } else if (figures[0] == 0) {
            return false;
        }
        return figures.length == 1
                ? YEAR.matcher(row.text(figures[0])).matches()
                : IntStream.of(figures).allMatch(column -> isPeriod(row, column)) || areSteps(row, figures);
    }

    /** Whether a word in it stands above a column of figures, as only a header's does. */
    public static boolean headsFigures(Row row, List<Row> below) {
        return IntStream.range(0, row.size())
                .anyMatch(column -> row.isFilled(column) && !isFigure(row, column) && areMostlyFigures(below, column));
    }

    /** Whether the cell is a number, a date or a long code. */
    public static boolean isFigure(Row row, int column) {
        Object cell = row.cell(column);
        if (!(cell instanceof CharSequence text)) {
            return cell != null;
        }
        int digits = 0;
        int digitsInARow = 0;
        boolean letters = false;
        for (int index = 0; index < text.length() && digitsInARow < DIGITS_OF_AN_ID; index++) {
            boolean isDigit = Character.isDigit(text.charAt(index));
            digits += isDigit ? 1 : 0;
            digitsInARow = isDigit ? digitsInARow + 1 : 0;
            letters |= Character.isLetter(text.charAt(index));
        }
        return digits > 0 && (!letters || digitsInARow == DIGITS_OF_AN_ID || new RoughNumber().read(cell));
    }

    /** Whether the cell is a year, a month or a day, by which columns are often named. */
    public static boolean isPeriod(Row row, int column) {
        return row.cell(column) instanceof Temporal
                || YEAR.matcher(row.text(column)).matches()
                || DAY_OR_MONTH.matcher(row.text(column)).matches();
    }

    static boolean isAddress(Row row, int column) {
        String text = row.text(column);
        return text.contains("://")
                || (text.indexOf('@') > 0 && E_MAIL.matcher(text).find());
    }

    static int[] figuresOf(Row row) {
        return IntStream.range(0, row.size()).filter(at -> isFigure(row, at)).toArray();
    }

    /** Whether it starts with a label such as {@code Account:}. */
    public static boolean isLabelled(Row row) {
        return row.text(0).endsWith(":") || row.text(0).contains(": ");
    }

    static boolean areMostlyFigures(List<Row> rows, int column) {
        long figures = rows.stream().filter(row -> isFigure(row, column)).count();
        return figures * 2 > rows.stream().filter(row -> row.isFilled(column)).count();
    }

    private static boolean areSteps(Row row, int[] columns) {
        RoughNumber figure = new RoughNumber();
        double previous = Double.NEGATIVE_INFINITY;
        for (int column : columns) {
            if (!figure.read(row.cell(column)) || figure.decimals() > 0 || figure.withPoint() <= previous) {
                return false;
            }
            previous = figure.withPoint();
        }
        return columns.length > 2;
    }
}
