package dev.datamapper.integration;

import static org.apache.camel.builder.AggregationStrategies.useLatest;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.camel.AggregationStrategy;
import org.apache.camel.ExchangePattern;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.model.ClaimCheckOperation;
import org.apache.camel.model.RouteDefinition;
import org.apache.camel.saga.InMemorySagaService;
import org.apache.camel.support.processor.idempotent.MemoryIdempotentRepository;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Around each EIP that copies, queues, drops, times out or hands off: no save after a failure, and one after none. */
class EipMatrixTest {
    private static final String INNER = "direct:inner";
    private static final String PASS = "direct:pass";
    private static final String DELIVER = "direct:deliver";
    private static final AggregationStrategy KEEP_FIRST = (first, later) -> first == null ? later : first;

    @TempDir
    Path work;

    /** Adds an EIP that leads to {@link #INNER}. */
    private interface Pattern {
        void add(RouteBuilder r, RouteDefinition route) throws Exception;
    }

    private enum Placement {
        BEFORE,
        INSIDE,
        INSIDE_WITH_THE_DELIVERY_AFTER,
        AFTER
    }

    private static Map<String, Pattern> patterns() {
        Map<String, Pattern> all = new LinkedHashMap<>();
        all.put("to", (r, in) -> in.to(INNER));
        all.put("toD", (r, in) -> in.setHeader("To", r.constant(INNER)).toD("${header.To}"));
        all.put("split", (r, in) -> in.split(r.body()).to(INNER));
        all.put(
                "split that drops failures",
                (r, in) -> in.setVariable("All", r.body())
                        .split(r.body(), KEEP_FIRST)
                        .streaming()
                        .to(INNER)
                        .end()
                        .setBody(r.variable("All")));
        all.put(
                "parallel split",
                (r, in) ->
                        in.split(r.body()).parallelProcessing().timeout(600_000).to(INNER));
        all.put(
                "split with one unit of work",
                (r, in) -> in.split(r.body()).shareUnitOfWork().to(INNER));
        all.put("multicast", (r, in) -> in.multicast(KEEP_FIRST).to(PASS, INNER));
        all.put(
                "parallel multicast",
                (r, in) -> in.multicast(KEEP_FIRST).parallelProcessing().to(PASS, INNER));
        all.put(
                "recipientList",
                (r, in) -> in.setHeader("To", r.constant(PASS + "," + INNER))
                        .recipientList(r.header("To"))
                        .aggregationStrategy(KEEP_FIRST));
        all.put("routingSlip", (r, in) -> in.routingSlip(r.constant(PASS + "," + INNER)));
        all.put(
                "dynamicRouter",
                (r, in) -> in.dynamicRouter().exchange(e -> e.getProperty("CamelSlipEndpoint") == null ? INNER : null));
        all.put("enrich", (r, in) -> in.enrich(INNER, KEEP_FIRST, true));
        all.put("wireTap", (r, in) -> in.wireTap(INNER));
        all.put(
                "aggregate",
                (r, in) -> in.aggregate(r.header("Key"), useLatest())
                        .completionSize(1)
                        .to(INNER, "datamapper:save"));
        all.put(
                "batch resequence",
                (r, in) -> in.resequence(r.header("Key"))
                        .batch()
                        .size(1)
                        .timeout(10)
                        .to(INNER));
        all.put(
                "stream resequence",
                (r, in) -> in.resequence(r.simple("${header.Key.substring(7)}")).stream()
                        .timeout(5)
                        .deliveryAttemptInterval(5)
                        .to(INNER));
        all.put("threads", (r, in) -> in.threads(1).to(INNER));
        all.put("delay", (r, in) -> in.delay(1).asyncDelayed().to(INNER));
        all.put("throttle", (r, in) -> in.throttle(100).asyncDelayed().to(INNER));
        all.put("sample", (r, in) -> in.sample(1).to(INNER));
        all.put("filter", (r, in) -> in.filter(r.header("Key").isNotNull()).to(INNER));
        all.put(
                "idempotentConsumer",
                (r, in) -> in.idempotentConsumer(r.header("Key"), new MemoryIdempotentRepository())
                        .to(INNER));
        all.put(
                "claimCheck",
                (r, in) -> in.claimCheck(ClaimCheckOperation.Push).to(INNER).claimCheck(ClaimCheckOperation.Pop));
        all.put("loop on copies", (r, in) -> in.loop(2).copy().to(INNER));
        all.put("failover", (r, in) -> in.loadBalance().failover().to(INNER, INNER));
        all.put("topic", (r, in) -> in.loadBalance().topic().to(INNER, PASS));
        all.put(
                "doTry",
                (r, in) -> in.doTry().to(INNER).doCatch(Exception.class).to(PASS));
        all.put("onCompletion", (r, in) -> in.onCompletion().to(INNER).end().to(PASS));
        all.put(
                "circuitBreaker",
                (r, in) -> in.circuitBreaker().to(INNER).onFallback().to(PASS));
        all.put("transacted", (r, in) -> in.transacted("tx").to(INNER));
        all.put("saga", (r, in) -> {
            r.getContext().addService(new InMemorySagaService());
            in.saga().to(INNER);
        });
        all.put("kamelet", (r, in) -> {
            r.routeTemplate("inner").from("kamelet:source").to(INNER);
            in.to("kamelet:inner");
        });
        all.put("kamelet EIP", (r, in) -> {
            r.routeTemplate("around").from("kamelet:source").to(PASS).to("kamelet:sink");
            in.kamelet("around").to(INNER);
        });
        for (String queue : List.of("seda:queue", "stub:queue", "disruptor:queue")) {
            all.put(queue, (r, in) -> {
                in.to(queue);
                r.from(queue).to(INNER);
            });
        }
        for (String queue : List.of("seda:queue", "disruptor:queue")) {
            all.put(queue + " that is waited for", (r, in) -> {
                in.to(ExchangePattern.InOut, queue);
                r.from(queue).to(INNER);
            });
            all.put(queue + " with two consumers", (r, in) -> {
                in.to(queue + "?multipleConsumers=true");
                r.from(queue + "?multipleConsumers=true").to(PASS);
                r.from(queue + "?multipleConsumers=true").to(INNER);
            });
        }
        all.put("a second seda send", (r, in) -> {
            in.to("seda:first", "seda:second");
            r.from("seda:first").to(PASS);
            r.from("seda:second").to(INNER);
        });
        all.put("seda after seda", (r, in) -> {
            in.recipientList(r.constant("seda:first"));
            r.from("seda:first").to("seda:second");
            r.from("seda:second").to(INNER);
        });
        return all;
    }

