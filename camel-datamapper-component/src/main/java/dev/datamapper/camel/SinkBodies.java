package dev.datamapper.camel;

import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.camel.CamelContext;
import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;
import org.apache.camel.Message;
import org.apache.camel.spi.CamelEvent;
import org.apache.camel.spi.EndpointStrategy;
import org.apache.camel.spi.InterceptSendToEndpoint;
import org.apache.camel.spi.ManagementStrategy;
import org.apache.camel.support.EventNotifierSupport;
import org.jspecify.annotations.Nullable;

/**
 * camel-http and camel-sql go by the class of a body and ask no type converter, so for the time of a send to them a result
 * takes the form that they know. Events cost every exchange a little, so this listens only once there is such an endpoint.
 */
final class SinkBodies extends EventNotifierSupport implements EndpointStrategy {
    static final String KAFKA = "org.apache.camel.component.kafka.KafkaEndpoint";
    private static final String HTTP = "org.apache.camel.component.http.HttpEndpoint";
    private static final String NETTY = "org.apache.camel.component.netty.http.NettyHttpEndpoint";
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
        if (hasHttp || is(endpoint, SQL) || is(endpoint, NETTY)) {
            listen(endpoint.getCamelContext().getManagementStrategy());
        }
        return endpoint;
    }

    @Override
    public void notify(CamelEvent event) {
        if (event instanceof CamelEvent.ExchangeSendingEvent sending) {
            adapt(sending.getExchange(), sending.getEndpoint());
        } else if (event instanceof CamelEvent.ExchangeSentEvent sent) {
            if (mayUseHttp(sent.getEndpoint()) || is(sent.getEndpoint(), SQL)) {
                replaceResults(sent.getExchange(), result -> result);
            }
            if (is(sent.getEndpoint(), NETTY)
                    || REST.contains(original(sent.getEndpoint()).getClass().getName())) {
                ContentHeaders.followReply(sent.getExchange());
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

    private void adapt(Exchange exchange, Endpoint endpoint) {
        if (mayUseHttp(endpoint)) {
            ContentHeaders.yieldToReply(exchange.getIn());
            replaceResults(exchange, result -> HttpResult.of(result, exchange, original(endpoint)));
        } else if (is(endpoint, SQL)) {
            replaceResults(exchange, SqlResult::of);
        }
    }

    /** Also those in variables and headers, which {@code variableSend} and a statement's parameters name. */
    private static void replaceResults(Exchange exchange, Function<MappedBytes, Object> form) {
        Message in = exchange.getIn();
        for (Message message : exchange.getMessage().equals(in) ? List.of(in) : List.of(in, exchange.getMessage())) {
            replace(message.getBody(), form, message::setBody);
            new HashMap<>(message.getHeaders())
                    .forEach((name, value) -> replace(value, form, next -> message.setHeader(name, next)));
        }
        if (exchange.hasVariables()) {
            exchange.getVariables()
                    .forEach((name, value) -> replace(value, form, next -> exchange.setVariable(name, next)));
        }
    }

    private static void replace(@Nullable Object value, Function<MappedBytes, Object> form, Consumer<Object> set) {
        if (value instanceof MappedBytes bytes) {
            set.accept(form.apply(bytes instanceof Form earlier ? earlier.result : bytes));
        }
    }

    private static Endpoint original(Endpoint endpoint) {
        return endpoint instanceof InterceptSendToEndpoint wrapper ? original(wrapper.getOriginalEndpoint()) : endpoint;
    }
}
