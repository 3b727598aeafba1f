package dev.datamapper.format.table;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The rows of an input, one after the other. */
@FunctionalInterface
public interface Rows {
    /** The next row, valid until the next call; null at the end, however often it is asked. */
    @Nullable
    Row next() throws IOException;

    /** Says which cells are read from now on. The others may come as {@link Row#UNREAD}. */
    default void narrowTo(Columns columns) {}

    /** The same rows without the last few that are not empty. */
    default Rows withoutLast(int count) {
        if (count == 0) {
            return this;
        }
        Deque<Row> held = new ArrayDeque<>();
        return () -> {
            for (Row row = next(); row != null; row = next()) {
                if (row.span() > 0) {
                    held.add(row.copy());
                    if (held.size() > count) {
                        return held.remove();
                    }
                }
            }
            return null;
        };
    }
}
