package dev.datamapper.target;

/** What a run makes of its records. */
public enum OutputForm {
    BYTES,
    OBJECTS,
    ITERABLE
}
