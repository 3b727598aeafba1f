package dev.datamapper.sinks;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.datamapper.examples.kafka.Broker;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class KafkaTest extends SinkFixture {
    private static Broker broker;

    private final String topic = UUID.randomUUID().toString();

    @BeforeAll
    static void startBroker(@TempDir Path logs) throws IOException {
        broker = new Broker(logs);
    }

    @AfterAll
    static void stopBroker() {
        broker.close();
    }

    @ParameterizedTest
    @EnumSource
    void aTopicGetsTheText(Size size) throws Exception {
        deliver(size, toWindowsCsv, endpoint());
        assertThat(receive(values -> !values.isEmpty())).containsExactly(size.result());
    }

    @ParameterizedTest
    @EnumSource
    void aTopicGetsTheBytes(Size size) throws Exception {
        deliver(size, toCsv, endpoint() + "&valueSerializer=" + ByteArraySerializer.class.getName());
        assertThat(receive(values -> !values.isEmpty())).containsExactly(size.result());
    }

    @Test
    void rejectsThatAreTooManyForOneMessageComeAsSeveralLists() throws Exception {
        String mapper = mapping("numbers", "steps: [{map: {Name: {from: Name, type: integer}}}]");
        start(routes -> routes.from("direct:in").to(mapper + "?maxRejects=100%&rejectTo=RAW(" + endpoint() + ")"));
        send(Size.ON_DISK.feed());

        List<String> lists = receive(values -> values.stream().anyMatch(list -> list.contains("\"position\":20000,")));
        List<Integer> positions = new ArrayList<>();
        for (String list : lists) {
            new ObjectMapper()
                    .readTree(list)
                    .forEach(reject -> positions.add(reject.get("position").asInt()));
        }
        assertThat(lists).hasSizeGreaterThan(1);
        assertThat(positions).isEqualTo(IntStream.rangeClosed(1, 20_000).boxed().toList());
    }

    private String endpoint() {
        return "kafka:" + topic + "?brokers=" + broker.address();
    }

    private List<String> receive(Predicate<List<String>> isComplete) {
        Map<String, Object> settings = Map.of("bootstrap.servers", broker.address(), "auto.offset.reset", "earliest");
        List<String> values = new ArrayList<>();
        try (KafkaConsumer<String, String> consumer =
                new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer())) {
            consumer.assign(List.of(new TopicPartition(topic, 0)));
            for (int polls = 0; polls < 60 && !isComplete.test(values); polls++) {
                consumer.poll(Duration.ofSeconds(1)).forEach(message -> values.add(message.value()));
            }
        }
        return values;
    }
}
