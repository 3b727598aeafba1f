package dev.datamapper.value;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Notes on objects, by their identity, that last only while the objects do. One thread uses it at a time. */
public final class WeakIdentityMap<V> {
    private final Map<WeakKey, V> entries = new HashMap<>();
    private final ReferenceQueue<Object> collected = new ReferenceQueue<>();

    public @Nullable V get(Object key) {
        return entries.isEmpty() ? null : entries.get(new WeakKey(key, null));
    }

    public void put(Object key, V value) {
        for (Reference<?> gone = collected.poll(); gone != null; gone = collected.poll()) {
            entries.remove((WeakKey) gone);
        }
        entries.put(new WeakKey(key, collected), value);
    }

    private static final class WeakKey extends WeakReference<Object> {
        private final int hash;

        WeakKey(Object key, @Nullable ReferenceQueue<Object> queue) {
            super(key, queue);
            hash = System.identityHashCode(key);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            Object key = get();
            return this == other || (key != null && other instanceof WeakKey weak && weak.refersTo(key));
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }
}
