package dev.datamapper.definition;

import dev.datamapper.problem.Position;
import dev.datamapper.value.Name;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How the bytes of a source or a lookup file are read.
 *
 * @param namespaces XML namespace URIs by prefix
 * @param lists XML elements that are always lists, by their paths from the top of the document
 */
public record ReadOptions(
        Position position,
        @Nullable Format format,
        @Nullable Charset encoding,
        @Nullable Locale locale,
        Set<String> nulls,
        Map<String, String> namespaces,
        List<List<Name>> lists,
        Table table) {

    /**
     * The options of CSV, fixed width and xlsx.
     *
     * @param columns not empty for a file without a header row
     * @param recordLength 0 for a file with line breaks
     * @param comment what a line that is left out starts with
     * @param ragged whether a row may end before its last columns
     * @param totalRows null to tell them by their sums
     * @param widthsInBytes whether fixed widths count bytes of the encoding rather than characters
     * @param verbatim whether every row below the header is a record and every cell is its text, as in our own output
     */
    public record Table(
            Dialect dialect,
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
            int recordLength,
            boolean widthsInBytes,
            boolean verbatim) {
        public static final Table DEFAULT = of(Dialect.DEFAULT, Sheets.DEFAULT, HeaderPlace.DEFAULT, List.of());

        /** With the defaults of all other options. */
        public static Table of(Dialect dialect, Sheets sheets, HeaderPlace header, List<Column> columns) {
            return new Table(
                    dialect, sheets, header, true, 0, 0, null, false, null, columns, List.of(), 0, false, false);
        }
    }

    /**
     * How CSV marks its cells.
     *
     * @param separator null to find it
     * @param quote null where cells are never quoted
     * @param quoteIsStated whether the mapping names the quote, so that none is doubted
     * @param escape what takes the meaning from the character after it
     */
    public record Dialect(
            @Nullable String separator,
            @Nullable Character quote,
            boolean quoteIsStated,
            @Nullable Character escape) {
        public static final Dialect DEFAULT = new Dialect(null, '"', false, null);

        public Dialect withSeparator(@Nullable String other) {
            return new Dialect(other, quote, quoteIsStated, escape);
        }
    }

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
     */
    public record Column(String name, int start, int width) {}

    /**
     * One kind of line.
     *
     * @param in the layout whose latest line holds this one; null at the top
     * @param givesRecords whether the source's {@code records} are its lines
     */
    public record Layout(
            String name, String startsWith, @Nullable String in, List<Column> columns, boolean givesRecords) {}

    /** The defaults, for a format that may be left to detection. */
    public static ReadOptions of(@Nullable Format format) {
        return new ReadOptions(
                new Position("", 1, 1), format, null, null, Set.of(), Map.of(), List.of(), Table.DEFAULT);
    }
}
