package dev.datamapper.format;

import dev.datamapper.problem.ValueException;
import dev.datamapper.value.Struct;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Writes the records of one run. It never closes its spool; a failed run just abandons it. */
public interface RecordWriter {
    /** @throws ValueException naming the field, when the format or the encoding cannot hold the record */
    void write(@Nullable Object record) throws IOException;

    /** Completes the output. The header comes this late because it may hold totals. */
    void finish(@Nullable Struct header, @Nullable Struct trailer) throws IOException;

    /** False where it is sure that the record just written has no {@code LostDetail}, which spares the search. */
    default boolean mayHaveLostDetail() {
        return true;
    }
}
