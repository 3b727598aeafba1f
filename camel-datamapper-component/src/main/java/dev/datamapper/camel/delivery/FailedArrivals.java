package dev.datamapper.camel.delivery;

import dev.datamapper.problem.DataMapperException;
import dev.datamapper.state.FailedMessages;
import dev.datamapper.state.MessageIdentity;
import dev.datamapper.state.StateStore;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.apache.camel.Component;
import org.apache.camel.Exchange;
import org.apache.camel.spi.ExceptionHandler;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Tells the stores that keep maximums or minimums of each message that fails, however far it came. */
final class FailedArrivals {
    private static final Logger LOG = LoggerFactory.getLogger(FailedArrivals.class);

    private final Map<Component, FailedMessages> lists = new HashMap<>();

    /** A mapper that starts lazily makes its store known only with the first message that reaches it. */
    private final Set<MessageIdentity> beforeAnyStore = new LinkedHashSet<>();

    /** Two full feeds may have one name, length and start, so snapshots need all of the content to tell them apart. */
    private volatile boolean readsWholeContent;

    MessageIdentity identify(ArrivedMessage message) {
        return message.identity(readsWholeContent);
    }

    synchronized void keepIn(Component owner, StateStore store, boolean hasSnapshots) {
        readsWholeContent = readsWholeContent || hasSnapshots;
        lists.put(owner, new FailedMessages(store));
        beforeAnyStore.forEach(this::add);
        beforeAnyStore.clear();
    }

    void add(@Nullable ArrivedMessage message) {
        if (message != null) {
            add(identify(message));
        }
    }

    synchronized void add(MessageIdentity message) {
        if (lists.isEmpty() && beforeAnyStore.add(message) && beforeAnyStore.size() > FailedMessages.MAX_MESSAGES) {
            beforeAnyStore.remove(beforeAnyStore.iterator().next());
        }
        for (FailedMessages list : lists.values()) {
            try {
                list.add(message);
            } catch (DataMapperException e) {
                LOG.error("A failed message could not be remembered: if it comes again, send it as a backfill", e);
            }
        }
    }

    /** A file that cannot be downloaded or locked never enters its route: only the consumer's handler hears of it. */
    ExceptionHandler around(ExceptionHandler handler) {
        return handler instanceof Handler ? handler : new Handler(this, handler);
    }

    private record Handler(FailedArrivals failed, ExceptionHandler inner) implements ExceptionHandler {
        @Override
        public void handleException(Throwable error) {
            inner.handleException(error);
        }

        @Override
        public void handleException(String message, Throwable error) {
            inner.handleException(message, error);
        }

        @Override
        public void handleException(String message, @Nullable Exchange exchange, Throwable error) {
            // One with an exception of its own has been through the route.
            if (exchange != null && exchange.getException() == null) {
                failed.add(ArrivedMessage.ofConsumedFile(exchange));
            }
            inner.handleException(message, exchange, error);
        }
    }
}
