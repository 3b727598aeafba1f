package dev.datamapper.format.table;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells the total rows of one table from its data, by their labels and their sums. */
final class TotalFinder {
    enum Verdict {
        DATA,
        TOTAL,
        /** Labelled as a total, though it does not add up. */
        WRONG_SUM,
        /** It adds up, but so may a record by chance, such as a second product at the price of the first. */
        UNSURE,
        /** It may sum up the rows above it, and the rows below must tell. */
        WAITS
    }

    /** So many digits do not agree by chance. */
    private static final int TELLING_DIGITS = 4;

    /** Nor is a record by chance the sum of so many others. */
    private static final int TELLING_ROWS = 4;

    /** In 10, 20, 30, the third is the sum of the others only because it counts on. */
    private static final double THIRD_STEP = 1.5;

    /** A company, or a kind of measurement. */
    private static final Pattern ALSO_A_VALUE = Pattern.compile("(?i)total|sum");

    private static final Pattern LABEL_WITH_NUMBER = Pattern.compile("([^:=]++)[:=]\\h*+(.++)");

    private final ColumnSums sums;
    private final Columns columns;
    private final TotalCells rowCells;
    private final TotalScreen screen;
    private final boolean skipsByLabel;
    private final RoughNumber figure = new RoughNumber();

    /** Whether a word such as {@code Average} has proved to name a record here. */
    private boolean hasRecordsNamedLikeSummaries;

    private boolean hasSubtotals;
    private boolean hasTotalsBesideText;
    private boolean hasUnlabelledRecords;
    private boolean hasUnlabelledSum;
    private boolean hasUnlabelledTotals;

    /** Whether more speaks for the waiting rows than one figure that may agree by chance. */
    private boolean areLikelyTotals;

    /** A total adds up without a row of zeros, whatever that is. */
    private boolean isZeroWaiting;

    private int waiting;

    /** How many records stand above the latest total or summary. */
    private long rowsAboveSummary = -1;

    TotalFinder(
            ColumnSums sums,
            Columns columns,
            List<Row> firstRows,
            Set<String> nulls,
            TableOptions.@Nullable TotalRows option) {
        this.sums = sums;
        this.columns = columns;
        this.rowCells = new TotalCells(sums, nulls);
        this.screen = new TotalScreen(firstRows, rowCells);
        this.skipsByLabel = option == TableOptions.TotalRows.SKIP;
    }

    Verdict judge(Row row) throws IOException {
        if (!row.sumsCellsAbove() && !screen.mayBeLabelled(row)) {
            return Verdict.DATA;
        }
        Verdict verdict = judgeClosely(row);
        if (verdict == Verdict.DATA) {
            return verdict;
        } else if (verdict == Verdict.WAITS) {
            areLikelyTotals |= ++waiting > 1;
            return verdict;
        }
        endSummary();
        hasSubtotals |= verdict == Verdict.TOTAL;
        return skipsByLabel ? Verdict.TOTAL : verdict;
    }

    /** The verdict on the rows that wait, unless the next may be another of them, or a note. */
    Verdict judgeAbove(Row next) throws IOException {
        Verdict withoutThem = RowClassifier.figuresOf(next).length == 0 ? Verdict.WAITS : judgeLabelled(next);
        if (withoutThem == Verdict.WAITS && waiting < Statistic.values().length) {
            return withoutThem;
        }
        return withoutThem == Verdict.TOTAL ? endWaiting(Verdict.TOTAL) : judgeAboveRecord();
    }

    Verdict judgeAboveRecord() throws IOException {
        return endWaiting(areLikelyTotals ? Verdict.UNSURE : Verdict.DATA);
    }

    Verdict judgeAtEnd() throws IOException {
        return endWaiting(areLikelyTotals ? Verdict.TOTAL : Verdict.UNSURE);
    }

    private Verdict endWaiting(Verdict verdict) throws IOException {
        waiting = 0;
        isZeroWaiting = false;
        areLikelyTotals = false;
        if (verdict == Verdict.DATA) {
            return verdict;
        }
        endSummary();
        return skipsByLabel ? Verdict.TOTAL : verdict;
    }

    /** What a labelled row would be if the waiting rows were no records. */
    private Verdict judgeLabelled(Row row) throws IOException {
        TotalCells.Sorted cells = rowCells.sort(row);
        TotalLabel label =
                cells.texts().size() == 1 ? TotalLabel.of(row.text(cells.texts().get(0))) : null;
        if (label == null) {
            return Verdict.DATA;
        } else if (label.statistic() != null) {
            return judgeSummary(cells, label, label.statistic());
        }
        // A total of more than the latest group may as well be that of the group with them.
        ColumnSums.Covered covered = sums.coveredBy(cells.numbers());
        return isPlainlyATotal(label) && !isZeroWaiting && covered.rows() == sums.rows() - Math.max(0, rowsAboveSummary)
                ? Verdict.TOTAL
                : Verdict.DATA;
    }

