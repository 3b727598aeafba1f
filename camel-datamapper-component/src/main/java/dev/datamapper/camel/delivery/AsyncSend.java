package dev.datamapper.camel.delivery;

import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;
import org.jspecify.annotations.Nullable;

/** One of a template's {@code async} sends, which takes along to the pool's thread what is known of its sender. */
final class AsyncSend implements Runnable {
    private static final String UNFOLLOWED =
            "a template's async send brought it from a step that was not known to lead to the mapper";
    private static final ThreadLocal<@Nullable AsyncSend> CURRENT = new ThreadLocal<>();

    private final DeliveryTracker tracker;
    private final Runnable task;

    /** Null where the sender is in no delivery. */
    private final @Nullable Attempt within;

    /** Null where the sender is code between steps. */
    private final @Nullable WatchedRouteStep step;

    private boolean started;

    AsyncSend(DeliveryTracker tracker, Runnable task, @Nullable Attempt within, @Nullable WatchedRouteStep step) {
        this.tracker = tracker;
        this.task = task;
        this.step = step;
        this.within = within;
        if (within != null) {
            within.delivery.hold();
        }
    }

    static @Nullable AsyncSend current() {
        return CURRENT.get();
    }

    @Override
    public void run() {
        AsyncSend outer = CURRENT.get();
        CURRENT.set(this);
        try {
            task.run();
        } finally {
            CURRENT.set(outer);
            end();
        }
    }

    /** Also where the pool has refused it. */
    void end() {
        if (within != null) {
            if (!started) {
                within.fail("a template's async send did not start, or its events are off");
            }
            within.delivery.release();
        }
    }

    /** An exchange that is in a delivery or a call by now comes from the route that has been sent to. */
    void sends(Exchange exchange, Endpoint endpoint) {
        if (started
                && (exchange.getUnitOfWork() != null
                        || DeliveryPosition.of(exchange) != null
                        || UserCodeCall.current() != null)) {
            return;
        }
        started = true;
        if (within != null) {
            Attempt attempt = new Attempt(within.delivery, within, null, null);
            QueuedCopy.expect(attempt, exchange);
            DeliveryPosition.enter(exchange, attempt);
        } else if (tracker.reach.from(endpoint) != Reach.NEVER) {
            tracker.notes.doubt(exchange.getExchangeId(), UNFOLLOWED);
            if (step != null && tracker.reach.from(endpoint) == Reach.LEADS_TO_MAPPER) {
                tracker.reach.learnOfCallFrom(step.node());
            }
        }
    }
}
