package dev.datamapper.format;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;

/** Bounds what readers remember of the names in the data, since some documents use their data as names. */
public final class NameBudget {
    private static final int MAX_NAMES = 10_000;
    private static final int MAX_LENGTH = 200;

    private final AtomicInteger spent = new AtomicInteger();

    /** Whether one more name may be remembered. */
    public boolean admits(String name) {
        return name.length() <= MAX_LENGTH && spent.get() < MAX_NAMES && spent.incrementAndGet() <= MAX_NAMES;
    }

    /** Caches the value if the budget allows, and gives the one that all threads agree on. */
    <T> T remember(Map<String, T> cache, String name, T value) {
        return admits(name) ? Objects.requireNonNullElse(cache.putIfAbsent(name, value), value) : value;
    }
}
