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
     */
    public record Table(
            @Nullable Character separator,
            char quote,
            boolean trim,
            int skipLast,
            @Nullable String sheet,
            List<Column> columns,
            List<Layout> layouts,
            int recordLength) {
        public static final Table DEFAULT = new Table(null, '"', true, 0, null, List.of(), List.of(), 0);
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
