package dev.datamapper.sinks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.camel.DataMapperComponent;
import dev.datamapper.camel.MappedBytes;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.Processor;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.builder.LambdaRouteBuilder;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.impl.DefaultCamelContext;
import org.apache.camel.model.RouteDefinition;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A Camel context with a memory budget that a result of {@link Size#ON_DISK} exceeds. */
abstract class SinkFixture {
    static final String HOST = "127.0.0.1";
    static final Charset WINDOWS = Charset.forName("windows-1252");

    @TempDir
    Path folder;

    CamelContext context;
    ProducerTemplate template;

    /** Endpoints that write a table, in UTF-8 and in windows-1252. */
    String toCsv;

    String toWindowsCsv;

    @BeforeEach
    void makeContext() throws IOException {
        context = new DefaultCamelContext();
        DataMapperComponent component = context.getComponent("datamapper", DataMapperComponent.class);
        component.setMemoryBudget("1m");
        component.setSpillDirectory(folder.resolve("spill").toString());
        toCsv = mapping("csv", "target: {format: csv}");
        toWindowsCsv = mapping("windows", "target: {format: csv, encoding: windows-1252}");
    }

    @AfterEach
    void stopContext() {
        context.stop();
    }

    String mapping(String name, String yaml) throws IOException {
        return "datamapper:file:" + Files.writeString(folder.resolve(name + ".yaml"), yaml);
    }

    void start(LambdaRouteBuilder routes) throws Exception {
        RouteBuilder.addRoutes(context, routes);
        context.start();
        template = context.createProducerTemplate();
    }

    /** Sends the feed through a mapper to a sink, and checks on the way that the result is where its size says. */
    Exchange deliver(Size size, String mapper, String sink) throws Exception {
        return deliver(size, mapper, route -> route.to(sink));
    }

    Exchange deliver(Size size, String mapper, Consumer<RouteDefinition> rest) throws Exception {
        start(routes -> rest.accept(routes.from("direct:in").to(mapper).process(whereItBelongs(size))));
        return send(size.feed());
    }

    Exchange send(Object body) {
        Exchange exchange =
                template.request("direct:in", request -> request.getMessage().setBody(body));
        if (exchange.getException() != null) {
            throw new AssertionError("the exchange failed", exchange.getException());
        }
        return exchange;
    }

    static Processor whereItBelongs(Size size) {
        return exchange -> {
            if (exchange.getMessage().getBody() instanceof MappedBytes bytes) {
                assertThat(bytes.inMemory()).isEqualTo(size == Size.SMALL);
            }
        };
    }

    static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}
