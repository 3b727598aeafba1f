package dev.datamapper.expression;

import dev.datamapper.problem.Position;
import dev.datamapper.problem.RecordError;
import dev.datamapper.problem.RecordSource;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The source record that a record came from.
 *
 * @param number its position in the source, from 1
 * @param line the line on which it starts; 0 when the input has no lines
 * @param parents the source elements that hold it, nearest first, as far as the mapping reads them
 * @param source null where the run reads nothing but one body
 * @param change the number of the change of a snapshot that the record is, or was made of; 0 for none. Below 0, the
 *     mark by which a preview traces the record
 */
public record RecordOrigin(
        long number,
        long line,
        List<? extends @Nullable Object> parents,
        @Nullable RecordSource source,
        long change) {
    /** For values that belong to no single record, such as a grand total. */
    public static final RecordOrigin NONE = new RecordOrigin(0, 0, List.of());

    public RecordOrigin(long number, long line, List<? extends @Nullable Object> parents) {
        this(number, line, parents, null);
    }

    public RecordOrigin(
            long number, long line, List<? extends @Nullable Object> parents, @Nullable RecordSource source) {
        this(number, line, parents, source, 0);
    }

    public RecordOrigin asChange(long numberOfChange) {
        return new RecordOrigin(number, line, parents, source, numberOfChange);
    }

    public boolean isTraced() {
        return change < 0;
    }

    /** The name of the input that it came from; null for the message's body. */
    public @Nullable String input() {
        return source == null ? null : source.input();
    }

    public RecordError error(Position position, String step, @Nullable String field, String reason) {
        return new RecordError(position, step, field, reason, number, line, source, change);
    }

    /** For a record that can no longer read them, so that they need not be kept. */
    public RecordOrigin withoutParents() {
        return parents.isEmpty() ? this : new RecordOrigin(number, line, List.of(), source, change);
    }
}
