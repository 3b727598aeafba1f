package dev.datamapper.spill;

import dev.datamapper.value.LazyList;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A list that may be larger than the heap. One thread fills it and {@linkplain #seal seals} it; then all may read it, for as
 * long as the run's sorted records can be read. Sorts refer to it, and take no copy.
 */
public final class PagedList extends LazyList {

    private static final int PAGE = 256;

    private record Page(int number, List<?> elements) {}

    private final SharedValues store;
    private final int number;
    private final List<SharedValues.Location> pages = new ArrayList<>();
    private List<@Nullable Object> filling = new ArrayList<>();
    private volatile SoftReference<@Nullable Page> latest = new SoftReference<>(null);
    private int size;

    public PagedList(Workspace workspace) {
        store = workspace.sharedValues();
        number = store.register(this);
    }

    @Override
    public boolean add(@Nullable Object element) {
        filling.add(element);
        size = Math.addExact(size, 1);
        if (filling.size() == PAGE) {
            seal();
        }
        return true;
    }

    /** Stores the elements that were added last. */
    public void seal() {
        if (!filling.isEmpty()) {
            pages.add(store.store(filling));
            filling = new ArrayList<>();
        }
    }

    @Override
    public @Nullable Object get(int index) {
        Objects.checkIndex(index, size);
        Page page = latest.get();
        if (page == null || page.number != index / PAGE) {
            page = new Page(index / PAGE, (List<?>) store.load(pages.get(index / PAGE)));
            latest = new SoftReference<>(page);
        }
        return page.elements.get(index % PAGE);
    }

    @Override
    public int size() {
        return size;
    }

    /** What entries of this run call it; -1 in another run. */
    int numberIn(@Nullable SharedValues run) {
        return store.equals(run) ? number : -1;
    }
}
