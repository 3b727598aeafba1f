package dev.datamapper.format.xlsx;

import dev.datamapper.definition.WriteOptions;

/** The options of an xlsx target. */
public record XlsxWriteOptions(String sheet, boolean columnNames) {
    public static final XlsxWriteOptions DEFAULT = new XlsxWriteOptions("Sheet1", true);

    static XlsxWriteOptions of(WriteOptions options) {
        return options.values().get(XlsxWriteOptions.class, DEFAULT);
    }
}
