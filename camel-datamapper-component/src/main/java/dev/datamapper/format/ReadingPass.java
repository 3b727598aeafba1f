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
        Input input, ElementSink sink, Spelling spelling, Set<String> nulls, Workspace workspace, ReaderMemory kept) {
    public ReadingPass(Input input, ElementSink sink, Spelling spelling, Set<String> nulls, Workspace workspace) {
        this(input, sink, spelling, nulls, workspace, new ReaderMemory());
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