    private void endSummary() throws IOException {
        sums.mark();
        rowsAboveSummary = sums.rows();
    }

    private Verdict judgeClosely(Row row) throws IOException {
        TotalCells.Sorted cells = rowCells.sort(row);
        List<Integer> texts = cells.texts();
        if (row.sumsCellsAbove()) {
            return judgeFormula(cells);
        } else if (texts.size() > 1) {
            return judgeBesideOtherText(row, cells);
        } else if (texts.isEmpty()) {
            return rowCells.isText(row.text(screen.keyColumn())) ? Verdict.DATA : judgeUnlabelled(row, cells);
        }
        String text = row.text(texts.get(0));
        if (cells.numbers().filled() + cells.faults() == 0) {
            return skipsByLabel || (row.filled() == 1 && columns.width() > 1) ? judgeLoneText(text) : Verdict.DATA;
        }
        TotalLabel label = TotalLabel.of(text);
        if (label == null) {
            return Verdict.DATA;
        } else if (label.statistic() != null) {
            return judgeSummary(cells, label, label.statistic());
        }
        ColumnSums.Covered covered = sums.coveredBy(cells.numbers());
        sums.forgetMarksWithin(covered);
        if (isPlainlyATotal(label)) {
            return covered.addsUp() ? Verdict.TOTAL : cells.units() == 0 ? Verdict.WRONG_SUM : Verdict.DATA;
        } else if (covered.isZero()) {
            return Verdict.DATA;
        }
        return covered.rows() > 1 || hasSubtotals ? Verdict.TOTAL : Verdict.UNSURE;
    }

    /** A record may lack its name too, so only the figures can tell. */
    private Verdict judgeUnlabelled(Row row, TotalCells.Sorted cells) throws IOException {
        // A whole number in front is the record's id if it counts on, or stands alone.
        boolean hasId = figure.read(row.cell(0))
                && figure.decimals() <= 0
                && (!cells.numbers().isFilled(0) || cells.numbers().filled() == 1);
        ColumnSums.Covered covered = hasId ? ColumnSums.Covered.NOTHING : sums.coveredBy(cells.numbers());
        // Where the rows before it cancel out, it only repeats one amount.
        long rows = covered.addsUp() && sums.isLatestTimes(1, cells.numbers()) ? 1 : covered.rows();
        int digits = covered.digits();
        boolean isPlausible = rows > 1 && hasUnitsOfRowsAbove(row, rows);
        boolean isSure = isPlausible && digits >= TELLING_DIGITS;
        boolean isLikely = isPlausible && rows >= TELLING_ROWS && digits > 1;
        if (hasUnlabelledRecords) {
            // Among many, one will agree by chance.
            return isSure || isLikely ? Verdict.WAITS : Verdict.DATA;
        } else if (isSure || (hasUnlabelledTotals && digits > 0 && (rows > 1 || digits >= TELLING_DIGITS))) {
            hasUnlabelledTotals = true;
            return Verdict.TOTAL;
        } else if (hasUnlabelledTotals && digits > 0) {
            return Verdict.UNSURE;
        } else if (digits == 0
                || (rows == 1 && digits < 3)
                || (rows == 2 && sums.isLatestTimes(THIRD_STEP, cells.numbers()))) {
            hasUnlabelledRecords = true;
            return Verdict.DATA;
        }
        boolean isSecond = hasUnlabelledSum && rows > 1;
        hasUnlabelledSum = rows > 1;
        areLikelyTotals = !isSecond && (isLikely || rowsAboveSummary == sums.rows());
        return isSecond ? Verdict.UNSURE : Verdict.WAITS;
    }

    /** A currency or a mark that not all of them have is a record's own. */
    private boolean hasUnitsOfRowsAbove(Row row, long rows) throws IOException {
        for (int column = 0; column < row.size(); column++) {
            Object cell = row.cell(column);
            if (rowCells.isText(row.text(column)) && !figure.readQuantity(cell) && sums.rowsWith(column, cell) < rows) {
                return false;
            }
        }
        return true;
    }

