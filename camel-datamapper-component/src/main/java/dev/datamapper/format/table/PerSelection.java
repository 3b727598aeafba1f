package dev.datamapper.format.table;

import dev.datamapper.format.Selection;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Remembers what was worked out from a selection. A mapping has only a few, one for each pass over its source. */
final class PerSelection<T> {
    private static final int MAX_SELECTIONS = 64;

    private final Map<Selection, T> known = new ConcurrentHashMap<>();
    private final Function<Selection, T> derive;

    PerSelection(Function<Selection, T> derive) {
        this.derive = derive;
    }

    T get(Selection selection) {
        T value = known.get(selection);
        if (value != null) {
            return value;
        }
        return known.size() < MAX_SELECTIONS ? known.computeIfAbsent(selection, derive) : derive.apply(selection);
    }
}
