package dev.datamapper.source;

import dev.datamapper.format.ElementSink;
import dev.datamapper.format.Input;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads an input in its own way, such as in chunks, where a feed would read it in sequence. */
@FunctionalInterface
public interface InputSplitter {
    /** Reads an input into a sink, and gives the document. */
    @FunctionalInterface
    interface Pass {
        @Nullable
        Object read(Input input, ElementSink sink) throws IOException;
    }

    /**
     * @param inOrder takes what is read in sequence, once all that came before it is merged
     * @return the document, as the pass gives it
     */
    @Nullable
    Object read(ReaderChooser.Choice chosen, Pass pass, ElementSink inOrder) throws IOException;
}
