package dev.datamapper.camel.delivery;

import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * Where in a delivery each thread was last seen. Camel runs some of the user's code between steps, as it does an aggregation
 * strategy, and what that code sends belongs there.
 */
final class LatestWork {
    private static final ThreadLocal<@Nullable WeakReference<Attempt>> LATEST = new ThreadLocal<>();

    private LatestWork() {}

    static void note(Attempt attempt) {
        LATEST.set(new WeakReference<>(attempt));
    }

    /** The thread has gone on to an exchange outside any delivery. */
    static void forget() {
        LATEST.set(null);
    }

    static @Nullable Attempt inOpenDelivery() {
        WeakReference<Attempt> latest = LATEST.get();
        Attempt attempt = latest == null ? null : latest.get();
        return attempt != null && attempt.delivery.isOpen() ? attempt : null;
    }
}
