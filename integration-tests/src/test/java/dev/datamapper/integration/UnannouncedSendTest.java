package dev.datamapper.integration;

import static dev.datamapper.integration.Feed.RECORDS;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangePattern;
import org.apache.camel.Processor;
import org.apache.camel.ProducerTemplate;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** The sends of a template whose events are turned off. */
class UnannouncedSendTest extends DeliveryScenarios {
    @TestFactory
    List<DynamicTest> aNewExchangeAfterTheMapper() {
        for (String route : List.of("direct:out", "seda:out", "disruptor:out")) {
            Map<String, Processor> senders = new LinkedHashMap<>();
            senders.put("a send", e -> send(route, e));

            senders.put("an async send", e -> {
                Processor content = like(e);
                var unused = silent(e.getContext()).asyncSend(route, content);
            });
            senders.forEach((name, sender) -> savedUnlessItFails(name + " to " + route, (r, mapper) -> {
                r.from("direct:in").to(mapper).process(sender);
                r.from(route).delay(20).asyncDelayed().end().to(DELIVER);
            }));
        }
        savedUnlessItFails("from a strategy", (r, mapper) -> {
            r.from("direct:in").to(mapper).enrich(PASS, (original, reply) -> {
                send("seda:out", original);
                return original;
            });
            r.from("seda:out").delay(20).to(DELIVER);
        });
        leftOut(
                "to a queue that drops it",
                "no consumer took it",
                (r, mapper) ->
                        r.from("direct:in").to(mapper).process(e -> send("seda:out?discardIfNoConsumers=true", e)));
        return tests;
    }

    @TestFactory
    List<DynamicTest> theRoutesOwnExchangeAfterTheMapper() {
        for (String queue : List.of("seda:out", "disruptor:out")) {
            for (boolean copied : List.of(false, true)) {
                leftOut((copied ? "a copy to " : "to ") + queue, "events", (r, mapper) -> {
                    r.from("direct:in")
                            .to(mapper)
                            .process(e -> silent(e.getContext()).send(queue, copied ? e.copy() : e));
                    r.from(queue).delay(20).to(DELIVER);
                });
            }
        }
        savedUnlessItFails(
                "to a direct route",
                (r, mapper) -> r.from("direct:in")
                        .to(mapper)
                        .process(e -> silent(e.getContext()).send(DELIVER, e)));
        leftOut("from a strategy", "events", (r, mapper) -> {
            r.from("direct:in")
                    .to(mapper)
                    .enrich(
                            PASS,
                            (original, reply) -> silent(original.getContext()).send("seda:out", original));
            r.from("seda:out").delay(20).to(DELIVER);
        });
        leftOut("by a bare producer", "events", (r, mapper) -> {
            r.from("direct:in")
                    .to(mapper)
                    .process(e -> e.getContext()
                            .getEndpoint("seda:out")
                            .createProducer()
                            .process(e));
            r.from("seda:out").delay(20).to(DELIVER);
        });
        return tests;
    }

    @TestFactory
    List<DynamicTest> toTheMapper() {
        for (String route : List.of("direct:map", "seda:map", "disruptor:map")) {
            savedUnlessItFails("a bean's request to " + route, (r, mapper) -> {
                r.from("direct:in").setBody(e -> request(route, e)).to(DELIVER);
                r.from(route).to(mapper);
            });
            leftOut("a strategy's request to " + route, "datamapper:save", (r, mapper) -> {
                r.from("direct:in").enrich(PASS, (original, reply) -> {
                    original.getMessage().setBody(request(route, original));
                    return original;
                });
                r.from(route).to(mapper);
            });
            test(
                    "the application's own to " + route,
                    (r, mapper) -> r.from(route).to(mapper, DELIVER),
                    feed -> {
                        silent(feed.context).requestBodyAndHeader(route, RECORDS, "Key", "own");
                        feed.expectSaved("own");
                    });
        }
        for (String queue : List.of("seda:map", "disruptor:map")) {
            leftOut("a request to " + queue + " with a copy of the route's exchange", "events", (r, mapper) -> {
                r.from("direct:in")
                        .setExchangePattern(ExchangePattern.InOut)
                        .process(e -> silent(e.getContext()).send(queue, e.copy()));
                r.from(queue).to(mapper);
            });
        }
        return tests;
    }

    @Test
    void theApplicationsRequestToAQueueWithSeveralConsumersSaves() throws Exception {
        String topic = "seda:map?multipleConsumers=true";
        try (Feed feed = new Feed(work, false)) {
            feed.start(r -> r.from(topic).to(feed.mapper, DELIVER));
            feed.context.createProducerTemplate().requestBodyAndHeader(topic, RECORDS, "Key", "own");
            feed.expectSaved("own");
        }
    }

    private static ProducerTemplate silent(CamelContext context) {
        ProducerTemplate template = context.createProducerTemplate();
        template.setEventNotifierEnabled(false);
        return template;
    }

    private static void send(String uri, Exchange exchange) {
        silent(exchange.getContext())
                .sendBodyAndHeaders(uri, RECORDS, exchange.getMessage().getHeaders());
    }

    private static Object request(String uri, Exchange exchange) {
        return silent(exchange.getContext())
                .requestBodyAndHeaders(uri, RECORDS, exchange.getMessage().getHeaders());
    }
}
