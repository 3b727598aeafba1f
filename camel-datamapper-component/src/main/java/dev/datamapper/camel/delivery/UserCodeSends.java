package dev.datamapper.camel.delivery;

import java.util.HashSet;
import java.util.Set;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangePropertyKey;
import org.jspecify.annotations.Nullable;

/** The exchanges that a bean or a processor makes and sends during one call, one after another. */
final class UserCodeSends {
    /** What a retry has in common with the send that failed. */
    private record Content(
            @Nullable Object endpoint, @Nullable Object body) {}

    private record Send(Exchange exchange, Attempt attempt, Content content) {}

    /** A template's {@code send} does not throw, so the code may never have noticed these. */
    private final Set<Content> failed = new HashSet<>();

    private @Nullable Send last;

    Attempt begin(Exchange own, Attempt within) {
        endLast();
        Attempt attempt = new Attempt(within.delivery, within, null, null);
        last = new Send(
                own,
                attempt,
                new Content(
                        own.getProperty(ExchangePropertyKey.TO_ENDPOINT),
                        own.getMessage().getBody()));
        DeliveryPosition.enter(own, attempt);
        return attempt;
    }

    /** An exception that the code has passed on counts against its step. */
    void stepEnded(WatchedRouteStep step, Exchange exchange) {
        Send send = last;
        endLast();
        if (send != null && !failed.isEmpty() && exchange.getException() == null) {
            send.attempt.delivery.doubt(step.describe("went on after a send of its own had failed"));
        }
    }

    private void endLast() {
        Send send = last;
        if (send == null) {
            return;
        }
        last = null;
        String failure = ExchangeFailures.of(send.exchange);
        if (send.exchange.getException() != null && !send.attempt.hasMapped()) {
            send.attempt.replace();
            if (!send.attempt.delivery.isExcusing()) {
                failed.add(send.content);
            }
        } else if (failure != null) {
            send.attempt.fail(failure);
        } else if (!failed.isEmpty()) {
            failed.remove(send.content);
        }
        if (send.exchange.getUnitOfWork() == null) {
            DeliveryPosition.remove(send.exchange);
        }
    }
}
