package dev.datamapper.camel.delivery;

import java.time.Duration;
import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangePropertyKey;
import org.apache.camel.PooledExchange;
import org.apache.camel.spi.CamelEvent;
import org.apache.camel.support.CamelContextHelper;
import org.apache.camel.support.EventNotifierSupport;
import org.apache.camel.support.ExchangeHelper;
import org.apache.camel.util.URISupport;
import org.jspecify.annotations.Nullable;

/** Sees what happens within and between steps: copies, sends and redeliveries. It is added once a mapping saves. */
final class DeliveryListener extends EventNotifierSupport {
    private final DeliveryTracker tracker;
    private final RunningExchanges running;

    DeliveryListener(DeliveryTracker tracker, RunningExchanges running) {
        this.running = running;
        this.tracker = tracker;
        setIgnoreCamelContextEvents(true);
        setIgnoreRouteEvents(true);
        setIgnoreServiceEvents(true);
        setIgnoreStepEvents(true);
    }

    /** Camel asks before it makes an event, so between deliveries other routes are spared the cost. */
    @Override
    public boolean isIgnoreExchangeCreatedEvent() {
        return isIgnoreExchangeSendingEvents();
    }

    @Override
    public boolean isIgnoreExchangeSendingEvents() {
        return tracker.open.get() == 0
                && !tracker.reach.mayLeadFromQueue()
                && tracker.undecided.isEmpty()
                && UserCodeCall.current() == null
                && AsyncSend.current() == null;
    }

    @Override
    public boolean isIgnoreExchangeSentEvents() {
        return tracker.open.get() == 0;
    }

    @Override
    public void notify(CamelEvent event) {
        // By type, since testing for each kind's interface is slow.
        switch (event.getType()) {
            case ExchangeCompleted, ExchangeFailed -> ends(exchangeOf(event));
            case ExchangeSending -> sends(exchangeOf(event), ((CamelEvent.ExchangeSendingEvent) event).getEndpoint());
            case ExchangeCreated -> starts(exchangeOf(event));
            case ExchangeSent, ExchangeRedelivery -> goesOn(event, exchangeOf(event));
            default -> {}
        }
    }

    private static Exchange exchangeOf(CamelEvent event) {
        return ((CamelEvent.ExchangeEvent) event).getExchange();
    }

    private void ends(Exchange exchange) {
        DeliveryPosition position = DeliveryPosition.of(exchange);
        if (position == null) {
            tracker.endedOutsideDelivery(exchange);
        }
        // Camel may have wiped a pooled exchange by now.
        if (position != null || exchange instanceof PooledExchange) {
            running.ended(exchange);
        }
        Attempt send = position == null ? null : position.within();
        if (send != null
                && send.destination != null
                && send.endsWith != null
                && send.endsWith.equals(exchange.getExchangeId())) {
            sendEnds(send, exchange, send.destination);
        }
    }

    private void starts(Exchange exchange) {
        Endpoint unannounced = unannouncedDestination(exchange);
        if (unannounced != null) {
            sends(exchange, unannounced);
        }
        DeliveryPosition position = DeliveryPosition.of(exchange);
        if (position != null) {
            if (unannounced != null) {
                position.within().endsWith = exchange.getExchangeId();
            }
            copyStarts(position.within(), exchange);
        }
    }

    /** Of a template whose events are off, Camel tells only that its exchange starts and ends. */
    private static @Nullable Endpoint unannouncedDestination(Exchange exchange) {
        if (!(exchange.getProperty(ExchangePropertyKey.TO_ENDPOINT) instanceof String uri)) {
            return null;
        }
        DeliveryPosition position = DeliveryPosition.of(exchange);
        Endpoint announced = position == null ? null : position.within().destination;
        if ((announced != null && announced.getEndpointUri().equals(uri)) || !CallStack.startsForTemplate()) {
            return null;
        }
        Endpoint maker = exchange.getFromEndpoint();
        return maker != null && maker.getEndpointUri().equals(uri)
                ? maker
                : exchange.getContext().hasEndpoint(uri);
    }

