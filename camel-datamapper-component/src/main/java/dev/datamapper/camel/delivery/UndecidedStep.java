package dev.datamapper.camel.delivery;

import java.util.function.Predicate;
import org.apache.camel.AsyncCallback;
import org.apache.camel.Exchange;
import org.jspecify.annotations.Nullable;

/**
 * A step that is running on an exchange that a computed endpoint may yet send to a mapper. The exchange knows nothing of it.
 * If that happens, the step and those around it become attempts, as if they had been watched from their start.
 */
final class UndecidedStep implements AsyncCallback {
    static final String HANDED_ON = "handed it on before a computed endpoint was known to lead to the mapper";

    final WatchedRouteStep step;
    final Exchange exchange;
    final String exchangeId;

    /** The step that this one runs within, on the same exchange or on the one that waits for this copy. */
    final @Nullable UndecidedStep around;

    private final DeliveryTracker tracker;
    private final AsyncCallback callback;
    private final long started;

    /** Its lock guards all steps within it. */
    private final UndecidedStep outermost;

    private final @Nullable UserCodeCall caller;
    private final @Nullable Object transaction;

    private volatile @Nullable Attempt attempt;
    private boolean ended;

    UndecidedStep(
            DeliveryTracker tracker,
            WatchedRouteStep step,
            Exchange exchange,
            @Nullable UndecidedStep around,
            AsyncCallback callback) {
        this.tracker = tracker;
        this.step = step;
        this.exchange = exchange;
        this.exchangeId = exchange.getExchangeId();
        this.around = around;
        this.callback = callback;
        this.started = step.startTime();
        this.caller = around == null ? tracker.starts.callOnThisThread() : null;
        this.transaction = around == null ? SurroundingTransaction.current() : null;
        this.outermost = around == null ? this : around.outermost;
    }

    /** Whether any of the same work has come to a mapper. */
    boolean isFollowed() {
        return outermost.attempt != null;
    }

    /** Null where it has ended, and so cannot wait for its copy, as after a timeout. */
    @Nullable
    Attempt follow() {
        synchronized (outermost) {
            if (attempt == null && !ended) {
                Attempt within = around == null ? beginDelivery() : around.follow();
                attempt = within == null ? null : step.begin(within, exchange);
            }
            return attempt;
        }
    }

    private Attempt beginDelivery() {
        Attempt within = tracker.starts.beginUnwatched(exchange, UserCodeCall.unlessEnded(caller));
        if (transaction != null && !transaction.equals(SurroundingTransaction.current())) {
            within.delivery.doubt("it left its transaction before a computed endpoint was known to lead to the mapper");
        }
        return within;
    }

    /** Whether nothing but this can come to a mapper, and nothing has been lost, so that a copy may save by itself. */
    boolean isAllOfItsWork() {
        return !tracker.notes.hasAny(outermost.exchange)
                && !isWithin(at -> !at.step.isOnlyWay() || at.step.makesSeveral());
    }

    /** A copy goes where nothing will tie it to the rest of this work. */
    void handsOn() {
        tracker.running.mayShareClock(outermost.exchange);
        noteOnAll(() -> tracker.notes.doubt(outermost.exchangeId, step.describe(HANDED_ON)));
    }

    @Override
    public void done(boolean sync) {
        Attempt followed;
        synchronized (outermost) {
            ended = true;
            followed = attempt;
        }
        tracker.undecided.ended(this);
        if (followed != null) {
            step.end(followed, exchange, started);
        } else {
            noteLoss();
        }
        callback.done(sync);
    }

    private void noteLoss() {
        String failure = ExchangeFailures.of(exchange);
        String doubt = failure == null ? step.doubtUnwatched(exchange, started) : null;
        if (failure != null && isWithin(at -> at.step.makesSeveral())) {
            noteOnAll(() -> tracker.notes.fail(outermost.exchangeId, failure));
        } else if (doubt != null && (step.givesNoEvidence() || isWithin(at -> at.step.makesSeveral()))) {
            noteOnAll(() -> tracker.notes.doubt(outermost.exchangeId, doubt));
        }
    }

    /** Another part may have begun the delivery by now. */
    private void noteOnAll(Runnable note) {
        synchronized (outermost) {
            note.run();
            Attempt followed = outermost.attempt;
            if (followed != null) {
                tracker.notes.passTo(followed.delivery, outermost.exchangeId);
            }
        }
    }

    private boolean isWithin(Predicate<UndecidedStep> test) {
        return test.test(this) || (around != null && around.isWithin(test));
    }
}
