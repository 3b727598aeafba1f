package dev.datamapper.sinks;

import static org.assertj.core.api.Assertions.assertThat;

import org.apache.activemq.ActiveMQConnectionFactory;
import org.apache.activemq.broker.BrokerService;
import org.apache.camel.Message;
import org.apache.camel.component.jms.JmsComponent;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class JmsTest extends SinkFixture {
    private static final BrokerService BROKER = new BrokerService();
    private static String address;

    @BeforeAll
    static void startBroker() throws Exception {
        address = "tcp://" + HOST + ":" + freePort();
        BROKER.setPersistent(false);
        BROKER.setUseJmx(false);
        BROKER.addConnector(address);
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
    @EnumSource
    void aRequestIsAnsweredWithTheResult(Size size) throws Exception {
        start(routes -> routes.from("jms:ask").to(toCsv).process(whereItBelongs(size)));
        assertThat(template.requestBody("jms:ask", size.feed(), String.class)).isEqualTo(size.result());
    }
}
