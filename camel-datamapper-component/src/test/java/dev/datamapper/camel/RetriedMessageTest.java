package dev.datamapper.camel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.datamapper.state.FileStateStore;
import dev.datamapper.state.JdbcStateStore;
import dev.datamapper.state.StateScope;
import dev.datamapper.state.StateStore;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.camel.Exchange;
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
                .containsKeys("old1 MAX LastId", "new MAX LastId")
                .doesNotContainKey("old0 MAX LastId");
    }
}
