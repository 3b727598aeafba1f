package dev.datamapper.format.table;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Sorts the cells of a row that could be a total into numbers, units and texts. */
final class TotalCells {
    static final int NO_LABEL = -1;

    private static final Pattern NO_VALUE = Pattern.compile("(?i)n/?a|n\\.a\\.|null|none|x");

    /**
     * What stands in a row beside a total's label.
     *
     * @param numbers the row's numbers and quantities, without one that only numbers the row
     * @param units how many cells are text only by a unit, or stand for none: {@code 12 kg}, {@code EUR}, {@code n/a}
     * @param texts the columns of all other texts, the label's included
     * @param labelAmongTexts where there are several, the column of the one that says only "total"; else {@link #NO_LABEL}
     */
    record Sorted(Row numbers, int units, int faults, List<Integer> texts, int labelAmongTexts) {}

    private final ColumnSums sums;
    private final Set<String> nulls;
    private final RoughNumber figure = new RoughNumber();

    TotalCells(ColumnSums sums, Set<String> nulls) {
        this.sums = sums;
        this.nulls = nulls;
    }

    Sorted sort(Row row) throws IOException {
        Row numbers = row.copy();
        List<Integer> texts = new ArrayList<>();
        int units = 0;
        int faults = 0;
        for (int column = 0; column < row.size(); column++) {
            Object cell = row.cell(column);
            String text = row.text(column);
            if (figure.read(cell)) {
                continue;
            } else if (figure.readQuantity(cell) && !TotalLabel.isForSum(text)) {
                units++;
                continue;
            }
            numbers.set(column, null);
            if (cell instanceof Row.Fault) {
                faults++;
            } else if (RoughNumber.isCurrencyCode(text)
                    || (NO_VALUE.matcher(text).matches() && !isNull(text))) {
                units++;
            } else if (cell == Row.UNREAD || isText(text)) {
                texts.add(column);
            }
        }
        // Only a row that may still be a total is worth the sums.
        int label = texts.size() < 2 ? NO_LABEL : labelAmong(row, texts);
        boolean mayBeTotal = texts.size() < 2 || label != NO_LABEL;
        int firstText = texts.isEmpty() ? row.size() : texts.get(0);
        for (int column = 0; mayBeTotal && !row.sumsCellsAbove() && column < firstText; column++) {
            if (figure.read(row.cell(column)) && sums.isNextNumber(column, row.cell(column))) {
                numbers.set(column, null);
            }
        }
        return new Sorted(numbers, units, faults, texts, label);
    }

    private static int labelAmong(Row row, List<Integer> texts) {
        return texts.stream()
                .filter(column -> TotalLabel.isOnlyForSum(row.text(column)))
                .findFirst()
                .orElse(NO_LABEL);
    }

    /** Not a dash or a word that stands for an empty cell. */
    boolean isText(String text) {
        return text.chars().anyMatch(Character::isLetterOrDigit) && !isNull(text);
    }

    boolean isNull(CharSequence text) {
        return !nulls.isEmpty() && nulls.contains(text.toString());
    }
}
