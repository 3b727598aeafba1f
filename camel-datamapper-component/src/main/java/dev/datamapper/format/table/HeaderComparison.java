package dev.datamapper.format.table;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Decides which of two rows is the likelier header. The earlier one keeps its place unless the later one earns it. */
final class HeaderComparison {
    private static final Pattern PLAIN_NAME = Pattern.compile("[\\p{L}_-]++(?: \\p{L}++)?");

    private final Header earlier;
    private final Header later;
    private final List<Row> rows;
    private final List<Row> below;

    private HeaderComparison(Header earlier, Header later, FirstRows sample) {
        this.earlier = earlier;
        this.later = later;
        this.rows = sample.rows();
        this.below = later.rowsAboveNotes(sample);
    }

    static boolean laterWins(Header earlier, Header later, FirstRows sample) {
        if (later.needed() < earlier.needed()) {
            return false;
        }
        HeaderComparison contest = new HeaderComparison(earlier, later, sample);
        if (later.needed() > earlier.needed()) {
            return !contest.matchesByChance();
        } else if (later.optional() > earlier.optional()) {
            // A title such as "Currency,EUR" may hold an optional column's name, but it is much the shorter row.
            return later.filled() * 2 > earlier.filled() && !contest.matchesByChance();
        } else if (later.optional() < earlier.optional()) {
            return later.filled() > earlier.filled() * 2 && contest.winsByLooks();
        }
        return contest.winsByLooks();
    }

    /** Whether a single value of a table happens to be spelled like a column that the mapping reads. */
    private boolean matchesByChance() {
        if (later.matches() > 1 || later.filled() > earlier.filled() || !followsTable()) {
            return false;
        }
        return !RowClassifier.areNames(later.row())
                || !(later.row().isAfterGap() || RowClassifier.headsFigures(later.row(), below));
    }

    private boolean winsByLooks() {
        if (later.filled() < earlier.filled()) {
            return false;
        } else if (later.filled() == earlier.filled()) {
            return later.filled() > 1
                    && (later.row().isAfterGap() || RowClassifier.isLabelled(earlier.row()))
                    && isLabelWithValue(earlier.row())
                    && !isLabelWithValue(later.row())
                    && RowClassifier.figuresOf(later.row()).length == 0
                    && RowClassifier.headsFigures(later.row(), below);
        }
        boolean belowTitle = earlier.filled() == 1 || isLabelWithValue(earlier.row());
        if (!RowClassifier.areNames(later.row())) {
            // Perhaps data without a header. It wins only so that the doubt is reported.
            boolean hasWords =
                    RowClassifier.figuresOf(later.row()).length < later.row().filled();
            return belowTitle
                    && earlier.matches() == 0
                    && hasWords
                    && !followsTable()
                    && !passesEqual()
                    && fitsRowsBelow();
        } else if (later.matches() > 0 && !followsTable()) {
            return true;
        } else if (passesEqual() && !later.row().isAfterGap() && !RowClassifier.headsFigures(later.row(), below)) {
            return false;
        } else if (couldBeRecordOfEarlier()) {
            return false;
        } else if (below.isEmpty()) {
            boolean standsApart = later.row().isAfterGap() && later.filled() > earlier.filled() + 1;
            return (belowTitle || standsApart) && !followsTable();
        }
        boolean isSetOff = RowClassifier.isLabelled(earlier.row())
                || (belowTitle && (later.row().isAfterGap() || RowClassifier.headsFigures(later.row(), below)));
        return fitsRowsBelow() || headsSparseRows() || (isSetOff && !followsTable());
    }

    /** Whether a row of words follows right on a first row of plain names, and nothing below shows it to be the header. */
    private boolean couldBeRecordOfEarlier() {
        Row first = earlier.row();
        return later.index() == 1
                && first.filled() > 1
                && IntStream.range(0, first.span())
                        .allMatch(at -> PLAIN_NAME.matcher(first.text(at)).matches())
                && !later.row().isAfterGap()
                && !RowClassifier.headsFigures(later.row(), below);
    }

    /** Whether it names columns of figures, in a table that is wider than the earlier row only here and there. */
    private boolean headsSparseRows() {
        Row first = earlier.row();
        boolean earlierFits = earlier.filled() * 2 > later.filled()
                && RowClassifier.areNames(first)
                && (first.filled() == first.span()
                        || first.text(first.span() - 1).chars().noneMatch(Character::isDigit))
                && RowClassifier.areMostlyFigures(below, first.span() - 1)
                && below.stream().filter(row -> row.span() == first.span()).count() * 2 >= below.size();
        return !earlierFits
                && below.stream().anyMatch(row -> Header.filled(row) > earlier.filled())
                && RowClassifier.headsFigures(later.row(), below)
                && !followsTable();
    }

    /** Whether a row between the two is as full as the later one, which is then just another of its kind. */
    private boolean passesEqual() {
        return rows.subList(earlier.index(), later.index()).stream()
                .anyMatch(row -> Header.filled(row) >= later.filled() && !RowClassifier.isLabelled(row));
    }

    private boolean followsTable() {
        return TitleCheck.startOfTable(rows, later.index()) != null;
    }

    /** Whether most rows below need more columns than the earlier row names. */
    private boolean fitsRowsBelow() {
        Row first = earlier.row();
        boolean isTitle = isLabelWithValue(first);
        long wider = below.stream()
                .filter(row -> row.span() > first.span()
                        || (row.size() > first.size()
                                && row.size() == later.row().size())
                        || (isTitle && Header.filled(row) > earlier.filled()))
                .count();
        return RowClassifier.isLabelled(first) ? wider > 0 : wider * 2 > below.size();
    }

    private static boolean isLabelWithValue(Row row) {
        return RowClassifier.isLabelled(row) || (!RowClassifier.areNames(row) && !RowClassifier.isFigure(row, 0));
    }
}
