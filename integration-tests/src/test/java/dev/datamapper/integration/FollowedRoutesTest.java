package dev.datamapper.integration;

import static dev.datamapper.integration.Feed.RECORDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.integration.Feed.Failure;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.apache.camel.Channel;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangePattern;
import org.apache.camel.Processor;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.processor.SendProcessor;
import org.apache.camel.spi.ErrorHandlerRedeliveryCustomizer;
import org.apache.camel.spi.Synchronization;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Which routes are followed, and from when. */
class FollowedRoutesTest extends DeliveryScenarios {
    @TestFactory
    List<DynamicTest> mappersThatStartLate() {
        savedUnlessItFails(
                "recipientList",
                (r, mapper) -> r.from("direct:in")
                        .setHeader("To", r.constant(mapper))
                        .recipientList(r.header("To"))
                        .end()
                        .to(DELIVER));
        savedUnlessItFails(
                "enrich",
                (r, mapper) -> r.from("direct:in")
                        .enrich()
                        .constant(mapper + "&lazyStartProducer=true")
                        .to(DELIVER));
        savedUnlessItFails(
                "to",
                (r, mapper) -> r.from("direct:in")
                        .split(r.body())
                        .to(mapper + "&lazyStartProducer=true")
                        .end()
                        .to(DELIVER));
        return tests;
    }

    @TestFactory
    List<DynamicTest> theApplicationsFirstMessageToAComputedMapper() {
        Map<String, Routes> routes = new LinkedHashMap<>();
        routes.put(
                "recipientList",
                (r, mapper) ->
                        r.from("direct:in").recipientList(r.header("To")).end().to(DELIVER));
        routes.put(
                "enrich",
                (r, mapper) -> r.from("direct:in")
                        .enrich()
                        .header("To")
                        .aggregationStrategy((original, reply) -> reply)
                        .to(DELIVER));
        routes.put("threads", (r, mapper) -> {
            r.from("direct:in").threads(1).to("direct:list", DELIVER);
            r.from("direct:list").recipientList(r.header("To"));
        });
        routes.put("a queue", (r, mapper) -> {
            r.from("direct:in").to(ExchangePattern.InOnly, "seda:in");
            r.from("seda:in").routingSlip(r.header("To")).end().to(DELIVER);
        });
        routes.forEach(
                (name, route) -> tests.add(DynamicTest.dynamicTest(name, () -> savesWhileAnotherMessageRuns(route))));
        return tests;
    }

    /** On plain exchanges only: Camel cannot make a pooled copy of a template's exchange. */
    private void savesWhileAnotherMessageRuns(Routes routes) throws Exception {
        CountDownLatch gate = new CountDownLatch(1);
        try (Feed feed = new Feed(work, false)) {
            feed.start(r -> {
                routes.add(r, feed.mapper);
                r.from("seda:busy").process(e -> gate.await());
            });
            ProducerTemplate template = feed.context.createProducerTemplate();
            try {
                template.sendBody("seda:busy", "other");
                feed.until(() -> feed.context.getInflightRepository().size() == 1);
                template.sendBodyAndHeaders(
                        "direct:in", RECORDS, Map.of("Key", "own", "To", feed.mapper + "&lazyStartProducer=true"));
                feed.expectSaved("own");
            } finally {
                gate.countDown();
            }
        }
    }

    @Test
    void routesWithoutAMapperAreLeftAlone() throws Exception {
        List<Object> attached = new ArrayList<>();
        Processor look = exchange -> attached.add(attachedTo(exchange));
        try (Feed feed = new Feed(work, false)) {
            feed.start(r -> {
                r.from("direct:in").to(feed.mapper, "direct:shared");
                r.from("direct:other").process(look).split(r.body()).toD("direct:shared");
                r.from("direct:shared").process(look);
            });
            feed.expectSaved(feed.send(RECORDS, null));
            assertThat(attached.remove(0)).isNotNull();
            feed.context.createProducerTemplate().sendBody("direct:other", RECORDS);
            assertThat(attached).hasSize(4).containsOnlyNulls();
        }
    }

