package dev.datamapper.engine;

/** The form in which a run gives its records. */
public enum Output {
    /** The target format, in {@link Result#bytes()}. */
    BYTES,
    /** A {@code List} in memory, as {@link Result#records()}. */
    OBJECTS,
    /** Read back from a spool as often as asked, as {@link Result#records()}. */
    ITERABLE
}
