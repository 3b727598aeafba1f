package dev.datamapper.integration;

import static dev.datamapper.integration.Feed.RECORDS;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import org.apache.camel.Body;
import org.apache.camel.Exchange;
import org.apache.camel.Headers;
import org.apache.camel.InOnly;
import org.apache.camel.builder.ProxyBuilder;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Records that leave a route by other ways than a step with an endpoint. */
class UnusualSendersTest extends DeliveryScenarios {
    public interface Warehouse {
        @InOnly
        void take(@Body Object records, @Headers Map<String, Object> headers);

        Future<Object> takeLater(@Body Object records, @Headers Map<String, Object> headers);
    }

    @TestFactory
    List<DynamicTest> aProxy() {
        savedUnlessItFails("to a queue", (r, mapper) -> {
            r.from("direct:in")
                    .to(mapper)
                    .process(e -> warehouse(e).take(RECORDS, e.getMessage().getHeaders()));
            r.from("seda:out").to(DELIVER);
        });
        savedUnlessItFails("that gives a future", (r, mapper) -> {
            r.from("direct:in").to(mapper).process(e -> {
                var unused = warehouse(e)
                        .takeLater(RECORDS, new HashMap<>(e.getMessage().getHeaders()));
            });
            r.from("seda:out").to(DELIVER);
        });
        savedUnlessItFails("in a strategy", (r, mapper) -> {
            r.from("direct:in").to(mapper).enrich(PASS, (original, reply) -> {
                warehouse(original).take(RECORDS, original.getMessage().getHeaders());
                return original;
            });
            r.from("seda:out").to(DELIVER);
        });
        return tests;
    }

    @TestFactory
    List<DynamicTest> aListWithoutDestinations() {
        leftOut(
                "recipientList",
                "to nothing",
                (r, mapper) -> r.from("direct:in").to(mapper).recipientList(r.header("None")));
        leftOut(
                "routingSlip",
                "to nothing",
                (r, mapper) -> r.from("direct:in").to(mapper).routingSlip(r.header("None")));
        leftOut(
                "dynamicRouter",
                "to nothing",
                (r, mapper) -> r.from("direct:in").to(mapper).dynamicRouter(r.header("None")));
        savedOnce(
                "before the mapper",
                (r, mapper) -> r.from("direct:in")
                        .recipientList(r.header("None"))
                        .end()
                        .to(mapper));
        savedOnce(
                "behind a filter",
                (r, mapper) -> r.from("direct:in")
                        .to(mapper, DELIVER)
                        .filter(r.header("None"))
                        .recipientList(r.header("None")));
        return tests;
    }

    @TestFactory
    List<DynamicTest> aQueueThatIsPolled() {
        savedUnlessItFails("by pollEnrich", (r, mapper) -> {
            r.from("direct:in").to(mapper, "seda:out");
            r.from("timer:poll?delay=0&period=5")
                    .pollEnrich("seda:out", 5)
                    .filter(r.header("Key"))
                    .to(DELIVER);
        });
        leftOut("by pollEnrich with a strategy", "has polled it", (r, mapper) -> {
            r.from("direct:in").to(mapper, "seda:out");
            r.from("timer:poll?delay=0&period=5")
                    .pollEnrich("seda:out", 5, (tick, polled) -> {
                        if (polled != null) {
                            tick.getMessage().copyFrom(polled.getMessage());
                        }
                        return tick;
                    })
                    .filter(r.header("Key"))
                    .to(DELIVER);
        });
        savedUnlessItFails("and then tapped", (r, mapper) -> {
            r.from("direct:in").to(mapper, "seda:out");
            r.from("timer:poll?delay=0&period=5")
                    .poll("seda:out", 5)
                    .filter(r.header("Key"))
                    .wireTap(DELIVER);
        });
        test("by the application", (r, mapper) -> r.from("direct:in").to(mapper, "seda:out"), feed -> {
            String key = feed.send(RECORDS, null);
            feed.context.createConsumerTemplate().receiveBody("seda:out");
            feed.expectSaved(key);
        });
        savedUnlessItFails("by poll", (r, mapper) -> {
            r.from("direct:in").to(mapper, "seda:out");
            r.from("timer:poll?delay=0&period=5")
                    .poll("seda:out", 5)
                    .filter(r.header("Key"))
                    .to(DELIVER);
        });
        leftOut("by a bean", "has polled it", (r, mapper) -> {
            r.from("direct:in").to(mapper, "seda:out");
            r.from("timer:poll?delay=0&period=5")
                    .process(e -> {
                        Exchange polled =
                                e.getContext().createConsumerTemplate().receive("seda:out", 5);
                        if (polled != null) {
                            e.getMessage().copyFrom(polled.getMessage());
                            polled.getContext().createConsumerTemplate().doneUoW(polled);
                        }
                    })
                    .filter(r.header("Key"))
                    .to(DELIVER);
        });
        return tests;
    }

    private static Warehouse warehouse(Exchange exchange) {
        try {
            return new ProxyBuilder(exchange.getContext()).endpoint("seda:out").build(Warehouse.class);
        } catch (Exception e) {
            throw new AssertionError(e);
        }
    }
}
