package dev.datamapper.source;

/** Thrown by a sink that has all that it wants, to unwind the reader. */
public final class StopReading extends RuntimeException {
    public StopReading() {
        super(null, null, false, false);
    }
}
