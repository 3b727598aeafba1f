package dev.datamapper.camel;

import java.util.Set;
import org.apache.camel.CamelContext;
import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;
import org.apache.camel.Message;
import org.apache.camel.spi.CamelEvent;
import org.apache.camel.spi.EndpointStrategy;
import org.apache.camel.spi.InterceptSendToEndpoint;
import org.apache.camel.spi.ManagementStrategy;
import org.apache.camel.support.EventNotifierSupport;

/**
 * camel-http and camel-sql go by the class of a body and ask no type converter, so for the time of a send to them a result
 * takes the form that they know. Events cost every exchange a little, so this listens only once there is such an endpoint.
 */
final class SinkBodies extends EventNotifierSupport implements EndpointStrategy {
    static final String KAFKA = "org.apache.camel.component.kafka.KafkaEndpoint";
    private static final String HTTP = "org.apache.camel.component.http.HttpEndpoint";
    private static final String SQL = "org.apache.camel.component.sql.SqlEndpoint";
    private static final Set<String> REST = Set.of(
            "org.apache.camel.component.rest.RestEndpoint",
            "org.apache.camel.component.rest.openapi.RestOpenApiEndpoint");

    private volatile boolean hasHttp;

    /** Still a {@link MappedBytes}, for the interceptors and tracers that see it. */
    abstract static class Form extends MappedBytes {
        final MappedBytes result;

        Form(MappedBytes result) {
            super(result);
            this.result = result;
        }
    }

    SinkBodies() {
        setIgnoreCamelContextEvents(true);
        setIgnoreRouteEvents(true);
        setIgnoreServiceEvents(true);
        setIgnoreStepEvents(true);
        setIgnoreExchangeCreatedEvent(true);
        setIgnoreExchangeCompletedEvent(true);
        setIgnoreExchangeFailedEvents(true);
        setIgnoreExchangeRedeliveryEvents(true);
    }

    /** By name, since the application may not have the class. */
    static boolean is(Endpoint endpoint, String className) {
        return original(endpoint).getClass().getName().equals(className);
    }

    /** Looks at the context's endpoints, those of today and those to come. */
    void watch(CamelContext context) {
        context.getCamelContextExtension().registerEndpointCallback(this);
    }

    @Override
    public Endpoint registerEndpoint(String uri, Endpoint endpoint) {
        if (is(endpoint, HTTP)) {
            hasHttp = true;
        }
        if (hasHttp || is(endpoint, SQL)) {
            listen(endpoint.getCamelContext().getManagementStrategy());
        }
        return endpoint;
    }

    @Override
    public void notify(CamelEvent event) {
        if (event instanceof CamelEvent.ExchangeSendingEvent sending) {
            adapt(sending.getExchange().getIn(), sending.getEndpoint());
        } else if (event instanceof CamelEvent.ExchangeSentEvent sent) {
            Exchange exchange = sent.getExchange();
            if (mayUseHttp(sent.getEndpoint()) || is(sent.getEndpoint(), SQL)) {
                restore(exchange.getIn());
                restore(exchange.getMessage());
            }
        }
    }

    private synchronized void listen(ManagementStrategy management) {
        if (!management.getEventNotifiers().contains(this)) {
            start();
            management.addEventNotifier(this);
        }
    }

    /** A REST producer hands the exchange to another without an event. Those but camel-http see a plain result. */
    private boolean mayUseHttp(Endpoint endpoint) {
        return hasHttp
                && (is(endpoint, HTTP)
                        || REST.contains(original(endpoint).getClass().getName()));
    }

    private void adapt(Message message, Endpoint endpoint) {
        boolean http = mayUseHttp(endpoint);
        if (http) {
            ContentHeaders.yieldToReply(message);
        }
        if ((http || is(endpoint, SQL)) && message.getBody() instanceof MappedBytes body) {
            MappedBytes result = body instanceof Form form ? form.result : body;
            message.setBody(http ? HttpResult.of(result, message, original(endpoint)) : SqlResult.of(result));
        }
    }

    private static void restore(Message message) {
        if (message.getBody() instanceof Form form) {
            message.setBody(form.result);
        }
    }

    private static Endpoint original(Endpoint endpoint) {
        return endpoint instanceof InterceptSendToEndpoint wrapper ? original(wrapper.getOriginalEndpoint()) : endpoint;
    }
}
