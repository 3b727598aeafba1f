package dev.datamapper.source;

import dev.datamapper.format.Input;
import dev.datamapper.spill.Workspace;
import java.io.IOException;

/** An input whose writer is known, so that nothing about it needs guessing. */
public interface KnownInput {
    /** The reader of the input as it stands. */
    ReaderChooser.Choice choose(Input input) throws IOException;

    /** The same records with what they lost by being written, and out of their envelope unless the mapping reads that. */
    ReaderChooser.Choice restore(ReaderChooser.Choice written, Workspace workspace) throws IOException;
}
