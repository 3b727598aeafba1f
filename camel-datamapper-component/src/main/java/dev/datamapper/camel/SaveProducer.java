package dev.datamapper.camel;

import dev.datamapper.camel.delivery.DeliveryTracker;
import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;
import org.apache.camel.support.DefaultProducer;

/** The step {@code datamapper:save}, with which a route says that the records have been delivered. */
final class SaveProducer extends DefaultProducer {
    static final String NAME = "save";

    SaveProducer(Endpoint endpoint) {
        super(endpoint);
    }

    @Override
    public void process(Exchange exchange) {
        DeliveryTracker.confirm(exchange);
    }
}
