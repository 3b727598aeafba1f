package dev.datamapper.value;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The values that a path through a list, a filter or a repeated XML element found. Unlike a list, it is not a value that
 * a field may take. Inside an object that is copied whole, it is written as a list.
 */
public final class MultipleValues extends ArrayList<@Nullable Object> {
    /** Whether the value is several values, here or in a {@link LazyList}. */
    public static boolean is(@Nullable Object value) {
        return value instanceof MultipleValues || (value instanceof LazyList lazy && lazy.isSeveral());
    }

    /** Adds what a path found in one element: nothing for null, and the elements of a list. */
    public void addFound(@Nullable Object found) {
        List<? extends @Nullable Object> elements = Values.asList(found);
        if (elements != null) {
            addAll(elements);
        } else if (found != null) {
            add(found);
        }
    }
}
