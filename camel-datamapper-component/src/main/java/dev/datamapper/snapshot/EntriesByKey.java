package dev.datamapper.snapshot;

import java.util.NoSuchElementException;

/** The entries that a feed is compared with, in the order of {@link dev.datamapper.keyed.KeySlots#sortKey}. */
public interface EntriesByKey {
    EntriesByKey NONE = new EntriesByKey() {
        @Override
        public boolean next() {
            return false;
        }

        @Override
        public Object[] key() {
            throw new NoSuchElementException();
        }

        @Override
        public SnapshotEntry entry() {
            throw new NoSuchElementException();
        }
    };

    /** Moves to the next entry; false when there is none. */
    boolean next();

    /** The texts of the current key's parts. */
    Object[] key();

    SnapshotEntry entry();
}
