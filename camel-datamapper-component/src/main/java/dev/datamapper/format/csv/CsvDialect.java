package dev.datamapper.format.csv;

import dev.datamapper.definition.ReadOptions;
import org.jspecify.annotations.Nullable;

/**
 * How a CSV source marks its cells.
 *
 * @param separator null to find it
 * @param quote null where cells are never quoted
 * @param quoteIsStated whether the mapping names the quote, so that none is doubted
 * @param escape what takes the meaning from the character after it
 */
public record CsvDialect(
        @Nullable String separator,
        @Nullable Character quote,
        boolean quoteIsStated,
        @Nullable Character escape) {
    private static final CsvDialect DEFAULT = new CsvDialect(null, '"', false, null);

    public static CsvDialect of(ReadOptions options) {
        return options.values().get(CsvDialect.class, DEFAULT);
    }
}
