package dev.datamapper.integration;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.integration.Feed.Failure;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Rejected records must be delivered too. */
class RejectDeliveryTest extends DeliveryScenarios {
    private static final List<Map<String, Integer>> WITH_A_REJECT = List.of(Map.of("N", 3), Map.of("N", -1));

    @TestFactory
    List<DynamicTest> rejects() {
        Check refused = feed -> {
            feed.expectNeverSaved(feed.send(WITH_A_REJECT, null));
            assertThat(feed.log()).contains("the rejected records could not be sent");
        };
        rejectRoute(
                "doCatch",
                (r, mapper) -> r.from("direct:rejects")
                        .doTry()
                        .throwException(new IOException("down"))
                        .doCatch(IOException.class)
                        .to(PASS),
                refused);
        rejectRoute(
                "continued",
                (r, mapper) -> r.from("direct:rejects")
                        .throwException(Failure.CONTINUED.exception())
                        .to(PASS),
                refused);
        rejectRoute(
                "handled in a split",
                (r, mapper) -> r.from("direct:rejects")
                        .split(r.constant("a,b"), (earlier, later) -> later)
                        .filter(r.body().isEqualTo("a"))
                        .throwException(Failure.HANDLED.exception()),
                refused);
        rejectRoute(
                "a queue that fails",
                (r, mapper) -> {
                    r.from("direct:rejects").to("seda:rejects");
                    r.from("seda:rejects").throwException(new IOException("down"));
                },
                feed -> {
                    feed.expectNeverSaved(feed.send(WITH_A_REJECT, null));
                    feed.until(() ->
                            feed.log().contains(Feed.NOT_SAVED) || feed.log().contains("could not be sent"));
                });
        rejectRoute(
                "a queue that delivers",
                (r, mapper) -> {
                    r.from("direct:rejects").to("seda:rejects");
                    r.from("seda:rejects").to(PASS);
                },
                feed -> feed.expectSaved(feed.send(WITH_A_REJECT, null)));
        return tests;
    }

    private void rejectRoute(String name, Routes routes, Check check) {
        test(
                name,
                (r, mapper) -> {
                    r.from("direct:in").to(mapper + "&rejectTo=direct:rejects");
                    routes.add(r, mapper);
                },
                check);
    }
}
