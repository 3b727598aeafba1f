package dev.datamapper.state;

import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * The messages that have failed and were not delivered since. One that failed before a mapper has no scope or key yet, so
 * the list is the whole store's, and each scope notes where it stood for them before it next moves.
 */
public final class FailedMessages {
    public static final int MAX_MESSAGES = UndeliveredMessageList.MAX_MESSAGES;

    /** Made up for each listing, so that what a scope noted for an earlier one of the same message does not count. */
    private static final String TICKET = "ticket";

    private final UndeliveredMessageList list;

    public FailedMessages(StateStore store) {
        list = new UndeliveredMessageList(store, new StateScope("/failed", null));
    }

    public void add(MessageIdentity message) {
        list.add(message.label(), Map.of(TICKET, UUID.randomUUID().toString()));
    }

    Set<String> tickets(Predicate<String> labels) {
        Set<String> tickets = new LinkedHashSet<>();
        list.read().forEach((label, values) -> {
            if (labels.test(label)) {
                tickets.add(String.valueOf(values.get(TICKET)));
            }
        });
        return tickets;
    }

    Set<String> labels(Predicate<String> wanted) {
        return list.read().keySet().stream().filter(wanted).collect(Collectors.toCollection(LinkedHashSet::new));
    }

    void delivered(MessageIdentity message) {
        if (!tickets(message::mayBe).isEmpty()) {
            list.delivered(message);
        }
    }
}
