package dev.datamapper.format;

import dev.datamapper.problem.ValueException;
import dev.datamapper.spill.Spool;
import dev.datamapper.value.Struct;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Writes the records of one run. It never closes its spool; a failed run just abandons it. */
public interface RecordWriter {
    /** @throws ValueException naming the field, when the format or the encoding cannot hold the record */
    void write(@Nullable Object record) throws IOException;

    /** Gives a table the columns of this record, and no row for it. */
    default void takeColumnsOf(Struct blank) {}

    /** Completes the output. The header comes this late because it may hold totals. */
    void finish(@Nullable Struct header, @Nullable Struct trailer) throws IOException;

    /** The same, with the values of the format's own {@code FormatFields}; null where it has none. */
    default void finish(@Nullable Struct header, @Nullable Struct trailer, @Nullable Struct own) throws IOException {
        finish(header, trailer);
    }

    /** Writes later records of the same output into other bytes, on any thread. */
    @FunctionalInterface
    interface Continuation {
        /** The writer is {@linkplain RecordWriter#flush flushed} in place of being finished, and is given up at its first exception. */
        RecordWriter open(Spool part) throws IOException;
    }

    /** To be asked only after a record was written. Null where each record needs to know of those before it. */
    default @Nullable Continuation continuation() {
        return null;
    }

    /** Puts all records so far into the spool, so that those of a continuation can follow. */
    default void flush() throws IOException {}

    /** False where it is sure that the record just written has no {@code LostDetail}, which spares the search. */
    default boolean mayHaveLostDetail() {
        return true;
    }
}
