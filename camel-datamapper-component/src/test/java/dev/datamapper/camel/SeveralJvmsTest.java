package dev.datamapper.camel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.state.ChildJvm;
import dev.datamapper.state.FileStateStore;
import dev.datamapper.state.JdbcStateStore;
import dev.datamapper.state.Postgres;
import dev.datamapper.state.StateStore;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.camel.CamelContext;
import org.apache.camel.Processor;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.impl.DefaultCamelContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SeveralJvmsTest {
    private static final int KILLS = Integer.getInteger("datamapper.kills", 3);
    private static final int MESSAGES = 40;

    @TempDir
    Path folder;

    @Test
    void aKillLeavesAStateThatIsNeverAheadOfWhatWasDelivered() throws Exception {
        Files.writeString(folder.resolve("mapping.yaml"), """
                source: {format: none}
                parameters:
                  Window: {default: 0, persist: feed}
                steps:
                  - map: {Window: $$Window + 1}
                  - update: SetVariable($$Window, Window)
                target: {format: csv, columnNames: false}
                """);
        Random random = new Random(1);
        Path log = folder.resolve("child.log");
        for (int kill = 0; kill < KILLS; kill++) {
            Process child = ChildJvm.start(log, Feeder.class, folder.toString());
            try {
                assertThat(child.inputReader().readLine())
                        .as(Files.readString(log))
                        .isEqualTo("running");
                Thread.sleep(random.nextInt(60), random.nextInt(1_000_000));
            } finally {
                child.destroyForcibly().waitFor();
            }
            int saved = ((BigDecimal) new FileStateStore(folder.resolve("state"))
                            .read(SavedParametersTest.FEED)
                            .get("Window"))
                    .intValueExact();
            List<Integer> delivered = Files.readAllLines(folder.resolve("delivered")).stream()
                    .map(Integer::valueOf)
                    .distinct()
                    .toList();
            assertThat(delivered)
                    .isEqualTo(
                            IntStream.rangeClosed(1, delivered.size()).boxed().toList());
            assertThat(saved).isBetween(delivered.size() - 1, delivered.size());
        }
        assertThat(folder.resolve("state").toFile().list()).isSubsetOf("feed.json", ".lock", ".pending");
    }

    @Test
    void twoJvmsOnOnePostgresLoseNoCountAndNeverLowerAMaximum() throws Exception {
        Files.writeString(folder.resolve("mapping.yaml"), SavedParametersTest.WATERMARK);
        String url = Postgres.newSchema();

        ChildJvm.race(folder, Worker.class, folder.toString(), url);

        assertThat(new JdbcStateStore(Postgres.dataSource(url)).read(SavedParametersTest.FEED))
                .isEqualTo(Map.of("Highest", new BigDecimal(MESSAGES), "Count", new BigDecimal(2 * MESSAGES)));
    }

    private static ProducerTemplate startRoute(String folder, Consumer<DataMapperComponent> setUp, Processor deliver)
            throws Exception {
        CamelContext context = new DefaultCamelContext(false);
        context.disableJMX();
        setUp.accept(context.getComponent("datamapper", DataMapperComponent.class));
        RouteBuilder.addRoutes(
                context,
                routes -> routes.from("direct:in")
                        .to("datamapper:file:" + folder + "/mapping.yaml")
                        .process(deliver));
        context.start();
        return context.createProducerTemplate();
    }

    /** Delivers one window after another until it is killed. */
    static final class Feeder {
        public static void main(String[] arguments) throws Exception {
            ProducerTemplate template = startRoute(
                    arguments[0],
                    component -> component.setStateDirectory(arguments[0] + "/state"),
                    exchange -> Files.write(
                            Path.of(arguments[0], "delivered"),
                            exchange.getMessage().getBody(byte[].class),
                            StandardOpenOption.CREATE,
                            StandardOpenOption.APPEND));
            template.sendBody("direct:in", null);
            System.out.println("running");
            while (ProcessHandle.current()
                    .parent()
                    .filter(parent -> parent.pid() > 1)
                    .isPresent()) {
                template.sendBody("direct:in", null);
            }
        }
    }

    /** Maps numbers in an order of its own, and checks after each that the maximum has not gone down. */
    static final class Worker {
        public static void main(String[] arguments) throws Exception {
            StateStore store = new JdbcStateStore(Postgres.dataSource(arguments[1]));
            ProducerTemplate template = startRoute(
                    arguments[0],
                    component -> component.setStateDataSource(Postgres.dataSource(arguments[1])),
                    exchange -> {});
            ChildJvm.awaitStart();
            int highest = 0;
            for (int i = 0; i < MESSAGES; i++) {
                int number = (i ^ (int) (ProcessHandle.current().pid() % 4)) + 1;
                template.sendBody("direct:in", Map.of("N", number));
                int saved = ((BigDecimal) store.read(SavedParametersTest.FEED).get("Highest")).intValueExact();
                assertThat(saved).isGreaterThanOrEqualTo(Math.max(highest, number));
                highest = saved;
            }
            template.getCamelContext().stop();
        }
    }
}
