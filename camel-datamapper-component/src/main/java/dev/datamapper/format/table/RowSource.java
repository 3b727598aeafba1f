package dev.datamapper.format.table;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The rows of an input, one after the other. */
@FunctionalInterface
public interface RowSource {
    /** The next row, valid until the next call; null at the end, however often it is asked. */
    @Nullable
    Row next() throws IOException;

    /** Says which cells are read from now on. The others may be {@linkplain Row#addUnread added as unread}. */
    default void narrowTo(Columns columns) {}

    default boolean canStartOver() {
        return false;
    }

    /** Gives the same rows again from the first. The latest row stays as it is. */
    default void startOver() throws IOException {
        throw new IllegalStateException("these rows can be read only once");
    }
}
