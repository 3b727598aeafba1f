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

    /** All that it says, as values from which {@link #ofValues} makes it again. */
    public Object[] toValues() {
        return new @Nullable Object[] {
            sheet,
            titles.stream()
                    .map(title -> new Object[] {title.line(), title.cells()})
                    .toList()
        };
    }

    @SuppressWarnings("unchecked") // As it was written.
    public static TableHeading ofValues(Object[] values) {
        return new TableHeading(
                (String) values[0],
                ((List<Object[]>) values[1])
                        .stream()
                                .map(title -> new Title((Long) title[0], (List<@Nullable Object>) title[1]))
                                .toList());
    }
}
