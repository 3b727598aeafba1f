package dev.datamapper.integration;

import static dev.datamapper.integration.Feed.RECORDS;
import static org.apache.camel.builder.AggregationStrategies.groupedBody;
import static org.apache.camel.builder.AggregationStrategies.groupedExchange;
import static org.apache.camel.builder.AggregationStrategies.useLatest;
import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.integration.Feed.Failure;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.UnaryOperator;
import org.apache.camel.AggregationStrategy;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangePattern;
import org.apache.camel.Processor;
import org.apache.camel.builder.Builder;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.component.resilience4j.ResilienceProcessor;
import org.apache.camel.component.seda.SedaEndpoint;
import org.apache.camel.model.RouteDefinition;
import org.apache.camel.model.SagaCompletionMode;
import org.apache.camel.saga.InMemorySagaService;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Routes that lose records without an exception, and their look-alikes that lose none. */
class DeliveryEvidenceTest {
    private static final String PASS = "direct:pass";
    private static final String DELIVER = "direct:deliver";
    private static final String SAVE = "datamapper:save";
    private static final List<Map<String, Integer>> WITH_A_REJECT = List.of(Map.of("N", 3), Map.of("N", -1));

    @TempDir
    Path work;

    private final List<DynamicTest> tests = new ArrayList<>();

    private interface Routes {
        void add(RouteBuilder r, String mapper) throws Exception;
    }

    private interface Check {
        void run(Feed feed) throws Exception;
    }

    private void test(String name, Routes routes, Check check) {
        for (boolean pooled : List.of(false, true)) {
            tests.add(DynamicTest.dynamicTest(name + (pooled ? ", pooled" : ""), () -> {
                try (Feed feed = new Feed(work, pooled)) {
                    feed.start(r -> routes.add(r, feed.mapper));
                    check.run(feed);
                }
            }));
        }
    }

    private void leftOut(String name, String reason, Routes routes) {
        test(name, routes, feed -> feed.expectLeftOut(feed.send(RECORDS, null), reason));
    }

    private void savedOnce(String name, Routes routes) {
        test(name, routes, feed -> {
            String key = feed.send(RECORDS, null);
            feed.expectSaved(key);
            feed.context.stop();
            assertThat(feed.saved(key)).containsEntry("Count", Feed.THREE);
        });
    }

    private void savedUnlessItFails(String name, Routes routes) {
        for (Failure failure : Failure.values()) {
            test(name + ", " + failure, routes, feed -> feed.expectLeftOut(feed.send(RECORDS, failure), "Exception"));
        }
        savedOnce(name, routes);
    }

    private static Processor failOnce() {
        AtomicBoolean failed = new AtomicBoolean();
        return exchange -> {
            if (!failed.getAndSet(true)) {
                throw new IOException("down");
            }
        };
    }

