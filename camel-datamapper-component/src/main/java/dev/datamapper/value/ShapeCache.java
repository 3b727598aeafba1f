package dev.datamapper.value;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Remembers something worked out from a shape, for the shapes met lately. Bounded, and safe to share between threads
 * without locks: entries are immutable, and a lost one is only worked out again.
 */
public final class ShapeCache<T> {
    private static final int SIZE = 256;

    /** With a single place for each, two shapes of one record could push each other out again and again. */
    private static final int PLACES = 4;

    private record Entry<T>(Shape shape, T value) {}

    private final Function<Shape, T> derive;
    private @Nullable Entry<T> first;
    private @Nullable Entry<T> @Nullable [] others;

    public ShapeCache(Function<Shape, T> derive) {
        this.derive = derive;
    }

    public T get(Shape shape) {
        Entry<T> entry = first;
        return entry != null && entry.shape == shape ? entry.value : getOther(shape);
    }

    @SuppressWarnings("unchecked")
    private T getOther(Shape shape) {
        if (first == null) {
            Entry<T> entry = new Entry<>(shape, derive.apply(shape));
            first = entry;
            return entry.value;
        }
        @Nullable Entry<T>[] table = others;
        if (table == null) {
            table = (Entry<T>[]) new Entry<?>[SIZE];
            others = table;
        }
        int hash = shape.hashCode();
        int place = hash & (SIZE - 1);
        for (int probe = 0; probe < PLACES; probe++) {
            Entry<T> entry = table[(hash + probe) & (SIZE - 1)];
            if (entry == null) {
                place = (hash + probe) & (SIZE - 1);
                break;
            } else if (entry.shape == shape) {
                return entry.value;
            }
        }
        T value = derive.apply(shape);
        table[place] = new Entry<>(shape, value);
        return value;
    }
}
