package dev.datamapper.format;

import java.io.IOException;

/** A stretch of an input, whose elements are taken in on any thread and join the run later. */
public interface InputPart {
    @FunctionalInterface
    interface Reading<T> {
        T into(ElementSink sink) throws IOException;
    }

    /** Throws where the run must take these elements itself. */
    <T> T fill(Reading<T> reading) throws IOException;

    /**
     * On the run's thread, once all earlier elements have joined it.
     *
     * @param linesBefore what to add to the lines that it was told
     * @return false when nothing was merged, so that the run must take the elements itself
     */
    boolean merge(long linesBefore);
}
