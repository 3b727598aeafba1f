package dev.datamapper.step;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.spill.ExternalSort;
import dev.datamapper.spill.SortKey;
import dev.datamapper.spill.Workspace;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Records that a step holds back, to give them out in the order of their keys; those with equal keys stay as they came. */
final class HeldRecords {
    private final ExternalSort sort;
    private final SortKey position = new SortKey();

    HeldRecords(Workspace workspace) {
        sort = workspace.newSort();
    }

    void add(SortKey key, @Nullable Object record, RecordOrigin origin) {
        sort.add(key, new Object[] {record, origin});
    }

    /** Holds a record that is to stand where a record of this position stood. */
    void addAt(long at, @Nullable Object record, RecordOrigin origin) {
        add(position.clear().addLong(at), record, origin);
    }

    void drain(BiConsumer<@Nullable Object, RecordOrigin> receiver) {
        try (sort) {
            for (ExternalSort.Cursor cursor = sort.sorted(); cursor.next(); ) {
                Object[] entry = (Object[]) Objects.requireNonNull(cursor.value());
                receiver.accept(entry[0], (RecordOrigin) entry[1]);
            }
        }
    }
}
