package dev.datamapper.value;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What stands above the header of one table.
 *
 * @param sheet null outside a workbook
 */
public record TableHeading(@Nullable String sheet, List<Title> titles) {
    /**
     * One row above the header.
     *
     * @param line from 1
     * @param cells values from the first column on, null where empty
     */
    public record Title(long line, List<@Nullable Object> cells) {}
}
