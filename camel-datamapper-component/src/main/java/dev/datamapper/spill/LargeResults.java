package dev.datamapper.spill;

import java.util.Map;
import java.util.WeakHashMap;

/**
 * The results that stay on a roomy heap though they are too large not to count. Nobody says when a message's body is done
 * with, so each counts until it is closed or collected.
 */
final class LargeResults {
    private final long share;
    private final Map<Spool, Long> sizes = new WeakHashMap<>();

    LargeResults(long share) {
        this.share = share;
    }

    /** Whether a result may have this size; if so, that is now counted. */
    synchronized boolean tryResize(Spool result, long size) {
        long others = -sizes.getOrDefault(result, 0L);
        for (long held : sizes.values()) {
            others += held;
        }
        boolean fits = size <= share / 4 && others + size <= share;
        if (fits) {
            sizes.put(result, size);
        }
        return fits;
    }

    synchronized void forget(Spool result) {
        sizes.remove(result);
    }
}
