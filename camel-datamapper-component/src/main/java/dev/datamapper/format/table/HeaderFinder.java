package dev.datamapper.format.table;

import dev.datamapper.format.Selection;
import dev.datamapper.problem.SourceException;
import dev.datamapper.value.Key;
import dev.datamapper.value.Name;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the header among a table's first rows, by the columns that one selection reads. Shared by all threads. */
public final class HeaderFinder {
    /**
     * A row as a candidate for the header.
     *
     * @param index its place in the sample
     * @param needed how many of the needed columns it holds
     * @param optional how many of the other columns that the mapping reads
     * @param filled its cells that are not empty; the first always counts
     */
    public record Header(int index, Row row, int needed, int optional, int filled) {
        public int matches() {
            return needed + optional;
        }
    }

    private record Known(Header header, Columns columns) {}

    private final Selection selection;
    private final Map<String, List<Selection.Wanted>> wantedByFoldedName;
    private final long neededCount;

    /** No cell beyond this is one of the names, however it is spaced. Under a wrong separator, whole lines are cells. */
    private final int longestHeading;

    /** A vendor's files have the same header time after time. */
    private volatile @Nullable Known latest;

    HeaderFinder(Selection selection) {
        this.selection = selection;
        wantedByFoldedName = selection.wanted().stream()
                .collect(Collectors.groupingBy(wanted -> Name.fold(wanted.name().local())));
        longestHeading = 2
                        * wantedByFoldedName.keySet().stream()
                                .mapToInt(String::length)
                                .max()
                                .orElse(0)
                + 16;
        neededCount =
                selection.wanted().stream().filter(Selection.Wanted::needed).count();
    }

    /** The row that is most likely the header, even if it lacks columns; null when all rows are empty. */
    public @Nullable Header find(Sample sample) {
        List<Row> rows = sample.rows();
        Header best = null;
        for (int index = 0; index < rows.size(); index++) {
            Row row = rows.get(index);
            int filled = filled(row);
            boolean settled = best != null && isComplete(best) && best.matches() > 0 && filled <= best.filled();
            if (filled > 0 && !settled) {
                Header candidate = judge(index, row, filled);
                best = best == null || beats(candidate, best) ? candidate : best;
            }
        }
        return best;
    }

    /** Whether it holds every needed column. */
    public boolean isComplete(Header header) {
        return header.needed() == neededCount;
    }

    /** @throws SourceException when the header lacks a needed column, or has one twice */
    public Columns columnsOf(Header header) {
        Row row = header.row();
        Known known = latest;
        if (known == null || !known.header().row().hasSameCells(row)) {
            List<String> names =
                    IntStream.range(0, row.size()).mapToObj(row::text).toList();
            known = new Known(header, new Columns(selection, names, row.line()));
            latest = known;
        }
        return known.columns();
    }

    private Header judge(int index, Row row, int filled) {
        Known known = latest;
        if (known != null && known.header().row().hasSameCells(row)) {
            return new Header(
                    index, row, known.header().needed(), known.header().optional(), filled);
        }
        if (wantedByFoldedName.isEmpty()) {
            return new Header(index, row, 0, 0, filled);
        }
        Set<Selection.Wanted> found = new HashSet<>();
        for (int column = 0; column < row.size(); column++) {
            String name = row.isFilled(column) ? row.text(column) : Columns.nameFor(column);
            if (name.length() > longestHeading) {
                continue;
            }
            for (Selection.Wanted wanted : wantedByFoldedName.getOrDefault(Name.fold(name), List.of())) {
                if (wanted.name().match(Key.column(name)) != Name.Match.NONE) {
                    found.add(wanted);
                }
            }
        }
        int needed = (int) found.stream().filter(Selection.Wanted::needed).count();
        return new Header(index, row, needed, found.size() - needed, filled);
    }

    private static boolean beats(Header later, Header earlier) {
        if (later.needed() != earlier.needed()) {
            return later.needed() > earlier.needed();
        }
        if (later.optional() != earlier.optional()) {
            // A title such as "Currency,EUR" may hold an optional column's name, but it is much the shorter row.
            return later.optional() > earlier.optional()
                    ? later.filled() * 2 > earlier.filled()
                    : later.filled() > earlier.filled() * 2 && outgrows(later, earlier);
        }
        return later.matches() > 0 ? later.filled() > earlier.filled() : outgrows(later, earlier);
    }

    /** With no name to go by the fuller row wins, unless it is plainly data: a stray cell must not turn records into titles. */
    private static boolean outgrows(Header later, Header earlier) {
        if (later.filled() <= earlier.filled()) {
            return false;
        }
        int figures = figures(later.row());
        boolean earlierCouldBeHeader = figures(earlier.row()) == 0 && earlier.filled() * 2 > later.filled();
        return figures == 0 || (figures < later.filled() && !earlierCouldBeHeader);
    }

    private static int filled(Row row) {
        int filled = 0;
        for (int column = 0; column < row.size(); column++) {
            filled += row.isFilled(column) ? 1 : 0;
        }
        return filled > 0 && !row.isFilled(0) ? filled + 1 : filled;
    }

    /** The cells that hold digits and no letter: numbers and dates. */
    private static int figures(Row row) {
        return (int) IntStream.range(0, row.size())
                .mapToObj(row::text)
                .filter(text -> text.chars().anyMatch(Character::isDigit)
                        && text.chars().noneMatch(Character::isLetter))
                .count();
    }
}
