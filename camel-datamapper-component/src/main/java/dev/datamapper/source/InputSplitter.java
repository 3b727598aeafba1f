package dev.datamapper.source;

import dev.datamapper.format.Chunks;
import dev.datamapper.format.ElementSink;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads an input in its own way, such as on several threads, where a feed would read it in sequence. */
@FunctionalInterface
public interface InputSplitter {
    InputSplitter IN_SEQUENCE = (pass, inOrder) -> pass.read(inOrder, Chunks.NONE);

    /** Reads the input into a sink, and gives the document. */
    @FunctionalInterface
    interface Pass {
        @Nullable
        Object read(ElementSink sink, Chunks chunks) throws IOException;
    }

    /**
     * @param inOrder takes what is read in sequence, once all that came before it is merged
     * @return the document, as the pass gives it
     */
    @Nullable
    Object read(Pass pass, ElementSink inOrder) throws IOException;
}
