package dev.datamapper.integration;

import static dev.datamapper.integration.Feed.RECORDS;

import java.util.List;
import org.apache.camel.component.resilience4j.ResilienceProcessor;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** A breaker gives up on records without an exception. */
class CircuitBreakerDeliveryTest extends DeliveryScenarios {
    @TestFactory
    List<DynamicTest> anOpenCircuit() {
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
    List<DynamicTest> aClosedCircuitWithMoreSteps() {
        savedOnce(
                "stop inside",
                (r, mapper) -> r.from("direct:in")
                        .to(mapper)
                        .circuitBreaker()
                        .to(DELIVER)
                        .stop());
        savedOnce(
                "stop after",
                (r, mapper) -> r.from("direct:in")
                        .to(mapper)
                        .circuitBreaker()
                        .to(DELIVER)
                        .end()
                        .stop());
        savedUnlessItFails("a queue inside", (r, mapper) -> {
            r.from("direct:in").to(mapper).circuitBreaker().to("seda:out");
            r.from("seda:out").to(DELIVER);
        });
        savedUnlessItFails("a queue before", (r, mapper) -> {
            r.from("direct:in").to(mapper, "seda:out");
            r.from("seda:out").circuitBreaker().to(DELIVER);
        });
        savedUnlessItFails("a queue before the mapper", (r, mapper) -> {
            r.from("direct:in").to("seda:out");
            r.from("seda:out").to(mapper).circuitBreaker().to(DELIVER);
        });
        savedOnce(
                "a log after",
                (r, mapper) -> r.from("direct:in")
                        .to(mapper)
                        .circuitBreaker()
                        .to(DELIVER)
                        .end()
                        .log("sent"));
        savedOnce(
                "the save step after",
                (r, mapper) -> r.from("direct:in")
                        .to(mapper)
                        .circuitBreaker()
                        .to(DELIVER)
                        .end()
                        .to(PASS, SAVE));
        savedOnce(
                "parts",
                (r, mapper) -> r.from("direct:in")
                        .to(mapper)
                        .split(r.body())
                        .circuitBreaker()
                        .to(DELIVER));
        savedOnce("a called route that stops", (r, mapper) -> {
            r.from("direct:in").to(mapper).circuitBreaker().to("direct:stop");
            r.from("direct:stop").to(DELIVER).stop();
        });
        savedOnce("the mapper and a queue inside", (r, mapper) -> {
            r.from("direct:in").circuitBreaker().to(mapper, "seda:out");
            r.from("seda:out").to(DELIVER);
        });
        test(
                "a queue after",
                (r, mapper) -> {
                    r.from("direct:in")
                            .to(mapper)
                            .circuitBreaker()
                            .to(PASS)
                            .end()
                            .log("checked")
                            .to("seda:out");
                    r.from("seda:out").to(DELIVER);
                },
                feed -> {
                    String key = feed.send(RECORDS, null);
                    if (feed.pooled) {
                        feed.expectLeftOut(key, "had emptied");
                    } else {
                        feed.expectSaved(key);
                    }
                });
        for (String to : List.of("seda:out", "direct:stop"))
            test(
                    "several messages to " + to,
                    (r, mapper) -> {
                        r.from("direct:in").to(mapper).circuitBreaker().to(to);
                        r.from("seda:out").to(DELIVER);
                        r.from("direct:stop").to(DELIVER).stop();
                    },
                    feed -> {
                        for (int i = 0; i < 3; i++) feed.expectSaved(feed.send(RECORDS, null));
                    });
        return tests;
    }
}
