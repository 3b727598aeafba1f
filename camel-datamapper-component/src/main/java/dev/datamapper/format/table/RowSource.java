package dev.datamapper.format.table;

import dev.datamapper.format.ElementSink;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The rows of an input, one after the other. */
@FunctionalInterface
public interface RowSource {
    /** The next row, valid until the next call; null at the end, however often it is asked. */
    @Nullable
    Row next() throws IOException;

    /** Says which cells are read from now on. The others may be {@linkplain Row#addUnread added as unread}. */
    default void narrowTo(Columns columns) {}

    default boolean canStartOver() {
        return false;
    }

    /** Gives the same rows again from the first. The latest row stays as it is. */
    default void startOver() throws IOException {
        throw new IllegalStateException("these rows can be read only once");
    }

    /** Takes all the rows of one chunk, on any thread. */
    @FunctionalInterface
    interface ChunkReader {
        /** Gives their {@linkplain ChunkFormat.Summary#findings findings}; null for none. */
        @Nullable
        Object read(RowSource rows, ElementSink sink) throws IOException;

        /** As {@link ChunkFormat#follows}. */
        default boolean follows(Object findings) {
            return true;
        }

        /** Takes them, once the chunk is skipped. */
        default void accept(Object findings, long linesBefore) {}
    }

    /** Lets other threads read later rows in {@link Chunks}, where this source can be cut. */
    default void cutIntoChunks(ChunkReader reader) {}

    /** See {@link Chunks#skip(Object, long, boolean)}. */
    default void skipChunks(boolean sparesLast) {}

    /** See {@link Chunks#isNextSound}. */
    default boolean isNextChunkSound() {
        return false;
    }
}
