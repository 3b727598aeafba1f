package dev.datamapper.state;

import dev.datamapper.conversion.Conversions;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The maximums and minimums of one scope that undelivered messages started with, in scopes of their own beside it. */
record UndeliveredStartValues(StateStore store, StateScope scope) {
    /** Stands for a parameter that had no saved value. */
    private static final String NOTHING = "";

    /**
     * Puts the values back for a message that comes again, and remembers them before its run, so that a crash cannot lose
     * them. One that was since reset to an even earlier value stays there.
     *
     * @param watermarks the parameters that this mapping moves as a maximum or minimum; another mapping may move others
     */
    Map<String, Object> recall(
            MessageIdentity message,
            Map<String, UpdateKind> watermarks,
            Map<String, Object> saved,
            OvertakenMessages overtaken,
            Conversions conversions) {
        Map<String, Map<String, Object>> started = ofStarted().read();
        List<Map<String, Object>> earlier = new ArrayList<>();
        Set<String> labels = new FailedMessages(store).labels(message::mayBe);
        Set<String> tickets = labels.isEmpty() ? Set.of() : new FailedMessages(store).tickets(message::mayBe);
        started.forEach((label, values) -> {
            if (message.mayBe(label)) {
                labels.add(label);
                earlier.add(values);
            }
        });
        if (message.uncommitted()) {
            earlier.add(ofUncommitted().recall(message, !labels.isEmpty()));
        }
        if (!tickets.isEmpty()) {
            Map<String, Map<String, Object>> failed = ofFailed().read();
            tickets.forEach(ticket -> earlier.add(failed.getOrDefault(ticket, Map.of())));
        }
        Map<String, Object> start = new LinkedHashMap<>(saved);
        earlier.forEach(values -> rewind(start, values, conversions));
        Map<String, Object> now = bySubject(watermarks, start);
        if (!started.getOrDefault(message.label(), Map.of()).keySet().containsAll(now.keySet())) {
            ofStarted().add(message.label(), now);
        }
        if (message.checksum() != null && !watermarks.isEmpty()) {
            overtaken.begin(labels, now).forEach(values -> rewind(start, values, conversions));
        }
        return start;
    }

    /** Notes where these parameters stand, for each failed message that has no such note yet. */
    void beforeMoving(Map<String, UpdateKind> watermarks) {
        // Read first, so that no value here is later than a failure that is listed.
        Map<String, Object> saved = store.read(scope);
        Set<String> tickets = new FailedMessages(store).tickets(label -> true);
        if (!tickets.isEmpty()) {
            ofFailed().keep(tickets, bySubject(watermarks, saved));
        }
    }

    void delivered(MessageIdentity message) {
        FailedMessages failed = new FailedMessages(store);
        if (message.uncommitted()) {
            ofUncommitted().delivered(message, ofStarted().read().getOrDefault(message.label(), Map.of()));
        }
        failed.delivered(message);
        ofStarted().delivered(message);
        if (!ofFailed().read().isEmpty()) {
            ofFailed().keep(failed.tickets(label -> true), Map.of());
        }
    }

    private static void rewind(Map<String, Object> start, Map<String, Object> earlier, Conversions conversions) {
        Map.copyOf(start).forEach((name, value) -> {
            for (UpdateKind kind : List.of(UpdateKind.MAX, UpdateKind.MIN)) {
                Object first = earlier.get(subject(kind, name));
                if (NOTHING.equals(first)) {
                    start.remove(name);
                } else if (first != null && kind.beats(value, first, conversions)) {
                    start.put(name, first);
                }
            }
        });
    }

    private static Map<String, Object> bySubject(Map<String, UpdateKind> watermarks, Map<String, Object> values) {
        Map<String, Object> entries = new LinkedHashMap<>();
        watermarks.forEach((name, kind) -> entries.put(subject(kind, name), values.getOrDefault(name, NOTHING)));
        return entries;
    }

    static String subject(UpdateKind kind, String parameter) {
        return kind.name() + " " + parameter;
    }

    /** For messages that have reached a mapper of this scope, by their labels. */
    private UndeliveredMessageList ofStarted() {
        return beside("undelivered");
    }

    private UncommittedMessages ofUncommitted() {
        return new UncommittedMessages(beside("uncommitted"), beside("taken-back"));
    }

    /** For {@link OvertakenMessages}. */
    UndeliveredMessageList ofOvertaken() {
        return beside("overtaken");
    }

    /** For the store's {@link FailedMessages}, by their tickets. */
    private UndeliveredMessageList ofFailed() {
        return beside("failed");
    }

    private UndeliveredMessageList beside(String purpose) {
        return new UndeliveredMessageList(store, new StateScope(scope.name() + "/" + purpose, scope.key()));
    }
}
