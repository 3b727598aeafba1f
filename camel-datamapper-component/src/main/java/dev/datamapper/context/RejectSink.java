package dev.datamapper.context;

import dev.datamapper.problem.RecordError;
import org.jspecify.annotations.Nullable;

/** Takes the records that have an error. */
public interface RejectSink {
    /** Keeps a record as a reject, or else fails the run. */
    void add(RecordError error, @Nullable Object record);
}
