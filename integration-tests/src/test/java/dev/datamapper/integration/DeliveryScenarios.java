package dev.datamapper.integration;

import static dev.datamapper.integration.Feed.RECORDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.integration.Feed.Failure;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.camel.Exchange;
import org.apache.camel.Processor;
import org.apache.camel.builder.RouteBuilder;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.io.TempDir;

/** Builds tests of whether a route saves, each on plain and on pooled exchanges. */
abstract class DeliveryScenarios {
    static final String PASS = "direct:pass";
    static final String DELIVER = "direct:deliver";
    static final String SAVE = "datamapper:save";

    @TempDir
    Path work;

    final List<DynamicTest> tests = new ArrayList<>();

    interface Routes {
        void add(RouteBuilder r, String mapper) throws Exception;
    }

    interface Check {
        void run(Feed feed) throws Exception;
    }

    void test(String name, Routes routes, Check check) {
        for (boolean pooled : List.of(false, true)) {
            tests.add(DynamicTest.dynamicTest(name + (pooled ? ", pooled" : ""), () -> {
                try (Feed feed = new Feed(work, pooled)) {
                    feed.start(r -> routes.add(r, feed.mapper));
                    check.run(feed);
                }
            }));
        }
    }

    void leftOut(String name, String reason, Routes routes) {
        test(name, routes, feed -> feed.expectLeftOut(feed.send(RECORDS, null), reason));
    }

    void savedOnce(String name, Routes routes) {
        test(name, routes, feed -> {
            String key = feed.send(RECORDS, null);
            feed.expectSaved(key);
            feed.context.stop();
            assertThat(feed.saved(key)).containsEntry("Count", Feed.THREE);
        });
    }

    void savedUnlessItFails(String name, Routes routes) {
        for (Failure failure : Failure.values()) {
            test(name + ", " + failure, routes, feed -> feed.expectLeftOut(feed.send(RECORDS, failure), "Exception"));
        }
        savedOnce(name, routes);
    }

    static Processor failOnce() {
        AtomicBoolean failed = new AtomicBoolean();
        return exchange -> {
            if (!failed.getAndSet(true)) {
                throw new IOException("down");
            }
        };
    }

    /** Gives a new exchange the body and headers that this one has now. */
    static Processor like(Exchange exchange) {
        Object body = exchange.getMessage().getBody();
        Map<String, Object> headers = new HashMap<>(exchange.getMessage().getHeaders());
        return own -> {
            own.getMessage().setBody(body);
            own.getMessage().setHeaders(headers);
        };
    }
}
