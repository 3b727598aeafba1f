package dev.datamapper.camel.delivery;

import org.apache.camel.Exchange;
import org.jspecify.annotations.Nullable;

/** Finds the delivery that an exchange belongs to, and begins one, as far out as is known, where there is none. */
final class DeliveryStarts {
    private static final String UNWATCHED_PART =
            "it is one part of a split or multicast, from which no step was known to lead to the mapper";
    private static final String UNWATCHED_COPY =
            "it is a copy that another exchange waits for, from which no step was known to lead to the mapper";

    private final DeliveryTracker tracker;

    DeliveryStarts(DeliveryTracker tracker) {
        this.tracker = tracker;
    }

    /** No step led here when a bean or a template calls the mapper, so the steps around the call are not watched. */
    Attempt attemptOf(Exchange exchange) {
        DeliveryPosition position = DeliveryPosition.of(exchange);
        if (position != null) {
            return position.within();
        }
        Attempt followed = follow(exchange, tracker.undecided.around(exchange));
        if (followed != null) {
            return followed;
        }
        UserCodeCall call = callOnThisThread();
        return call != null ? join(call, exchange) : beginMidway(exchange);
    }

    /** Makes a delivery of the steps that the exchange is in; null where there are none. */
    @Nullable
    Attempt follow(Exchange exchange, @Nullable UndecidedStep around) {
        Attempt within = around == null ? null : around.follow();
        if (within != null) {
            DeliveryPosition.enter(exchange, within);
        } else if (around != null) {
            tracker.notes.doubt(exchange.getExchangeId(), UNWATCHED_COPY);
        }
        return within;
    }

    /** For an exchange that has come to a step that may lead to a mapper. */
    Attempt beginUnwatched(Exchange exchange, @Nullable UserCodeCall call) {
        if (call != null) {
            return join(call, exchange);
        }
        Attempt root = begin(exchange);
        if (ExchangeCopies.isPartOfSplit(exchange)) {
            root.delivery.doubt(UNWATCHED_PART);
        }
        return root;
    }

    @Nullable
    UserCodeCall callOnThisThread() {
        return ifOwn(UserCodeCall.current());
    }

    private @Nullable UserCodeCall ifOwn(@Nullable UserCodeCall call) {
        return call != null && call.step.belongsTo(tracker) ? call : null;
    }

    Attempt join(UserCodeCall call, Exchange exchange) {
        DeliveryPosition position = DeliveryPosition.of(call.exchange);
        Attempt within = position != null ? position.within() : beginAt(call);
        if (position == null) {
            call.began(within);
            tracker.reach.learnOfCallFrom(call.step.node());
        }
        return exchange.equals(call.exchange) ? within : call.adopt(exchange, within);
    }

    /** The step's exchange may itself have been sent by a bean, to which the records go back. */
    private Attempt beginAt(UserCodeCall call) {
        Attempt followed = follow(call.exchange, call.undecided());
        if (followed != null) {
            return followed;
        }
        UserCodeCall outer = ifOwn(call.outer());
        if (outer == null) {
            return beginMidway(call.exchange);
        }
        Attempt within = join(outer, call.exchange);
        doubtIfCopy(call.exchange, within.delivery);
        return within;
    }

    private Attempt beginMidway(Exchange exchange) {
        Attempt root = begin(exchange);
        doubtIfCopy(exchange, root.delivery);
        tracker.running.endWithOriginal(exchange, root, () -> root.delivery.doubt(UNWATCHED_COPY));
        return root;
    }

    private static void doubtIfCopy(Exchange exchange, Delivery delivery) {
        if (ExchangeCopies.isPartOfSplit(exchange)) {
            delivery.doubt(UNWATCHED_PART);
        } else if (ExchangeCopies.isAwaited(exchange)) {
            delivery.doubt(UNWATCHED_COPY);
        }
    }

    Attempt begin(Exchange exchange) {
        tracker.listen();
        Attempt root = new Delivery(tracker, exchange).root;
        tracker.running.add(exchange, root);
        SurroundingTransaction.await(root);
        tracker.notes.passTo(root.delivery, exchange.getExchangeId());
        tracker.notes.passTo(root.delivery, ExchangeCopies.originalOf(exchange));

        DeliveryPosition.enter(exchange, root);
        return root;
    }
}