    @TestFactory
    List<DynamicTest> silentLosses() {
        Check whenOpen = feed -> {
            feed.context.getProcessor("breaker", ResilienceProcessor.class).transitionToForcedOpenState();
            feed.expectLeftOut(feed.send(RECORDS, null), "circuitBreaker 'breaker' was open");
        };
        test(
                "an open circuit",
                (r, mapper) -> r.from("direct:in")
                        .to(mapper)
                        .circuitBreaker()
                        .id("breaker")
                        .to(DELIVER),
                whenOpen);
        test(
                "an open circuit with a fallback",
                (r, mapper) -> r.from("direct:in")
                        .to(mapper)
                        .circuitBreaker()
                        .id("breaker")
                        .to(DELIVER)
                        .onFallback()
                        .to(PASS),
                whenOpen);
        leftOut(
                "the last transaction rolled back",
                "rollback",
                (r, mapper) -> r.from("direct:in").transacted("tx").to(mapper).markRollbackOnlyLast());
        leftOut("an inner transaction rolled back", "rollback", (r, mapper) -> {
            r.from("direct:in").to(mapper, "direct:store", PASS);
            r.from("direct:store").transacted("tx").markRollbackOnlyLast();
        });
        leftOut(
                "a queue without consumers",
                "no consumer",
                (r, mapper) -> r.from("direct:in").to(mapper, "seda:nobody?discardIfNoConsumers=true"));
        leftOut(
                "a call without a consumer",
                "no consumer",
                (r, mapper) -> r.from("direct:in").to(mapper, "direct:nobody?block=false&failIfNoConsumers=false"));
        leftOut(
                "a dead letter queue that nobody reads",
                "IOException",
                (r, mapper) -> r.from("direct:in")
                        .errorHandler(r.deadLetterChannel("seda:dead"))
                        .to(mapper)
                        .process(failOnce()));
        leftOut(
                "sample",
                "dropped it",
                (r, mapper) -> r.from("direct:in").to(mapper).sample(2).to(DELIVER));
        leftOut(
                "an invalid endpoint",
                "passed it on to nothing",
                (r, mapper) -> r.from("direct:in").to(mapper).toD("nothing:${header.Key}", true));
        leftOut(
                "an invalid recipient",
                "invalid endpoints",
                (r, mapper) -> r.from("direct:in")
                        .to(mapper)
                        .recipientList(r.constant("nothing:x," + PASS))
                        .ignoreInvalidEndpoints());
        leftOut(
                "an invalid exchange for resequence",
                "dropped it",
                (r, mapper) -> r.from("direct:in")
                        .to(mapper)
                        .resequence(r.header("None"))
                        .ignoreInvalidExchanges()
                        .to(DELIVER));
        leftOut(
                "onCompletion in parallel",
                "in parallel",
                (r, mapper) -> r.from("direct:in")
                        .onCompletion()
                        .parallelProcessing()
                        .to(DELIVER)
                        .end()
                        .to(mapper));
        leftOut("a saga that is completed by hand", "by hand", (r, mapper) -> {
            r.getContext().addService(new InMemorySagaService());
            r.from("direct:in").saga().completionMode(SagaCompletionMode.MANUAL).to(mapper);
        });
        test(
                "a full queue that discards",
                (r, mapper) -> r.from("direct:in")
                        .to("seda:full?size=1&discardWhenFull=true", mapper, "seda:full?size=1&discardWhenFull=true"),
                feed -> {
                    String key = feed.send(RECORDS, null);
                    feed.context.stop();
                    feed.expectLeftOut(key, "has dropped it");
                });
        return tests;
    }

    /** One message for each context, since the breaker wipes a pooled exchange and keeps it for itself. */
    @TestFactory
    List<DynamicTest> aClosedCircuit() {
        savedUnlessItFails(
                "after the mapper",
                (r, mapper) -> r.from("direct:in")
                        .to(mapper)
                        .circuitBreaker()
                        .to(DELIVER)
                        .onFallback()
                        .to(PASS));
        savedUnlessItFails(
                "around the mapper",
                (r, mapper) -> r.from("direct:in").circuitBreaker().to(mapper, DELIVER));
        return tests;
    }

    @TestFactory
    List<DynamicTest> timeouts() {
        timeout(
                "split",
                (r, mapper) -> r.from("direct:in")
                        .to(mapper)
                        .split(r.body())
                        .parallelProcessing()
                        .timeout(20)
                        .to("direct:slow"));
        timeout(
                "multicast around the mapper",
                (r, mapper) -> r.from("direct:in")
                        .multicast()
                        .parallelProcessing()
                        .timeout(20)
                        .to(PASS)
                        .pipeline()
                        .to("direct:slow", mapper));
        timeout(
                "circuitBreaker around the mapper",
                (r, mapper) -> r.from("direct:in")
                        .circuitBreaker()
                        .resilience4jConfiguration()
                        .timeoutEnabled(true)
                        .timeoutDuration(20)
                        .end()
                        .to("direct:slow", mapper)
                        .onFallback()
                        .to(PASS));
        timeout(
                "recipientList",
                (r, mapper) -> r.from("direct:in")
                        .to(mapper)
                        .recipientList(r.constant("direct:slow"))
                        .parallelProcessing()
                        .timeout(20));
        return tests;
    }

