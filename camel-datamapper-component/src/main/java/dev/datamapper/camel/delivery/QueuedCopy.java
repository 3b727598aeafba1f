package dev.datamapper.camel.delivery;

import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.camel.Exchange;
import org.apache.camel.spi.UnitOfWork;
import org.apache.camel.support.SynchronizationAdapter;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a delivery open while a copy waits for another thread. A queue or a resequencer takes this callback along with
 * its copy, which is the evidence that it made one.
 */
final class QueuedCopy extends SynchronizationAdapter {
    private final Attempt attempt;
    private final @Nullable Throwable caughtBefore;
    private final AtomicBoolean released = new AtomicBoolean();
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
        }
        return copyId != null;
    }

    /** Once it runs, the copy holds the delivery by itself. A queue with several consumers runs only copies of it. */
    void started(Exchange exchange) {
        if (!offered || exchange.getExchangeId().equals(copyId)) {
            release();
        }
    }

    void release() {
        if (!released.getAndSet(true)) {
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
            }
            release();
        }
    }
}
