package dev.datamapper.keyed;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.spill.HeapSizes;
import dev.datamapper.spill.PagedList;
import dev.datamapper.spill.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rows of a join's other side that have one key. */
public final class JoinRows extends KeyedEntry {

    private static final int BYTES = 104;
    private static final int MAX_BYTES_IN_ONE_PIECE = 512 * 1024;

    /** As the first row spells it. */
    final @Nullable Object[] key;

    final int number;
    final long position;

    /** Null where no orphan is given out. */
    final @Nullable RecordOrigin origin;

    /** The one row, or the list of them. */
    private @Nullable Object value;

    /** The position and origin of each row after the first, where orphans are given out one by one. */
    private @Nullable List<@Nullable Object> laterPlaces;

    private int bytes;

    /** The rows whose key is the same only when it is read as a number. */
    @Nullable
    JoinRows otherSpelling;

    /** @param filed the key {@linkplain DecimalKeys#asNumbers as numbers} */
    JoinRows(
            @Nullable Object[] filed,
            @Nullable Object[] key,
            int number,
            long position,
            @Nullable RecordOrigin origin,
            @Nullable Object value) {
        super(filed);
        this.key = key;
        this.number = number;
        this.position = position;
        this.origin = origin;
        this.value = value;
    }

    /** What a record with this key gets. */
    public @Nullable Object value() {
        return value;
    }

    /** Stands for them in a partition's result. */
    public int number() {
        return number;
    }

    @SuppressWarnings("ReferenceEquality") // A key that filing does not change is the same array.
    boolean isSpeltAsFiled() {
        return key == values;
    }

    /** Without the rows. */
    long size(KeySlots slots) {
        return BYTES + slots.size(key) + HeapSizes.estimate(origin);
    }

    /**
     * Adds a further row to the list, and gives the heap that it takes.
     *
     * @param place null where it is not needed
     * @param overflow where a long list moves to; null to keep it on the heap
     */
    long add(@Nullable Object row, Object @Nullable [] place, @Nullable Workspace overflow) {
        List<@Nullable Object> rows = list();
        long size = HeapSizes.MEMBER + HeapSizes.estimate(row) + HeapSizes.estimate(place);
        bytes = (int) Math.min(MAX_BYTES_IN_ONE_PIECE, bytes + size);
        if (place != null) {
            laterPlaces = laterPlaces != null ? laterPlaces : new ArrayList<>();
            laterPlaces.add(place);
        }
        rows.add(row);
        if (overflow != null && bytes == MAX_BYTES_IN_ONE_PIECE && !(rows instanceof PagedList)) {
            value = paged(rows, overflow);
            laterPlaces = laterPlaces == null ? null : paged(laterPlaces, overflow);
        }
        return size;
    }

    private static PagedList paged(List<@Nullable Object> elements, Workspace workspace) {
        PagedList paged = new PagedList(workspace);
        paged.addAll(elements);
        return paged;
    }

    /** No more rows will come. */
    void seal() {
        if (value instanceof PagedList rows && bytes == MAX_BYTES_IN_ONE_PIECE) {
            rows.seal();
        }
        if (laterPlaces instanceof PagedList places) {
            places.seal();
        }
    }

    @SuppressWarnings("unchecked") // Only a join with many rows asks.
    List<@Nullable Object> list() {
        return (List<@Nullable Object>) Objects.requireNonNull(value);
    }

    /** The position and origin of a row after the first. */
    Object[] placeOf(int row) {
        return (Object[])
                Objects.requireNonNull(Objects.requireNonNull(laterPlaces).get(row - 1));
    }
}
