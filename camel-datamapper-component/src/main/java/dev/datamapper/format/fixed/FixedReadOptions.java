package dev.datamapper.format.fixed;

import dev.datamapper.definition.OptionValues;

/**
 * The source options that only fixed width has.
 *
 * @param recordLength 0 for a file with line breaks
 * @param widthsInBytes whether widths count bytes of the encoding rather than characters
 */
public record FixedReadOptions(int recordLength, boolean widthsInBytes) {
    private static final FixedReadOptions DEFAULT = new FixedReadOptions(0, false);

    public static FixedReadOptions of(OptionValues values) {
        return values.get(FixedReadOptions.class, DEFAULT);
    }
}
