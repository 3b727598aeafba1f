package dev.datamapper.format.sample;

import dev.datamapper.format.ReadingPass;
import dev.datamapper.format.Selection;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * A reader of documents that may be one large value. It merges them into a tree token by token, since reading needs to be
 * told where the records are, which is what the tree is to show.
 */
public interface DocumentWalker {
    /** @return {@link FormatReader#NO_DOCUMENT} and null where {@link FormatReader#read} gives them, else any object */
    @Nullable
    Object walk(ReadingPass reading, Selection document, SampleTree top) throws IOException;
}
