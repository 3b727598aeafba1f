package dev.datamapper.integration;

import static dev.datamapper.integration.Feed.RECORDS;

import dev.datamapper.integration.Feed.Failure;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.camel.ExchangePattern;
import org.apache.camel.builder.Builder;
import org.apache.camel.model.RouteDefinition;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The first message that a computed endpoint sends to a mapper, when nothing has been attached to it yet. */
class ComputedEndpointDeliveryTest extends DeliveryScenarios {
    private static final String COMPUTED = "direct:computed";

    /** Adds {@code direct:computed}, which finds the mapper in a header and then delivers. */
    private static Routes around(Consumer<RouteDefinition> in) {
        return (r, mapper) -> {
            in.accept(r.from("direct:in").setHeader("To", r.constant("direct:map")));
            r.from("seda:computed").to(COMPUTED);
            r.from("seda:bare").removeProperties("*").to(COMPUTED);
            r.from(COMPUTED).toD("${header.To}").to(DELIVER);
            r.from("direct:map").to(mapper);
        };
    }

    @TestFactory
    List<DynamicTest> within() {
        Map<String, Consumer<RouteDefinition>> steps = new LinkedHashMap<>();
        steps.put("a call", in -> in.to(COMPUTED));
        steps.put("a choice", in -> in.choice().when(Builder.header("Key")).to(COMPUTED));
        steps.put("split", in -> in.split(Builder.body()).to(COMPUTED));
        steps.put(
                "a streaming split", in -> in.split(Builder.body()).streaming().to(COMPUTED));
        steps.put(
                "a parallel split",
                in -> in.split(Builder.body()).parallelProcessing().to(COMPUTED));
        steps.put(
                "a shared unit of work",
                in -> in.split(Builder.body()).shareUnitOfWork().to(COMPUTED));
        steps.put(
                "a multicast in a split",
                in -> in.split(Builder.body()).multicast().to(COMPUTED));
        steps.put(
                "a part without properties",
                in -> in.split(Builder.body()).removeProperties("*").to(COMPUTED));
        steps.put("multicast", in -> in.multicast().to(PASS, COMPUTED));
        steps.put(
                "recipientList",
                in -> in.setHeader("All", Builder.constant(List.of(PASS, COMPUTED)))
                        .recipientList(Builder.header("All")));
        steps.put(
                "routingSlip",
                in -> in.setHeader("All", Builder.constant(List.of(PASS, "direct:map", DELIVER)))
                        .routingSlip(Builder.header("All")));
        steps.put("enrich", in -> in.enrich(COMPUTED));
        steps.put("a computed enrich", in -> in.enrich().header("To").to(DELIVER));
        steps.put(
                "a computed name",
                in -> in.setHeader("Name", Builder.constant("map"))
                        .toD("direct:${header.Name}")
                        .to(DELIVER));
        steps.put("a loop", in -> in.loop(1).copy().to(COMPUTED));
        steps.put("a transaction", in -> in.transacted("tx").to(COMPUTED));
        steps.put("threads", in -> in.threads(1).to(COMPUTED));
        steps.put("a queue", in -> in.to("seda:computed"));
        steps.put("a tap", in -> in.wireTap(COMPUTED));
        steps.put(
                "a bean's request",
                in -> in.setBody(e -> e.getContext()
                        .createProducerTemplate()
                        .requestBodyAndHeaders(COMPUTED, RECORDS, e.getMessage().getHeaders())));
        steps.forEach((name, in) -> savedUnlessItFails(name, around(in)));
        return tests;
    }

    @TestFactory
    List<DynamicTest> aPartThatIsLostBeforeAnyHasComeToTheMapper() {
        Routes failing =
                around(in -> in.split(Builder.constant(RECORDS.subList(1, 3))).to(DELIVER, COMPUTED));
        for (Failure failure : Failure.values()) {
            test("by " + failure, failing, feed -> feed.expectLeftOut(feed.send(RECORDS, failure), "Exception"));
        }
        test(
                "in a split that has ended",
                around(in -> in.split(Builder.body())
                        .to(DELIVER)
                        .end()
                        .setBody(Builder.constant(List.of(RECORDS.get(2))))
                        .to(COMPUTED)),
                feed -> feed.expectLeftOut(feed.send(RECORDS, Failure.HANDLED), "Exception"));
        leftOut("to a fallback", "was not delivered", (r, mapper) -> {
            around(in -> in.split(Builder.body()).to("direct:look", COMPUTED)).add(r, mapper);
            r.from("direct:look")
                    .circuitBreaker()
                    .process(failOnce())
                    .onFallback()
                    .to(PASS)
                    .end()
                    .setBody(r.constant(RECORDS))
                    .setHeader("To", r.constant("direct:map"))
                    .setHeader("Key", r.constant("message1"));
        });
        return tests;
    }

    /** Nothing ties such a copy to the rest of the work until the endpoint has led to the mapper once. */
    @TestFactory
    List<DynamicTest> behindAHandOver() {
        Map<String, Consumer<RouteDefinition>> steps = new LinkedHashMap<>();
        steps.put("a split's queue", in -> in.split(Builder.body()).to("seda:computed"));
        steps.put(
                "a split's queue, without properties",
                in -> in.split(Builder.body()).to("seda:bare"));
        steps.put("a split's tap", in -> in.split(Builder.body()).wireTap(COMPUTED));
        steps.put("a loop's queue", in -> in.loop(2).to("seda:computed"));
        steps.put("a queue that replies", in -> in.to(ExchangePattern.InOut, "seda:computed"));
        steps.put("one of two queues", in -> in.to("seda:computed").to("seda:computed"));
        steps.put(
                "a split's aggregate",
                in -> in.split(Builder.body())
                        .aggregate(Builder.header("Key"), (earlier, later) -> later)
                        .completionSize(3)
                        .to(COMPUTED)
                        .to(PASS));
        steps.forEach((name, in) -> test(name, around(in), feed -> {
            feed.expectLeftOut(feed.send(RECORDS, Failure.HANDLED), "was not delivered");
            if (!name.endsWith("aggregate")) {
                String next = feed.send(RECORDS, null);
                feed.until(() -> feed.saved(next).entrySet().contains(Map.entry("Highest", Feed.THREE)));
            }
        }));
        return tests;
    }
}
