package dev.datamapper.camel.delivery;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.apache.camel.Exchange;
import org.apache.camel.PooledExchange;
import org.apache.camel.clock.Clock;
import org.apache.camel.support.ResetableClock;
import org.apache.camel.support.SynchronizationAdapter;
import org.jspecify.annotations.Nullable;

/**
 * Holds a delivery open for each of its exchanges, until Camel's event says that the exchange has ended. That comes after
 * the consumer has moved its file and after {@code onCompletion}. A completion callback would not do: a split on pooled
 * exchanges erases them, and lets the exchange start and end a second time within the first.
 */
final class RunningExchanges {
    private final Map<Exchange, Deque<Attempt>> running = new WeakHashMap<>();

    /** Those that an exchange outside any delivery may share with a pooled copy in one. */
    private final Set<Clock> sharedClocks = Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    /** @param attempt what the exchange's failure counts against */
    void add(Exchange exchange, Attempt attempt) {
        attempt.delivery.hold();
        synchronized (this) {
            running.computeIfAbsent(exchange, none -> new ArrayDeque<>(1)).push(attempt);
        }
    }

    /**
     * A loop or a failover works on a copy that never ends by itself, and that nothing tells from the original until that
     * ends.
     */
    void endWithOriginal(Exchange exchange, Attempt root, Runnable ifCopy) {
        mayShareClock(exchange);
        exchange.getExchangeExtension().addOnCompletion(new SynchronizationAdapter() {
            @Override
            public void onDone(Exchange original) {
                if (!original.equals(exchange) && take(exchange) != null) {
                    ifCopy.run();
                    add(original, root);
                    DeliveryPosition.enter(original, root);
                    root.delivery.release();
                }
            }

            @Override
            public boolean allowHandover() {
                return false;
            }
        });
    }

    void mayShareClock(Exchange exchange) {
        if (exchange instanceof PooledExchange) {
            sharedClocks.add(exchange.getClock());
        }
    }

    /** Takes back an {@link #add}, unless the exchange has ended since. */
    void withdraw(Exchange exchange, Attempt attempt) {
        boolean stillRunning;
        synchronized (this) {
            Deque<Attempt> attempts = running.get(exchange);
            stillRunning = attempts != null && attempts.remove(attempt);
            running.computeIfPresent(exchange, (same, rest) -> rest.isEmpty() ? null : rest);
        }
        if (stillRunning) {
            attempt.delivery.release();
        }
    }

    /** An exchange that began a delivery of its own midway ends for the one that it came from too. */
    void ended(Exchange exchange) {
        Attempt attempt = take(exchange);
        if (attempt == null) {
            if (sharedClocks.contains(exchange.getClock())) {
                keepReusable(exchange);
            }
            return;
        }
        String failure = ExchangeFailures.of(exchange);
        if (failure != null) {
            attempt.fail(failure);
            if (attempt.parent == null) {
                attempt.delivery.giveUp();
            }
        }
        attempt.delivery.release();
        if (attempt.parent == null && !isRunning(exchange, attempt.delivery)) {
            DeliveryPosition.remove(exchange);
            keepReusable(exchange);
            ended(exchange);
        }
    }

    /**
     * Pooled copies share their original's clock, and stop it when they are released. Camel then takes the original for
     * already reset, and never reports the end of its next use.
     */
    private static void keepReusable(Exchange exchange) {
        if (exchange.getClock() instanceof ResetableClock clock && clock.getCreated() == 0) {
            clock.reset();
        }
    }

    private synchronized boolean isRunning(Exchange exchange, Delivery delivery) {
        Deque<Attempt> attempts = running.get(exchange);
        return attempts != null && attempts.getFirst().delivery.equals(delivery);
    }

    private synchronized @Nullable Attempt take(Exchange exchange) {
        Deque<Attempt> attempts = running.get(exchange);
        if (attempts == null) {
            return null;
        } else if (attempts.size() == 1) {
            running.remove(exchange);
        }
        return attempts.pop();
    }
}
