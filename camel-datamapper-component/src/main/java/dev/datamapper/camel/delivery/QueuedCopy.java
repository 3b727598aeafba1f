package dev.datamapper.camel.delivery;

import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.camel.Exchange;
import org.apache.camel.spi.BrowsableEndpoint;
import org.apache.camel.spi.UnitOfWork;
import org.apache.camel.support.SynchronizationAdapter;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a delivery open while a copy waits for another thread. A queue or a resequencer takes this callback along with
 * its copy, which is the evidence that it made one.
 */
final class QueuedCopy extends SynchronizationAdapter {
    private enum State {
        WAITING,
        STARTED,
        GIVEN_UP
    }

    private final Attempt attempt;
    private final @Nullable Throwable caughtBefore;
    private final AtomicBoolean released = new AtomicBoolean();
    private final AtomicReference<State> state = new AtomicReference<>(State.WAITING);
    private volatile boolean offered;
    private volatile @Nullable Exchange offeredBy;
    private volatile @Nullable String copyId;

    private QueuedCopy(Attempt attempt, Exchange sender) {
        this.attempt = attempt;
        caughtBefore = ExchangeFailures.caught(sender);
        attempt.delivery.hold();
        attempt.goesOnLater();
    }

    /** For a copy that is certain to be made, and is the first exchange to start within the attempt. */
    static void expect(Attempt attempt, Exchange sender) {
        attempt.queued = new QueuedCopy(attempt, sender);
    }

    static void offer(Attempt attempt, Exchange sender) {
        QueuedCopy copy = new QueuedCopy(attempt, sender);
        copy.offered = true;
        copy.offeredBy = sender;
        attempt.queued = copy;
        sender.getExchangeExtension().addOnCompletion(copy);
    }

    /** The sender goes on. Gives whether a copy was made. */
    boolean closeOffer(Exchange sender) {
        offeredBy = null;
        UnitOfWork work = sender.getUnitOfWork();
        if (copyId == null && work != null) {
            work.removeSynchronization(this);
        }
        if (copyId == null || sender.getException() != null) {
            release();
        } else if (attempt.destination instanceof BrowsableEndpoint queue) {
            attempt.delivery.copiesInQueues.add(this, queue);
            if (released.get()) {
                attempt.delivery.copiesInQueues.remove(this);
            }
        }
        return copyId != null;
    }

    boolean isAmong(Set<String> exchangeIds) {
        return exchangeIds.contains(copyId);
    }

    void giveUp() {
        if (state.compareAndSet(State.WAITING, State.GIVEN_UP)) {
            // It must be seen if it starts, even when no delivery is open.
            attempt.delivery.tracker.open.incrementAndGet();
            attempt.fail("its queue has dropped it");
            release();
        }
    }

    /** False once it has been given up, since a later run may have been delivered by now. */
    boolean mayStart() {
        state.compareAndSet(State.WAITING, State.STARTED);
        return state.get() == State.STARTED;
    }

    /** Once it runs, the copy holds the delivery by itself. A queue with several consumers runs only copies of it. */
    void started(Exchange exchange) {
        state.compareAndSet(State.WAITING, State.STARTED);
        if (!offered || exchange.getExchangeId().equals(copyId)) {
            release();
        }
    }

    void release() {
        if (!released.getAndSet(true)) {
            attempt.delivery.copiesInQueues.remove(this);
            attempt.delivery.release();
        }
    }

    /** Not to another queue that an interceptor sends to on the way. */
    @Override
    public boolean allowHandover() {
        Exchange sender = offeredBy;
        if (sender == null || copyId != null) {
            return false;
        }
        DeliveryPosition position = DeliveryPosition.of(sender);
        QueuedCopy innermost = position == null ? null : position.within().queued;
        return innermost == null || innermost.equals(this);
    }

    @Override
    public void beforeHandover(Exchange target) {
        copyId = target.getExchangeId();
    }

    @Override
    public void onDone(Exchange exchange) {
        if (copyId != null && !released.get()) {
            String failure =
                    attempt.passedOn ? ExchangeFailures.of(exchange) : ExchangeFailures.since(caughtBefore, exchange);
            if (failure != null) {
                attempt.fail(failure);
            } else if (goesOnUnwatched(exchange)) {
                attempt.fail(
                        "a bean or a strategy has polled it into another exchange, so read that queue with from() or poll()");
            }
            release();
        }
    }

    private boolean goesOnUnwatched(Exchange ended) {
        return state.get() == State.WAITING
                && (!ended.getExchangeId().equals(copyId) || UserCodeCall.current() != null);
    }
}
