package dev.datamapper.spill;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Entries that a partition makes for the {@link ExternalSort} of its run, which takes them over as they are. */
public final class SortPart {
    private final ValueEncoder encoder = new ValueEncoder();
    private final EntryPages pages = new EntryPages();

    /** Gives the heap that the entry takes. */
    public int add(SortKey key, @Nullable Object value) {
        ByteSink entry = encoder.encode(key, value);
        EntryCursor.reservePart(entry);
        pages.add(entry);
        return entry.length;
    }

    /** All its entries as a value, which any JVM can read. */
    public Object packed() {
        ByteSink table = encoder.encodeTable(0);
        return new Object[] {Arrays.copyOf(table.bytes, table.length), pages.trimmed()};
    }
}
