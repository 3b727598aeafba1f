package dev.datamapper.integration;

import static dev.datamapper.integration.Feed.RECORDS;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.integration.Feed.Failure;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.apache.camel.AggregationStrategy;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangePattern;
import org.apache.camel.Processor;
import org.apache.camel.RecipientList;
import org.apache.camel.RoutingSlip;
import org.apache.camel.builder.Builder;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.model.RouteDefinition;
import org.apache.camel.spi.DataFormat;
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
        savedUnlessItFails(
                "in a choice's predicate",
                (r, mapper) -> r.from("direct:in")
                        .choice()
                        .when(e -> ask(mapper, e) != null)
                        .to(DELIVER));
        savedUnlessItFails(
                "in a data format",
                (r, mapper) -> r.from("direct:in")
                        .marshal(new MappingFormat(mapper))
                        .convertBodyTo(String.class)
                        .to(DELIVER));
        savedUnlessItFails("in a route that another bean calls", (r, mapper) -> {
            r.from("direct:in").setBody(e -> ask("direct:bean", e)).to(DELIVER);
            r.from("direct:bean").setBody(e -> ask(mapper, e));
        });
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

    @TestFactory
    List<DynamicTest> aFailedSendThatTheBeanDoesNotNotice() {
        Processor sendEach = e -> RECORDS.forEach(record -> e.getContext()
                .createProducerTemplate()
                .send(DELIVER, own -> {
                    own.getMessage().setHeaders(new HashMap<>(e.getMessage().getHeaders()));
                    own.getMessage().setBody(record);
                }));
        test("after the mapper", (r, mapper) -> r.from("direct:in").to(mapper).process(sendEach), feed -> {
            feed.expectLeftOut(feed.send(RECORDS, Failure.THROWN), "a send of its own had failed");
            feed.expectSaved(feed.send(RECORDS, null));
        });
        test("before the mapper", (r, mapper) -> r.from("direct:in").to("direct:both"), feed -> {
            RouteBuilder.addRoutes(
                    feed.context, r -> r.from("direct:both").process(sendEach).to(feed.mapper));
            feed.expectSaved(feed.send(RECORDS, Failure.THROWN));
        });
        test(
                "with the step that saves",
                (r, mapper) -> r.from("direct:in").to(mapper).process(sendEach).to(SAVE),
                feed -> feed.expectSaved(feed.send(RECORDS, Failure.THROWN)));
        savedOnce("passed on, and redelivered", (r, mapper) -> {
            r.onException(IOException.class).maximumRedeliveries(1).redeliveryDelay(0);
            Processor flaky = failOnce();
            r.getContext().getRegistry().bind("flaky", flaky);
            r.from("direct:in").to(mapper).process(e -> ask("bean:flaky", e));
        });
        return tests;
    }

    @TestFactory
    List<DynamicTest> inCodeThatCannotBeFollowed() {
        Map<String, BiConsumer<RouteDefinition, AggregationStrategy>> callers = Map.of(
                "enrich", (in, strategy) -> in.enrich(PASS, strategy),
                "multicast", (in, strategy) -> in.multicast(strategy).to(PASS),
                "parallel multicast",
                        (in, strategy) ->
                                in.multicast(strategy).parallelProcessing().to(PASS),
                "aggregate",
                        (in, strategy) -> in.aggregate(Builder.constant(1), strategy)
                                .completionSize(1)
                                .to(PASS));
        callers.forEach((name, caller) -> {
            for (boolean direct : List.of(true, false)) {
                leftOut(name + "'s strategy" + (direct ? "" : ", by a route"), "cannot be followed", (r, mapper) -> {
                    caller.accept(r.from("direct:in"), (earlier, later) -> {
                        ask(direct ? mapper : "direct:map", later);
                        return later;
                    });
                    r.from("direct:map").to(mapper);
                });
            }
        });
        savedOnce("a send that gives nothing back", (r, mapper) -> {
            r.from("direct:in").enrich(PASS, (original, reply) -> {
                original.getContext()
                        .createProducerTemplate()
                        .sendBodyAndHeaders(
                                "direct:feed", RECORDS, original.getMessage().getHeaders());
                return original;
            });
            r.from("direct:feed").to(mapper, DELIVER);
        });
        return tests;
    }

    @TestFactory
    List<DynamicTest> withAnAnnotationThatRoutes() {
        savedUnlessItFails(
                "to all", (r, mapper) -> r.from("direct:in").to(mapper).bean(new ToAll()));
        leftOut(
                "with a timeout",
                "annotation",
                (r, mapper) -> r.from("direct:in").to(mapper).bean(Impatient.class));
        leftOut("past invalid endpoints", "annotation", (r, mapper) -> {
            r.getContext().getRegistry().bind("lenient", new Lenient());
            r.from("direct:in").to(mapper, "bean:lenient?method=destinations");
        });
        return tests;
    }

    public static final class ToAll {
        @RecipientList
        public List<String> destinations() {
            return List.of(PASS, DELIVER);
        }
    }

    public static final class Impatient {
        @RecipientList(parallelProcessing = true, timeout = 1)
        public List<String> destinations() {
            return List.of(PASS, DELIVER);
        }
    }

    public static final class Lenient {
        @RoutingSlip(ignoreInvalidEndpoints = true)
        public String destinations() {
            return "misspelt:warehouse";
        }
    }

    @TestFactory
    List<DynamicTest> aSendFromBetweenSteps() {
        Consumer<Exchange> sendOn = e -> e.getContext()
                .createProducerTemplate()
                .sendBodyAndHeaders("seda:out", RECORDS, e.getMessage().getHeaders());
        AggregationStrategy sending = (earlier, later) -> {
            sendOn.accept(later);
            return earlier != null ? earlier : later;
        };
        Map<String, Consumer<RouteDefinition>> senders = Map.of(
                "enrich", in -> in.enrich(PASS, sending),
                "parallel multicast",
                        in -> in.multicast(sending).parallelProcessing().to(PASS),
                "routingSlip", in -> in.routingSlip(Builder.constant(PASS + ",bean:sends")));
        senders.forEach((name, sender) -> savedUnlessItFails(name, (r, mapper) -> {
            r.getContext().getRegistry().bind("sends", (Processor) sendOn::accept);
            sender.accept(r.from("direct:in").to(mapper));
            r.from("seda:out").to(DELIVER);
        }));
        savedUnlessItFails("intercept", (r, mapper) -> {
            r.intercept().setHeader("Seen", r.constant(true));
            r.from("direct:in").to(mapper).process(sendOn::accept);
            r.from("seda:out").to(DELIVER);
        });
        test(
                "not the application's next message",
                (r, mapper) -> r.from("direct:in")
                        .to(mapper)
                        .filter(r.header("Key").isEqualTo("message1"))
                        .to("seda:neverRead"),
                feed -> {
                    feed.expectNeverSaved(feed.send(RECORDS, null));
                    feed.context.createProducerTemplate().sendBodyAndHeader("direct:in", RECORDS, "Key", "next");
                    feed.expectSaved("next");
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

    private record MappingFormat(String mapper) implements DataFormat {
        @Override
        public void marshal(Exchange exchange, Object body, OutputStream out) throws IOException {
            out.write(ask(mapper, exchange).toString().getBytes(StandardCharsets.UTF_8));
        }

        @Override
        public Object unmarshal(Exchange exchange, InputStream in) {
            throw new UnsupportedOperationException();
        }

        @Override
        public void start() {}

        @Override
        public void stop() {}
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
