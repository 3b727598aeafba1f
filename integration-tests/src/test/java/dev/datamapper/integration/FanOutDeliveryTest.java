package dev.datamapper.integration;

import static dev.datamapper.integration.Feed.RECORDS;
import static org.apache.camel.builder.AggregationStrategies.groupedBody;

import dev.datamapper.integration.Feed.Failure;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.apache.camel.Processor;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Splits, multicasts, recipient lists and taps. */
class FanOutDeliveryTest extends DeliveryScenarios {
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
}