    /** The slow step goes on, and succeeds, once the route has given up on it. */
    private void timeout(String name, Routes routes) {
        tests.add(DynamicTest.dynamicTest(name, () -> {
            CountDownLatch gaveUp = new CountDownLatch(1);
            try (Feed feed = new Feed(work, false)) {
                feed.start(r -> {
                    routes.add(r, feed.mapper);
                    r.from("direct:slow").process(exchange -> gaveUp.await());
                });
                String key = feed.send(RECORDS, null);
                gaveUp.countDown();
                feed.expectNeverSaved(key);
                feed.until(() -> feed.context.getInflightRepository().size() == 0);
            }
        }));
    }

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
        savedUnlessItFails(
                "a bean",
                (r, mapper) -> r.from("direct:in")
                        .process(e -> e.getContext().createProducerTemplate().send(mapper, e))
                        .to(DELIVER));
        leftOut(
                "a bean in a split",
                "one part of a split",
                (r, mapper) -> r.from("direct:in")
                        .split(r.body())
                        .process(e -> e.getContext().createProducerTemplate().send(mapper, e)));
        return tests;
    }

    /** On plain exchanges, since Camel reports no end of a pooled copy that is made outside a delivery. */
    @TestFactory
    List<DynamicTest> aBeanThatCallsTheMapperOnACopy() {
        Map<String, UnaryOperator<RouteDefinition>> callers = Map.of(
                "enrich", in -> in.enrich("direct:bean"),
                "queue", in -> in.to(ExchangePattern.InOut, "seda:bean"),
                "recipientList",
                        in -> {
                            in.recipientList(Builder.constant("direct:bean"));
                            return in;
                        },
                "circuitBreaker",
                        in -> {
                            in.circuitBreaker().to("direct:bean");
                            return in;
                        });
        callers.forEach((name, caller) -> tests.add(DynamicTest.dynamicTest(name, () -> {
            try (Feed feed = new Feed(work, false)) {
                feed.start(r -> {
                    caller.apply(r.from("direct:in")).to(DELIVER);
                    r.from("seda:bean").to("direct:bean");
                    r.from("direct:bean")
                            .process(
                                    e -> e.getContext().createProducerTemplate().send(feed.mapper, e));
                });
                feed.expectLeftOut(feed.send(RECORDS, Failure.THROWN), "was not delivered");
            }
        })));
        return tests;
    }

    @TestFactory
    List<DynamicTest> queuesThatAreReachedIndirectly() {
        savedUnlessItFails("by reference", (r, mapper) -> {
            r.getContext().getRegistry().bind("queue", r.getContext().getEndpoint("seda:out"));
            r.from("direct:in").to(mapper, "ref:queue");
            r.from("seda:out").delay(20).syncDelayed().to(DELIVER);
        });
        savedUnlessItFails("with the mapper behind a reference", (r, mapper) -> {
            r.getContext().getRegistry().bind("queue", r.getContext().getEndpoint("seda:map"));
            r.from("direct:in").to("seda:map", DELIVER);
            r.from("ref:queue").to(mapper);
        });
        test(
                "after a detour to another queue",
                (r, mapper) -> {
                    r.interceptSendToEndpoint("seda:out").to("seda:audit");
                    r.from("direct:in").to(mapper, "seda:out");
                    r.from("seda:audit").to(PASS);
                    r.from("seda:out").id("out").autoStartup(false).to(DELIVER);
                },
                feed -> {
                    String key = feed.send(RECORDS, Failure.THROWN);
                    SedaEndpoint audit = feed.context.getEndpoint("seda:audit", SedaEndpoint.class);
                    feed.until(() -> audit.getCurrentQueueSize() == 0);
                    feed.context
                            .getRouteController()
                            .stopRoute(audit.getConsumers().iterator().next().getRouteId());
                    feed.context.getRouteController().startRoute("out");
                    feed.expectLeftOut(key, "IOException");
                });
        return tests;
    }

    @TestFactory
    List<DynamicTest> dataThatFailsOnItsWayToTheMapper() {
        test(
                "one of two recipients",
                (r, mapper) -> {
                    r.from("direct:in")
                            .recipientList(r.constant("direct:first,direct:second"))
                            .aggregationStrategy((earlier, later) -> later);
                    r.from("direct:first").to(DELIVER, mapper);
                    r.from("direct:second").to(mapper);
                },
                feed -> {
                    feed.expectLeftOut(feed.send(RECORDS, Failure.THROWN), "IOException");
                    feed.expectSaved(feed.send(RECORDS, null));
                });
        test(
                "one part of a split that is put together again",
                (r, mapper) -> r.from("direct:in")
                        .split(r.body(), groupedBody())
                        .to(DELIVER)
                        .end()
                        .to(mapper),
                feed -> feed.expectLeftOut(feed.send(RECORDS, Failure.CONTINUED), "Exception"));
        return tests;
    }

    @TestFactory
    List<DynamicTest> endpointsThatFailWithNoStepAroundThem() {
        savedUnlessItFails("recipientList", (r, mapper) -> {
            r.getContext().getRegistry().bind("sink", (Processor) Feed::deliver);
            r.from("direct:in")
                    .to(mapper)
                    .recipientList(r.constant("bean:sink," + PASS))
                    .aggregationStrategy((earlier, later) -> later);
        });
        savedUnlessItFails("routingSlip", (r, mapper) -> {
            r.getContext().getRegistry().bind("sink", (Processor) Feed::deliver);
            r.from("direct:in").to(mapper).routingSlip(r.constant("bean:sink," + PASS));
        });
        savedUnlessItFails("wireTap", (r, mapper) -> {
            r.getContext().getRegistry().bind("sink", (Processor) Feed::deliver);
            r.from("direct:in").to(mapper).wireTap("bean:sink");
        });
        return tests;
    }

    @TestFactory
    List<DynamicTest> secondTries() {
        savedOnce("a failover", (r, mapper) -> {
            r.from("direct:in").loadBalance().failover().to("direct:down", "direct:up");
            r.from("direct:down").to(mapper).throwException(new IOException("down"));
            r.from("direct:up").to(mapper);
        });
        savedOnce("a recipient that is called again", (r, mapper) -> {
            r.errorHandler(r.defaultErrorHandler().maximumRedeliveries(1).redeliveryDelay(0));
            r.from("direct:in").recipientList(r.constant("direct:all"));
            r.from("direct:all").errorHandler(r.noErrorHandler()).to(mapper).process(failOnce());
        });
        savedOnce("an error that was caught on the way to the mapper", (r, mapper) -> {
            r.from("direct:in").to("direct:fetch");
            r.from("direct:fetch")
                    .wireTap(PASS)
                    .doTry()
                    .process(failOnce())
                    .doCatch(IOException.class)
                    .to(PASS)
                    .end()
                    .choice()
                    .when(r.constant(true))
                    .to(mapper);
        });
        savedOnce("a redelivery behind a queue", (r, mapper) -> {
            r.errorHandler(r.defaultErrorHandler().maximumRedeliveries(1).redeliveryDelay(0));
            r.from("direct:in").to(mapper, "seda:out");
            r.from("seda:out").process(failOnce());
        });
        leftOut(
                "a round of a loop that failed",
                "IOException",
                (r, mapper) -> r.from("direct:in")
                        .to(mapper)
                        .loop(2)
                        .doTry()
                        .process(failOnce())
                        .doCatch(IOException.class)
                        .to(PASS));
        test(
                "a route that feeds itself",
                (r, mapper) -> {
                    r.from("direct:in").to("seda:page");
                    r.from("seda:page")
                            .to(mapper)
                            .filter(e -> !e.getContext().isStopping())
                            .delay(5)
                            .to("seda:page");
                },
                feed -> feed.expectSaved(feed.send(RECORDS, null)));
        return tests;
    }

    @TestFactory
    List<DynamicTest> aggregate() {
        AggregationStrategy fresh = (group, next) -> {
            Exchange made = next.getFromEndpoint().createExchange();
            made.getMessage().copyFrom(next.getMessage());
            return made;
        };
        for (AggregationStrategy strategy : List.of(
                useLatest(),
                (first, later) -> first == null ? later : first,
                groupedBody(),
                groupedExchange(),
                fresh)) {
            test(
                    "all of a group with " + strategy.getClass().getSimpleName(),
                    (r, mapper) -> r.from("direct:in")
                            .to(mapper)
                            .aggregate(r.constant(1), strategy)
                            .completionSize(2)
                            .to(PASS, SAVE),
                    feed -> {
                        String first = feed.send(RECORDS, null);
                        assertThat(feed.saved(first)).isEmpty();
                        String second = feed.send(RECORDS, null);
                        feed.expectSaved(first);
                        feed.expectSaved(second);
                    });
        }
        savedUnlessItFails(
                "one message in three groups",
                (r, mapper) -> r.from("direct:in")
                        .to(mapper)
                        .split(r.body())
                        .aggregate(r.body(), useLatest())
                        .completionSize(1)
                        .to(DELIVER, SAVE));
        savedUnlessItFails(
                "a mapper behind three groups",
                (r, mapper) -> r.from("direct:in")
                        .split(r.body())
                        .aggregate(r.body(), useLatest())
                        .completionSize(1)
                        .to(mapper, DELIVER));
        savedUnlessItFails(
                "optimistic locking",
                (r, mapper) -> r.from("direct:in")
                        .to(mapper)
                        .split(r.body())
                        .aggregate(r.constant(1), (group, next) -> {
                            next.getMessage()
                                    .setBody((group == null
                                                    ? ""
                                                    : group.getMessage().getBody(String.class))
                                            + next.getMessage().getBody());
                            return next;
                        })
                        .optimisticLocking()
                        .completionSize(3)
                        .to(DELIVER, SAVE));
        savedUnlessItFails(
                "two aggregators",
                (r, mapper) -> r.from("direct:in")
                        .to(mapper)
                        .aggregate(r.constant(1), useLatest())
                        .completionSize(1)
                        .aggregate(r.constant(1), useLatest())
                        .completionSize(1)
                        .to(DELIVER, SAVE));
        leftOut(
                "no save step",
                "did not reach",
                (r, mapper) -> r.from("direct:in")
                        .to(mapper)
                        .aggregate(r.constant(1), useLatest())
                        .completionSize(1)
                        .to(DELIVER));
        leftOut(
                "a save step outside",
                "did not reach",
                (r, mapper) -> r.from("direct:in")
                        .to(mapper)
                        .aggregate(r.constant(1), useLatest())
                        .completionSize(1)
                        .to(DELIVER)
                        .end()
                        .to(SAVE));
        leftOut(
                "no key",
                "passed it on to nothing",
                (r, mapper) -> r.from("direct:in")
                        .to(mapper)
                        .aggregate(r.header("None"), useLatest())
                        .completionSize(1)
                        .ignoreInvalidCorrelationKeys()
                        .to(SAVE));
        leftOut(
                "a discarded group",
                "discarded",
                (r, mapper) -> r.from("direct:in")
                        .to(mapper)
                        .aggregate(r.constant(1), useLatest())
                        .completionTimeout(5)
                        .completionTimeoutCheckerInterval(5)
                        .discardOnCompletionTimeout()
                        .to(SAVE));
        return tests;
    }

    @TestFactory
    List<DynamicTest> rejects() {
        Check refused = feed -> {
            feed.expectNeverSaved(feed.send(WITH_A_REJECT, null));
            assertThat(feed.log()).contains("the rejected records could not be sent");
        };
        rejectRoute(
                "doCatch",
                (r, mapper) -> r.from("direct:rejects")
                        .doTry()
                        .throwException(new IOException("down"))
                        .doCatch(IOException.class)
                        .to(PASS),
                refused);
        rejectRoute(
                "continued",
                (r, mapper) -> r.from("direct:rejects")
                        .throwException(Failure.CONTINUED.exception())
                        .to(PASS),
                refused);
        rejectRoute(
                "handled in a split",
                (r, mapper) -> r.from("direct:rejects")
                        .split(r.constant("a,b"), (earlier, later) -> later)
                        .filter(r.body().isEqualTo("a"))
                        .throwException(Failure.HANDLED.exception()),
                refused);
        rejectRoute(
                "a queue that fails",
                (r, mapper) -> {
                    r.from("direct:rejects").to("seda:rejects");
                    r.from("seda:rejects").throwException(new IOException("down"));
                },
                feed -> {
                    feed.expectNeverSaved(feed.send(WITH_A_REJECT, null));
                    feed.until(() ->
                            feed.log().contains(Feed.NOT_SAVED) || feed.log().contains("could not be sent"));
                });
        rejectRoute(
                "a queue that delivers",
                (r, mapper) -> {
                    r.from("direct:rejects").to("seda:rejects");
                    r.from("seda:rejects").to(PASS);
                },
                feed -> feed.expectSaved(feed.send(WITH_A_REJECT, null)));
        return tests;
    }

    private void rejectRoute(String name, Routes routes, Check check) {
        test(
                name,
                (r, mapper) -> {
                    r.from("direct:in").to(mapper + "&rejectTo=direct:rejects");
                    routes.add(r, mapper);
                },
                check);
    }

    @Test
    void routesWithoutAMapperAreLeftAlone() throws Exception {
        List<Object> attached = new ArrayList<>();
        Processor look = exchange -> attached.add(
                exchange.getExchangeExtension().getSafeCopyProperty("CamelDataMapperDelivery", Object.class));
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
}
