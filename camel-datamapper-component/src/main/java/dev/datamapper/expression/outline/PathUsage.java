package dev.datamapper.expression.outline;

/** How much a mapping relies on a source path, from least to most. */
public enum PathUsage {
    /** The reader must not skip it, but nothing misses it: the place of a field that {@code set} replaces. */
    SILENT,
    /** It is reported when no record has it, but never fails a run: a field with a {@code default} reads it. */
    OPTIONAL,
    NEEDED
}
