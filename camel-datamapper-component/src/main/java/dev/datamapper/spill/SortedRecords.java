package dev.datamapper.spill;

import dev.datamapper.expression.OriginOffset;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The records of a {@code sort} step, which come one by one or packed by partitions. Each keeps its position. */
public final class SortedRecords {
    @FunctionalInterface
    public interface Receiver {
        /** @param position that with which the record entered the step */
        void accept(@Nullable Object record, long position, RecordOrigin origin);
    }

    /** What came before a partition, which numbers its records from 1. */
    private record PartStart(OriginOffset origins, long positions) {}

    private final ExternalSort sort;
    private final List<PartStart> parts = new ArrayList<>(0);

    public SortedRecords(Workspace workspace) {
        sort = workspace.newSort();
    }

    /** What to add to it, or to a {@link SortPart}. The position takes no room while it is the number that the origin has. */
    public static Object entryOf(Scope record) {
        return record.position() == record.origin().number()
                ? new @Nullable Object[] {record.current(), record.origin()}
                : new @Nullable Object[] {record.current(), record.origin(), record.position()};
    }

    public void add(SortKey key, Object entry) {
        sort.add(key, entry);
    }

    public boolean takesParts() {
        return sort.takesParts();
    }

    /** @param positions how many records entered the step before those of the part */
    public void addPart(Object packed, OriginOffset origins, long positions) {
        parts.add(new PartStart(origins, positions));
        sort.addPart(packed);
    }

    public void drain(Receiver receiver) {
        try (sort) {
            for (ExternalSort.Cursor cursor = sort.sorted(); cursor.next(); ) {
                Object[] entry = (Object[]) Objects.requireNonNull(cursor.value());
                RecordOrigin origin = (RecordOrigin) entry[1];
                long position = entry.length > 2 ? (Long) entry[2] : origin.number();
                int part = cursor.part();
                if (part == EntryCursor.NO_PART) {
                    receiver.accept(entry[0], position, origin);
                } else {
                    PartStart start = parts.get(part);
                    receiver.accept(
                            entry[0],
                            start.positions() + position,
                            start.origins().of(origin));
                }
            }
        }
    }
}
