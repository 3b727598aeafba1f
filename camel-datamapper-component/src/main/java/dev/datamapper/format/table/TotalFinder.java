package dev.datamapper.format.table;

import dev.datamapper.definition.ReadOptions;
import java.io.IOException;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells the total rows of one table from its data, by their labels and their sums. */
final class TotalFinder {
    enum Verdict {
        DATA,
        TOTAL,
        /** Labelled as a total, though it does not add up. */
        WRONG_SUM,
        /** It repeats the one row above, as a total does, and so may a second product of that price. */
        UNSURE
    }

    private static final int CURRENCY_CODE = 3;

    private final ColumnSums sums;
    private final Columns columns;
    private final Set<String> nulls;
    private final boolean skipsByLabel;
    private final RoughNumber figure = new RoughNumber();

    TotalFinder(ColumnSums sums, Columns columns, Set<String> nulls, ReadOptions.@Nullable TotalRows option) {
        this.sums = sums;
        this.columns = columns;
        this.nulls = nulls;
        this.skipsByLabel = option == ReadOptions.TotalRows.SKIP;
    }

    Verdict judge(Row row) throws IOException {
        if (!row.sumsCellsAbove() && !mayBeLabelled(row)) {
            return Verdict.DATA;
        }
        Verdict verdict = judgeClosely(row);
        if (verdict == Verdict.DATA) {
            return verdict;
        }
        sums.mark();
        return skipsByLabel ? Verdict.TOTAL : verdict;
    }

    /** A label is its row's only text, so the first text settles it. */
    private boolean mayBeLabelled(Row row) {
        for (int column = 0; column < row.size(); column++) {
            char first = row.initial(column);
            if (first == 0) {
                continue;
            }
            Object cell = row.cell(column);
            CharSequence text = cell instanceof String read ? read : (UnreadText) Objects.requireNonNull(cell);
            if (first <= '9' && first >= '-' && isDigit(text.charAt(text.length() - 1))) {
                continue;
            } else if (TotalLabel.mayBe(text)) {
                return true;
            }
            boolean mayBeAmount = text.length() > CURRENCY_CODE && Spaces.isSpace(text.charAt(CURRENCY_CODE));
            if (Character.isLetter(first) && !mayBeAmount && !isNull(text)) {
                return false;
            }
        }
        return false;
    }

    private Verdict judgeClosely(Row row) throws IOException {
        int texts = 0;
        int numbers = 0;
        int faults = 0;
        String text = "";
        for (int column = 0; column < row.size(); column++) {
            Object cell = row.cell(column);
            if (figure.read(cell)) {
                numbers++;
            } else if (cell instanceof Row.Fault) {
                faults++;
            } else if (cell == Row.UNREAD || isText(row.text(column))) {
                texts++;
                text = row.text(column);
            }
        }
        if (row.sumsCellsAbove()) {
            return judgeFormula(row, texts, faults > 0);
        }
        TotalLabel label = texts == 1 && (numbers + faults > 0 || skipsByLabel) ? TotalLabel.of(text) : null;
        if (label == null) {
            return Verdict.DATA;
        }
        ColumnSums.Covered covered = sums.coveredBy(row);
        if (isPlainlyATotal(label)) {
            return covered.addsUp() ? Verdict.TOTAL : Verdict.WRONG_SUM;
        } else if (covered.isZero()) {
            return Verdict.DATA;
        }
        return covered.rows() > 1 ? Verdict.TOTAL : Verdict.UNSURE;
    }

    /** A sum that was never calculated could only have come out as the total. */
    private Verdict judgeFormula(Row row, int texts, boolean lacksResult) throws IOException {
        ColumnSums.Covered covered = sums.coveredBy(row);
        if (texts > 1) {
            return covered.rows() > 1 ? Verdict.TOTAL : Verdict.DATA;
        }
        return covered.addsUp() || lacksResult ? Verdict.TOTAL : Verdict.WRONG_SUM;
    }

    private boolean isPlainlyATotal(TotalLabel label) throws IOException {
        String subject = label.subject();
        return subject.isEmpty() ? !label.couldBeName() : columns.hasName(subject) || sums.hasSeen(subject);
    }

    /** Not a dash or a word that stands for an empty cell. */
    private boolean isText(String text) {
        return text.chars().anyMatch(Character::isLetterOrDigit) && !isNull(text);
    }

    private boolean isNull(CharSequence text) {
        return !nulls.isEmpty() && nulls.contains(text.toString());
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