    /** {@code Average} is also a grade, and {@code Max} a name whose number may well equal another. */
    private Verdict judgeSummary(TotalCells.Sorted cells, TotalLabel label, Statistic statistic) throws IOException {
        String subject = label.subject();
        if (!subject.isEmpty() && !columns.hasName(subject) && (label.couldBeName() || !sums.hasSeen(subject))) {
            return Verdict.DATA;
        }
        ColumnSums.Covered covered = sums.summarizedBy(cells.numbers(), statistic);
        boolean followsSummary = rowsAboveSummary == sums.rows();
        if (followsSummary && !label.couldBeName()) {
            return covered.addsUp() ? Verdict.TOTAL : Verdict.UNSURE;
        } else if (waiting > 0 && statistic == Statistic.OTHER) {
            return Verdict.WAITS;
        } else if (covered.rows() < 2 || covered.digits() == 0 || hasRecordsNamedLikeSummaries) {
            hasRecordsNamedLikeSummaries = true;
            return Verdict.DATA;
        }
        boolean isTelling = statistic == Statistic.COUNT
                ? covered.rows() >= TELLING_ROWS
                : statistic == Statistic.AVERAGE
                        && covered.digits() >= TELLING_DIGITS
                        && !sums.isLatestTimes(1, cells.numbers());
        if (isTelling) {
            return Verdict.TOTAL;
        }
        areLikelyTotals |= followsSummary;
        isZeroWaiting = waiting == 0 && covered.isZero();
        return Verdict.WAITS;
    }

    /** {@code Total,Paris,20} is a supplier, but a total too may have its date or its group beside the label. */
    private Verdict judgeBesideOtherText(Row row, TotalCells.Sorted cells) throws IOException {
        int label = cells.labelAmongTexts();
        if (label == TotalCells.NO_LABEL || cells.numbers().filled() == 0) {
            return Verdict.DATA;
        }
        List<Integer> words = cells.texts().stream()
                .filter(column -> column != label && !RowClassifier.isPeriod(row, column))
                .toList();
        boolean couldBeValue = ALSO_A_VALUE.matcher(row.text(label)).matches();
        ColumnSums.Covered covered = sums.coveredBy(cells.numbers());
        if (covered.isZero()) {
            return hasTotalsBesideText && (covered.addsUp() || !couldBeValue) ? Verdict.UNSURE : Verdict.DATA;
        }
        boolean isLikely = hasTotalsBesideText
                || !couldBeValue
                || covered.digits() >= TELLING_DIGITS
                || (!words.isEmpty() && endsItsGroup(row, words.get(words.size() - 1), label, covered.rows()));
        hasTotalsBesideText |= isLikely && (covered.rows() > 1 || !couldBeValue);
        if (!words.isEmpty()) {
            return isLikely ? Verdict.UNSURE : Verdict.DATA;
        } else if (!couldBeValue) {
            return Verdict.TOTAL;
        }
        areLikelyTotals |= isLikely && covered.rows() > 1;
        return isLikely || covered.rows() > 1 ? Verdict.WAITS : Verdict.DATA;
    }

    /** Whether it is {@code North,Total,30}, and the rows that it adds up are of North. */
    private boolean endsItsGroup(Row row, int group, int label, long rows) throws IOException {
        return group < label && rows > 1 && rows <= sums.rowsWith(group, row.cell(group));
    }

    /** A label may have its number in the same cell: {@code Total records: 2}. */
    private Verdict judgeLoneText(String text) throws IOException {
        Matcher parts = LABEL_WITH_NUMBER.matcher(text);
        boolean hasNumber = parts.matches() && figure.read(parts.group(2));
        TotalLabel label = TotalLabel.of(hasNumber ? parts.group(1) : text);
        if (label == null || !(hasNumber || skipsByLabel) || !isPlainlyATotal(label)) {
            return Verdict.DATA;
        }
        Row number = new Row();
        number.add(hasNumber ? parts.group(2) : null);
        if (label.statistic() != null) {
            return label.statistic() == Statistic.COUNT
                            && hasNumber
                            && sums.summarizedBy(number, Statistic.COUNT).addsUp()
                    ? Verdict.TOTAL
                    : Verdict.DATA;
        }
        return sums.coveredBy(number).addsUp() ? Verdict.TOTAL : Verdict.WRONG_SUM;
    }

    /** A sum that was never calculated could only have come out as the total. */
    private Verdict judgeFormula(TotalCells.Sorted cells) throws IOException {
        ColumnSums.Covered covered = sums.coveredBy(cells.numbers());
        if (cells.texts().size() > 1) {
            return covered.rows() > 1 ? Verdict.TOTAL : Verdict.DATA;
        }
        return covered.addsUp() || cells.faults() > 0 ? Verdict.TOTAL : Verdict.WRONG_SUM;
    }

    private boolean isPlainlyATotal(TotalLabel label) throws IOException {
        String subject = label.subject();
        return subject.isEmpty() ? !label.couldBeName() : columns.hasName(subject) || sums.hasSeen(subject);
    }
}
