package dev.datamapper.camel.delivery;

import java.util.function.Predicate;
import org.apache.camel.Endpoint;
import org.jspecify.annotations.Nullable;

/**
 * One try at a step or a send, within the attempt that led to it. A failure counts against all attempts around it, until
 * a redelivery or a failover replaces one of them. The delivery's lock guards the counts.
 */
final class Attempt {
    final Delivery delivery;
    final @Nullable Attempt parent;
    final @Nullable WatchedRouteStep step;
    final @Nullable Endpoint destination;
    final int depth;

    /** Whether the work was seen to go on below this attempt: in a step, a send, a queue or an aggregator. */
    volatile boolean passedOn;

    /** The copy that this attempt hands to a queue, a resequencer or a wire tap. */
    volatile @Nullable QueuedCopy queued;

    /** Whether its exchange has lost its message by the time that it ends. */
    volatile boolean leavesEmpty;

    volatile @Nullable Attempt lastThrown;

    /** The error that the exchange had got over when a send began. */
    volatile @Nullable Throwable caughtBefore;

    /** Of a send that no event tells of: the id of its exchange, whose end is then the end of the send. */
    volatile @Nullable String endsWith;

    private int failures;
    private @Nullable String reason;
    private @Nullable String excused;
    private boolean replaced;
    private boolean mapped;

    Attempt(
            Delivery delivery,
            @Nullable Attempt parent,
            @Nullable WatchedRouteStep step,
            @Nullable Endpoint destination) {
        this.delivery = delivery;
        this.parent = parent;
        this.step = step;
        this.destination = destination;
        this.depth = parent == null ? 0 : parent.depth + 1;
    }

    /** What goes wrong before any mapping is excused, unless a later part or round would move past its data. */
    void fail(String why) {
        synchronized (delivery) {
            delivery.noteTrouble(delivery.arrival);
            if (parent == null || !delivery.isExcusing() || isWithin(Attempt::repeats)) {
                count(1, why);
            } else {
                excused = why;
            }
        }
    }

    /** A mapping has run below this attempt, so whatever has given up on it, as at a timeout, is no longer excused. */
    void withdrawExcuses() {
        synchronized (delivery) {
            delivery.stopExcusing();
            for (Attempt at = this; at != null && !at.mapped; at = at.parent) {
                at.mapped = true;
                if (at.excused != null) {
                    at.count(1, at.excused);
                    at.excused = null;
                }
            }
        }
    }

    /** The same work is tried again: neither the failures nor the runs of this attempt count any more. */
    void replace() {
        synchronized (delivery) {
            count(-failures, null);
            replaced = true;
        }
    }

    boolean hasMapped() {
        synchronized (delivery) {
            return mapped;
        }
    }

    boolean isReplaced() {
        synchronized (delivery) {
            return isWithin(at -> at.replaced);
        }
    }

    @Nullable
    String failure() {
        synchronized (delivery) {
            return reason;
        }
    }

    /** A mapper may run for this attempt at any time from now, so whether a failure came before it is mere chance. */
    void goesOnLater() {
        Attempt at = this;
        while (at != null && at.step == null) {
            at = at.parent;
        }
        if (at != null && at.step != null && at.step.leadsToMapper()) {
            delivery.stopExcusing();
        }
    }

    /** Whether this is a send to a queue that the same work has been through before. */
    boolean closesCycle() {
        return queued != null
                && destination != null
                && parent != null
                && parent.isWithin(at -> destination.equals(at.destination));
    }

    private boolean repeats() {
        return step != null && step.repeats();
    }

    private boolean isWithin(Predicate<Attempt> test) {
        for (Attempt at = this; at != null; at = at.parent) {
            if (test.test(at)) {
                return true;
            }
        }
        return false;
    }

    private void count(int change, @Nullable String why) {
        for (Attempt at = this; at != null && !at.replaced; at = at.parent) {
            at.failures += change;
            at.reason = at.failures == 0 ? null : at.reason != null ? at.reason : why;
        }
    }
}
