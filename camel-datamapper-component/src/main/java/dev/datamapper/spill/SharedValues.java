package dev.datamapper.spill;

import dev.datamapper.value.LazyList;
import dev.datamapper.value.WeakIdentityMap;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The long lists, long texts and wide objects that several records of a run hold, such as those of a parent. Each is stored once, and the
 * entries of a sort refer to it; a copy in each entry would grow with the square of the input. Threads may share it.
 */
final class SharedValues {
    /** Anything shorter is cheaper to copy than to look up. */
    static final int MIN_BYTES = 512;

    private static final int MAX_KNOWN = 16 * 1024;
    private static final Location MET_ONCE = new Location(0, 0);

    /** Where a stored value stands. */
    record Location(long offset, int length) {}

    private final Spool spool;
    private final List<PagedList> pagedLists = new ArrayList<>();
    private final ValueEncoder encoder = new ValueEncoder();
    private final ValueDecoder decoder = encoder.newDecoder();
    private final WeakIdentityMap<Location> locations = new WeakIdentityMap<>();

    /** Records that held one list get one object back, since what is computed from a list is remembered by its identity. */
    private final Map<Location, StoredList> lists = recentlyUsed();

    private final Map<Location, SoftReference<Object>> values = recentlyUsed();

    SharedValues(Spool spool) {
        this.spool = spool;
    }

    /** Notes a long value without storing it, since most never come again. */
    synchronized void met(Object value) {
        if (locations.get(value) == null) {
            locations.put(value, MET_ONCE);
        }
    }

    /** Where the value is stored, if it has been {@linkplain #met met} before. */
    synchronized @Nullable Location locate(Object value) {
        if (value instanceof StoredList stored && stored.owner() == this) {
            return stored.location;
        }
        Location location = locations.get(value);
        if (MET_ONCE.equals(location)) {
            location = store(value);
            locations.put(value, location);
        }
        return location;
    }

    synchronized Location store(Object value) {
        ByteSink entry = encoder.encode(null, value);
        Location location = new Location(spool.size(), entry.length);
        try {
            spool.write(entry.bytes, 0, entry.length);
        } catch (IOException e) {
            throw Spool.failure(e);
        }
        return location;
    }

    synchronized int register(PagedList list) {
        pagedLists.add(list);
        return pagedLists.size() - 1;
    }

    synchronized PagedList pagedList(int number) {
        return pagedLists.get(number);
    }

    synchronized List<@Nullable Object> list(Location location, int size, boolean several) {
        return lists.computeIfAbsent(location, unused -> new StoredList(location, size, several));
    }

    /** Reads the value anew. */
    synchronized Object load(Location location) {
        try {
            EntryCursor entries = new SpooledEntries(spool, location.offset, location.offset + location.length);
            entries.next();
            return Objects.requireNonNull(decoder.decode(entries));
        } catch (IOException e) {
            throw Spool.failure(e);
        }
    }

    /** A text or a wide object. */
    synchronized Object value(Location location) {
        SoftReference<Object> known = values.get(location);
        Object value = known == null ? null : known.get();
        if (value == null) {
            value = load(location);
            locations.put(value, location);
            values.put(location, new SoftReference<>(value));
        }
        return value;
    }

    private static <V> Map<Location, V> recentlyUsed() {
        return new LinkedHashMap<>(16, 0.75f, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<Location, V> eldest) {
                return size() > MAX_KNOWN;
            }
        };
    }

    Spool spool() {
        return spool;
    }

    /** Its elements are read when they are first needed, and again if the collector has needed the room. */
    private final class StoredList extends LazyList {
        private final Location location;
        private final int size;
        private final boolean several;
        private volatile SoftReference<@Nullable List<?>> loaded = new SoftReference<>(null);

        StoredList(Location location, int size, boolean several) {
            this.location = location;
            this.size = size;
            this.several = several;
        }

        SharedValues owner() {
            return SharedValues.this;
        }

        @Override
        public boolean isSeveral() {
            return several;
        }

        @Override
        public int size() {
            return size;
        }

        @Override
        public @Nullable Object get(int index) {
            return elements().get(index);
        }

        @Override
        public Iterator<@Nullable Object> iterator() {
            return Collections.<@Nullable Object>unmodifiableList(elements()).iterator();
        }

        private List<?> elements() {
            List<?> elements = loaded.get();
            if (elements == null) {
                elements = (List<?>) load(location);
                loaded = new SoftReference<>(elements);
            }
            return elements;
        }
    }
}
