package dev.datamapper.spill;

import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps one value for each key, of any number of values. One thread uses it at a time. */
public final class KeyDeduplicator {
    private final Workspace workspace;
    private final ExternalSort byKey;
    private final boolean keepLast;
    private long added;
    private long dropped;

    public KeyDeduplicator(Workspace workspace, boolean keepLast) {
        this.workspace = workspace;
        this.byKey = workspace.newSort();
        this.keepLast = keepLast;
    }

    /** @param parts the value */
    public void add(SortKey key, @Nullable Object... parts) {
        byKey.add(key, new Object[] {added++, parts});
    }

    /** Ends the adding, and gives the kept values in the order in which they came. */
    public void drainInOrder(Consumer<Object[]> receiver) {
        try (ExternalSort inOrder = workspace.newSort()) {
            SortKey position = new SortKey();
            forEachKept(entry -> inOrder.add(position.clear().addLong((Long) entry[0]), entry[1]));
            for (ExternalSort.Cursor cursor = inOrder.sorted(); cursor.next(); ) {
                receiver.accept((Object[]) Objects.requireNonNull(cursor.value()));
            }
        }
    }

    /** Ends the adding, and gives the kept values in no particular order, which saves a sort. */
    public void drain(Consumer<Object[]> receiver) {
        forEachKept(entry -> receiver.accept((Object[]) entry[1]));
    }

    /** How many values were not kept, once it is drained. */
    public long dropped() {
        return dropped;
    }

    private void forEachKept(Consumer<Object[]> receiver) {
        try (byKey) {
            Object candidate = null;
            for (ExternalSort.Cursor cursor = byKey.sorted(); cursor.next(); ) {
                boolean repeated = cursor.sameKeyAsPrevious();
                if (repeated) {
                    dropped++;
                } else if (candidate != null) {
                    receiver.accept((Object[]) candidate);
                }
                candidate = repeated && !keepLast ? candidate : cursor.value();
            }
            if (candidate != null) {
                receiver.accept((Object[]) candidate);
            }
        }
    }
}
