package dev.datamapper.format;

import dev.datamapper.spill.Workspace;
import dev.datamapper.value.Spelling;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One pass over one input.
 *
 * @param nulls the texts that mean null
 */
public record ReadingPass(
        Input input,
        ElementSink sink,
        Spelling spelling,
        Set<String> nulls,
        Workspace workspace,
        ReaderMemory kept,
        Chunks chunks) {
    public ReadingPass(Input input, ElementSink sink, Spelling spelling, Set<String> nulls, Workspace workspace) {
        this(input, sink, spelling, nulls, workspace, new ReaderMemory(), Chunks.NONE);
    }

    public ReadingPass with(Chunks value) {
        return new ReadingPass(input, sink, spelling, nulls, workspace, kept, value);
    }

    public ReadingPass with(Spelling value) {
        return new ReadingPass(input, sink, value, nulls, workspace, kept, chunks);
    }

    /** For another thread to read a chunk of the same input. */
    public ReadingPass ofChunk(ElementSink chunkSink) {
        return new ReadingPass(input, chunkSink, spelling, nulls, workspace);
    }

    /** As {@link #text}, for a reader that weighs values as it makes them. */
    public @Nullable Object weighedText(String text) {
        kept.addText(text);
        return text(text);
    }

    /** The value for text found in the input. */
    public @Nullable Object text(String text) {
        return !nulls.isEmpty() && nulls.contains(text) ? null : spelling.mark(text);
    }
}
