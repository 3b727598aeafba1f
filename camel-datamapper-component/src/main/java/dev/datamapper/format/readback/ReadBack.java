package dev.datamapper.format.readback;

import dev.datamapper.definition.OptionValues;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.value.Struct;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How the next mapping reads one target's output. Made on loading, immutable, and shared by all threads. */
public interface ReadBack {
    /** Knows nothing but the format. */
    ReadBack AS_A_FILE = new ReadBack() {};

    /**
     * What one run wrote.
     *
     * @param namesAreColumns whether its fields kept the names of a table's columns, which paths match more loosely
     */
    record Contents(long records, boolean hasHeader, boolean hasTrailer, boolean namesAreColumns) {}

    /** The options to read with, given those that the next mapping states. */
    default OptionValues readOptions(OptionValues stated, Contents output) {
        return stated;
    }

    /** @param hasNamespaces whether the names in the records may be in XML namespaces */
    default LostDetail lostDetail(boolean hasNamespaces) {
        return LostDetail.NOTHING;
    }

    /**
     * The names from the top of the output down to the records, as they were written.
     *
     * @param single whether the output is one record rather than a list
     */
    default List<String> recordsPath(boolean single) {
        return List.of();
    }

    /** False where the reader makes other records, with other names, than those that were written. */
    default boolean keepsRecords() {
        return true;
    }

    /** Whether the reader gives the header and the trailer as if they were records. */
    default boolean readsHeaderAsRecord() {
        return false;
    }

    /** A written name as the reader gives it. */
    default String nameAsRead(String written) {
        return written;
    }

    /** The whole document as the reader would give it. Called only where the path to the records is not empty. */
    default Object enclose(
            Object records, List<String> path, @Nullable Struct header, @Nullable Struct trailer, ReadOptions reading) {
        return records;
    }
}
