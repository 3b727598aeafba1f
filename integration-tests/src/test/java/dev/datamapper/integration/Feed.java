package dev.datamapper.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.datamapper.camel.DataMapperComponent;
import dev.datamapper.state.FileStateStore;
import dev.datamapper.state.StateScope;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.camel.CamelContext;
import org.apache.camel.Consumer;
import org.apache.camel.Exchange;
import org.apache.camel.builder.LambdaRouteBuilder;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.component.seda.SedaComponent;
import org.apache.camel.component.stub.StubComponent;
import org.apache.camel.impl.DefaultCamelContext;
import org.apache.camel.impl.engine.PooledExchangeFactory;
import org.apache.camel.impl.engine.PooledProcessorExchangeFactory;
import org.apache.camel.spring.spi.SpringTransactionPolicy;
import org.h2.jdbcx.JdbcDataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;

/**
 * Routes that take the records 1, 2 and 3 at {@code direct:in}, with a mapper that saves the highest. Each message has a
 * state key of its own, so that one context can show how several messages end.
 */
final class Feed implements AutoCloseable {
    static final List<Map<String, Integer>> RECORDS = List.of(Map.of("N", 1), Map.of("N", 2), Map.of("N", 3));
    static final BigDecimal THREE = new BigDecimal(3);
    static final String NOT_SAVED = "were not saved";

    private static final String FAILURE = "Failure";
    private static final String MAPPING = """
            parameters:
              Highest: {default: 0, persist: feed}
              Count: {default: 0, persist: feed}
            steps:
              - validate: N > 0
              - update:
                  - SetMaxVariable($$Highest, N)
                  - SetCountVariable($$Count)
            """;

    final CamelContext context = new DefaultCamelContext(false);
    final String mapper;
    final boolean pooled;

    private final FileStateStore store;
    private final ByteArrayOutputStream log = new ByteArrayOutputStream();
    private final PrintStream standardError = System.err;
    private final List<String> undelivered = new ArrayList<>();
    private int sent;

    /** How the delivery of record 2 fails, and what the route's error handler makes of it. */
    enum Failure {
        THROWN,
        HANDLED,
        CONTINUED;

        Exception exception() {
            return switch (this) {
                case THROWN -> new IOException("down");
                case HANDLED -> new IllegalStateException("down");
                case CONTINUED -> new UnsupportedOperationException("down");
            };
        }
    }

    Feed(Path work, boolean pooled) throws IOException {
        this.pooled = pooled;
        Path folder = Files.createTempDirectory(work, "feed");
        mapper = "datamapper:file:" + Files.writeString(folder.resolve("feed.yaml"), MAPPING)
                + "?output=objects&stateKey=RAW(${header.Key})";
        store = new FileStateStore(folder.resolve("state"));
        context.disableJMX();
        if (pooled) {
            context.getCamelContextExtension().setExchangeFactory(new PooledExchangeFactory());
            context.getCamelContextExtension().setProcessorExchangeFactory(new PooledProcessorExchangeFactory());
        }
        context.getComponent("datamapper", DataMapperComponent.class).setStateDirectory(store.place());
        context.getComponent("seda", SedaComponent.class).setDefaultPollTimeout(5);
        context.getComponent("stub", StubComponent.class).setDefaultPollTimeout(5);
        JdbcDataSource database = new JdbcDataSource();
        database.setURL("jdbc:h2:mem:feed");
        context.getRegistry().bind("tx", new SpringTransactionPolicy(new DataSourceTransactionManager(database)));
        System.setErr(new PrintStream(log, true, StandardCharsets.UTF_8));
    }

    /** Adds {@code direct:deliver}, which fails as the message says, and {@code direct:pass}, which does nothing. */
    void start(LambdaRouteBuilder routes) throws Exception {
        RouteBuilder.addRoutes(context, r -> {
            r.onException(IllegalStateException.class).handled(true);
            r.onException(UnsupportedOperationException.class).continued(true);
            routes.accept(r);
            r.from("direct:deliver").process(Feed::deliver);
            r.from("direct:pass").setHeader("Passed", r.constant(true));
        });
        context.start();
    }

    static void deliver(Exchange exchange) throws Exception {
        String body = String.valueOf(exchange.getMessage().getBody());
        if (exchange.getMessage().getHeader(FAILURE) instanceof Failure failure && body.contains("N=2")) {
            throw failure.exception();
        }
    }

    /** Takes its exchange from the consumer, as a real one does, since only those are pooled. Gives the state key. */
    String send(Object body, @Nullable Failure failure) throws Exception {
        log.reset();
        Consumer consumer = context.getRoutes().stream()
                .filter(route -> route.getEndpoint().getEndpointUri().equals("direct://in"))
                .findFirst()
                .orElseThrow()
                .getConsumer();
        String key = "message" + ++sent;
        Exchange exchange = consumer.createExchange(false);
        exchange.getMessage().setBody(body);
        exchange.getMessage().setHeader("Key", key);
        exchange.getMessage().setHeader(FAILURE, failure);
        consumer.getProcessor().process(exchange);
        consumer.releaseExchange(exchange, false);
        return key;
    }

    Map<String, Object> saved(String key) {
        return store.read(new StateScope("feed", key));
    }

    String log() {
        return log.toString(StandardCharsets.UTF_8);
    }

    void expectSaved(String key) {
        until(() -> saved(key).entrySet().contains(Map.entry("Highest", THREE)) || log().contains(NOT_SAVED));
        assertThat(saved(key)).as(log()).containsEntry("Highest", THREE);
    }

    void expectLeftOut(String key, String reason) {
        until(() -> !saved(key).isEmpty() || log().contains(NOT_SAVED));
        expectNeverSaved(key);
        assertThat(log().lines().filter(line -> line.contains(NOT_SAVED))).anyMatch(line -> line.contains(reason));
    }

    /** Checked again when everything has stopped. */
    void expectNeverSaved(String key) {
        assertThat(saved(key)).as(key).isEmpty();
        undelivered.add(key);
    }

    void until(Callable<Boolean> condition) {
        await().pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(2))
                .atMost(Duration.ofSeconds(30))
                .until(condition);
    }

    @Override
    public void close() {
        context.stop();
        System.setErr(standardError);
        undelivered.forEach(key -> assertThat(saved(key)).as(key).isEmpty());
    }
}
