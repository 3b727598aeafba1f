package dev.datamapper.format;

import dev.datamapper.problem.SourceException;
import dev.datamapper.spill.HeapSizes;
import dev.datamapper.spill.MemoryBudget;
import dev.datamapper.value.Struct;

/** Weighs the values that one pass has read and not yet let go, and refuses more before they fill the heap. */
public final class ReaderMemory {
    /** Below this, a text is not searched for characters that take two bytes. */
    private static final long SMALL = 1 << 20;

    private final long maxBytes = MemoryBudget.maxUnspillable();
    private long bytes;

    public void add(long more) {
        bytes += more;
        if (bytes > maxBytes) {
            throw tooMuch();
        }
    }

    void addText(String text) {
        add(bytes < SMALL ? HeapSizes.TEXT + text.length() : HeapSizes.measure(text));
    }

    /** Adds the object itself, whose values have been added. */
    public Struct addObject(Struct object) {
        add(HeapSizes.CONTAINER + (long) HeapSizes.MEMBER * object.size());
        return object;
    }

    /** The weight so far, for {@link #releaseTo}. */
    public long mark() {
        return bytes;
    }

    /** All that was added since the mark has streamed away. */
    public void releaseTo(long mark) {
        bytes = mark;
    }

    private SourceException tooMuch() {
        return new SourceException("what the mapping reads of the input at once, as one record or through $document,"
                + " $parent or a check, needs more than " + (maxBytes >> 20) + " MB, which this heap cannot spare: name"
                + " the long list in source.records and add it up with group or in a trailer, or give Java more memory"
                + " with -Xmx");
    }
}
