package dev.datamapper.spill;

import dev.datamapper.expression.RecordOrigin;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Records that a step holds back, to give them out in the order of their keys; those with equal keys stay as they came. */
public final class HeldRecords {
    private final ExternalSort sort;
    private final SortKey position = new SortKey();

    public HeldRecords(Workspace workspace) {
        sort = workspace.newSort();
    }

    public void add(SortKey key, @Nullable Object record, RecordOrigin origin) {
        sort.add(key, new Object[] {record, origin});
    }

    /** Holds a record that is to stand where a record of this position stood. */
    public void addAt(long at, @Nullable Object record, RecordOrigin origin) {
        add(position.clear().addLong(at), record, origin);
    }

    public void drain(BiConsumer<@Nullable Object, RecordOrigin> receiver) {
        try (sort) {
            for (ExternalSort.Cursor cursor = sort.sorted(); cursor.next(); ) {
                Object[] entry = (Object[]) Objects.requireNonNull(cursor.value());
                receiver.accept(entry[0], (RecordOrigin) entry[1]);
            }
        }
    }
}
