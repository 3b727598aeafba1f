package dev.datamapper.benchmark.contender;

import dev.datamapper.camel.DataMapperComponent;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.camel.CamelContext;
import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;
import org.apache.camel.Message;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.impl.DefaultCamelContext;
import org.apache.camel.model.RouteDefinition;

/** One route behind {@code direct:}, in a context with default settings that lasts as long as its JVM. */
public final class CamelRoute implements InMemoryJob {
    private final Endpoint entrance;
    private final ProducerTemplate template;

    public CamelRoute(CamelContext context, Consumer<RouteDefinition> steps) throws Exception {
        String uri = "direct:route" + context.getRoutesSize();
        RouteBuilder.addRoutes(context, builder -> steps.accept(builder.from(uri)));
        entrance = context.getEndpoint(uri);
        template = context.createProducerTemplate();
    }

    public static CamelContext startContext() {
        CamelContext context = new DefaultCamelContext();
        context.start();
        return context;
    }

    public static CamelContext startContext(int threads) {
        CamelContext context = new DefaultCamelContext();
        context.getComponent("datamapper", DataMapperComponent.class).setThreads(threads);
        context.start();
        return context;
    }

    static CamelRoute of(Consumer<RouteDefinition> steps) throws Exception {
        return new CamelRoute(startContext(), steps);
    }

    public static String mapperUri(Path mapping) {
        return "datamapper:file:" + mapping;
    }

    /** Takes a file through these steps to Camel's file producer. */
    public static FileJob fileToFile(CamelContext context, Consumer<RouteDefinition> steps) throws Exception {
        CamelRoute route = new CamelRoute(context, steps.andThen(last -> last.to("file:.")));
        return (input, output) -> route.send(input, Map.of(Exchange.FILE_NAME, output.getPath()));
    }

    @Override
    public byte[] map(byte[] input) throws Exception {
        return send(input).getMandatoryBody(byte[].class);
    }

    public Message send(Object body) throws Exception {
        return send(body, Map.of());
    }

    private Message send(Object body, Map<String, Object> headers) throws Exception {
        Exchange exchange = entrance.createExchange();
        exchange.getIn().setBody(body);
        headers.forEach(exchange.getIn()::setHeader);
        template.send(entrance, exchange);
        if (exchange.getException() != null) {
            throw exchange.getException();
        }
        return exchange.getMessage();
    }
}
