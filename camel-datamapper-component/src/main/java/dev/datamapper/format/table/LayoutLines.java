package dev.datamapper.format.table;

import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** What a format knows about the lines of one input. Layouts and columns go by their indexes. */
public interface LayoutLines {
    /**
     * A line that continues the one before.
     *
     * @param mark what it starts with, which is no part of its text; null for a line without one
     * @param joinWith null for the format's default
     */
    record Continuation(
            Row line, @Nullable String mark, @Nullable String joinWith) {}

    /** The cells that a group of columns took at one of its turns. */
    record Repeated(int layout, Row cells) {}

    /** Whether the line is of the kind that this text marks. */
    boolean startsWith(Row line, String mark);

    /** What the line would have in a column, trimmed, if it were of this layout. */
    String peek(Row line, int layout, int column);

    /** One line of several, to be given to {@link #cells} next. */
    Row join(Row first, int layout, List<Continuation> further);

    /**
     * The line's cells, in the order of its layout's columns.
     *
     * @param isRead whether the mapping reads a column
     */
    Row cells(Row line, int layout, IntPredicate isRead);

    /** Why the line that was last given to {@link #cells} does not fit its columns; null if it does. */
    default @Nullable String misfit() {
        return null;
    }

    /** What repeats in that line, each before what repeats inside it. */
    default List<Repeated> repeated() {
        return List.of();
    }

    /** Comes after the last line. */
    default void finish() {}
}
