package dev.datamapper.camel;

import static dev.datamapper.camel.SavedParametersTest.ALL;
import static dev.datamapper.camel.SavedParametersTest.FEED;
import static dev.datamapper.camel.SavedParametersTest.RECORDS;
import static dev.datamapper.camel.SavedParametersTest.WATERMARK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.datamapper.state.FileStateStore;
import dev.datamapper.state.StateStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangePattern;
import org.apache.camel.Processor;
import org.apache.camel.builder.AggregationStrategies;
import org.apache.camel.builder.LambdaRouteBuilder;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.component.seda.SedaEndpoint;
import org.apache.camel.support.SynchronizationAdapter;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Each message holds the records 1, 2 and 3, and is delivered by a step that can be told to fail. */
class SaveAfterDeliveryTest extends RouteFixture {
    private static final Processor FAIL = exchange -> {
        throw new IOException("down");
    };

    private String mapper;
    private StateStore store;

    @BeforeEach
    void writeMapping() throws IOException {
        mapper = mapping("watermark", WATERMARK) + "?output=objects";
        store = new FileStateStore(folder.resolve("state"));
    }

    private static Processor failOn(int n) {
        return exchange -> {
            if (exchange.getMessage().getBody(Map.class).get("N").toString().equals("" + n)) {
                FAIL.process(exchange);
            }
        };
    }

    private static Processor failOnce() {
        AtomicBoolean failed = new AtomicBoolean();
        return exchange -> {
            if (!failed.getAndSet(true)) {
                FAIL.process(exchange);
            }
        };
    }

    private static void redeliver(RouteBuilder routes) {
        routes.errorHandler(routes.defaultErrorHandler().maximumRedeliveries(2).redeliveryDelay(0));
    }

