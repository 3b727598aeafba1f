package dev.datamapper.format.table;

import dev.datamapper.format.ReadingPass;
import dev.datamapper.format.Selection;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.PathName;
import dev.datamapper.value.Shape;
import dev.datamapper.value.Struct;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The columns of one table, matched with what a mapping reads: turns rows into records. Immutable. */
public final class Columns {
    private static final int MISSING = -1;

    private final Selection selection;
    private final List<String> given;
    private final List<Row> headerRows;
    private final RepeatedHeaders repeats;
    private final String[] names;
    private final int namedWidth;
    private final boolean[] read;

    /** Those that the mapping reads, without those that only a reject or a preview shows. */
    private final int[] used;

    private final Shape shape;
    private final int[] columnOfSlot;
    private final boolean[] unnamed;

    /**
     * @param given the names, {@code ''} for a column without one
     * @param headerRows where the names come from; none if the mapping declares them
     * @throws SourceException when a needed column is missing, or a name could mean two columns
     */
    Columns(Selection selection, List<String> given, List<Row> headerRows) {
        this.selection = selection;
        this.given = given;
        this.headerRows = headerRows;
        repeats = new RepeatedHeaders(headerRows.isEmpty() ? List.of(rowOf(given)) : headerRows);
        ColumnNames naming = new ColumnNames(selection);
        names = naming.distinct(given);
        unnamed = new boolean[names.length];
        int lastNamed = 0;
        for (int column = 0; column < names.length; column++) {
            unnamed[column] = given.get(column).isEmpty();
            lastNamed = unnamed[column] ? lastNamed : column + 1;
        }
        namedWidth = lastNamed;

        int[] matched =
                matchWanted(naming, headerRows.isEmpty() ? 0 : headerRows.get(0).line());
        Shape fixed = selection.fixedShape();
        if (fixed != null) {
            columnOfSlot = matched;
            shape = fixed;
        } else {
            columnOfSlot = selection.whole() || selection.listsNames()
                    ? IntStream.range(0, names.length).toArray()
                    : IntStream.of(matched)
                            .filter(column -> column != MISSING)
                            .distinct()
                            .toArray();
            shape = new Shape(IntStream.of(columnOfSlot)
                    .mapToObj(column -> FieldName.column(names[column]))
                    .toList());
        }
        read = new boolean[names.length];
        IntStream.of(columnOfSlot).filter(column -> column != MISSING).forEach(column -> read[column] = true);
        used = IntStream.of(selection.readsWhole() ? columnOfSlot : matched)
                .filter(column -> column != MISSING)
                .toArray();
    }

    /** The columns that a mapping declares, for a file without a header row. */
    static Columns declared(Selection selection, List<TableOptions.Column> columns) {
        return new Columns(
                selection, columns.stream().map(TableOptions.Column::name).toList(), List.of());
    }

    /** The number of columns, unnamed ones at the end included. */
    public int width() {
        return names.length;
    }

    public boolean reads(int column) {
        return column < read.length ? read[column] : selection.whole();
    }

    RepeatedHeaders repeats() {
        return repeats;
    }

    boolean hasName(String name) {
        return given.stream().anyMatch(name::equalsIgnoreCase);
    }

    /** Whether a row of separated cells ends before the last column. */
    boolean isShort(Row row) {
        return row.size() < namedWidth;
    }

    /** The same columns and more unnamed ones. */
    Columns widenedTo(int width) {
        List<String> wider = new ArrayList<>(given);
        wider.addAll(Collections.nCopies(width - given.size(), ""));
        return new Columns(selection, wider, headerRows);
    }

    /** Why a row of separated cells does not fit these columns; null when it does. */
    @Nullable
    String misfit(Row row, boolean ragged) {
        int size = row.size();
        if (size < namedWidth ? ragged : size <= names.length || row.span() <= namedWidth) {
            return null;
        }
        return "the row has " + count(size, "cell") + ", but there " + (namedWidth == 1 ? "is " : "are ")
                + count(namedWidth, "column")
                + (size > namedWidth
                        ? ": a value that holds the separator must be in quotes"
                        : ": if rows leave off their last cells, set source.ragged: true");
    }

