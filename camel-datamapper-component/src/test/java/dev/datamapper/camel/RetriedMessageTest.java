package dev.datamapper.camel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.datamapper.state.FileStateStore;
import dev.datamapper.state.JdbcStateStore;
import dev.datamapper.state.StateScope;
import dev.datamapper.state.StateStore;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.camel.Exchange;
import org.apache.camel.ValidationException;
import org.apache.camel.builder.LambdaRouteBuilder;
import org.apache.camel.component.file.GenericFile;
import org.apache.camel.component.file.GenericFileEndpoint;
import org.apache.camel.component.file.GenericFileOperations;
import org.apache.camel.component.file.strategy.GenericFileRenameProcessStrategy;
import org.h2.jdbcx.JdbcDataSource;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A message that was not delivered comes again after a later one has moved the watermark. */
class RetriedMessageTest extends RouteFixture {
    private static final StateScope ORDERS = new StateScope("orders", null);
    private static final StateScope UNDELIVERED = new StateScope("orders/undelivered", null);
    private static final String FIRST = "Id\n1\n2\n";
    private static final String SECOND = "Id\n3\n4\n";

    private final List<String> delivered = new CopyOnWriteArrayList<>();
    private final AtomicBoolean failNext = new AtomicBoolean();
    private String mapper;
    private StateStore store;

    @BeforeEach
    void writeMapping() throws IOException {
        store = new FileStateStore(folder.resolve("state"));
        mapper = mapping("orders", """
                parameters:
                  LastId: {default: 0, persist: orders}
                  Control: {default: 1, persist: orders}
                source: {format: csv}
                steps:
                  - filter: Id > $$LastId
                  - update:
                      - SetMaxVariable($$LastId, Id)
                      - SetVariable($$Control, $$Control + 1)
                  - map:
                      Line: Id || '/' || $$Control
                """) + "?output=objects";
    }

    private void deliver(Exchange exchange) throws IOException {
        if (failNext.getAndSet(false)) {
            throw new IOException("down");
        }
        for (Object record : exchange.getMessage().getBody(List.class)) {
            delivered.add(String.valueOf(((Map<?, ?>) record).get("Line")));
        }
    }

    private void startFeed() throws Exception {
        start(routes -> routes.from("direct:in").to(mapper).process(this::deliver));
    }

    private void sendFile(String name, String content, boolean fails) {
        failNext.set(fails);
        assertThat(send(content, Map.of(Exchange.FILE_NAME, name)).isFailed()).isEqualTo(fails);
    }

