package dev.datamapper.format;

import dev.datamapper.value.Shape;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/**
 * What a writer has worked out from the names of each shape. A writer meets the shapes of all levels in turn, and in a
 * {@link dev.datamapper.value.ShapeCache} two of them could push each other out for every record. Shared by all threads.
 */
public final class EncodedNames<T> {
    private static final int MAX_NAMES = 20_000;

    private final Function<Shape, T> encode;
    private final Map<Shape, T> byShape = new ConcurrentHashMap<>();
    private final AtomicInteger names = new AtomicInteger();

    public EncodedNames(Function<Shape, T> encode) {
        this.encode = encode;
    }

    public T get(Shape shape) {
        T encoded = byShape.get(shape);
        return encoded != null ? encoded : add(shape);
    }

    /** Data whose shapes never end only makes it start afresh. */
    private T add(Shape shape) {
        if (names.addAndGet(shape.size() + 1) > MAX_NAMES) {
            byShape.clear();
            names.set(shape.size());
        }
        T encoded = encode.apply(shape);
        byShape.put(shape, encoded);
        return encoded;
    }
}
