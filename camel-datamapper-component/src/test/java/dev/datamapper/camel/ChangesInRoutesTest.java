package dev.datamapper.camel;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.camel.Exchange;
import org.apache.camel.builder.AggregationStrategies;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.component.seda.SedaEndpoint;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A feed is written as {@code 1A 2B}: keys with their plans. */
@Timeout(120)
class ChangesInRoutesTest extends RouteFixture {
    private static final String CHECK = "{validate: \"Id != coalesce($headers.Bad, '')\"}";
    private static final String REJECTS = "?rejectTo=direct:rejects";

    private final List<String> received = new CopyOnWriteArrayList<>();
    private final AtomicInteger failures = new AtomicInteger();
    private String changes;
    private String check;

    @BeforeEach
    void writeMappings() throws Exception {
        changes = mapping(
                "changes", "source: {format: csv}\nsteps: [{changes: Id, persist: carrier}]\ntarget: {format: csv}");
        check = mapping("check", "steps: [%s]\ntarget: {format: csv}".formatted(CHECK));
        RouteBuilder.addRoutes(context, routes -> {
            routes.from("direct:rejects").stop();
            routes.from("direct:carrier").errorHandler(routes.noErrorHandler()).process(exchange -> {
                exchange.getMessage().getBody(String.class).lines().skip(1).forEach(received::add);
                if (failures.getAndDecrement() > 0) {
                    throw new IOException("no answer");
                }
            });
        });
    }

    private static String csv(String rows) {
        return "Id,Plan\n" + rows.replaceAll("(\\d+)(\\S+) ?", "$1,$2\n");
    }

    private List<String> deliver(String rows) {
        return deliver(rows, Map.of());
    }

    private List<String> deliver(String rows, Map<String, ?> headers) {
        received.clear();
        bodyOf(send(csv(rows), headers));
        return List.copyOf(received);
    }

    @Test
    void aDeliveryThatFailedMayHaveArrived() throws Exception {
        startThrough(changes, "direct:carrier");
        deliver("1A 2A 3A");
        failures.set(1);
        assertThat(send(csv("1B 2A 4A")).getException()).hasMessage("no answer");
        assertThat(deliver("1A 2A 3A")).containsExactly("1,A,changed", "3,A,added", "4,A,removed");
        assertThat(deliver("1A 2A 3A")).isEmpty();
    }

    @Test
    void aRedeliveryThatMapsAgainDoesNotWaitForItself() throws Exception {
        start(routes -> {
            routes.from("direct:in")
                    .errorHandler(
                            routes.defaultErrorHandler().maximumRedeliveries(1).redeliveryDelay(0))
                    .to("direct:map");
            routes.from("direct:map").errorHandler(routes.noErrorHandler()).to(changes, "direct:carrier");
        });
        failures.set(1);
        assertThat(deliver("1A")).containsExactly("1,A,added", "1,A,added");
        assertThat(deliver("1A")).isEmpty();
    }

    @Test
    void thePartsOfASplitAreNotTakenForWholeFeeds() throws Exception {
        start(routes -> routes.from("direct:in").split(routes.body()).to(changes, "direct:carrier"));
        assertThat(send(List.of(csv("1A 2A 3A"), csv("1A 2A"))).getException())
                .hasMessageContaining("for this message already");
        assertThat(received).noneMatch(change -> change.endsWith("removed"));
    }

    @Test
    void mondaysFileDoesNotUndoTuesdaysEvenIfItFailedBeforeTheMapper() throws Exception {
        start(routes -> routes.from("direct:in")
                .validate(routes.header("Broken").isNull())
                .to(changes, "direct:carrier"));
        assertThat(send(csv("1A"), Map.of(Exchange.FILE_NAME, "mon.csv", "Broken", true))
                        .getException())
                .isNotNull();
        deliver("1B 2A", Map.of(Exchange.FILE_NAME, "tue.csv"));
        assertThat(send(csv("1A"), Map.of(Exchange.FILE_NAME, "mon.csv")).getException())
                .hasMessageContaining("'mon.csv' first came before");
        assertThat(deliver("1A 2A", Map.of(Exchange.FILE_NAME, "wed.csv"))).containsExactly("1,A,changed");
    }

    @Test
    void aCorrectedOlderFileIsRefusedHoweverOftenItIsTried() throws Exception {
        startThrough(changes, "direct:carrier");
        send(csv("1A 1A"), Map.of(Exchange.FILE_NAME, "mon.csv"));
        deliver("1B 2A", Map.of(Exchange.FILE_NAME, "tue.csv"));
        for (int poll = 0; poll < 3; poll++) {
            assertThat(send(csv("1A"), Map.of(Exchange.FILE_NAME, "mon.csv")).getException())
                    .hasMessageContaining("would undo later changes");
        }
    }

