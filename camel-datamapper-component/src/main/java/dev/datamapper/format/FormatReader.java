package dev.datamapper.format;

import dev.datamapper.problem.SourceException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads one format for one mapping. Made on loading, immutable, and shared by all threads. */
public interface FormatReader {
    /** What {@link #read} gives for an input that holds nothing but white space. */
    Object NO_DOCUMENT = new Object();

    /**
     * Reads the whole input, building only what the selection asks for.
     *
     * <p>Wherever a selection {@linkplain Selection#streams() streams}, each element found there goes to the sink as soon
     * as it is complete. A single value counts as one element; a null in place of the list gives none, and stays null in
     * its parent. Unless the selection is {@linkplain Selection#kept() kept}, the parent holds an empty list in place of
     * the elements. A list within the list is one element, unless the selection {@linkplain Selection#leadsToStream()
     * leads to another stream}: then its elements are.
     *
     * <p>At the top, only a list streams; a table and JSON Lines are lists. Any other document is just returned.
     *
     * @return the document, as far as it is selected and kept
     * @throws SourceException when the input is malformed or cut short
     */
    @Nullable
    Object read(ReadingPass reading, Selection document) throws IOException;
}
