package dev.datamapper.tooling;

/** Sees records as they leave the source and each step, for previews. */
@FunctionalInterface
public interface RecordObserver {
    /** @param step 0 for the source, then the steps from 1, and then those of each target in turn */
    void saw(int step, PreviewValue record);
}