    private static Map<String, ?> file(String name) {
        return Map.of(Exchange.FILE_NAME, name);
    }

    private static Map<String, ?> file(String name, int day) {
        return Map.of(
                Exchange.FILE_NAME,
                name,
                Exchange.FILE_LAST_MODIFIED,
                Duration.ofDays(day).toMillis());
    }

    private void assertRefused(String body, Map<String, ?> headers) {
        assertThat(send(body, headers).getException()).hasMessageContaining("would undo later changes");
    }

    @Test
    void aDailyNameGoesOnAfterAFailureWasMendedUnderAnother() throws Exception {
        startThrough(changes, "direct:carrier");
        deliver("1A", file("staff.csv"));
        send(csv("1B 1B"), file("staff.csv"));
        deliver("1B", file("mended.csv"));
        assertRefused(csv("1B 1B"), file("staff.csv"));
        assertThat(deliver("1C", file("staff.csv"))).containsExactly("1,C,changed");
        assertRefused(csv("1B 1B"), file("staff.csv"));
    }

    @Test
    void aWeeklyNameMayBringTheSameFeedAgain() throws Exception {
        startThrough(changes, "direct:carrier");
        deliver("1A", file("mon.csv"));
        deliver("1A", file("tue.csv"));
        assertThat(deliver("1A", file("mon.csv"))).isEmpty();
        assertThat(deliver("1B", file("tue.csv"))).containsExactly("1,B,changed");
        assertRefused(csv("1A"), file("mon.csv"));
    }

    @Test
    void aReplayOfTheSavedFileNeitherRemovesNorOvertakesWhatIsPending() throws Exception {
        startThrough(changes, "direct:carrier");
        deliver("1A 2A", file("mon.csv", 1));
        failures.set(1);
        send(csv("1A 2A 3A"), file("tue.csv", 2));
        assertThat(deliver("1A 2A", file("mon.csv", 1))).isEmpty();
        assertThat(deliver("1A 2A 3A", file("tue.csv", 2))).containsExactly("3,A,added");
    }

    @Test
    void aFileThatWasWrittenEarlierIsRefusedOnItsFirstArrival() throws Exception {
        startThrough(changes, "direct:carrier");
        deliver("1A 2A 3A", file("tue.csv", 2));
        assertRefused(csv("1A 2A"), file("mon.csv", 1));
        assertThat(deliver("1A 2A", file("mon.csv", 3))).containsExactly("3,A,removed");
    }

    @Test
    void aFeedUnderOneNameReturnsToEarlierContentOnlyInANewerFile() throws Exception {
        startThrough(changes, "direct:carrier");
        deliver("1A 2A", file("staff.csv", 1));
        deliver("1A 2A 3A", file("staff.csv", 2));
        assertRefused(csv("1A 2A"), file("staff.csv", 1));
        assertThat(deliver("1A 2A", file("staff.csv", 3))).containsExactly("3,A,removed");
    }

    @Test
    void largeFilesAreToldApartByAllOfTheirContent() throws Exception {
        startThrough(changes, "direct:carrier");
        String start = csv("")
                + IntStream.range(10, 1_100)
                        .mapToObj(id -> id + "," + "x".repeat(1_000) + "\n")
                        .collect(Collectors.joining());
        failures.set(1);
        send(start + "1,A\n", file("staff.csv"));
        bodyOf(send(start + "2,A\n", file("staff.csv")));
        assertRefused(start + "1,A\n", file("staff.csv"));
    }

    @Test
    void aDeliveryThatAQueueDropsGivesUpItsTurn() throws Exception {
        start(routes -> routes.from("direct:in").to(changes, "seda:out"));
        send(csv("1A"));
        SedaEndpoint queue = context.getEndpoint("seda:out", SedaEndpoint.class);
        Exchange lost = queue.getQueue().remove();
        assertThat(textOf(send(csv("1B")))).endsWith("1,B,added");

        queue.getQueue().add(lost);
        RouteBuilder.addRoutes(
                context, routes -> routes.from("seda:out?pollTimeout=5").to("direct:carrier"));
        while (lost.getException() == null) {
            Thread.sleep(5);
        }
        assertThat(lost.getException()).hasMessageContaining("a later run has taken over");
        assertThat(received).containsExactly("1,B,added");
    }

    @Test
    void aDeliveryThatAFullQueueDiscardsGivesUpItsTurn() throws Exception {
        start(routes -> routes.from("direct:in").to(changes, "seda:out?size=1&discardWhenFull=true"));
        context.createProducerTemplate().sendBody("seda:out?size=1", "another");
        send(csv("1A"));
        assertThat(textOf(send(csv("1A")))).endsWith("1,A,added");
    }

