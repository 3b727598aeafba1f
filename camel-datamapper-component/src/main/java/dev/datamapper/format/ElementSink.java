package dev.datamapper.format;

import dev.datamapper.problem.SourceException;
import dev.datamapper.value.TableHeading;
import org.jspecify.annotations.Nullable;

/** Receives the elements that a reader streams. What it throws must pass through the reader unchanged. */
public interface ElementSink {
    /** For a selection in which nothing streams. A row that cannot be read fails the reading. */
    ElementSink NONE = new ElementSink() {
        @Override
        public void accept(Selection place, @Nullable Object element, long line) {}

        @Override
        public void malformed(@Nullable Object found, long line, String reason) {
            throw SourceException.atLine(line, reason);
        }
    };
    /**
     * @param place the selection that streams
     * @param line where the element starts; 0 when the input has no lines
     */
    void accept(Selection place, @Nullable Object element, long line);

    /**
     * A row or line that cannot be read, in an input that is otherwise sound: a record error.
     *
     * @param found as much of it as can be shown, as a value
     */
    void malformed(@Nullable Object found, long line, String reason);

    /** Comes before the first record of each table or sheet. */
    default void startTable(TableHeading heading) {}

    /** Rows of a table that are neither records nor malformed. */
    default void leftOut(LeftOut kind, long rows) {}
}
