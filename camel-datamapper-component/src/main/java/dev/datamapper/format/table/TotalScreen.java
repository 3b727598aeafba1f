package dev.datamapper.format.table;

import java.util.List;
import java.util.Objects;

/** The quick look at every row that tells the few which could be totals. */
final class TotalScreen {
    private static final int CURRENCY_CODE = 3;
    private static final int MOST_KEYS = 3;

    private final TotalCells cells;

    /** A row without a label leaves this column empty. */
    private final int keyColumn;

    TotalScreen(List<Row> firstRows, TotalCells cells) {
        this.cells = cells;
        this.keyColumn = firstRows.isEmpty() ? 0 : firstTextOf(firstRows.get(0));
    }

    int keyColumn() {
        return keyColumn;
    }

    /** A label is its row's first text, or follows the keys of its group. Or the row has none at all. */
    boolean mayBeLabelled(Row row) {
        for (int column = 0; column < row.size(); column++) {
            char first = row.initial(column);
            if (first == 0) {
                if (column == keyColumn && !row.isFilled(column) && lacksWords(row)) {
                    return true;
                }
                continue;
            }
            CharSequence text = textAt(row, column);
            if (first <= '9' && first >= '-' && isDigit(text.charAt(text.length() - 1))) {
                continue;
            } else if (TotalLabel.mayBe(text) || (first == '-' && column == keyColumn && lacksWords(row))) {
                return true;
            }
            boolean mayBeAmount = text.length() > CURRENCY_CODE && CellTrimming.isSpace(text.charAt(CURRENCY_CODE));
            if (Character.isLetter(first) && !mayBeAmount && !cells.isNull(text)) {
                return mayBeLabelledAfter(row, column);
            }
        }
        return false;
    }

    private static boolean mayBeLabelledAfter(Row row, int firstKey) {
        for (int column = firstKey + 1; column <= firstKey + MOST_KEYS; column++) {
            if (TotalLabel.mayStartWith(row.initial(column)) && TotalLabel.mayBe(textAt(row, column))) {
                return true;
            }
        }
        return false;
    }

    private static int firstTextOf(Row row) {
        RoughNumber figure = new RoughNumber();
        for (int column = 0; column < row.size(); column++) {
            if (Character.isLetter(row.initial(column)) || (row.isFilled(column) && !figure.read(row.cell(column)))) {
                return column;
            }
        }
        return 0;
    }

    private static boolean lacksWords(Row row) {
        for (int column = 0; column < row.size(); column++) {
            if (Character.isLetter(row.initial(column))) {
                CharSequence text = textAt(row, column);
                if (text.length() > CURRENCY_CODE && !isDigit(text.charAt(text.length() - 1))) {
                    return false;
                }
            }
        }
        return true;
    }

    private static CharSequence textAt(Row row, int column) {
        Object cell = Objects.requireNonNull(row.cell(column));
        return cell instanceof String read ? read : (UnreadText) cell;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
