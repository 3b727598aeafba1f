package dev.datamapper.sinks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.camel.DataMapperComponent;
import dev.datamapper.state.FileStateStore;
import dev.datamapper.state.StateScope;
import jakarta.jms.TransactionRolledBackException;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.apache.activemq.ActiveMQConnectionFactory;
import org.apache.activemq.broker.BrokerFilter;
import org.apache.activemq.broker.BrokerPlugin;
import org.apache.activemq.broker.BrokerService;
import org.apache.activemq.broker.ConnectionContext;
import org.apache.activemq.command.TransactionId;
import org.apache.camel.Message;
import org.apache.camel.component.jms.JmsComponent;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class JmsTest extends SinkFixture {
    private static final BrokerService BROKER = new BrokerService();
    private static final AtomicReference<@Nullable Runnable> REFUSE_COMMIT = new AtomicReference<>();
    private static final String BOTH_ORDERS = "Id\r\n1\r\n2\r\n";
    private static String address;

    @BeforeAll
    static void startBroker() throws Exception {
        address = "tcp://" + HOST + ":" + freePort();
        BROKER.setPersistent(false);
        BROKER.setUseJmx(false);
        BROKER.addConnector(address);
        BROKER.setPlugins(new BrokerPlugin[] {
            next -> new BrokerFilter(next) {
                @Override
                public void commitTransaction(ConnectionContext connection, TransactionId id, boolean onePhase)
                        throws Exception {
                    Runnable meanwhile = REFUSE_COMMIT.getAndSet(null);
                    if (meanwhile != null) {
                        meanwhile.run();
                        rollbackTransaction(connection, id);
                        throw new TransactionRolledBackException("the store is full");
                    }
                    super.commitTransaction(connection, id, onePhase);
                }
            }
        });
        BROKER.start();
    }

    @AfterAll
    static void stopBroker() throws Exception {
        BROKER.stop();
    }

    @BeforeEach
    void connect() {
        context.addComponent("jms", JmsComponent.jmsComponent(new ActiveMQConnectionFactory(address)));
    }

    @ParameterizedTest
    @EnumSource
    void aQueueGetsTheBytesAndTheirCharset(Size size) throws Exception {
        deliver(size, toWindowsCsv, "jms:pay?disableReplyTo=true");
        Message message =
                context.createConsumerTemplate().receive("jms:pay", 30_000).getMessage();
        assertThat(message.getBody()).isEqualTo(size.result().getBytes(WINDOWS));
        assertThat(message.getHeader("Content-Type")).isEqualTo("text/csv; charset=windows-1252");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aCommitThatFailsAfterTheExchangeHasEndedLosesNoRecord(boolean manager) throws Exception {
        assertThat(ordersDeliveredAfter(manager, () -> {})).isEqualTo(BOTH_ORDERS);
    }

    @Test
    void aMessageThatWasTakenBackOnceOutlastsAThousandOthers() throws Exception {
        assertThat(ordersDeliveredAfter(false, () -> {}, this::aThousandOthersPass))
                .isEqualTo(BOTH_ORDERS);
    }

    @Test
    void aMessageThatComesAgainAfterItWasForgottenIsReported() throws Exception {
        PrintStream standardError = System.err;
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        System.setErr(new PrintStream(log, true, StandardCharsets.UTF_8));
        try {
            ordersDeliveredAfter(false, this::aThousandOthersPass);
        } finally {
            System.setErr(standardError);
        }
        assertThat(log.toString(StandardCharsets.UTF_8)).contains("comes again, but is not among the last 1000");
    }

    private void aThousandOthersPass() {
        new FileStateStore(folder.resolve("state")).update(new StateScope("orders/uncommitted", null), all -> {
            all.clear();
            IntStream.range(0, 1_000).forEach(other -> all.put("other" + other + " MAX LastId", BigDecimal.TEN));
            return all;
        });
    }

    /** @param refusals for each commit that is to fail, what happens before the message comes again */
    private String ordersDeliveredAfter(boolean manager, Runnable... refusals) throws Exception {
        Queue<Runnable> toRefuse = new ConcurrentLinkedQueue<>(List.of(refusals));
        context.getComponent("datamapper", DataMapperComponent.class)
                .setStateDirectory(folder.resolve("state").toString());
        String mapper = mapping("orders", """
                parameters:
                  LastId: {default: 0, persist: orders}
                source: {format: csv}
                steps:
                  - filter: Id > $$LastId
                  - update: SetMaxVariable($$LastId, Id)
                target: {format: csv}
                """);
        start(routes -> routes.from("jms:orders?transacted=true&lazyCreateTransactionManager=" + manager
                        + "&cacheLevelName=CACHE_CONSUMER&receiveTimeout=200")
                .to(mapper)
                .process(exchange -> REFUSE_COMMIT.set(toRefuse.poll()))
                .to("jms:warehouse?transacted=true&lazyCreateTransactionManager=" + manager));

        template.sendBody("jms:orders", "Id\n1\n2\n");

        String delivered = context.createConsumerTemplate().receiveBody("jms:warehouse", 30_000, String.class);
        assertThat(toRefuse).isEmpty();
        assertThat(REFUSE_COMMIT).hasNullValue();
        return delivered;
    }

    @ParameterizedTest
    @EnumSource
    void aRequestIsAnsweredWithTheResult(Size size) throws Exception {
        start(routes -> routes.from("jms:ask").to(toCsv).process(whereItBelongs(size)));
        assertThat(template.requestBody("jms:ask", size.feed(), String.class)).isEqualTo(size.result());
    }
}
