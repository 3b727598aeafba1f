package dev.datamapper.spill;

import dev.datamapper.value.LazyList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Values as bytes, which are turned back by the first thread that asks for one. */
public final class PackedValues extends LazyList {
    /** As objects, values take about so many times their bytes. */
    private static final int UNPACKED = 8;

    /** It must pack nothing more once another thread has these values. */
    private final ValueEncoder packedBy;

    private final byte[] bytes;
    private final @Nullable PackedValues before;
    private final int size;
    private final long length;
    private volatile @Nullable List<@Nullable Object> unpacked;

    PackedValues(ValueEncoder packedBy, byte[] bytes, int count, @Nullable PackedValues before) {
        this.packedBy = packedBy;
        this.bytes = bytes;
        this.before = before;
        this.size = before == null ? count : Math.addExact(before.size, count);
        this.length = before == null ? bytes.length : before.length + bytes.length;
    }

    /** These values behind the others. Only for those that were packed at once. */
    public PackedValues after(PackedValues earlier) {
        return new PackedValues(packedBy, bytes, size, earlier);
    }

    /** The same values. This object may be in the old generation by now, and would keep theirs alive from there. */
    public PackedValues forOneReader() {
        return new PackedValues(packedBy, bytes, before == null ? size : size - before.size, before);
    }

    /** Of the bytes. */
    public long length() {
        return length;
    }

    @Override
    public long heldBytes() {
        return UNPACKED * length;
    }

    @Override
    public @Nullable Object get(int index) {
        return values().get(index);
    }

    @Override
    public int size() {
        return size;
    }

    /** Adds them to a list, and keeps no objects of them. */
    public void unpackInto(List<@Nullable Object> values) {
        Deque<PackedValues> pages = new ArrayDeque<>(2);
        for (PackedValues page = this; page != null; page = page.before) {
            pages.push(page);
        }
        for (PackedValues page : pages) {
            page.packedBy.newDecoder().decodeAll(page.bytes, page.bytes.length, values);
        }
    }

    @Override
    public Iterator<@Nullable Object> iterator() {
        return values().iterator();
    }

    private List<@Nullable Object> values() {
        List<@Nullable Object> values = unpacked;
        if (values == null) {
            values = new ArrayList<>(size);
            unpackInto(values);
            unpacked = values;
        }
        return values;
    }
}