    @Test
    void alsoWhileADeliveryIsOpen() throws Exception {
        List<Object> attached = new CopyOnWriteArrayList<>();
        Processor look = exchange -> attached.add(attachedTo(exchange));
        try (Feed feed = new Feed(work, false)) {
            feed.start(r -> {
                r.from("direct:in").to(feed.mapper, "seda:neverRead");
                r.from("direct:other")
                        .process(look)
                        .wireTap("seda:look")
                        .process(e -> e.getContext().createProducerTemplate().sendBody("seda:look", "own"))
                        .split(r.body())
                        .to("seda:look");
                r.from("seda:look").process(look);
            });
            feed.expectNeverSaved(feed.send(RECORDS, null));
            feed.context.createProducerTemplate().sendBody("direct:other", RECORDS);
            feed.until(() -> attached.size() == 6);
            assertThat(attached).containsOnlyNulls();
        }
    }

    @TestFactory
    List<DynamicTest> alsoWithComputedEndpoints() {
        for (boolean deliveryOpen : List.of(false, true)) {
            test(
                    deliveryOpen ? "while a delivery is open" : "between deliveries",
                    (r, mapper) -> {
                        r.from("direct:feed").to(mapper, deliveryOpen ? "seda:neverRead" : PASS);
                    },
                    feed -> {
                        List<Object> attached = new CopyOnWriteArrayList<>();
                        Processor look = exchange -> attached.add(attachedTo(exchange));
                        RouteBuilder.addRoutes(feed.context, r -> {
                            r.from("direct:in")
                                    .setHeader("To", r.constant("direct:look"))
                                    .setHeader("Name", r.constant("look"))
                                    .process(look)
                                    .toD("${header.To}")
                                    .toD("direct:${header.Name}")
                                    .recipientList(r.header("To"))
                                    .end()
                                    .routingSlip(r.header("To"))
                                    .end()
                                    .enrich()
                                    .header("To")
                                    .process(e -> e.getContext()
                                            .createProducerTemplate()
                                            .sendBodyAndHeader("seda:on", "own", "To", "direct:look"))
                                    .process(e -> e.getContext()
                                            .createProducerTemplate()
                                            .asyncSendBody("direct:look", "own")
                                            .join())
                                    .wireTap("seda:on")
                                    .split(r.body())
                                    .toD("${header.To}")
                                    .to("seda:on")
                                    .end()
                                    .process(look);
                            r.from("seda:on").toD("${header.To}");
                            r.from("direct:look").process(look);
                        });
                        feed.context.createProducerTemplate().sendBodyAndHeader("direct:feed", RECORDS, "Key", "feed");
                        feed.send(RECORDS, null);
                        feed.until(() -> attached.size() == 16);
                        assertThat(attached).containsOnlyNulls();
                    });
        }
        return tests;
    }

    private static @Nullable Object attachedTo(Exchange exchange) {
        return Stream.of(
                        Stream.ofNullable(exchange.getExchangeExtension()
                                .getSafeCopyProperty("CamelDataMapperDelivery", Object.class)),
                        exchange.getAllProperties().values().stream(),
                        synchronizationsOf(exchange).stream())
                .<Object>flatMap(objects -> objects)
                .filter(object -> object.getClass().getName().startsWith("dev.datamapper."))
                .findFirst()
                .orElse(null);
    }

    /** Camel shows them only by offering each for a handover. */
    private static List<Synchronization> synchronizationsOf(Exchange exchange) {
        List<Synchronization> all = new ArrayList<>();
        exchange.getUnitOfWork().handoverSynchronization(exchange, each -> !all.add(each));
        return all;
    }

    @TestFactory
    List<DynamicTest> aMapperThatComesWithALaterRoute() {
        test(
                "into routes that were left alone",
                (r, mapper) -> {
                    r.from("direct:in").id("in").to("direct:later");
                    r.from("direct:out")
                            .split(r.body(), (earlier, later) -> later)
                            .to("seda:out");
                    r.from("seda:out").to(DELIVER);
                },
                feed -> {
                    Channel first = (Channel)
                            feed.context.getRoute("in").navigate().next().get(0);
                    assertThat(((ErrorHandlerRedeliveryCustomizer) first.getErrorHandler()).getOutput())
                            .isInstanceOf(SendProcessor.class);

                    RouteBuilder.addRoutes(
                            feed.context, r -> r.from("direct:later").to(feed.mapper, "direct:out"));
                    for (Failure failure : Failure.values()) {
                        feed.expectLeftOut(feed.send(RECORDS, failure), "Exception");
                    }
                    feed.expectSaved(feed.send(RECORDS, null));
                });
        return tests;
    }
}
