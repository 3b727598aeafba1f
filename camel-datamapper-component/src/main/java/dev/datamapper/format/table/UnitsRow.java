package dev.datamapper.format.table;

import dev.datamapper.value.Currencies;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Knows the row below a header that gives the units of its columns, such as {@code ,,kg,EUR}. */
final class UnitsRow {
    private static final Pattern UNIT = Pattern.compile("[(\\[]?(?:in )?(.{1,12}?)\\.?[)\\]]?");
    private static final Pattern MEASURE = Pattern.compile(
            "[%gthmlL]|(?i)[km]g|lbs?|oz|[kcm]m|[kcm]?m[23²³]|ml|hrs|hours|min|sec|days|pcs|stk|units|[km]?wh?|°[cf]");

    private UnitsRow() {}

    /** @param rows those below the header */
    static boolean isFirstOf(List<Row> rows) {
        if (rows.size() < 2) {
            return false;
        }
        Row row = rows.get(0);
        for (int column = 0; column < row.size(); column++) {
            if (row.startsWithDigit(column)) {
                return false;
            }
        }
        List<Row> below = rows.subList(1, rows.size());
        // A lone first cell is a record's key, such as the size L.
        return row.filled() > (row.isFilled(0) ? 1 : 0)
                && IntStream.range(0, row.size())
                        .filter(row::isFilled)
                        .allMatch(column -> RowClassifier.areMostlyFigures(below, column) && isUnit(row.text(column)));
    }

    private static boolean isUnit(String text) {
        Matcher bare = UNIT.matcher(text);
        return bare.matches() && (MEASURE.matcher(bare.group(1)).matches() || Currencies.named(bare.group(1)) != null);
    }
}
