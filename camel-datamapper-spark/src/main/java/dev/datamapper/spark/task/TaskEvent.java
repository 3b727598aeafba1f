package dev.datamapper.spark.task;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.RecordError;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a task leaves for the driver to do. In a {@link ValueFile}, each entry starts with the number of its kind. */
public enum TaskEvent {
    /** Stream, element, line: an element that holds records or is checked. */
    NOTED,
    /** Kind, rows. */
    LEFT_OUT,
    /** Record, origin: it has left the task's last step. */
    PASSED,
    /** Record, origin, and the rest of its {@link #errorOf error}. */
    REJECTED,
    /** The same for a row of a named input. */
    ROW_REJECTED,
    /** The same for one that nothing needed. */
    ROW_UNUSED,
    /** Message: the run fails. */
    FAILED;

    private static final TaskEvent[] ALL = values();

    @SuppressWarnings("EnumOrdinal") // Both sides run the same jar.
    Long number() {
        return (long) ordinal();
    }

    public static TaskEvent of(Object[] entry) {
        return ALL[((Long) entry[0]).intValue()];
    }

    @Nullable
    Object[] rejection(RecordError error, @Nullable Object record) {
        Position place = error.position();
        return new @Nullable Object[] {
            number(),
            record,
            new RecordOrigin(error.record(), error.line(), List.of(), error.source(), error.change()),
            place.file(),
            (long) place.line(),
            (long) place.column(),
            error.step(),
            error.field(),
            error.reason()
        };
    }

    /** @param origin that of the entry, with its place in the whole input */
    public static RecordError errorOf(Object[] entry, RecordOrigin origin) {
        Position place = new Position((String) entry[3], ((Long) entry[4]).intValue(), ((Long) entry[5]).intValue());
        return origin.error(place, (String) entry[6], (String) entry[7], (String) entry[8]);
    }
}