    @Test
    void aDeliveryThatWaitsInAQueueKeepsItsTurn() throws Exception {
        start(routes -> routes.from("direct:in").to(changes, "seda:out"));
        send(csv("1A"));
        CompletableFuture<Exchange> next = CompletableFuture.supplyAsync(() -> send(csv("1B")));
        Thread.sleep(1_500);
        assertThat(next).isNotDone();
        RouteBuilder.addRoutes(
                context, routes -> routes.from("seda:out?pollTimeout=5").to("direct:carrier"));
        assertThat(textOf(next.get())).endsWith("1,B,changed");
    }

    @Test
    void whatALimitAtALaterEndpointLeavesOutComesNext() throws Exception {
        startThrough(changes, mapping("few", "steps: [{limit: 2}]\ntarget: {format: csv}"), "direct:carrier");
        assertThat(deliver("1A 2A 3A")).containsExactly("1,A,added", "2,A,added");
        assertThat(deliver("1A 2A 3A")).containsExactly("3,A,added");
        assertThat(deliver("1A 2A 3A")).isEmpty();
    }

    @Test
    void aQuietDayHasItsColumnsAtALaterEndpoint() throws Exception {
        startThrough(changes, mapping("json", "steps: [{drop: Plan}]"), mapping("table", "target: {format: csv}"));
        bodyOf(send(csv("1A")));
        assertThat(textOf(send(csv("1A")))).isEqualTo("Id,Change");
    }

    @ParameterizedTest
    @ValueSource(strings = {"[Id, Plan]", "Plan", "\"lpad(Id, 2, '0')\""})
    void aSnapshotWithAnotherKeyIsRefused(String key) throws Exception {
        String edited = mapping("edited", "steps: [{changes: " + key + ", persist: carrier, maxRemoved: 100%}]");
        start(routes -> routes.from("direct:in").toD("${header.Mapping}"));
        bodyOf(send(csv("1A"), Map.of("Mapping", changes)));
        assertThat(send(csv("1A"), Map.of("Mapping", edited)).getException())
                .hasMessageContainingAll("another key, Id,", "state reset carrier snapshot");
        assertThat(textOf(send(csv("1B"), Map.of("Mapping", changes)))).endsWith("1,B,changed");
    }

    @Test
    void aKeyThatIsOnlyWrittenAnotherWayKeepsItsSnapshot() throws Exception {
        String edited = mapping("edited", "steps: [{changes: trim(Id), persist: carrier}]\ntarget: {format: csv}");
        start(routes -> routes.from("direct:in").toD("${header.Mapping}"));
        bodyOf(send(csv("1A 2A"), Map.of("Mapping", changes)));
        assertThat(textOf(send(csv("1A 2B"), Map.of("Mapping", edited))).lines())
                .containsExactly("Id,Plan,Change", "2,B,changed");
    }

    @Test
    void anotherTenantsFailedFileDoesNotAgeItsNamesake() throws Exception {
        startThrough(changes + "?stateKey=${header.Tenant}", "direct:carrier");
        failures.set(1);
        send(csv("9A"), Map.of(Exchange.FILE_NAME, "tue.csv", "Tenant", "x"));
        deliver("1A", Map.of(Exchange.FILE_NAME, "mon.csv", "Tenant", "y"));
        assertThat(deliver("1B", Map.of(Exchange.FILE_NAME, "tue.csv", "Tenant", "y")))
                .containsExactly("1,B,changed");
    }

    @Test
    void aRejectAtALaterEndpointComesAgainAlone() throws Exception {
        start(routes ->
                routes.from("direct:in").to(changes).convertBodyTo(String.class).to(check + REJECTS, "direct:carrier"));
        onlyTheRejectedComeAgain();
    }

    @Test
    void aRejectInAPartOfASplitComesAgainAlone() throws Exception {
        start(routes -> routes.from("direct:in")
                .to(changes + "?output=objects")
                .split(routes.body())
                .to(check + REJECTS, "direct:carrier"));
        onlyTheRejectedComeAgain();
    }

    private void onlyTheRejectedComeAgain() {
        assertThat(deliver("1A 2A 3A 4A", Map.of("Bad", "2"))).containsExactly("1,A,added", "3,A,added", "4,A,added");
        assertThat(deliver("1A 2A 3A 5A", Map.of("Bad", "4"))).containsExactly("2,A,added", "5,A,added");
        assertThat(deliver("1A 2A 3A 5A 6A", Map.of("Bad", "6"))).containsExactly("4,A,removed");
        assertThat(deliver("1A 2A 3A 5A")).isEmpty();
    }

    @Test
    void aRejectInARebuiltBodyLeavesAllChangesPending() throws Exception {
        start(routes -> routes.from("direct:in")
                .to(changes)
                .setBody(exchange -> exchange.getMessage().getBody(String.class).replace("A", "a"))
                .to(check + REJECTS + "&sourceFormat=csv", "direct:carrier"));
        assertThat(deliver("1A 2A", Map.of("Bad", "2"))).containsExactly("1,a,added");
        assertThat(deliver("1A 2A")).containsExactly("1,a,added", "2,a,added");
        assertThat(deliver("1A 2A")).isEmpty();
    }

