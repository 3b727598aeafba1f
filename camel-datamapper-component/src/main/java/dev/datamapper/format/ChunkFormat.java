package dev.datamapper.format;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** How the records at one place of an input are cut into chunks, and read from one. Any thread may read a chunk. */
public interface ChunkFormat {
    /**
     * What the reader of the whole input takes over from a chunk, beside its records.
     *
     * @param lines the line breaks in it
     * @param findings what else the reader must know; a value, where another machine may have read the chunk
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

    /** Whether a chunk follows from where the reader of the whole input stands. If not, that reads it itself. */
    default boolean follows(Summary chunk, long linesBefore) {
        return true;
    }

    /** What to add to the lines that a chunk told. */
    default long lineOffset(long linesBefore) {
        return linesBefore;
    }

    /** Tells the reader of the whole input of a chunk that it skips. */
    default void accept(Summary chunk, long linesBefore) {}

    /** A chunk between what makes it a document of its own. */
    static byte[] enclosed(String before, byte[] bytes, int length, String after) {
        byte[] start = before.getBytes(StandardCharsets.UTF_8);
        byte[] end = after.getBytes(StandardCharsets.UTF_8);
        return ByteBuffer.allocate(start.length + length + end.length)
                .put(start)
                .put(bytes, 0, length)
                .put(end)
                .array();
    }
}
