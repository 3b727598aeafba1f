package dev.datamapper.format;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.SequenceInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How the records at one place of an input are cut into chunks, and read from one. Any thread may read a chunk. */
public interface ChunkFormat {
    /**
     * What the reader of the whole input takes over from a chunk, beside its records.
     *
     * @param lines the line breaks in it
     * @param findings what else the reader must know, as a value
     */
    record Summary(long lines, @Nullable Object findings) {
        public Summary(long lines) {
            this(lines, null);
        }
    }

    /**
     * Guesses where the last record that is whole ends: just behind its closing character or line break.
     *
     * @return 0 when there is no such place
     */
    int lastCut(byte[] bytes, int length);

    /**
     * Reads bytes that start where a record ends. It must throw unless they are whole records, and leave a reader as they
     * found it.
     *
     * @param sink is told lines from 1, for the line on which the chunk starts
     */
    Summary read(byte[] bytes, int length, ElementSink sink) throws IOException;

    /** Tells the reader of the whole input of a chunk that it skips. */
    default void accept(Summary chunk, long linesBefore) {}

    /** A chunk between what makes it a document of its own. */
    static Input enclosed(String before, byte[] bytes, int length, String after) {
        return Input.of(new SequenceInputStream(Collections.enumeration(List.of(
                new ByteArrayInputStream(before.getBytes(StandardCharsets.UTF_8)),
                new ByteArrayInputStream(bytes, 0, length),
                new ByteArrayInputStream(after.getBytes(StandardCharsets.UTF_8))))));
    }
}
