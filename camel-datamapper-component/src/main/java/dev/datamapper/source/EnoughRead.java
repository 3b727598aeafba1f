package dev.datamapper.source;

/** Unwinds a reader whose sink has all the records that it wants. */
final class EnoughRead extends RuntimeException {
    EnoughRead() {
        super(null, null, false, false);
    }
}
