package dev.datamapper.integration;

import static dev.datamapper.integration.Feed.RECORDS;
import static org.apache.camel.builder.AggregationStrategies.groupedBody;
import static org.apache.camel.builder.AggregationStrategies.groupedExchange;
import static org.apache.camel.builder.AggregationStrategies.useLatest;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.apache.camel.AggregationStrategy;
import org.apache.camel.Exchange;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Behind an aggregator, only the save step is evidence. */
class AggregateDeliveryTest extends DeliveryScenarios {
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
}
