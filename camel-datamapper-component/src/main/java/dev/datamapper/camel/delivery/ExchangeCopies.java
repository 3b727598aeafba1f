package dev.datamapper.camel.delivery;

import org.apache.camel.Exchange;
import org.apache.camel.ExchangePropertyKey;
import org.apache.camel.spi.UnitOfWork;
import org.jspecify.annotations.Nullable;

/** Reads from an exchange what kind of copy it is. */
final class ExchangeCopies {
    private ExchangeCopies() {}

    /** The id of the exchange that it was copied from. */
    static @Nullable String originalOf(Exchange exchange) {
        return exchange.getProperty(ExchangePropertyKey.CORRELATION_ID) instanceof String original
                        && !original.equals(exchange.getExchangeId())
                ? original
                : null;
    }

    static boolean isPartOfSplit(Exchange exchange) {
        return exchange.getProperty(ExchangePropertyKey.STREAM_CACHE_UNIT_OF_WORK) instanceof UnitOfWork whole
                && !whole.equals(exchange.getUnitOfWork());
    }

    /** As in enrich, a recipient list, a circuit breaker, or a queue that replies: the records go on in the original. */
    static boolean isAwaited(Exchange exchange) {
        return originalOf(exchange) != null
                && (exchange.getPattern().isOutCapable()
                        || exchange.getProperty(ExchangePropertyKey.RECIPIENT_LIST_ENDPOINT) != null
                        || exchange.getProperty(ExchangePropertyKey.TRY_ROUTE_BLOCK) != null);
    }

    /** A queue's consumer gives a copy its own endpoint. */
    static boolean hasPassedQueue(Exchange copy, Exchange original) {
        return copy.getFromEndpoint() != null && !copy.getFromEndpoint().equals(original.getFromEndpoint());
    }
}
