package dev.datamapper.format;

import dev.datamapper.problem.SourceException;
import java.util.Collections;
import java.util.Iterator;
import java.util.Set;
import java.util.WeakHashMap;

/** Remembers the streams and iterators that a run has started on: a redelivery would find only what is left of them. */
public final class ConsumedInputs {
    private static final Set<Object> STARTED =
            Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    private ConsumedInputs() {}

    /** @throws SourceException when it was started on before */
    public static void start(Object stream) {
        if (!STARTED.add(stream)) {
            throw new SourceException(
                    "the " + stream.getClass().getName() + " of this message can be read only once, and"
                            + " was read before: to map it again, as on a redelivery, turn on stream caching or make it a file or a list");
        }
    }

    /** The same for an iterator. The JDK's empty collections all share one, which stays as good as new. */
    public static Iterator<?> elements(Iterator<?> iterator) {
        if (iterator.getClass() != Collections.emptyIterator().getClass()) {
            start(iterator);
        }
        return iterator;
    }

    /** For a stream that was set back to its start. */
    public static void forget(Object stream) {
        STARTED.remove(stream);
    }
}
