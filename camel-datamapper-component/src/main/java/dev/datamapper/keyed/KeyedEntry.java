package dev.datamapper.keyed;

import org.jspecify.annotations.Nullable;

/** What is kept for one key.   */
public class KeyedEntry {
    /** Holds the key, in the slots that the index knows. */
    protected final @Nullable Object[] values;

    boolean waiting;

    public KeyedEntry(@Nullable Object[] values) {
        this.values = values;
    }

    /** Whether some of its items wait on disk. The later ones must then join them there, to keep their order. */
    public final boolean isWaiting() {
        return waiting;
    }
}
