package dev.datamapper.definition;

import dev.datamapper.problem.Position;
import dev.datamapper.value.WidthUnit;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How records are written.
 *
 * @param records the path at which the records stand; empty for the format's default
 * @param newline null for the format's default
 * @param root the XML root element
 * @param namespaces XML namespace URIs by prefix; {@code ''} is the default namespace
 */
public record WriteOptions(
        Position position,
        Format format,
        List<String> records,
        Charset encoding,
        boolean bom,
        @Nullable String newline,
        boolean pretty,
        @Nullable Locale locale,
        String root,
        Map<String, String> namespaces,
        Table table) {
    public static final String DEFAULT_ROOT = "records";

    /**
     * The options of CSV, fixed width and xlsx.
     *
     * @param separator null for the default
     * @param quote null to quote no cell
     * @param widthsInBytes whether fixed widths count bytes of the encoding rather than characters
     */
    public record Table(
            @Nullable Character separator,
            @Nullable Character quote,
            boolean quoteAll,
            boolean columnNames,
            boolean formulaGuard,
            boolean lines,
            @Nullable String sheet,
            boolean widthsInBytes) {
        public static final Table DEFAULT = new Table(null, '"', false, true, true, false, null, false);
    }

    /** The defaults of a format. */
    public static WriteOptions of(Format format) {
        return new WriteOptions(
                new Position("", 1, 1),
                format,
                List.of(),
                StandardCharsets.UTF_8,
                false,
                null,
                false,
                null,
                DEFAULT_ROOT,
                Map.of(),
                Table.DEFAULT);
    }

    /** What the widths of fields count. */
    public WidthUnit widthUnit() {
        return table.widthsInBytes() ? WidthUnit.bytesOf(encoding) : WidthUnit.CHARACTERS;
    }
}
