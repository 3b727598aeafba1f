package dev.datamapper.camel;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.builder.LambdaRouteBuilder;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.impl.DefaultCamelContext;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A Camel context whose mappings, state and temporary files are in a folder of the test's own. */
abstract class RouteFixture {
    @TempDir
    Path folder;

    CamelContext context;
    DataMapperComponent component;
    ProducerTemplate template;

    @BeforeEach
    void makeContext() {
        context = newContext();
        component = context.getComponent("datamapper", DataMapperComponent.class);
        component.setStateDirectory(folder.resolve("state").toString());
        component.setSpillDirectory(folder.resolve("spill").toString());
    }

    CamelContext newContext() {
        DefaultCamelContext plain = new DefaultCamelContext(false);
        plain.disableJMX();
        return plain;
    }

    @AfterEach
    void stopContext() {
        context.stop();
    }

    /** Writes a mapping file and gives the URI of its endpoint. */
    String mapping(String name, String yaml) throws IOException {
        return "datamapper:file:" + write(name + ".yaml", yaml);
    }

    Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    void start(LambdaRouteBuilder routes) throws Exception {
        RouteBuilder.addRoutes(context, routes);
        context.start();
        template = context.createProducerTemplate();
    }

    /** Starts one route from {@code direct:in} through these endpoints. */
    void startThrough(String... uris) throws Exception {
        start(routes -> routes.from("direct:in").to(uris));
    }

    Exchange send(Object body) {
        return send(body, Map.of());
    }

    Exchange send(Object body, Map<String, ?> headers) {
        return template.send("direct:in", exchange -> {
            exchange.getMessage().setBody(body);
            exchange.getMessage().getHeaders().putAll(headers);
        });
    }

    static Object bodyOf(Exchange exchange) {
        if (exchange.getException() != null) {
            throw new AssertionError("the exchange failed", exchange.getException());
        }
        return exchange.getMessage().getBody();
    }

    static String textOf(Exchange exchange) {
        bodyOf(exchange);
        return exchange.getMessage().getBody(String.class).strip();
    }
}