    /** Why a cell that is read has no value; null when all have one. */
    @Nullable
    String fault(Row row, Set<String> nulls) {
        for (int column : used) {
            if (row.cell(column) instanceof Row.Fault fault && !nulls.contains(fault.shown())) {
                return fault.inColumn(names[column]);
            }
        }
        return null;
    }

    /** @param keepsEmptyText whether two quotes are empty text rather than an empty cell */
    Struct record(Row row, ReadingPass reading, boolean keepsEmptyText) {
        @Nullable Object[] slots = new Object[columnOfSlot.length];
        for (int slot = 0; slot < slots.length; slot++) {
            int column = columnOfSlot[slot];
            if (column == MISSING) {
                slots[slot] = Struct.ABSENT;
            } else {
                Object cell = row.cell(column);
                Object value =
                        keepsEmptyText && cell instanceof String text ? reading.text(text) : valueOf(cell, reading);
                slots[slot] = value == null && unnamed[column] ? Struct.ABSENT : value;
            }
        }
        return new Struct(shape, slots);
    }

    /** What is known of a row that is no record, by column name. */
    Struct show(Row row) {
        Map<String, @Nullable Object> cells = new LinkedHashMap<>();
        for (int column = 0; column < row.size(); column++) {
            Object cell = row.cell(column);
            if (cell != Row.UNREAD && !(cell instanceof UnreadText) && (column < namedWidth || row.isFilled(column))) {
                cells.put(
                        column < names.length ? names[column] : ColumnNames.nameFor(column),
                        cell instanceof Row.Fault fault ? fault.shown() : cell);
            }
        }
        return Struct.of(cells);
    }

    static @Nullable Object valueOf(@Nullable Object cell, ReadingPass reading) {
        if (cell instanceof String text) {
            return text.isEmpty() ? null : reading.text(text);
        }
        return cell instanceof Row.Fault ? null : cell;
    }

    private static Row rowOf(List<String> names) {
        Row row = new Row();
        names.forEach(row::add);
        return row;
    }

    private int[] matchWanted(ColumnNames naming, long line) {
        Shape header = new Shape(Stream.of(names).map(FieldName::column).toList());
        List<Selection.Wanted> wanted = selection.wanted();
        int[] matched = new int[wanted.size()];
        boolean hasRenamed = IntStream.range(0, names.length)
                .anyMatch(column -> !unnamed[column] && !names[column].equals(given.get(column)));
        for (int slot = 0; slot < matched.length; slot++) {
            matched[slot] = columnOf(wanted.get(slot).name(), header, line);
            if (matched[slot] == MISSING && wanted.get(slot).needed()) {
                throw MissingColumns.among(selection, given, line);
            } else if (matched[slot] != MISSING && hasRenamed) {
                refuseTwin(matched[slot], naming, line);
            }
        }
        return matched;
    }

    private int columnOf(PathName name, Shape header, long line) {
        int[] found = header.bestMatches(name);
        if (found.length > 1) {
            throw SourceException.atLine(line, "the column " + Shape.ambiguity(name, names[found[0]], names[found[1]]));
        }
        return found.length == 0 ? MISSING : found[0];
    }

    /** A name that the header has twice means the first only to a mapping that also reads the second. */
    private void refuseTwin(int column, ColumnNames naming, long line) {
        String name = given.get(column);
        int next = name.equals(names[column])
                ? given.subList(column + 1, given.size()).indexOf(name)
                : -1;
        int twin = column + 1 + next;
        if (next >= 0 && !naming.isWanted(names[twin])) {
            throw SourceException.atLine(
                    line,
                    "the header has the column " + Wording.quote(name) + " twice, as columns " + (column + 1) + " and "
                            + (twin + 1) + ": read " + PathName.spell(name + " (1)") + " or "
                            + PathName.spell(names[twin]));
        }
    }

    private static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
