package dev.datamapper.expression;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The source record that a record came from.
 *
 * @param number its position in the source, from 1
 * @param line the line on which it starts; 0 when the input has no lines
 * @param parents the source elements that hold it, nearest first, as far as the mapping reads them
 */
public record RecordOrigin(long number, long line, List<? extends @Nullable Object> parents) {
    /** For values that belong to no single record, such as a grand total. */
    public static final RecordOrigin NONE = new RecordOrigin(0, 0, List.of());

    /** For a record that can no longer read them, so that they need not be kept. */
    public RecordOrigin withoutParents() {
        return parents.isEmpty() ? this : new RecordOrigin(number, line, List.of());
    }
}
