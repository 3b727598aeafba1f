package dev.datamapper.camel;

import org.apache.camel.CamelContext;
import org.apache.camel.spi.CamelEvent;
import org.apache.camel.support.EventNotifierSupport;

/**
 * Tells each {@link Delivery} what a completion callback cannot see: which exchanges are part of it, and which errors
 * were dealt with along the way. It is installed only once a mapping saves parameters.
 */
final class DeliveryListener extends EventNotifierSupport {
    private DeliveryListener() {
        setIgnoreCamelContextEvents(true);
        setIgnoreRouteEvents(true);
        setIgnoreServiceEvents(true);
        setIgnoreStepEvents(true);
        // Sending events stay on: without them Camel raises no sent events either.
        setIgnoreExchangeCompletedEvent(true);
    }

    static DeliveryListener install(CamelContext context) {
        DeliveryListener listener = new DeliveryListener();
        listener.start();
        context.getManagementStrategy().addEventNotifier(listener);
        return listener;
    }

    @Override
    public void notify(CamelEvent event) {
        if (event instanceof CamelEvent.ExchangeCreatedEvent created) {
            Delivery.enter(created.getExchange());
        } else if (event instanceof CamelEvent.ExchangeEvent happened) {
            Delivery delivery = Delivery.of(happened.getExchange());
            if (delivery != null) {
                switch (event.getType()) {
                    case ExchangeFailureHandling -> delivery.errorHandled(happened.getExchange());
                    case ExchangeRedelivery -> delivery.retried(happened.getExchange());
                    case ExchangeSent -> delivery.sent(happened.getExchange());
                    default -> {}
                }
            }
        }
    }
}