    @Test
    void aFileConsumerDeliversEveryRecord() throws Exception {
        write("in/a.csv", FIRST);
        Path inbox = write("in/b.csv", SECOND).getParent();
        failNext.set(true);
        start(routes -> routes.from("file:" + inbox + "?sortBy=file:name&initialDelay=0&delay=10")
                .to(mapper)
                .process(this::deliver));

        await().until(() -> store.scopes().equals(List.of(ORDERS)));
        assertThat(delivered).containsExactly("3/1", "4/1", "1/2", "2/2");
        assertThat(store.read(ORDERS)).isEqualTo(Map.of("LastId", new BigDecimal(4), "Control", new BigDecimal(3)));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFileStartsWhereItFirstStartedAfterARestart(boolean inDatabase) throws Exception {
        JdbcDataSource database = new JdbcDataSource();
        database.setURL("jdbc:h2:" + folder.resolve("database"));
        store = inDatabase ? new JdbcStateStore(database) : store;
        component.setStateDataSource(inDatabase ? database : null);
        startFeed();
        sendFile("zero.csv", "Id\n1\n", false);
        sendFile("a.csv", FIRST, true);
        sendFile("b.csv", SECOND, false);
        sendFile("a.csv", FIRST, true);

        stopContext();
        makeContext();
        component.setStateDataSource(inDatabase ? database : null);
        startFeed();
        sendFile("a.csv", FIRST, false);
        sendFile("a.csv", FIRST, false);

        assertThat(delivered).containsExactly("1/1", "3/2", "4/2", "2/3");
        assertThat(store.scopes()).containsExactly(ORDERS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "&stateKey=RAW(${header.Vendor})", "&lazyStartProducer=true"})
    void aFileThatFailsBeforeTheMapperLosesNothing(String options) throws Exception {
        write("in/a.csv", FIRST);
        Path inbox = write("in/b.csv", SECOND).getParent();
        AtomicBoolean failed = new AtomicBoolean();
        start(routes -> routes.from("file:" + inbox + "?sortBy=file:name&initialDelay=0&delay=10")
                .process(exchange -> {
                    if (!failed.getAndSet(true)) {
                        throw new IOException("cannot decrypt");
                    }
                })
                .setHeader("Vendor", routes.constant("acme"))
                .to(mapper + options)
                .process(this::deliver));

        await().until(() -> inbox.resolve(".camel/a.csv").toFile().exists());
        stopContext();
        assertThat(delivered).containsExactly("3/1", "4/1", "1/2", "2/2");
        assertThat(store.scopes()).extracting(StateScope::name).containsExactly("orders");
    }

    @Test
    void aFileThatTheConsumerCannotFetchLosesNothing() throws Exception {
        write("in/a.csv", FIRST);
        Path inbox = write("in/b.csv", SECOND).getParent();
        AtomicBoolean failed = new AtomicBoolean();
        context.getRegistry().bind("flaky", new GenericFileRenameProcessStrategy<File>() {
            @Override
            public boolean begin(
                    GenericFileOperations<File> operations,
                    GenericFileEndpoint<File> endpoint,
                    Exchange exchange,
                    GenericFile<File> file)
                    throws IOException {
                if (!failed.getAndSet(true)) {
                    throw new IOException("connection reset");
                }
                return true;
            }
        });
        start(routes -> routes.from(
                        "file:" + inbox + "?sortBy=file:name&initialDelay=0&delay=10&processStrategy=#flaky")
                .to(mapper)
                .process(this::deliver));

        await().untilAsserted(() -> assertThat(delivered).containsExactly("3/1", "4/1", "1/2", "2/2"));
    }

    @Test
    void aStreamThatBreaksOffBeforeTheFirstStepLosesNothing() throws Exception {
        startFeed();
        InputStream broken = InputStream.nullInputStream();
        broken.close();
        assertThat(send(broken, Map.of(Exchange.FILE_NAME, "a.csv")).isFailed()).isTrue();
        sendFile("b.csv", SECOND, false);
        sendFile("a.csv", FIRST, false);
        assertThat(delivered).containsExactly("3/1", "4/1", "1/2", "2/2");
    }

    @Test
    void aFileThatWasPutAsideIsKnownAfterItsNamesake() throws Exception {
        Path inbox = write("in/orders.csv", FIRST).getParent();
        AtomicBoolean failed = new AtomicBoolean();
        start(routes -> routes.from("file:" + inbox + "?initialDelay=0&delay=10&delete=true&moveFailed=failed")
                .convertBodyTo(String.class)
                .validate(exchange -> failed.getAndSet(true))
                .setBody(routes.body().append("0\n"))
                .to(mapper)
                .process(this::deliver));
        await().until(() -> Files.exists(inbox.resolve("failed/orders.csv")));
        Files.move(write("orders.csv", SECOND), inbox.resolve("orders.csv"));
        await().until(() -> store.read(ORDERS).containsKey("LastId"));
        Files.move(inbox.resolve("failed/orders.csv"), inbox.resolve("orders.csv"));

        await().untilAsserted(() -> assertThat(delivered).containsExactly("3/1", "4/1", "1/2", "2/2"));
    }

    @Test
    void aHandledFailureBeforeTheMapperIsRememberedAcrossARestart() throws Exception {
        LambdaRouteBuilder feed = routes -> routes.from("direct:in")
                .doTry()
                .validate(routes.body().startsWith("Id"))
                .to(mapper)
                .process(this::deliver)
                .doCatch(ValidationException.class)
                .log("put aside");
        start(feed);
        sendFile("zero.csv", "Id\n1\n", false);
        sendFile("a.csv", "garbled", false);
        stopContext();
        makeContext();
        start(feed);
        sendFile("b.csv", SECOND, false);
        sendFile("c.csv", "Id\n5\n", false);
        sendFile("a.csv", FIRST, false);
        sendFile("a.csv", FIRST, false);
        assertThat(delivered).containsExactly("1/1", "3/2", "4/2", "5/3", "2/4");
    }

    @Test
    void aMapperThatTheFileNeverReachedWaitsForItToo() throws Exception {
        String first = mapping("seen", """
                parameters:
                  Seen: {default: 0, persist: seen}
                source: {format: csv}
                steps:
                  - update: SetMaxVariable($$Seen, Id)
                target: {format: csv}
                """);
        start(routes -> routes.from("direct:in")
                .to(first)
                .validate(exchange -> !failNext.getAndSet(false))
                .to(mapper)
                .process(this::deliver));
        sendFile("a.csv", FIRST, true);
        sendFile("b.csv", SECOND, false);
        sendFile("a.csv", FIRST, false);
        assertThat(delivered).containsExactly("3/1", "4/1", "1/2", "2/2");
    }

    @Test
    void aNamesakeNeitherSettlesAFailedFileNorStaysBehindForIt() throws Exception {
        startFeed();
        sendFile("orders.csv", FIRST, true);
        sendFile("orders.csv", SECOND, false);
        sendFile("orders.csv", SECOND + "5\n", false);
        sendFile("orders.csv", FIRST, false);
        sendFile("orders.csv", FIRST, false);
        assertThat(delivered).containsExactly("3/1", "4/1", "5/2", "1/3", "2/3");
        assertThat(store.scopes()).containsExactly(ORDERS);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFileThatReturnsEditedAfterItsNamesakeLosesNothing(boolean malformed) throws Exception {
        startFeed();
        failNext.set(!malformed);
        assertThat(send(malformed ? FIRST + "\"" : FIRST, Map.of(Exchange.FILE_NAME, "orders.csv"))
                        .isFailed())
                .isTrue();
        sendFile("orders.csv", SECOND, false);
        sendFile("orders.csv", SECOND + "5\n", false);
        sendFile("orders.csv", SECOND, false);

        stopContext();
        makeContext();
        startFeed();
        sendFile("orders.csv", "Id\n2\n1\n6\n", true);
        sendFile("orders.csv", "Id\n2\n1\n6\n", false);
        sendFile("orders.csv", "Id\n2\n1\n6\n", false);
        assertThat(delivered).containsExactly("3/1", "4/1", "5/2", "2/4", "1/4", "6/4");
    }

    @Test
    void aNamesakeWithAStreamBesideItIsReadOnce() throws Exception {
        mapper = mapping("joined", """
                parameters:
                  LastId: {default: 0, persist: orders}
                source: {format: csv}
                inputs:
                  names: {from: $headers.Names, format: csv}
                steps:
                  - filter: Id > $$LastId
                  - update: SetMaxVariable($$LastId, Id)
                  - join: names
                    by: Id
                  - map: {Line: names.Name}
                """) + "?output=objects";
        start(routes -> routes.from("direct:in")
                .setHeader("Names", () -> new StringReader("Id,Name\n1,a\n2,b\n3,c\n4,d\n5,e\n"))
                .to(mapper)
                .process(this::deliver));
        sendFile("orders.csv", FIRST, true);
        sendFile("orders.csv", SECOND, false);
        sendFile("orders.csv", "Id\n5\n", false);
        assertThat(delivered).containsExactly("c", "d", "e");
    }

    @Test
    void eachOfTwoOvertakenFilesMayReturnEdited() throws Exception {
        startFeed();
        sendFile("orders.csv", "Id\n1\n\n", true);
        sendFile("orders.csv", "Id\n2\n", false);
        sendFile("orders.csv", "Id\n3\n\n", true);
        sendFile("orders.csv", "Id\n4\n", false);
        sendFile("orders.csv", "Id\n3\n", false);
        sendFile("orders.csv", "Id\n1\n", false);
        assertThat(delivered).containsExactly("2/1", "4/2", "3/3", "1/4");
    }

    @Test
    void aGrowingFileRepeatsNothingAfterAFailureAndIsNotTriedForEver() throws Exception {
        startFeed();
        StringBuilder content = new StringBuilder("Id\n0\n");
        sendFile("orders.csv", content.toString(), true);
        for (int id = 1; id <= 101; id++) {
            sendFile("orders.csv", content.append(id).append('\n').toString(), false);
        }
        assertThat(delivered).hasSize(101);
        assertThat(store.scopes()).extracting(StateScope::name).doesNotContain("orders/overtaken");
    }

    @Test
    void aMessageIsKnownByItsId() throws Exception {
        startFeed();
        failNext.set(true);
        for (String id : List.of("ID:1", "ID:2", "ID:1")) {
            template.send("direct:in", exchange -> {
                exchange.getMessage().setMessageId(id);
                exchange.getMessage().setBody(id.equals("ID:1") ? FIRST : SECOND);
            });
        }
        assertThat(delivered).containsExactly("3/1", "4/1", "1/2", "2/2");
    }

    @Test
    void aMinimumIsRememberedAndSoIsAFailureOfTheMapperItself() throws Exception {
        mapper = mapping("oldest", """
                parameters:
                  Oldest: {default: 9, persist: orders}
                source: {format: csv}
                steps:
                  - filter: Id < $$Oldest
                  - update: SetMinVariable($$Oldest, Id)
                  - map: {Line: Id + 0}
                """) + "?output=objects";
        startFeed();
        sendFile("zero.csv", "Id\n4\n", false);
        assertThat(send("Id\n\"3", Map.of(Exchange.FILE_NAME, "b.csv")).isFailed())
                .isTrue();
        sendFile("a.csv", FIRST, false);
        sendFile("b.csv", SECOND, false);
        assertThat(delivered).containsExactly("4", "1", "2", "3");
    }

    @Test
    void aPolledFeedGoesOnAndLeavesNothingBehind() throws Exception {
        startFeed();
        failNext.set(true);
        send(FIRST);
        send(FIRST + "3\n");
        send(SECOND);
        assertThat(delivered).containsExactly("1/1", "2/1", "3/1", "4/2");
        assertThat(store.scopes()).containsExactly(ORDERS);
    }

    @Test
    void aResetReachesBehindWhatWasRemembered() throws Exception {
        startFeed();
        sendFile("zero.csv", "Id\n1\n", false);
        sendFile("a.csv", FIRST, true);
        store.update(ORDERS, saved -> Map.of());
        sendFile("a.csv", FIRST, false);
        assertThat(delivered).containsExactly("1/1", "1/1", "2/1");
    }

    @Test
    void onlyTheLatestThousandAreRemembered() throws Exception {
        store.update(UNDELIVERED, all -> {
            for (int i = 0; i < 1_000; i++) {
                all.put("old" + i + " MAX LastId", BigDecimal.ONE);
            }
            return all;
        });
        startFeed();
        sendFile("new", FIRST, true);
        assertThat(store.read(UNDELIVERED))
                .hasSize(1_000)
                .containsKey("old1 MAX LastId")
                .anySatisfy((entry, value) -> assertThat(entry).startsWith("new"))
                .doesNotContainKey("old0 MAX LastId");
    }
}
