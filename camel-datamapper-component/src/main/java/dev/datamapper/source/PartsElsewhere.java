package dev.datamapper.source;

import java.io.IOException;

/** Maps whole bodies of a list apart from the run. */
@FunctionalInterface
public interface PartsElsewhere {
    /**
     * Takes a body into the run, with {@link RecordFeed#mergePart}. It is never asked for the first.
     *
     * @param index from 0
     * @return false when nothing was taken, so that the run must read that body itself
     */
    boolean merge(int index) throws IOException;
}
