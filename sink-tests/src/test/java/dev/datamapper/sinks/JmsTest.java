package dev.datamapper.sinks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.camel.DataMapperComponent;
import jakarta.jms.TransactionRolledBackException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.activemq.ActiveMQConnectionFactory;
import org.apache.activemq.broker.BrokerFilter;
import org.apache.activemq.broker.BrokerPlugin;
import org.apache.activemq.broker.BrokerService;
import org.apache.activemq.broker.ConnectionContext;
import org.apache.activemq.command.TransactionId;
import org.apache.camel.Message;
import org.apache.camel.component.jms.JmsComponent;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class JmsTest extends SinkFixture {
    private static final BrokerService BROKER = new BrokerService();
    private static final AtomicBoolean REFUSE_COMMIT = new AtomicBoolean();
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
                    if (REFUSE_COMMIT.getAndSet(false)) {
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
                .process(exchange -> REFUSE_COMMIT.set(!exchange.isExternalRedelivered()))
                .to("jms:warehouse?transacted=true&lazyCreateTransactionManager=" + manager));

        template.sendBody("jms:orders", "Id\n1\n2\n");

        assertThat(context.createConsumerTemplate().receiveBody("jms:warehouse", 30_000, String.class))
                .isEqualTo("Id\r\n1\r\n2\r\n");
        assertThat(REFUSE_COMMIT).isFalse();
    }

    @ParameterizedTest
    @EnumSource
    void aRequestIsAnsweredWithTheResult(Size size) throws Exception {
        start(routes -> routes.from("jms:ask").to(toCsv).process(whereItBelongs(size)));
        assertThat(template.requestBody("jms:ask", size.feed(), String.class)).isEqualTo(size.result());
    }
}
