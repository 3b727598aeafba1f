package dev.datamapper.step;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.problem.ValueException;
import org.jspecify.annotations.Nullable;

/** Takes records one by one. It deals with its own record errors: no {@link ValueException} comes back out. */
public interface RecordConsumer {
    RecordConsumer NONE = (record, origin) -> {};

    void accept(@Nullable Object record, RecordOrigin origin);

    /** No more records will come. */
    default void finish() {}
}