    @TestFactory
    Stream<DynamicTest> nothingIsSavedAfter() {
        Map<String, LambdaRouteBuilder> cases = new LinkedHashMap<>();
        cases.put("an exception", r -> r.from("direct:in").to(mapper).process(FAIL));
        cases.put("handled(true)", r -> {
            r.onException(IOException.class).handled(true);
            r.from("direct:in").to(mapper).process(FAIL);
        });
        cases.put("a dead letter channel", r -> {
            r.errorHandler(r.deadLetterChannel("mock:dead").useOriginalMessage());
            r.from("direct:in").to(mapper).process(FAIL);
        });
        cases.put("continued(true)", r -> {
            r.onException(IOException.class).continued(true);
            r.from("direct:in").to(mapper).process(FAIL).to("mock:out");
        });
        cases.put("continued(true) after redeliveries of one exception", r -> {
            r.onException(IOException.class)
                    .maximumRedeliveries(1)
                    .redeliveryDelay(0)
                    .continued(true);
            r.from("direct:in")
                    .to(mapper)
                    .throwException(new IOException("down"))
                    .to("mock:out");
        });
        cases.put("continued(true), hidden by a later redelivery", r -> {
            redeliver(r);
            r.onException(IllegalStateException.class).maximumRedeliveries(0).continued(true);
            r.from("direct:in")
                    .to(mapper)
                    .throwException(new IllegalStateException())
                    .process(failOnce())
                    .doTry()
                    .to("mock:out")
                    .doFinally()
                    .to("mock:out");
        });
        cases.put(
                "doCatch, even with its traces removed",
                r -> r.from("direct:in")
                        .to(mapper)
                        .doTry()
                        .process(FAIL)
                        .doCatch(IOException.class)
                        .removeProperties("*"));
        cases.put("a rollback mark", r -> r.from("direct:in").to(mapper).markRollbackOnly());
        cases.put(
                "a rollback mark for the last transaction",
                r -> r.from("direct:in").to(mapper).markRollbackOnlyLast());
        cases.put(
                "a failed part of a later split",
                r -> r.from("direct:in").to(mapper).split(r.body()).process(failOn(2)));
        cases.put("a handled part of a later split", r -> {
            r.onException(IOException.class).handled(true);
            r.from("direct:in").to(mapper).split(r.body()).streaming().process(failOn(2));
        });
        cases.put("a handled part that shares the unit of work", r -> {
            r.errorHandler(r.deadLetterChannel("mock:dead"));
            r.from("direct:in").to(mapper).split(r.body()).shareUnitOfWork().process(failOn(2));
        });
        cases.put(
                "a failed part that the aggregation strategy drops",
                r -> r.from("direct:in")
                        .to(mapper)
                        .split(r.body(), (earlier, later) -> later)
                        .process(failOn(2)));
        cases.put(
                "a failed part of a parallel split",
                r -> r.from("direct:in")
                        .to(mapper)
                        .split(r.body(), AggregationStrategies.groupedBody())
                        .parallelProcessing()
                        .process(failOn(2)));
        cases.put(
                "a failed later part of a split around the mapper",
                r -> r.from("direct:in").split(r.body()).to(mapper).process(failOn(3)));
        cases.put(
                "a part that failed before any reached the mapper",
                r -> r.from("direct:in")
                        .split(r.body(), (earlier, later) -> later)
                        .process(failOn(1))
                        .to(mapper));
        cases.put(
                "a failure after a split around the mapper",
                r -> r.from("direct:in").split(r.body()).to(mapper).end().process(FAIL));
        cases.put(
                "a failure after a split around a mapper that is made on first use",
                r -> r.from("direct:in").split(r.body()).toD(mapper).end().process(FAIL));
        cases.put(
                "a failed branch of a multicast",
                r -> r.from("direct:in")
                        .multicast((earlier, later) -> later)
                        .to(mapper)
                        .process(FAIL)
                        .to("mock:out"));
        cases.put("a failure after an enrich that holds the mapper", r -> {
            r.from("direct:in").enrich("direct:fetch").process(FAIL);
            r.from("direct:fetch").to(mapper);
        });
        cases.put(
                "a failure after an enrich by the mapper",
                r -> r.from("direct:in").enrich(mapper).process(FAIL));
        cases.put("a failure after a recipient list that holds the mapper", r -> {
            r.from("direct:in").recipientList(r.constant("direct:fetch")).end().process(FAIL);
            r.from("direct:fetch").to(mapper);
        });
        cases.put("a failure after waiting for a queue that holds the mapper", r -> {
            r.from("direct:in")
                    .to(ExchangePattern.InOut, "seda:fetch?pollTimeout=20")
                    .process(FAIL);
            r.from("seda:fetch?pollTimeout=20").to(mapper);
        });
        cases.put("a failure behind a queue", r -> {
            r.from("direct:in").to(mapper).to("seda:out?pollTimeout=20");
            r.from("seda:out?pollTimeout=20").process(FAIL);
        });
        cases.put("a failed part behind a queue", r -> {
            r.from("direct:in").to(mapper).split(r.body()).to("seda:out?pollTimeout=20");
            r.from("seda:out?pollTimeout=20").process(failOn(3));
        });
        cases.put("a failure of the sender after a queue", r -> {
            r.from("direct:in").to(mapper).to("seda:out?pollTimeout=20").process(FAIL);
            r.from("seda:out?pollTimeout=20").to("mock:out");
        });
        cases.put("a wire tap that fails", r -> {
            r.from("direct:in").to(mapper).wireTap("direct:tap");
            r.from("direct:tap").process(FAIL);
        });
        cases.put(
                "a failure behind an aggregator",
                r -> r.from("direct:in")
                        .to(mapper)
                        .aggregate(r.constant(1), AggregationStrategies.useLatest())
                        .completionSize(1)
                        .process(FAIL));
        return expect(Map.of(), cases);
    }

