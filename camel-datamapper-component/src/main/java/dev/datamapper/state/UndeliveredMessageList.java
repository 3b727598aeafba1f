package dev.datamapper.state;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A scope that holds values for the latest undelivered messages. An entry is named by a label, a space and a subject. */
record UndeliveredMessageList(StateStore store, StateScope scope) {
    static final int MAX_MESSAGES = 1_000;

    private static final Logger LOG = LoggerFactory.getLogger(UndeliveredMessageList.class);

    /** By label, and then by subject. */
    Map<String, Map<String, Object>> read() {
        return byLabel(store.read(scope));
    }

    /** Values that are there already stay. */
    void add(String label, Map<String, Object> values) {
        String dropped = addInSilence(label, values);
        if (dropped != null) {
            LOG.warn(
                    "{} holds {} undelivered messages, so it forgets the oldest, {}: if that comes again, send it as a backfill",
                    scope,
                    MAX_MESSAGES,
                    dropped);
        }
    }

    /** Gives the label that had to make room, if any. */
    @Nullable
    String addInSilence(String label, Map<String, Object> values) {
        @Nullable String[] dropped = {null};
        store.update(scope, all -> {
            values.forEach((subject, value) -> all.putIfAbsent(label + " " + subject, value));
            Set<String> oldestFirst = new LinkedHashSet<>();
            all.keySet().forEach(entry -> oldestFirst.add(labelOf(entry)));
            dropped[0] =
                    oldestFirst.size() > MAX_MESSAGES ? oldestFirst.iterator().next() : null;
            all.keySet().removeIf(entry -> labelOf(entry).equals(dropped[0]));
            return all;
        });
        return dropped[0];
    }

    /** @param edit gets each label with its values */
    void change(BiConsumer<String, Map<String, Object>> edit) {
        store.update(scope, all -> {
            Map<String, Object> changed = new LinkedHashMap<>();
            byLabel(all).forEach((label, values) -> {
                edit.accept(label, values);
                values.forEach((subject, value) -> changed.put(label + " " + subject, value));
            });
            return changed;
        });
    }

    void delivered(MessageIdentity message) {
        store.update(scope, all -> {
            Map<String, Object> rest = new LinkedHashMap<>();
            all.forEach((entry, value) -> {
                String label = message.afterDelivery(labelOf(entry));
                if (label != null) {
                    rest.putIfAbsent(label + " " + subjectOf(entry), value);
                }
            });
            return rest;
        });
    }

    /** Leaves only the given labels, and gives each the values that it lacks. */
    void keep(Set<String> labels, Map<String, Object> values) {
        store.update(scope, all -> {
            all.keySet().removeIf(entry -> !labels.contains(labelOf(entry)));
            labels.forEach(label -> values.forEach((subject, value) -> all.putIfAbsent(label + " " + subject, value)));
            return all;
        });
    }

    private static Map<String, Map<String, Object>> byLabel(Map<String, Object> entries) {
        Map<String, Map<String, Object>> messages = new LinkedHashMap<>();
        entries.forEach((entry, value) -> messages.computeIfAbsent(labelOf(entry), label -> new LinkedHashMap<>())
                .put(subjectOf(entry), value));
        return messages;
    }

    private static String labelOf(String entry) {
        return entry.substring(0, Math.max(0, entry.indexOf(' ')));
    }

    private static String subjectOf(String entry) {
        return entry.substring(entry.indexOf(' ') + 1);
    }
}
