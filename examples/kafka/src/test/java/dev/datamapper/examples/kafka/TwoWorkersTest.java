package dev.datamapper.examples.kafka;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.datamapper.state.JdbcStateStore;
import dev.datamapper.state.StateScope;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.component.kafka.KafkaConstants;
import org.apache.camel.main.Main;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.h2.jdbcx.JdbcDataSource;
import org.h2.tools.Server;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TwoWorkersTest {
    private static final int EMPLOYEES = 600;
    private static final int PARTITIONS = 4;
    private static final List<String> OUTPUTS = List.of("pay-by-ledger", "pay-rejects", "pay-unreadable");

    @TempDir
    Path folder;

    private final Deque<AutoCloseable> running = new ArrayDeque<>();
    private final Map<String, Set<String>> received = new HashMap<>();
    private final JdbcDataSource database = new JdbcDataSource();
    private Broker broker;
    private Admin admin;
    private KafkaConsumer<String, String> consumer;

    @BeforeEach
    void startServers() throws Exception {
        System.setProperty("h2.bindAddress", "127.0.0.1");
        Server h2 = Server.createTcpServer("-tcpPort", "0", "-ifNotExists").start();
        running.push(h2::stop);
        database.setURL("jdbc:h2:tcp://127.0.0.1:" + h2.getPort() + "/mem:feeds;DB_CLOSE_DELAY=-1");

        broker = closedLater(new Broker(folder));
        Map<String, Object> client = Map.of("bootstrap.servers", broker.address(), "auto.offset.reset", "earliest");
        admin = closedLater(Admin.create(client));
        Stream<NewTopic> outputs = OUTPUTS.stream().map(name -> new NewTopic(name, 1, (short) 1));
        admin.createTopics(Stream.concat(outputs, Stream.of(new NewTopic("pay", PARTITIONS, (short) 1)))
                        .toList())
                .all()
                .get();
        consumer = closedLater(new KafkaConsumer<>(client, new StringDeserializer(), new StringDeserializer()));
        consumer.assign(
                OUTPUTS.stream().map(name -> new TopicPartition(name, 0)).toList());
        OUTPUTS.forEach(name -> received.put(name, new HashSet<>()));
    }

    @AfterEach
    void stopAll() throws Exception {
        for (AutoCloseable each : running) {
            each.close();
        }
    }

    @Test
    void noRecordIsLostWhenAWorkerIsKilledMidway() throws Exception {
        Process doomed = startWorker();
        startWorker();
        waitUntil("both workers have partitions", () -> workersWithPartitions() == 2);
        Files.writeString(Files.createDirectory(folder.resolve("inbox")).resolve("pay.json"), payFile());
        Main feeder = startFeeder();
        feeder.getCamelTemplate().sendBody("kafka:pay", "{\"cut off");

        Set<String> totals = received.get("pay-by-ledger");
        waitUntil("a tenth is mapped", () -> totals.size() >= EMPLOYEES / 10);
        doomed.destroyForcibly().waitFor();
        receive();
        assertThat(totals).as("the kill came midway").hasSizeLessThan(EMPLOYEES);
        waitUntil(
                "all is mapped",
                () -> totals.size() >= EMPLOYEES
                        && !received.get("pay-unreadable").isEmpty());

        assertThat(workersWithPartitions()).isOne();
        assertThat(totals)
                .isEqualTo(IntStream.range(0, EMPLOYEES)
                        .mapToObj(TwoWorkersTest::expectedTotals)
                        .collect(Collectors.toSet()));
        assertThat(received.get("pay-rejects"))
                .hasSize(EMPLOYEES / 50)
                .allMatch(json -> json.contains("'N/A' is not a number"));
        assertThat(received.get("pay-unreadable")).containsExactly("{\"cut off");
        assertThat(new JdbcStateStore(database).read(new StateScope("pay", null)))
                .hasToString("{LatestPayDate=2024-03-22}");
    }

    @Test
    void whatIsTooLargeForKafkaDoesNotBlockThePartition() throws Exception {
        startWorker();
        ProducerTemplate template = startFeeder().getCamelTemplate();
        String manyRejects = employee(12_000, "N/A");
        String hugeResult = employee(12_000, "1").replace("E1", "E".repeat(100));
        for (String message : List.of(manyRejects, hugeResult, employee(1, "2"))) {
            template.sendBodyAndHeader("kafka:pay", message, KafkaConstants.KEY, "same");
        }

        waitUntil(
                "the last message is mapped",
                () -> received.get("pay-by-ledger")
                                .contains("[{\"Employee\":\"E1\",\"Ledger\":\"L0\",\"Amount\":2.00}]")
                        && rejectsReceived() == 12_000
                        && !received.get("pay-unreadable").isEmpty());

        assertThat(received.get("pay-rejects")).hasSizeGreaterThan(1);
        assertThat(received.get("pay-unreadable")).containsExactly(hugeResult);
    }

    private static String employee(int lines, String amount) {
        return IntStream.range(0, lines)
                .mapToObj(n -> "{\"PayDate\":\"2024-03-08\",\"Ledger\":\"L%d\",\"Amount\":\"%s\"}".formatted(n, amount))
                .collect(Collectors.joining(",", "{\"Employee\":\"E1\",\"Lines\":[", "]}"));
    }

    private int rejectsReceived() throws IOException {
        int count = 0;
        for (String list : received.get("pay-rejects")) {
            count += new ObjectMapper().readTree(list).size();
        }
        return count;
    }

    /** Each employee has lines in both departments, and every fiftieth has one that is no amount. */
    private static String payFile() throws IOException {
        List<Object> north = new ArrayList<>();
        List<Object> south = new ArrayList<>();
        for (int n = 0; n < EMPLOYEES; n++) {
            north.add(line(n, "2024-03-08", "REG", n + ".10"));
            south.add(line(n, "2024-03-22", "REG", "0.20"));
            south.add(line(n, "2024-03-08", "OT", n % 50 == 0 ? "N/A" : "7"));
        }
        return new ObjectMapper()
                .writeValueAsString(Map.of(
                        "Departments",
                        List.of(
                                Map.of("Name", "North", "PayLines", north),
                                Map.of("Name", "South", "PayLines", south))));
    }

    private static Map<String, String> line(int employee, String date, String ledger, String amount) {
        return Map.of("Employee", "E" + employee, "PayDate", date, "Ledger", ledger, "Amount", amount);
    }

    private static String expectedTotals(int n) {
        String total = "{\"Employee\":\"E" + n + "\",\"Ledger\":\"%s\",\"Amount\":%s}";
        return "[" + total.formatted("REG", n + ".30") + (n % 50 == 0 ? "" : "," + total.formatted("OT", "7.00")) + "]";
    }

    private Main startFeeder() {
        Main feeder = new Main();
        feeder.addOverrideProperty("inbox", folder.resolve("inbox").toString());
        feeder.addOverrideProperty("camel.component.kafka.brokers", broker.address());
        feeder.configure().addRoutesBuilder(new Feeder());
        running.push(feeder::stop);
        feeder.start();
        return feeder;
    }

    private Process startWorker() throws IOException {
        Process worker = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Dcamel.component.kafka.brokers=" + broker.address(),
                        "-Dcamel.component.kafka.session-timeout-ms=6000",
                        "-Dcamel.component.kafka.heartbeat-interval-ms=500",
                        "-Dcamel.beans.state=#class:" + JdbcDataSource.class.getName(),
                        "-Dcamel.beans.state.url=" + database.getURL(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Worker.class.getName())
                .redirectErrorStream(true)
                .redirectOutput(
                        Path.of("target", "worker-" + running.size() + ".log").toFile())
                .start();
        running.push(() -> worker.destroyForcibly().waitFor());
        return worker;
    }

    private long workersWithPartitions() throws Exception {
        return admin.describeConsumerGroups(List.of("pay-mappers")).all().get().get("pay-mappers").members().stream()
                .filter(member -> !member.assignment().topicPartitions().isEmpty())
                .count();
    }

    private void waitUntil(String what, Callable<Boolean> condition) {
        await(what)
                .pollInSameThread()
                .pollInterval(Duration.ofMillis(20))
                .atMost(Duration.ofMinutes(2))
                .until(() -> {
                    receive();
                    return condition.call();
                });
    }

    /** A message may come twice, so the values are kept as sets. */
    private void receive() {
        consumer.poll(Duration.ofMillis(50))
                .forEach(message ->
                        received.get(message.topic()).add(message.value().strip()));
    }

    private <T extends AutoCloseable> T closedLater(T resource) {
        running.push(resource);
        return resource;
    }
}
