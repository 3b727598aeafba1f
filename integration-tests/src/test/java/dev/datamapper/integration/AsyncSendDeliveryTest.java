package dev.datamapper.integration;

import static dev.datamapper.integration.Feed.RECORDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.integration.Feed.Failure;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import java.util.function.Function;
import org.apache.camel.Exchange;
import org.apache.camel.Processor;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.spi.ThreadPoolProfile;
import org.apache.camel.support.DefaultThreadPoolFactory;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** A template's sends that go on in another thread. */
@SuppressWarnings("FutureReturnValueIgnored") // Senders that never look at the result are the point.
class AsyncSendDeliveryTest extends DeliveryScenarios {
    @TestFactory
    List<DynamicTest> afterTheMapper() {
        for (String route : List.of("direct:out", "seda:out")) {
            Map<String, Processor> senders = new LinkedHashMap<>();
            senders.put("asyncSend", e -> template(e).asyncSend(route, like(e)));
            senders.put("a copy", e -> template(e).asyncSend(route, e.copy()));
            senders.put("a request", e -> request(route, e));
            senders.put(
                    "fluent",
                    e -> e.getContext()
                            .createFluentProducerTemplate()
                            .to(route)
                            .withProcessor(like(e))
                            .asyncSend());
            senders.put("its own exchange", e -> template(e).asyncSend(route, e).join());
            senders.forEach((name, sender) -> savedUnlessItFails(name + " to " + route, (r, mapper) -> {
                r.from("direct:in").to(mapper).process(sender);
                r.from(route).delay(20).asyncDelayed().end().to(DELIVER);
            }));
        }
        savedUnlessItFails(
                "from a strategy",
                (r, mapper) -> r.from("direct:in").to(mapper).enrich(PASS, (original, reply) -> {
                    template(original).asyncSend(DELIVER, like(original));
                    return original;
                }));
        savedUnlessItFails("without threads", (r, mapper) -> {
            r.from("direct:in").to(mapper).process(e -> {
                ProducerTemplate template = template(e);
                template.setThreadedAsyncMode(false);
                template.asyncSend("seda:out", like(e));
            });
            r.from("seda:out").to(DELIVER);
        });
        savedUnlessItFails("in a pool of the application's kind", (r, mapper) -> {
            r.getContext().getExecutorServiceManager().setThreadPoolFactory(new DefaultThreadPoolFactory() {
                @Override
                public ExecutorService newThreadPool(ThreadPoolProfile profile, ThreadFactory threads) {
                    return Executors.newSingleThreadExecutor(threads);
                }
            });
            r.from("direct:in").to(mapper).process(e -> template(e).asyncSend(DELIVER, like(e)));
        });
        leftOut(
                "one that cannot start",
                "did not start",
                (r, mapper) -> r.from("direct:in")
                        .to(mapper)
                        .process(e -> template(e).asyncSend(PASS, own -> {
                            throw new IllegalArgumentException();
                        })));
        return tests;
    }

    @TestFactory
    List<DynamicTest> theSaveWaitsForASendThatHasNotBegun() {
        test(
                "behind a busy pool",
                (r, mapper) -> r.from("direct:in").to(mapper).process(e -> {
                    CountDownLatch gate = r.getContext().getRegistry().findSingleByType(CountDownLatch.class);
                    template(e).asyncSend(PASS, own -> gate.await());
                }),
                feed -> {
                    CountDownLatch gate = new CountDownLatch(1);
                    feed.context.getRegistry().bind("gate", gate);
                    String key = feed.send(RECORDS, null);
                    assertThat(feed.saved(key)).isEmpty();
                    gate.countDown();
                    feed.expectSaved(key);
                });
        return tests;
    }

    @TestFactory
    List<DynamicTest> toTheMapper() {
        for (String route : List.of("direct:map", "seda:map")) {
            test(
                    "a bean's request to " + route,
                    (r, mapper) -> {
                        r.from("direct:in")
                                .setBody(e -> request(route, e).join())
                                .to(DELIVER);
                        r.from(route).to(mapper);
                    },
                    feed -> {
                        feed.expectLeftOut(feed.send(RECORDS, Failure.THROWN), "async send");
                        feed.expectLeftOut(feed.send(RECORDS, Failure.THROWN), "IOException");
                        feed.expectSaved(feed.send(RECORDS, null));
                    });
            test(
                    "the application's own to " + route,
                    (r, mapper) -> r.from(route).to(mapper, DELIVER),
                    feed -> {
                        feed.context
                                .createProducerTemplate()
                                .asyncRequestBodyAndHeader(route, RECORDS, "Key", "own")
                                .join();
                        feed.expectSaved("own");
                    });
        }
        return tests;
    }

    @TestFactory
    List<DynamicTest> aStrategysRequestThatChangesThread() {
        Map<String, Function<Exchange, Object>> requests = new LinkedHashMap<>();
        for (String route : List.of(
                "seda:map",
                "disruptor:map",
                "direct:threads",
                "direct:queue",
                "seda:computed",
                "direct:computed",
                "direct:threadsThenComputed",
                "direct:delayThenComputed")) {
            requests.put(
                    route,
                    e -> template(e)
                            .requestBodyAndHeaders(
                                    route, RECORDS, e.getMessage().getHeaders()));
        }
        requests.put("async", e -> request("direct:threads", e).join());
        requests.forEach((name, request) -> leftOut(name, "datamapper:save", (r, mapper) -> {
            r.from("direct:in")
                    .enrich(PASS, (original, reply) -> {
                        original.getMessage().setBody(request.apply(original));
                        return original;
                    })
                    .to(DELIVER);
            r.from("seda:map").to(mapper);
            r.from("disruptor:map").to(mapper);
            r.from("direct:threads").threads(1).to(mapper);
            r.from("direct:queue").to("seda:map");
            r.from("direct:computed")
                    .setHeader("To", r.constant("direct:threads"))
                    .toD("${header.To}");
            r.from("direct:threadsThenComputed")
                    .threads(1)
                    .setHeader("To", r.constant(mapper))
                    .routingSlip(r.header("To"));
            r.from("direct:delayThenComputed")
                    .delay(5)
                    .asyncDelayed()
                    .end()
                    .setHeader("To", r.constant(mapper))
                    .routingSlip(r.header("To"));
            r.from("seda:computed")
                    .setHeader("To", r.constant("direct:threads"))
                    .toD("${header.To}");
        }));
        test(
                "not the application's own request",
                (r, mapper) -> r.from("seda:map").to(mapper),
                feed -> {
                    feed.context.createProducerTemplate().requestBodyAndHeader("seda:map", RECORDS, "Key", "own");
                    feed.expectSaved("own");
                });
        return tests;
    }

    private static ProducerTemplate template(Exchange exchange) {
        return exchange.getContext().createProducerTemplate();
    }

    private static CompletableFuture<Object> request(String uri, Exchange exchange) {
        return template(exchange)
                .asyncRequestBodyAndHeaders(
                        uri,
                        exchange.getMessage().getBody(),
                        new HashMap<>(exchange.getMessage().getHeaders()));
    }
}