    private void sends(Exchange exchange, Endpoint endpoint) {
        AsyncSend async = AsyncSend.current();
        if (async != null) {
            async.sends(exchange, endpoint);
        }
        if (DeliveryPosition.of(exchange) == null) {
            tracker.outsideSends.start(exchange, endpoint);
        }
        DeliveryPosition position = DeliveryPosition.of(exchange);
        if (position != null) {
            sendStarts(position.within(), exchange, endpoint);
        }
    }

    private void goesOn(CamelEvent event, Exchange exchange) {
        DeliveryPosition position = DeliveryPosition.of(exchange);
        if (position == null) {
            return;
        } else if (event.getType() == CamelEvent.Type.ExchangeRedelivery) {
            redeliveryStarts(position, exchange);
        } else if (event instanceof CamelEvent.ExchangeSentEvent sent
                && sent.getEndpoint().equals(position.within().destination)) {
            sendEnds(position.within(), exchange, sent.getEndpoint());
        }
    }

    private void copyStarts(Attempt within, Exchange copy) {
        running.add(copy, within);
        QueuedCopy queued = within.queued;
        if (queued != null) {
            queued.started(copy);
        }
    }

    private static void sendStarts(Attempt within, Exchange exchange, Endpoint endpoint) {
        // A routing slip may report the end of one send only after the next.
        Attempt around = within.parent;
        if (within.destination != null && around != null && around.step != null && around.step.followsSlip()) {
            sendEnds(within, exchange, within.destination);
            sendStarts(around, exchange, endpoint);
            return;
        } else if (endpoint.equals(within.destination) && !within.passedOn) {
            // Camel announces an async send twice.
            return;
        } else if (within.destination == null) {
            within.passedOn = true;
        }
        Attempt send = new Attempt(within.delivery, within, null, endpoint);
        send.caughtBefore = ExchangeFailures.caught(exchange);
        DeliveryPosition.enter(exchange, send);
        if (EndpointKind.of(exchange.getContext(), endpoint) == EndpointKind.QUEUE) {
            DeliveryPosition.enterQueue(exchange, send);
            QueuedCopy.offer(send, exchange);
        }
    }

    private static void sendEnds(Attempt send, Exchange exchange, Endpoint endpoint) {
        String failure =
                send.passedOn ? ExchangeFailures.of(exchange) : ExchangeFailures.since(send.caughtBefore, exchange);
        // The copy may end at any moment, and must not take the delivery with it before this verdict is in.
        send.delivery.hold();
        boolean dropped = wasDropped(send, exchange, endpoint);
        DeliveryPosition.leave(
                exchange,
                send,
                failure == null && dropped
                        ? "no consumer took it from " + URISupport.sanitizeUri(endpoint.getEndpointBaseUri())
                        : failure);
        // A tap's pooled copy may be used again without the event that says that it starts.
        QueuedCopy tap = send.parent == null ? null : send.parent.queued;
        if (tap != null) {
            tap.started(exchange);
        }
        send.delivery.release();
    }

    private static boolean wasDropped(Attempt send, Exchange exchange, Endpoint endpoint) {
        QueuedCopy queued = send.queued;
        if (queued != null) {
            return !queued.closeOffer(exchange) && !send.passedOn;
        }
        return !send.passedOn && endpoint.getEndpointUri().contains("failIfNoConsumers=false");
    }

    /** A recipient list or routing slip repeats a whole call, of which the step that threw was only the last. */
    private static void redeliveryStarts(DeliveryPosition position, Exchange exchange) {
        Attempt within = position.within();
        Attempt thrown = position.thrown();
        if (thrown == null) {
            return;
        } else if (within.parent != null
                && within.destination != null
                && within.queued == null
                && hasLeftRouteOf(thrown.step, exchange)) {
            within.replace();
            DeliveryPosition.enter(exchange, new Attempt(within.delivery, within.parent, null, within.destination));
        } else {
            thrown.replace();
        }
    }

    private static boolean hasLeftRouteOf(@Nullable WatchedRouteStep step, Exchange exchange) {
        String route = step == null ? null : CamelContextHelper.getRouteId(step.node());
        return route != null && !route.equals(ExchangeHelper.getAtRouteId(exchange));
    }

    @Override
    protected void doStop() {
        tracker.overdue.report(Duration.ZERO);
    }
}
