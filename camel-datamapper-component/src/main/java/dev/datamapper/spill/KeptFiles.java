package dev.datamapper.spill;

import java.lang.ref.Cleaner;

/**
 * Closes the files of results that nothing refers to any more. The garbage collector sees only their few bytes of heap
 * and may take its time, so, as the JDK does for direct buffers, a collection is asked for when they pile up.
 */
final class KeptFiles {
    private static final Cleaner CLEANER = Cleaner.create();
    private static final long SLACK_BYTES = 4L << 30;
    private static final int SLACK_FILES = 256;

    private static long weight;
    private static long leastSinceCollection;

    private KeptFiles() {}

    static Cleaner.Cleanable closeWith(Object owner, TempFile file, long size) {
        long added = Math.max(size, SLACK_BYTES / SLACK_FILES);
        if (addAndCheckPile(added)) {
            System.gc();
        }
        return CLEANER.register(owner, () -> {
            file.close();
            remove(added);
        });
    }

    private static synchronized boolean addAndCheckPile(long added) {
        boolean piledUp = weight > 2 * leastSinceCollection + SLACK_BYTES;
        weight += added;
        if (piledUp) {
            leastSinceCollection = weight;
        }
        return piledUp;
    }

    private static synchronized void remove(long removed) {
        weight -= removed;
        leastSinceCollection = Math.min(leastSinceCollection, weight);
    }
}
