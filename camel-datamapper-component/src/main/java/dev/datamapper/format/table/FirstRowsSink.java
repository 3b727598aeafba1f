package dev.datamapper.format.table;

import org.jspecify.annotations.Nullable;

/** A sink that is also shown the first rows of each table, and judges for itself whether they have a header. */
public interface FirstRowsSink {
    /**
     * @param sheet null outside a workbook
     * @param header the likeliest; null where the columns are declared or no row could be it
     */
    void sawTop(@Nullable String sheet, FirstRows top, @Nullable Header header);
}
