package dev.datamapper.format;

import dev.datamapper.spill.Spool;
import dev.datamapper.spill.Workspace;
import java.io.IOException;

/** Writes one format for one mapping. Made on loading, immutable, and shared by all threads. */
public interface FormatWriter {
    /**
     * Starts an output.
     *
     * @param single whether it is one record rather than a list; exactly one will be written then
     * @param goesOnAfterErrors whether more may be written after a record was refused, which must then leave no trace
     */
    RecordWriter open(Spool output, Workspace workspace, boolean single, boolean goesOnAfterErrors) throws IOException;

    /** Whether the header and the trailer stand around each record, where a total of all records would mislead. */
    default boolean repeatsHeader() {
        return false;
    }
}
