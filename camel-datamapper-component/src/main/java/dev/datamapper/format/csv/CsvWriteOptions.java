package dev.datamapper.format.csv;

import dev.datamapper.definition.WriteOptions;
import org.jspecify.annotations.Nullable;

/**
 * The options of a CSV target.
 *
 * @param quote null to quote no cell
 */
public record CsvWriteOptions(
        char separator,
        @Nullable Character quote,
        boolean quoteAll,
        boolean columnNames,
        boolean formulaGuard,
        boolean lines) {
    static final CsvWriteOptions DEFAULT = new CsvWriteOptions(',', '"', false, true, true, false);

    static CsvWriteOptions of(WriteOptions options) {
        return options.values().get(CsvWriteOptions.class, DEFAULT);
    }
}
