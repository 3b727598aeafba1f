package dev.datamapper.format.table;

import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.Reading;
import dev.datamapper.format.Selection;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.Key;
import dev.datamapper.value.Name;
import dev.datamapper.value.Shape;
import dev.datamapper.value.Struct;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The columns of one table, matched with what a mapping reads: turns rows into records. Immutable. */
public final class Columns {
    private static final int MISSING = -1;

    private final Selection selection;
    private final List<String> given;
    private final String[] names;
    private final int namedWidth;
    private final boolean[] read;
    private final Shape shape;
    private final int[] columnOfSlot;
    private final boolean[] unnamed;

    /**
     * @param given the names, {@code ''} for a column without one
     * @param line the header's line, for messages
     * @throws SourceException when a needed column is missing, or a name could mean two columns
     */
    Columns(Selection selection, List<String> given, long line) {
        this.selection = selection;
        this.given = given;
        names = distinctNames(given);
        unnamed = new boolean[names.length];
        int lastNamed = 0;
        for (int column = 0; column < names.length; column++) {
            unnamed[column] = given.get(column).isEmpty();
            lastNamed = unnamed[column] ? lastNamed : column + 1;
        }
        namedWidth = lastNamed;

        int[] matched = matchWanted(line);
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
                    .mapToObj(column -> Key.column(names[column]))
                    .toList());
        }
        read = new boolean[names.length];
        IntStream.of(columnOfSlot).filter(column -> column != MISSING).forEach(column -> read[column] = true);
    }

    /** The columns that a mapping declares, for a file without a header row. */
    static Columns declared(Selection selection, List<ReadOptions.Column> columns) {
        return new Columns(
                selection, columns.stream().map(ReadOptions.Column::name).toList(), 0);
    }

    /** The name of a column that has none, by its index. */
    static String nameFor(int column) {
        return "Column" + (column + 1);
    }

    /** The number of columns, unnamed ones at the end included. */
    public int width() {
        return names.length;
    }

    public boolean reads(int column) {
        return column < read.length ? read[column] : selection.whole();
    }

    /** Whether these characters could be the column's name, so that a cell which nobody reads is worth comparing. */
    public boolean resemblesName(int column, char first, int length) {
        return column < names.length
                && given.get(column).length() == length
                && given.get(column).charAt(0) == first;
    }

    /** The same columns and more unnamed ones. */
    Columns widenedTo(int width) {
        List<String> wider = new ArrayList<>(given);
        wider.addAll(Collections.nCopies(width - given.size(), ""));
        return new Columns(selection, wider, 0);
    }

    /** Why a row of separated cells does not fit these columns; null when it does. */
    @Nullable
    String misfit(Row row) {
        int size = row.size();
        if (size >= namedWidth && (size <= names.length || row.span() <= namedWidth)) {
            return null;
        }
        return "the row has " + count(size, "cell") + ", but there " + (namedWidth == 1 ? "is " : "are ")
                + count(namedWidth, "column")
                + (size > namedWidth ? ": a value that holds the separator must be in quotes" : "");
    }

    /** Whether the row is the column names once more. The first cell may be spoilt by an appended file's mark. */
    boolean isHeader(Row row) {
        int first = namedWidth > 2 ? 1 : 0;
        for (int column = namedWidth - 1; column >= first; column--) {
            boolean same = unnamed[column]
                    ? !row.isFilled(column)
                    : row.cell(column) instanceof String text
                            && given.get(column).equals(text);
            if (!same) {
                return false;
            }
        }
        return namedWidth > 0;
    }

    /** Why a cell that is read has no value; null when all have one. */
    @Nullable
    String fault(Row row, Set<String> nulls) {
        for (int column : columnOfSlot) {
            if (column != MISSING && row.cell(column) instanceof Row.Fault fault && !nulls.contains(fault.shown())) {
                return "the cell in column " + Wording.quote(names[column]) + " " + fault.reason();
            }
        }
        return null;
    }

    /** @param keepsEmptyText whether two quotes are empty text rather than an empty cell */
    Struct record(Row row, Reading reading, boolean keepsEmptyText) {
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
            if (cell != Row.UNREAD && (column < namedWidth || row.isFilled(column))) {
                cells.put(
                        column < names.length ? names[column] : nameFor(column),
                        cell instanceof Row.Fault fault ? fault.shown() : cell);
            }
        }
        return Struct.of(cells);
    }

    static @Nullable Object valueOf(@Nullable Object cell, Reading reading) {
        if (cell instanceof String text) {
            return text.isEmpty() ? null : reading.text(text);
        }
        return cell instanceof Row.Fault ? null : cell;
    }

    /** Unnamed columns are numbered and a name that comes again is marked, so that copying a row loses no cell. */
    private static String[] distinctNames(List<String> given) {
        String[] names = new String[given.size()];
        Set<String> taken = new HashSet<>(given);
        Map<String, Integer> uses = new HashMap<>();
        for (int column = 0; column < names.length; column++) {
            String name = given.get(column);
            if (!name.isEmpty() && uses.putIfAbsent(name, 1) == null) {
                names[column] = name;
                continue;
            }
            String base = name.isEmpty() ? nameFor(column) : name;
            names[column] = base;
            while (!taken.add(names[column])) {
                names[column] = base + " (" + (uses.merge(base, 1, Integer::sum) + (name.isEmpty() ? 1 : 0)) + ")";
            }
        }
        return names;
    }

    private int[] matchWanted(long line) {
        List<Selection.Wanted> wanted = selection.wanted();
        int[] matched = new int[wanted.size()];
        List<Name> missing = new ArrayList<>();
        Shape header = new Shape(IntStream.range(0, names.length)
                .mapToObj(column -> Key.column(unnamed[column] ? names[column] : given.get(column)))
                .toList());
        for (int slot = 0; slot < matched.length; slot++) {
            matched[slot] = columnOf(wanted.get(slot).name(), header, line);
            if (matched[slot] == MISSING && wanted.get(slot).needed()) {
                missing.add(wanted.get(slot).name());
            }
        }
        if (!missing.isEmpty()) {
            throw SourceException.atLine(line, describeMissing(missing, matched));
        }
        return matched;
    }

    private int columnOf(Name name, Shape header, long line) {
        int[] found = header.bestMatches(name);
        if (found.length > 1) {
            String first = given.get(found[0]);
            String second = given.get(found[1]);
            throw SourceException.atLine(
                    line,
                    first.equals(second)
                            ? "the header has the column " + Wording.quote(first) + " twice, as columns "
                                    + (found[0] + 1) + " and " + (found[1] + 1)
                            : "the column " + Shape.ambiguity(name, first, second));
        }
        return found.length == 0 ? MISSING : found[0];
    }

    private String describeMissing(List<Name> missing, int[] matched) {
        List<String> present = given.stream().filter(name -> !name.isEmpty()).toList();
        Set<String> spare = new LinkedHashSet<>(present);
        IntStream.of(matched).filter(column -> column != MISSING).forEach(column -> spare.remove(given.get(column)));
        List<String> described = missing.stream()
                .map(name -> Wording.quote(name.written())
                        + Wording.nearest(name.local(), spare)
                                .map(near -> " (the nearest is " + Wording.quote(near) + ")")
                                .orElse(""))
                .toList();
        return (missing.size() == 1 ? "there is no column " : "there are no columns ") + String.join(", ", described)
                + "; the columns are: " + Wording.list(present);
    }

    private static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
