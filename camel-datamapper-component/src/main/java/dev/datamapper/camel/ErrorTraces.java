package dev.datamapper.camel;

import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.WeakHashMap;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangeExtension;
import org.apache.camel.ExchangePropertyKey;
import org.jspecify.annotations.Nullable;

/** Reads from a finished exchange whether it got through. Camel's own verdict only says that no exception is set now. */
final class ErrorTraces {
    private @Nullable Throwable excused;
    private @Nullable Set<Throwable> retried;

    /** Why the exchange ended early; null when it ran to its end. */
    static @Nullable String failureOf(Exchange exchange) {
        if (exchange.getException() != null) {
            return "it failed with " + exchange.getException().getClass().getName();
        } else if (exchange.isRollbackOnly() || exchange.isRollbackOnlyLast()) {
            return "it was marked for rollback";
        }
        ExchangeExtension state = exchange.getExchangeExtension();
        boolean handled = state.isFailureHandled() || Boolean.TRUE.equals(state.getErrorHandlerHandled());
        return handled ? dealtWith(exchange) : null;
    }

    static String dealtWith(Exchange exchange) {
        Throwable error = caught(exchange);
        return "an error handler or doCatch dealt with "
                + (error == null ? "an error" : error.getClass().getName());
    }

    /** The error that the exchange has got over by now will not be held against it. */
    void excuseSoFar(Exchange exchange) {
        excused = caught(exchange);
    }

    void noteRetry(Exchange exchange) {
        if (retried == null) {
            retried = Collections.newSetFromMap(new WeakHashMap<>());
        }
        retried.add(caught(exchange));
    }

    /**
     * Also finds an error that the route went on after. Unlike a redelivery that succeeded, {@code continued(true)} leaves
     * the failed endpoint behind, and a later error carries its exception along as a suppressed one.
     */
    @Nullable
    String judge(Exchange exchange) {
        String failure = failureOf(exchange);
        Throwable caught = caught(exchange);
        if (failure != null || caught == null || caught.equals(excused)) {
            return failure;
        }
        boolean overcome = exchange.getProperty(ExchangePropertyKey.FAILURE_ENDPOINT) == null
                && wasRetried(caught, Collections.newSetFromMap(new IdentityHashMap<>()));
        return overcome ? null : dealtWith(exchange);
    }

    private boolean wasRetried(Throwable error, Set<Throwable> seen) {
        return !seen.add(error)
                || error.equals(excused)
                || (retried != null
                        && retried.contains(error)
                        && Arrays.stream(error.getSuppressed()).allMatch(earlier -> wasRetried(earlier, seen)));
    }

    private static @Nullable Throwable caught(Exchange exchange) {
        return exchange.getProperty(ExchangePropertyKey.EXCEPTION_CAUGHT, Throwable.class);
    }
}
