package dev.datamapper.camel.delivery;

import org.apache.camel.Exchange;
import org.apache.camel.ExchangePropertyKey;
import org.jspecify.annotations.Nullable;

/** Reads from an exchange why the work that has just ended on it did not succeed. */
final class ExchangeFailures {
    private ExchangeFailures() {}

    /** Does not ask {@code isFailureHandled()}, which a pooled exchange keeps from its earlier use. */
    static @Nullable String of(Exchange exchange) {
        if (exchange.getException() != null) {
            return "it failed with " + exchange.getException().getClass().getName();
        } else if (exchange.isRollbackOnly() || exchange.isRollbackOnlyLast()) {
            return "it was marked for rollback";
        } else if (exchange.getExchangeExtension().isInterrupted()) {
            return "it was interrupted";
        }
        return Boolean.TRUE.equals(exchange.getExchangeExtension().getErrorHandlerHandled())
                ? dealtWith(exchange)
                : null;
    }

    /** For work with no watched step in it, where only the trace of an error is left. A redelivery leaves its header. */
    static @Nullable String since(@Nullable Throwable caughtBefore, Exchange exchange) {
        String failure = of(exchange);
        Throwable caught = caught(exchange);
        boolean wentOn = caught != null
                && !caught.equals(caughtBefore)
                && !Boolean.TRUE.equals(exchange.getMessage().getHeader(Exchange.REDELIVERED));
        return failure == null && wentOn ? dealtWith(exchange) : failure;
    }

    static @Nullable Throwable caught(Exchange exchange) {
        return exchange.getProperty(ExchangePropertyKey.EXCEPTION_CAUGHT) instanceof Throwable error ? error : null;
    }

    private static String dealtWith(Exchange exchange) {
        Throwable error = caught(exchange);
        return "an error handler or doCatch dealt with "
                + (error == null ? "an error" : error.getClass().getName());
    }
}
