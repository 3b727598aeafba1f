package dev.datamapper.integration;

import static dev.datamapper.integration.Feed.RECORDS;

import dev.datamapper.integration.Feed.Failure;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.component.seda.SedaEndpoint;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Queues that drop records, that are hard to see, or that feed themselves. */
class QueueDeliveryTest extends DeliveryScenarios {
    @TestFactory
    List<DynamicTest> queuesThatLoseRecords() {
        leftOut(
                "a queue without consumers",
                "no consumer",
                (r, mapper) -> r.from("direct:in").to(mapper, "seda:nobody?discardIfNoConsumers=true"));
        leftOut(
                "a dead letter queue that nobody reads",
                "IOException",
                (r, mapper) -> r.from("direct:in")
                        .errorHandler(r.deadLetterChannel("seda:dead"))
                        .to(mapper)
                        .process(failOnce()));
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
    List<DynamicTest> aQueueThatFeedsItself() {
        savedOnce("once round", (r, mapper) -> passes(r, mapper, 1, 0));
        for (int failing = 1; failing <= 3; failing++) {
            int pass = failing;
            leftOut("mapped once, pass " + pass + " fails", "Exception", (r, mapper) -> passes(r, mapper, 1, pass));
            leftOut(
                    "mapped each time, pass " + pass + " fails",
                    "Exception",
                    (r, mapper) -> passes(r, mapper, 3, pass));
        }
        test(
                "without end, and with the save step",
                (r, mapper) -> endless(r, mapper),
                feed -> feed.expectSaved(feed.send(RECORDS, null)));
        return tests;
    }

    @Test
    void aCycleWithoutEndSaysWhatItLacks() throws Exception {
        try (Feed feed = new Feed(work, false)) {
            feed.start(r -> {
                r.from("direct:in").to(feed.mapper, "seda:page");
                r.from("seda:page")
                        .filter(r.header("Never"))
                        .to(feed.mapper)
                        .end()
                        .filter(e -> !e.getContext().isStopping())
                        .to("seda:page");
            });
            feed.expectLeftOut(feed.send(RECORDS, null), "without end");
        }
    }

    private static void passes(RouteBuilder r, String mapper, int mapping, int failing) {
        AtomicInteger pass = new AtomicInteger();
        r.from("direct:in").to("seda:page");
        r.from("seda:page")
                .filter(e -> pass.incrementAndGet() <= mapping)
                .to(mapper)
                .end()
                .process(e -> {
                    if (pass.get() == failing) {
                        throw Failure.CONTINUED.exception();
                    }
                })
                .filter(e -> pass.get() < 3)
                .to("seda:page");
    }

    private static void endless(RouteBuilder r, String mapper) {
        r.from("direct:in").to("seda:page");
        r.from("seda:page")
                .to(mapper, SAVE)
                .filter(e -> !e.getContext().isStopping())
                .delay(5)
                .to("seda:page");
    }
}
