package dev.datamapper.camel.delivery;

import org.apache.camel.Exchange;
import org.apache.camel.SafeCopyProperty;
import org.jspecify.annotations.Nullable;

/**
 * Where an exchange is in its delivery. Every copy inherits it, and {@code removeProperties} cannot reach it.
 *
 * @param thrown the attempt that has just ended with an exception, and that a redelivery would replace
 * @param emptied whether a circuit breaker has wiped the exchange, as resilience4j's does to a pooled one
 */
record DeliveryPosition(Attempt within, @Nullable Attempt thrown, boolean emptied) implements SafeCopyProperty {
    static final String QUEUED_UNHEARD = "a template whose events are off, or a bare producer, sent it to a queue";

    private static final String KEY = "CamelDataMapperDelivery";

    static @Nullable DeliveryPosition of(Exchange exchange) {
        DeliveryPosition position = exchange.getExchangeExtension().getSafeCopyProperty(KEY, DeliveryPosition.class);
        return position == null && exchange.getProperty(KEY) instanceof DeliveryPosition plain ? plain : position;
    }

    static void enter(Exchange exchange, Attempt attempt) {
        LatestWork.note(attempt);
        exchange.getExchangeExtension().setSafeCopyProperty(KEY, new DeliveryPosition(attempt, null, false));
    }

    /** Also as a plain property, since the disruptor's consumer copies no others. */
    static void enterQueue(Exchange exchange, Attempt attempt) {
        exchange.setProperty(KEY, new DeliveryPosition(attempt, null, false));
    }

    /** Notes how the attempt ended, and takes the exchange back to the one around it. */
    static void leave(Exchange exchange, Attempt attempt, @Nullable String failure) {
        if (failure != null) {
            attempt.delivery.noteTroubleAt(exchange);
            attempt.fail(failure);
        }
        Attempt around = attempt.parent;
        if (around != null) {
            Attempt thrown = exchange.getException() == null ? null : attempt;
            around.lastThrown = thrown;
            LatestWork.note(around);
            DeliveryPosition inner = of(exchange);
            boolean emptied = attempt.leavesEmpty || (inner != null && inner.emptied);
            exchange.removeProperty(KEY);
            exchange.getExchangeExtension().setSafeCopyProperty(KEY, new DeliveryPosition(around, thrown, emptied));
        }
    }

    static void remove(Exchange exchange) {
        exchange.removeProperty(KEY);
        exchange.getExchangeExtension().setSafeCopyProperty(KEY, null);
    }

    /** The only sign that a queue takes the exchange, where no event has told of the send. */
    @Override
    public SafeCopyProperty safeCopy() {
        if (within.queued == null && CallStack.copiesForQueue()) {
            within.delivery.doubt(QUEUED_UNHEARD);
        }
        return this;
    }
}
