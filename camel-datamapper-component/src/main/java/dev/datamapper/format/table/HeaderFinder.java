package dev.datamapper.format.table;

import dev.datamapper.format.Selection;
import dev.datamapper.problem.SourceException;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.PathName;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds the header among a table's first rows: by the columns that one selection reads, and else by what the rows look
 * like. Shared by all threads.
 */
public final class HeaderFinder {
    private record Known(Header header, Columns columns) {}

    private final Selection selection;
    private final TableOptions.HeaderPlace place;
    private final boolean openEnded;
    private final ColumnNames columnNames;
    private final Map<String, List<Selection.Wanted>> wantedByFoldedName;
    private final long neededCount;

    /** No cell beyond this is one of the names, however it is spaced. Under a wrong separator, whole lines are cells. */
    private final int longestHeading;

    /** A vendor's files have the same header time after time. */
    private volatile @Nullable Known latest;

    /** @param openEnded whether there are unnamed columns beyond the header's last cell */
    HeaderFinder(Selection selection, TableOptions.HeaderPlace place, boolean openEnded) {
        this.selection = selection;
        this.place = place;
        this.openEnded = openEnded;
        columnNames = new ColumnNames(selection);
        wantedByFoldedName = selection.wanted().stream()
                .collect(Collectors.groupingBy(
                        wanted -> PathName.fold(wanted.name().local())));
        longestHeading = 2
                        * wantedByFoldedName.keySet().stream()
                                .mapToInt(String::length)
                                .max()
                                .orElse(0)
                + 16;
        neededCount =
                selection.wanted().stream().filter(Selection.Wanted::needed).count();
    }

    /** The likeliest header, even if it lacks columns or is in doubt; null when no row could be it. */
    public @Nullable Header find(FirstRows sample) throws IOException {
        List<Row> rows = sample.rows();
        if (place.line() > 0) {
            for (int index = 0; index < rows.size(); index++) {
                if (rows.get(index).line() == place.line() && rows.get(index).span() > 0) {
                    return stackedAt(index, sample);
                }
            }
            return null;
        }
        Header best = null;
        int bestFilled = 0;
        for (int index = 0; index < rows.size(); index++) {
            boolean settled = best != null && isComplete(best) && best.matches() > 0;
            if (settled && rows.get(index).size() <= bestFilled) {
                continue;
            }
            int filled = Header.filled(rows.get(index));
            if (filled > (settled ? bestFilled : 0)) {
                Header candidate = judge(index, rows.subList(index, index + 1), rows.get(index));
                if (best == null || HeaderComparison.laterWins(best, candidate, sample)) {
                    best = candidate;
                    bestFilled = filled;
                }
            }
        }
        return best == null || place.rows() == 1 ? best : stackedAround(best, sample);
    }

    /** Whether it holds every needed column. */
    public boolean isComplete(Header header) {
        return header.needed() == neededCount;
    }

    /** @throws SourceException when the header lacks a needed column, has one twice, or stands below rows of data */
    public Columns columnsOf(Header header, FirstRows sample) {
        Known known = latest;
        if (known == null || !hasSameRows(known.header(), header)) {
            List<String> given = columnNames.givenBy(header.row(), openEnded);
            if (!isComplete(header)) {
                throw MissingColumns.inHeader(selection, given, header, sample);
            }
            List<Row> rows = List.copyOf(header.rows());
            known = new Known(
                    new Header(0, rows, header.row(), header.needed(), header.optional()),
                    new Columns(selection, given, rows));
            latest = known;
        }
        if (place.line() == 0 && header.index() > 0) {
            TitleCheck.check(sample.rows(), header, this);
        }
        return known.columns();
    }

    boolean holdsNeededColumns(Row row) {
        return isComplete(judge(0, List.of(row), row));
    }

    /** The rows around the likeliest single one, unless others give more of the mapping's columns. */
    private Header stackedAround(Header single, FirstRows sample) throws IOException {
        List<Row> rows = sample.rows();
        int start = single.index();
        for (int more = 1; more < place.rows() && start > 0 && !rows.get(start).isAfterGap(); more++) {
            int next = single.index() + place.rows() - more;
            boolean dataFollows = next >= rows.size() || !RowClassifier.areNames(rows.get(next));
            start -= dataFollows || Header.filled(rows.get(start - 1)) > 1 ? 1 : 0;
        }
        Header best = stackedAt(start, sample);
        for (int index = 0; index + place.rows() <= rows.size(); index++) {
            Header candidate = stackedAt(index, sample);
            best = candidate.matches() > best.matches() ? candidate : best;
        }
        return best;
    }

    private Header stackedAt(int index, FirstRows sample) throws IOException {
        List<Row> rows = sample.rows()
                .subList(index, Math.min(index + place.rows(), sample.rows().size()));
        return judge(index, rows, rows.size() == 1 ? rows.get(0) : MultiRowHeader.join(rows, sample.sheet()));
    }

    private Header judge(int index, List<Row> rows, Row names) {
        Known known = latest;
        if (known != null && known.header().row().hasSameCells(names)) {
            return new Header(
                    index, rows, names, known.header().needed(), known.header().optional());
        } else if (wantedByFoldedName.isEmpty()) {
            return new Header(index, rows, names, 0, 0);
        }
        Set<Selection.Wanted> found = new HashSet<>();
        for (String name : columnNames.distinct(columnNames.givenBy(names, openEnded))) {
            if (name.length() > longestHeading) {
                continue;
            }
            for (Selection.Wanted wanted : wantedByFoldedName.getOrDefault(PathName.fold(name), List.of())) {
                if (wanted.name().match(FieldName.column(name)) != PathName.Match.NONE) {
                    found.add(wanted);
                }
            }
        }
        int needed = (int) found.stream().filter(Selection.Wanted::needed).count();
        return new Header(index, rows, names, needed, found.size() - needed);
    }

    private static boolean hasSameRows(Header one, Header other) {
        boolean same = one.row().hasSameCells(other.row())
                && one.rows().size() == other.rows().size();
        for (int index = 1; same && index < one.rows().size(); index++) {
            same = one.rows().get(index).hasSameCells(other.rows().get(index));
        }
        return same;
    }
}
