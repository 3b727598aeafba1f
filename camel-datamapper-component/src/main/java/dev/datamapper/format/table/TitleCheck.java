package dev.datamapper.format.table;

import dev.datamapper.problem.SourceException;
import dev.datamapper.value.PathName;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Judges the rows above a header, which are left out only if they are plainly titles. */
final class TitleCheck {
    private TitleCheck() {}

    /** @throws SourceException when rows of data would be lost as titles */
    static void check(List<Row> rows, Header header, HeaderFinder finder) {
        Row names = header.row();
        for (int index = 0; index < header.index(); index++) {
            Row row = rows.get(index);
            // Right above it may stand the same columns under names that the mapping does not use.
            if (isEarlierForm(row, names, finder) && (index + 1 < header.index() || finder.holdsNeededColumns(row))) {
                throw RepeatedHeaders.changed(row.line(), names.line());
            }
        }
        Row top = startOfTable(rows, header.index());
        if (top != null && (header.needed() == 0 || finder.holdsNeededColumns(top))) {
            throw new SourceException("the header could be on line " + top.line() + " or on line " + names.line()
                    + ", since the rows between them could be a table: set source.headerRow");
        } else if (header.matches() == 0 && header.rows().size() == 1 && !RowClassifier.areNames(names)) {
            throw new SourceException(
                    "line " + names.line() + " looks like data, and the rows above it like titles: set"
                            + " source.headerRow, or source.columns and source.skipFirst if there is no header row");
        }
    }

    /** The first row of what could be a table above the row at this index; null where all look like titles. */
    static @Nullable Row startOfTable(List<Row> rows, int index) {
        Row header = rows.get(index);
        List<Row> above =
                rows.subList(0, index).stream().filter(row -> row.span() > 0).toList();
        if (above.size() > 1 && above.stream().allMatch(row -> row.span() == 1)) {
            return isList(above, header, rows.subList(index + 1, rows.size())) ? above.get(0) : null;
        }
        for (int start = 0; start < above.size(); ) {
            Row top = above.get(start);
            int end = start + 1;
            while (top.filled() > 1 && end < above.size() && standsUnder(above.get(end), top, header)) {
                end++;
            }
            if (end - start > 1 && isTable(above.subList(start, end), header)) {
                return top;
            }
            start = end;
        }
        return null;
    }

    private static boolean standsUnder(Row row, Row top, Row header) {
        if (row.span() > top.span() && (RowClassifier.isLabelled(top) || !RowClassifier.areNames(top))) {
            return false;
        }
        return row.filled() > 1
                ? row.span() <= top.span() || row.span() < header.span()
                : row.size() == top.size() && row.size() < header.size();
    }

    private static boolean isTable(List<Row> rows, Row header) {
        Row top = rows.get(0);
        List<Row> rest = rows.subList(1, rows.size());
        if (RowClassifier.isLabelled(top)
                || rest.stream().filter(RowClassifier::isLabelled).count() * 2 >= rest.size()) {
            return false;
        } else if (!RowClassifier.areNames(top)) {
            return RowClassifier.areMostlyFigures(rows, 0);
        }
        boolean areLabelsWithValues = top.span() == 2
                && header.isAfterGap()
                && !RowClassifier.areMostlyFigures(rest, 1)
                && rest.stream().anyMatch(row -> RowClassifier.isFigure(row, 1));
        return !areLabelsWithValues;
    }

    /** Whether rows of one cell could be a table of one column. */
    private static boolean isList(List<Row> rows, Row header, List<Row> below) {
        List<Row> values = rows.subList(1, rows.size());
        if (values.stream().anyMatch(RowClassifier::isLabelled)) {
            return false;
        } else if (values.size() > 2 && RowClassifier.areMostlyFigures(values, 0)) {
            return true;
        }
        return !header.isAfterGap()
                && !RowClassifier.headsFigures(header, below)
                && (values.size() > 2
                        || values.stream().noneMatch(row -> row.text(0).contains(" ")));
    }

    /** Whether the row is the same header, before columns were added or changed. */
    private static boolean isEarlierForm(Row row, Row header, HeaderFinder finder) {
        Set<String> names = IntStream.range(0, header.size())
                .mapToObj(column -> PathName.fold(header.text(column)))
                .collect(Collectors.toSet());
        int[] shared = IntStream.range(0, row.size())
                .filter(column -> row.isFilled(column) && names.contains(PathName.fold(row.text(column))))
                .toArray();
        long inPlace = IntStream.of(shared)
                .filter(column -> row.text(column).equals(header.text(column)))
                .count();
        return shared.length > 1
                && RowClassifier.areNames(row)
                && (inPlace > 1 || (shared.length * 2 > row.filled() && finder.holdsNeededColumns(row)));
    }
}