    @Test
    void whatOneBranchRejectsMayHaveArrivedByAnother() throws Exception {
        String copy = mapping("copy", "target: {format: csv}");
        start(routes -> {
            routes.from("direct:in").to(changes).multicast().to(check + REJECTS, "direct:copy");
            routes.from("direct:copy").to(copy, "direct:carrier");
        });
        deliver("1A 2A 3A", Map.of("Bad", "2"));
        assertThat(deliver("1A 3A")).containsExactly("2,A,removed");
    }

    @Test
    void rejectsAtAnEarlierEndpointAreNotRemoved() throws Exception {
        start(routes -> routes.from("direct:in")
                .to(check + REJECTS + "&sourceFormat=csv")
                .setBody(exchange -> exchange.getMessage().getBody(String.class) + "")
                .to(changes, "direct:carrier"));
        deliver("1A 2A 3A");
        assertThat(deliver("1B 2A 3A", Map.of("Bad", "2"))).containsExactly("1,B,changed");
    }

    @Test
    void rejectsInOnePageAreNotRemoved() throws Exception {
        start(routes -> routes.from("direct:in")
                .split(routes.body().tokenize("/"), AggregationStrategies.groupedBody())
                .to(check + REJECTS + "&sourceFormat=csv")
                .end()
                .to(changes, "direct:carrier"));
        send(csv("1A 2A") + "/" + csv("3A 4A"));
        received.clear();
        bodyOf(send(csv("1B 2A") + "/" + csv("3A 4A"), Map.of("Bad", "4")));
        assertThat(received).containsExactly("1,B,changed");
    }

    @Test
    void aRejectAmongAppendedChangesComesAgain() throws Exception {
        String append = mapping(
                "append",
                "inputs: {more: {from: $variables.more}}\nsteps: [{append: more}, %s]\ntarget: {format: csv}"
                        .formatted(CHECK));
        start(routes -> routes.from("direct:in")
                .to(changes)
                .setVariable("more", routes.body())
                .removeProperties("CamelDataMapperHandover")
                .setBody(routes.constant("Id,Plan,Change\n0,-,first"))
                .to(append + REJECTS + "&sourceFormat=csv", "direct:carrier"));
        deliver("1A 2A", Map.of("Bad", "2"));
        assertThat(deliver("1A 2A")).contains("2,A,added");
        assertThat(deliver("1A 2A")).containsExactly("0,-,first");
    }

    @Test
    void eachTargetKeepsItsOwnSnapshotAndRejects() throws Exception {
        String two = mapping("two", """
                source: {format: csv}
                targets:
                  a: {format: csv, steps: [{changes: Id, persist: a}, %s]}
                  b: {format: csv, steps: [{changes: Id, persist: b, as: Action}]}
                """.formatted(CHECK));
        start(routes ->
                routes.from("direct:in").to(two + REJECTS).split(routes.body()).to("direct:carrier"));
        deliver("1A 2A 3A");
        assertThat(deliver("1B 2A", Map.of("Bad", "1"))).containsExactly("3,A,removed", "1,B,changed", "3,A,removed");
        assertThat(deliver("1B 2A")).containsExactly("1,B,changed");
    }

    @Test
    void theNextRunWaitsForADeliveryInAQueue() throws Exception {
        Semaphore gate = new Semaphore(0);
        BlockingQueue<String> arrived = new LinkedBlockingQueue<>();
        start(routes -> {
            routes.from("direct:in").to(changes, "seda:out");
            routes.from("seda:out?concurrentConsumers=2&pollTimeout=20").process(exchange -> {
                gate.acquire();
                arrived.add(exchange.getMessage().getBody(String.class).strip().replace("\r", ""));
            });
        });
        send(csv("1A"));
        Thread second = new Thread(() -> send(csv("1A 2A")));
        second.start();
        while (second.getState() != Thread.State.TIMED_WAITING && second.isAlive()) {
            Thread.sleep(1);
        }
        gate.release(2);
        assertThat(List.of(arrived.take(), arrived.take()))
                .containsExactly("Id,Plan,Change\n1,A,added", "Id,Plan,Change\n2,A,added");
    }

    @Test
    void aContextThatStopsGivesUpItsTurns() throws Exception {
        start(routes -> routes.from("direct:in")
                .to(changes)
                .aggregate(routes.constant(1), AggregationStrategies.useLatest())
                .completionSize(2)
                .to("direct:carrier"));
        send(csv("1A"));
        context.stop();

        makeContext();
        writeMappings();
        startThrough(changes, "direct:carrier");
        assertThat(deliver("1A")).containsExactly("1,A,added");
    }
}
