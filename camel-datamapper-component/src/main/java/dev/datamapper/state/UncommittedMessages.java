package dev.datamapper.state;

import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The start values of messages that were delivered in a transaction, of whose commit nothing is known. Nearly all commit,
 * so the oldest makes room in silence, and the warning comes only if one is missed.
 *
 * @param latest the last to be delivered
 * @param takenBack those that have come again after that, and so may wait in a dead letter queue for long
 */
record UncommittedMessages(UndeliveredMessageList latest, UndeliveredMessageList takenBack) {
    private static final Logger LOG = LoggerFactory.getLogger(UncommittedMessages.class);

    /** @param knownToHaveFailed whether its start values are kept elsewhere */
    Map<String, Object> recall(MessageIdentity message, boolean knownToHaveFailed) {
        Map<String, Object> start = takenBack.read().get(message.label());
        if (start != null) {
            return start;
        }
        Map<String, Map<String, Object>> all = latest.read();
        start = all.get(message.label());
        if (start != null) {
            takenBack.add(message.label(), start);
            return start;
        }
        if (message.transaction() == MessageIdentity.Transaction.REDELIVERY
                && !knownToHaveFailed
                && all.size() >= UndeliveredMessageList.MAX_MESSAGES) {
            LOG.warn(
                    "Message {} comes again, but is not among the last {} that {} holds, so it starts from the saved values:"
                            + " if its commit had failed, send it as a backfill",
                    message.label(),
                    UndeliveredMessageList.MAX_MESSAGES,
                    latest.scope());
        }
        return Map.of();
    }

    void delivered(MessageIdentity message, Map<String, Object> start) {
        latest.addInSilence(message.label(), start);
    }
}
