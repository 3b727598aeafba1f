package dev.datamapper.camel.monitoring;

import dev.datamapper.spill.SpillFolder;
import dev.datamapper.state.StateStore;
import org.jspecify.annotations.Nullable;

/** A component whose runs write to these places. */
public interface StorageOwner {
    SpillFolder spillFolder();

    /** Null where the folder is the system's. */
    @Nullable
    String getSpillDirectory();

    /** Null while none of its mappings saves anything. */
    @Nullable
    StateStore stateStoreInUse();
}