    @TestFactory
    List<DynamicTest> theSaveFollowsTheDelivery() {
        List<DynamicTest> tests = new ArrayList<>();
        patterns().forEach((name, pattern) -> {
            for (Placement placement : Placement.values()) {
                // The breaker wipes a pooled exchange, so the route cannot go on with it.
                for (boolean pooled : name.equals("circuitBreaker") ? List.of(false) : List.of(false, true)) {
                    tests.add(DynamicTest.dynamicTest(
                            name + ", mapper " + placement + (pooled ? ", pooled" : ""),
                            () -> check(pattern, placement, pooled)));
                }
            }
        });
        return tests;
    }

    private void check(Pattern pattern, Placement placement, boolean pooled) throws Exception {
        try (Feed feed = new Feed(work, pooled)) {
            feed.start(r -> {
                pattern.add(r, r.from("direct:eip"));
                RouteDefinition outer = r.from("direct:in");
                RouteDefinition inner = r.from(INNER);
                switch (placement) {
                    case BEFORE -> {
                        outer.to(feed.mapper, "direct:eip");
                        inner.process(Feed::deliver);
                    }
                    case INSIDE -> {
                        outer.to("direct:eip");
                        inner.to(feed.mapper, DELIVER);
                    }
                    case INSIDE_WITH_THE_DELIVERY_AFTER -> {
                        outer.to("direct:eip", DELIVER);
                        inner.to(feed.mapper);
                    }
                    case AFTER -> {
                        outer.to("direct:eip", feed.mapper, DELIVER);
                        inner.to(PASS);
                    }
                }
            });
            for (Feed.Failure failure : List.of(Feed.Failure.CONTINUED, Feed.Failure.HANDLED, Feed.Failure.THROWN)) {
                feed.expectLeftOut(feed.send(Feed.RECORDS, failure), "Exception");
            }
            feed.expectSaved(feed.send(Feed.RECORDS, null));
        }
    }
}
