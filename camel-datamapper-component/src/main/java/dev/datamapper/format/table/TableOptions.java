package dev.datamapper.format.table;

import dev.datamapper.conversion.NumberLayout;
import dev.datamapper.definition.ReadOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The source options that CSV, fixed width and xlsx share.
 *
 * @param comment what a line that is left out starts with
 * @param ragged whether a row may end before its last columns
 * @param totalRows null to tell them by their sums
 * @param columns not empty for a file without a header row
 * @param terminator what the lines of layouts may end with
 * @param verbatim whether every row below the header is a record and every cell is its text, as in our own output
 */
public record TableOptions(
        Sheets sheets,
        HeaderPlace header,
        boolean trim,
        int skipFirst,
        int skipLast,
        @Nullable String comment,
        boolean ragged,
        @Nullable TotalRows totalRows,
        List<Column> columns,
        List<Layout> layouts,
        @Nullable String terminator,
        boolean verbatim) {
    public static final TableOptions DEFAULT = new TableOptions(
            Sheets.DEFAULT, HeaderPlace.DEFAULT, true, 0, 0, null, false, null, List.of(), List.of(), null, false);

    /**
     * What is read of a workbook.
     *
     * @param names empty for the one sheet that holds the columns; only {@link #ALL} for all that do
     * @param merged null to fill in text and dates, and to refuse numbers
     */
    public record Sheets(List<String> names, @Nullable Merged merged) {
        public static final String ALL = "*";
        public static final Sheets DEFAULT = new Sheets(List.of(), null);

        public boolean areSeveral() {
            return names.size() > 1 || names.contains(ALL);
        }
    }

    /**
     * Where the column names stand.
     *
     * @param line that of the first row of names; 0 to find it
     * @param rows how many rows make up the names
     */
    public record HeaderPlace(int line, int rows) {
        public static final HeaderPlace DEFAULT = new HeaderPlace(0, 1);
    }

    /** What a row with a total's label is. */
    public enum TotalRows {
        SKIP,
        DATA;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Which rows have the value of a cell that spans several. */
    public enum Merged {
        FILL,
        FIRST;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * A named column.
     *
     * @param start its first character in a fixed-width line, from 0
     * @param width 0 where only a name is given
     * @param number how it writes a number; null for text
     */
    public record Column(
            String name, int start, int width, @Nullable NumberLayout number) {
        public Column(String name, int start, int width) {
            this(name, start, width, null);
        }
    }

    /**
     * One kind of line.
     *
     * @param startsWith its marks, of which a line has one
     * @param in the indexes of the layouts whose lines may hold this one; empty at the top
     * @param givesRecords whether the source's {@code records} are its lines
     */
    public record Layout(
            String name,
            List<String> startsWith,
            List<Integer> in,
            List<Column> columns,
            boolean givesRecords,
            LineForm form) {
        /** Whether its lines give elements inside those of the layout at this index; a negative one is the top. */
        public boolean standsIn(int parent) {
            return parent < 0 ? in.isEmpty() && !form.isContinuation() : in.contains(parent);
        }
    }

    public static TableOptions of(ReadOptions options) {
        return options.values().get(TableOptions.class, DEFAULT);
    }

    public TableOptions withSheets(Sheets other) {
        return new TableOptions(
                other,
                header,
                trim,
                skipFirst,
                skipLast,
                comment,
                ragged,
                totalRows,
                columns,
                layouts,
                terminator,
                verbatim);
    }

    /** Whether there are columns, and each has a width. */
    public boolean hasWidths() {
        List<Column> all = new ArrayList<>(columns);
        for (Layout layout : layouts) {
            all.addAll(layout.columns()
                    .subList(0, layout.columns().size() - (layout.form().hasRest() ? 1 : 0)));
        }
        return !all.isEmpty() && all.stream().allMatch(column -> column.width() > 0);
    }
}
