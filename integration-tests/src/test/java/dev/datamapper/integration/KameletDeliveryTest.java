package dev.datamapper.integration;

import static dev.datamapper.integration.Feed.RECORDS;

import java.util.List;
import java.util.Map;
import org.apache.camel.builder.AggregationStrategies;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** A watermark behind the Kamelet moves as it does behind the endpoint. */
class KameletDeliveryTest extends DeliveryScenarios {
    private static final String IN = "direct:in";

    @TestFactory
    List<DynamicTest> savesOnlyAfterDelivery() {
        savedUnlessItFails("as an endpoint", (r, mapper) -> r.from(IN).to(kamelet(mapper), DELIVER));
        savedUnlessItFails(
                "as the EIP", (r, mapper) -> r.from(IN).kamelet(action(mapper)).to(DELIVER));
        savedUnlessItFails(
                "computed",
                (r, mapper) -> r.from(IN)
                        .setHeader("Mapper", r.constant(kamelet(mapper)))
                        .toD("${header.Mapper}")
                        .to(DELIVER));
        savedUnlessItFails(
                "before a split",
                (r, mapper) -> r.from(IN)
                        .to(kamelet(mapper))
                        .split(r.body())
                        .parallelProcessing()
                        .to(DELIVER));
        savedUnlessItFails(
                "in a branch",
                (r, mapper) -> r.from(IN).multicast().to(kamelet(mapper)).end().to(DELIVER));
        savedUnlessItFails("before a queue", (r, mapper) -> {
            r.from(IN).to(kamelet(mapper), "seda:later");
            r.from("seda:later").to(DELIVER);
        });
        savedUnlessItFails("behind a wire tap", (r, mapper) -> {
            r.from(IN).wireTap("direct:tap");
            r.from("direct:tap").to(kamelet(mapper), DELIVER);
        });
        savedUnlessItFails(
                "with rejects",
                (r, mapper) -> r.from(IN)
                        .setBody(r.constant(List.of(RECORDS.get(0), RECORDS.get(1), RECORDS.get(2), Map.of("N", 0))))
                        .to(kamelet(mapper) + "&rejectTo=direct:pass", DELIVER));
        savedOnce("after a redelivery", (r, mapper) -> {
            r.errorHandler(r.defaultErrorHandler().maximumRedeliveries(1).redeliveryDelay(0));
            r.from(IN).to(kamelet(mapper)).process(failOnce());
        });
        leftOut(
                "before an aggregator",
                "aggregate",
                (r, mapper) -> r.from(IN)
                        .to(kamelet(mapper))
                        .aggregate(r.constant(1), AggregationStrategies.useLatest())
                        .completionSize(1)
                        .to(PASS));
        savedOnce(
                "before an aggregator that saves",
                (r, mapper) -> r.from(IN)
                        .to(kamelet(mapper))
                        .aggregate(r.constant(1), AggregationStrategies.useLatest())
                        .completionSize(1)
                        .to(PASS, "kamelet:datamapper-action?mapping=save"));
        return tests;
    }

    private static String kamelet(String mapper) {
        return "kamelet:" + action(mapper);
    }

    private static String action(String mapper) {
        return mapper.replace('?', '&').replace("datamapper:", "datamapper-action?mapping=");
    }
}
