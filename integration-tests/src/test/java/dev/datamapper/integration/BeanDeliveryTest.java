package dev.datamapper.integration;

import static dev.datamapper.integration.Feed.RECORDS;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.integration.Feed.Failure;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangePattern;
import org.apache.camel.Processor;
import org.apache.camel.builder.Builder;
import org.apache.camel.model.RouteDefinition;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Beans that call a mapper, or send its records on, through a template. */
class BeanDeliveryTest extends DeliveryScenarios {
    @TestFactory
    List<DynamicTest> onTheRoutesOwnExchange() {
        savedUnlessItFails(
                "a later step delivers",
                (r, mapper) -> r.from("direct:in").process(sendTo(mapper)).to(DELIVER));
        savedUnlessItFails(
                "the bean delivers",
                (r, mapper) -> r.from("direct:in").process(e -> {
                    sendTo(mapper).process(e);
                    Feed.deliver(e);
                }));
        return tests;
    }

    @TestFactory
    List<DynamicTest> inANewExchange() {
        savedUnlessItFails(
                "the mapper",
                (r, mapper) -> r.from("direct:in")
                        .process(e -> e.getMessage().setBody(ask(mapper, e)))
                        .to(DELIVER));
        savedUnlessItFails(
                "in an expression",
                (r, mapper) -> r.from("direct:in").setBody(e -> ask(mapper, e)).to(DELIVER));
        savedUnlessItFails("in an endpoint that enriches", (r, mapper) -> {
            r.getContext().getRegistry().bind("maps", (Processor)
                    e -> e.getMessage().setBody(ask(mapper, e)));
            r.from("direct:in").enrich("bean:maps").to(DELIVER);
        });
        for (String route : List.of("direct:map", "seda:map")) {
            savedUnlessItFails(route, (r, mapper) -> {
                r.from("direct:in")
                        .process(e -> e.getMessage().setBody(ask(route, e)))
                        .to(DELIVER);
                r.from(route).to(mapper + "&lazyStartProducer=true");
            });
        }
        for (String route : List.of("direct:out", "seda:out")) {
            savedUnlessItFails("the delivery by " + route, (r, mapper) -> {
                r.from("direct:in")
                        .to(mapper)
                        .process(e -> e.getContext()
                                .createProducerTemplate()
                                .sendBodyAndHeaders(
                                        route,
                                        e.getMessage().getBody(),
                                        e.getMessage().getHeaders()));
                r.from(route).to(DELIVER);
            });
        }
        savedOnce("an error that the bean gets over", (r, mapper) -> {
            r.from("direct:in").to(mapper).process(e -> {
                assertThatThrownBy(() -> ask("direct:flaky", e)).hasCauseInstanceOf(IOException.class);
                ask("direct:flaky", e);
            });
            r.from("direct:flaky").process(failOnce());
        });
        return tests;
    }

    /** Until the bean has called the mapper once, nothing shows that the steps around it need following. */
    @TestFactory
    List<DynamicTest> onACopy() {
        Map<String, Consumer<RouteDefinition>> callers = Map.of(
                "enrich", in -> in.enrich("direct:bean"),
                "queue", in -> in.to(ExchangePattern.InOut, "seda:bean"),
                "split", in -> in.split(Builder.body()).to("direct:bean"),
                "recipientList", in -> in.recipientList(Builder.constant("direct:bean")),
                "loop", in -> in.loop(2).copy().to("direct:bean"),
                "failover", in -> in.loadBalance().failover().to("direct:bean", PASS),
                "circuitBreaker", in -> in.circuitBreaker().to("direct:bean"));
        callers.forEach((name, caller) -> {
            Routes routes = (r, mapper) -> {
                r.from("direct:in")
                        .to("direct:call")
                        .filter(r.header("Failure"))
                        .to(DELIVER);
                caller.accept(r.from("direct:call"));
                r.from("seda:bean").to("direct:bean");
                r.from("direct:bean").process(sendTo(mapper));
            };
            test(name, routes, feed -> {
                feed.expectLeftOut(feed.send(RECORDS, Failure.THROWN), "was not delivered");
                feed.expectLeftOut(feed.send(RECORDS, Failure.CONTINUED), "was not delivered");
                // The breaker wipes a pooled exchange, so the route cannot go on with it.
                if (!(feed.pooled && name.equals("circuitBreaker"))) {
                    feed.expectSaved(feed.send(RECORDS, null));
                }
            });
        });
        return tests;
    }

    private static Processor sendTo(String uri) {
        return exchange -> exchange.getContext().createProducerTemplate().send(uri, exchange);
    }

    private static Object ask(String uri, Exchange exchange) {
        return exchange.getContext()
                .createProducerTemplate()
                .requestBodyAndHeader(
                        uri,
                        exchange.getMessage().getBody(),
                        "Key",
                        exchange.getMessage().getHeader("Key"));
    }
}
