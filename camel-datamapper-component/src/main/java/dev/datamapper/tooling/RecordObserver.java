package dev.datamapper.tooling;

import org.jspecify.annotations.Nullable;

/** Sees records as they leave the source and each step, for previews. */
@FunctionalInterface
public interface RecordObserver {
    /**
     * @param step 0 for the source, then the steps from 1
     * @param record a value as {@link dev.datamapper.value} describes them, with all its fields
     */
    void saw(int step, @Nullable Object record);
}
