package dev.datamapper.state;

import dev.datamapper.conversion.Conversions;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The maximums and minimums that one message started with, kept until it has been delivered. They are written before the
 * run, so that a crash cannot lose them, and to a scope of their own beside the parameters.
 *
 * @param scope where they are kept, for all messages
 * @param message the message's name, made short and free of spaces
 */
record FirstStarts(StateStore store, StateScope scope, String message) {
    static final int MAX_MESSAGES = 1_000;

    /** Stands for a parameter that had no saved value. */
    private static final String NOTHING = "";

    private static final Logger LOG = LoggerFactory.getLogger(FirstStarts.class);

    static FirstStarts of(StateStore store, StateScope parameters, String messageName) {
        return new FirstStarts(
                store,
                new StateScope(parameters.name() + "/undelivered", parameters.key()),
                ScopeId.of(new StateScope(messageName, null)));
    }

    /**
     * Remembers the saved values for a new message, and puts them back for one that comes again. One that was since reset
     * to an even earlier value stays there.
     *
     * @param watermarks the parameters that this mapping moves as a maximum or minimum; another mapping may move others
     */
    Map<String, Object> recall(Map<String, UpdateKind> watermarks, Map<String, Object> saved, Conversions conversions) {
        Map<String, Object> now = new LinkedHashMap<>();
        watermarks.forEach((name, kind) -> now.put(entry(kind, name), saved.getOrDefault(name, NOTHING)));
        Map<String, Object> all = store.read(scope);
        if (!all.keySet().containsAll(now.keySet())) {
            remember(now);
        }
        Map<String, Object> start = new LinkedHashMap<>(saved);
        saved.forEach((name, value) -> {
            for (UpdateKind kind : List.of(UpdateKind.MAX, UpdateKind.MIN)) {
                Object first = all.get(entry(kind, name));
                if (NOTHING.equals(first)) {
                    start.remove(name);
                } else if (first != null && kind.beats(value, first, conversions)) {
                    start.put(name, first);
                }
            }
        });
        return start;
    }

    void forget() {
        store.update(scope, all -> without(message, all));
    }

    private void remember(Map<String, Object> values) {
        @Nullable String[] dropped = {null};
        store.update(scope, all -> {
            values.forEach(all::putIfAbsent);
            Set<String> oldestFirst = new LinkedHashSet<>();
            all.keySet().forEach(entry -> oldestFirst.add(messageOf(entry)));
            dropped[0] =
                    oldestFirst.size() > MAX_MESSAGES ? oldestFirst.iterator().next() : null;
            return dropped[0] == null ? all : without(dropped[0], all);
        });
        if (dropped[0] != null) {
            LOG.warn(
                    "{} holds {} undelivered messages, so it forgets the oldest, {}: if that comes again, send it as a backfill",
                    scope,
                    MAX_MESSAGES,
                    dropped[0]);
        }
    }

    private String entry(UpdateKind kind, String parameter) {
        return message + " " + kind.name() + " " + parameter;
    }

    private static Map<String, Object> without(String message, Map<String, Object> all) {
        Map<String, Object> rest = new LinkedHashMap<>(all);
        rest.keySet().removeIf(entry -> messageOf(entry).equals(message));
        return rest;
    }

    private static String messageOf(String entry) {
        return entry.split(" ", 2)[0];
    }
}