    @TestFactory
    Stream<DynamicTest> everythingIsSavedOnceAfter() {
        Map<String, LambdaRouteBuilder> cases = new LinkedHashMap<>();
        cases.put("a delivery", r -> r.from("direct:in").to(mapper).to("mock:out"));
        cases.put("stop()", r -> r.from("direct:in").to(mapper).stop());
        cases.put("a redelivery that succeeded", r -> {
            redeliver(r);
            r.from("direct:in")
                    .to(mapper)
                    .process(failOnce())
                    .removeHeaders("*")
                    .process(failOnce());
        });
        cases.put("a redelivery in a part", r -> {
            redeliver(r);
            r.from("direct:in").to(mapper).split(r.body()).process(failOnce());
        });
        cases.put("a redelivery that ran the mapper again", r -> {
            redeliver(r);
            r.from("direct:in").to("direct:all");
            r.from("direct:all").errorHandler(r.noErrorHandler()).to(mapper).process(failOnce());
        });
        cases.put("a redelivery after the route that ran the mapper", r -> {
            redeliver(r);
            r.from("direct:in").to("direct:map").to("direct:out");
            r.from("direct:map").to(mapper);
            r.from("direct:out").errorHandler(r.noErrorHandler()).process(failOnce());
        });
        cases.put(
                "an error that was caught before the mapper",
                r -> r.from("direct:in")
                        .doTry()
                        .process(FAIL)
                        .doCatch(IOException.class)
                        .to("mock:caught")
                        .end()
                        .to(mapper));
        cases.put(
                "a split around the mapper",
                r -> r.from("direct:in").split(r.body()).to(mapper));
        cases.put(
                "a parallel split around the mapper",
                r -> r.from("direct:in").split(r.body()).parallelProcessing().to(mapper));
        cases.put(
                "a split that shares the unit of work",
                r -> r.from("direct:in").split(r.body()).shareUnitOfWork().to(mapper));
        cases.put(
                "a split around a mapper that is made on first use",
                r -> r.from("direct:in").split(r.body()).toD(mapper));
        cases.put("an enrich by the mapper", r -> r.from("direct:in").enrich(mapper));
        cases.put("a routing slip", r -> r.from("direct:in").routingSlip(r.constant(mapper + ",mock:out")));
        cases.put(
                "a mapper in onCompletion",
                r -> r.from("direct:in")
                        .onCompletion()
                        .onCompleteOnly()
                        .to(mapper)
                        .end()
                        .to("mock:out"));
        cases.put("a delivery behind a queue", r -> {
            r.from("direct:in").to(mapper).to("seda:out?pollTimeout=20");
            r.from("seda:out?pollTimeout=20").to("mock:out");
        });
        cases.put("parts that a queue brings to the mapper", r -> {
            r.from("direct:in").split(r.body()).to("seda:map?pollTimeout=20");
            r.from("seda:map?pollTimeout=20").to(mapper);
        });
        return expect(ALL, cases);
    }

    private Stream<DynamicTest> expect(Map<String, Object> saved, Map<String, LambdaRouteBuilder> cases) {
        return cases.entrySet().stream()
                .map(next -> DynamicTest.dynamicTest(next.getKey(), () -> {
                    makeContext();
                    store.update(FEED, old -> Map.of());
                    try {
                        start(next.getValue());
                        Exception failure = send(RECORDS).getException();
                        await().pollInSameThread().pollDelay(Duration.ZERO).until(this::queuesAreEmpty);
                        assertThat(failure == null || failure instanceof IOException)
                                .as("%s", failure)
                                .isTrue();
                    } finally {
                        stopContext();
                    }
                    assertThat(store.read(FEED)).as(next.getKey()).isEqualTo(saved);
                }));
    }

    private boolean queuesAreEmpty() {
        return context.getEndpoints().stream()
                .noneMatch(endpoint -> endpoint instanceof SedaEndpoint queue && queue.getCurrentQueueSize() > 0);
    }

    @Test
    void theSaveWaitsForAQueue() throws Exception {
        CountDownLatch delivered = new CountDownLatch(1);
        start(routes -> {
            routes.from("direct:in").to(mapper).to("seda:out?pollTimeout=20");
            routes.from("seda:out?pollTimeout=20").process(exchange -> delivered.await());
        });
        bodyOf(send(RECORDS));
        assertThat(store.read(FEED)).isEmpty();
        delivered.countDown();
        await().until(() -> store.read(FEED).equals(ALL));
    }

    @Test
    void theSaveComesAfterTheConsumerHasDeletedItsFile() throws Exception {
        Path file = write("in/feed.csv", "N\n1\n2\n3\n");
        List<Object> seen = Collections.synchronizedList(new ArrayList<>());
        start(routes -> routes.from("file:" + file.getParent() + "?delete=true&initialDelay=0")
                .to(mapper)
                .process(exchange -> exchange.getExchangeExtension().addOnCompletion(new SynchronizationAdapter() {
                    @Override
                    public void onDone(Exchange done) {
                        seen.addAll(List.of(Files.exists(file), store.read(FEED)));
                    }

                    @Override
                    public int getOrder() {
                        return 1;
                    }
                })));
        await().until(() -> store.read(FEED).equals(ALL));
        assertThat(seen).containsExactly(false, Map.of());
    }

    @Test
    void savingGoesOnAfterTheRouteRestarts() throws Exception {
        start(routes -> routes.from("direct:in")
                .to(mapper)
                .split(routes.body(), (earlier, later) -> later)
                .process(failOn(4)));
        context.getRouteController().stopAllRoutes();
        context.getRouteController().startAllRoutes();
        send(List.of(Map.of("N", 4), Map.of("N", 5)));
        bodyOf(send(RECORDS));
        assertThat(store.read(FEED)).isEqualTo(ALL);
    }
}
