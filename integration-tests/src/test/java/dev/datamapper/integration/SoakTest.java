package dev.datamapper.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.management.UnixOperatingSystemMXBean;
import dev.datamapper.camel.DataMapperConstants;
import dev.datamapper.engine.Report;
import dev.datamapper.problem.RecordException;
import dev.datamapper.problem.SourceException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.builder.RouteBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Many threads share each endpoint, and the routes restart after each round. {@code -Dsoak.messages} sets the size. */
@SuppressWarnings("try") // CamelContext.close() is declared to throw any exception.
class SoakTest {
    private static final int MESSAGES = Integer.getInteger("soak.messages", 16_000);
    private static final int THREADS = 16;
    private static final int ROUNDS = 100;
    private static final int WARM_UP_ROUNDS = 20;
    private static final long HEAP_TOLERANCE = 3 << 20;

    @TempDir
    Path work;

    private final AtomicLong rejectsExpected = new AtomicLong();
    private final AtomicLong rejectsReceived = new AtomicLong();
    private final AtomicLong counted = new AtomicLong();
    private ProducerTemplate template;

    private record Footprint(long heap, long threads, long openFiles) {
        static Footprint now() {
            ManagementFactory.getMemoryMXBean().gc();
            return new Footprint(
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed(),
                    countThreads(name -> !isLent(name)),
                    ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean unix
                            ? unix.getOpenFileDescriptorCount()
                            : 0);
        }
    }

    /** The pool adds a thread when the last is still on its way back, and keeps an idle one for a minute. */
    private static boolean isLent(String threadName) {
        return threadName.endsWith(" - DataMapper");
    }

    private static long countThreads(Predicate<String> named) {
        return Thread.getAllStackTraces().keySet().stream()
                .map(Thread::getName)
                .filter(named)
                .count();
    }

    @Test
    void everyAnswerIsRightAndNothingPilesUp() throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(THREADS);
        try (CamelContext context = Contexts.create(work, this::routes)) {
            context.start();
            template = context.createProducerTemplate();
            runRounds(context, threads, 0, WARM_UP_ROUNDS);
            Footprint warm = settled();

            runRounds(context, threads, WARM_UP_ROUNDS, ROUNDS);

            Footprint end = settled();
            System.out.println(MESSAGES + " messages: " + warm + " when warm, " + end + " at the end");
            assertThat(end.heap()).isLessThan(warm.heap() + HEAP_TOLERANCE);
            assertThat(end.threads()).isLessThanOrEqualTo(warm.threads());
            assertThat(countThreads(SoakTest::isLent)).isLessThanOrEqualTo(THREADS);
            assertThat(end.openFiles()).isLessThanOrEqualTo(warm.openFiles());
        } finally {
            threads.shutdownNow();
        }
        await().until(() -> countThreads(SoakTest::isLent) == 0);
        assertThat(work.resolve("spill")).isEmptyDirectory();
        assertThat(rejectsReceived).hasValue(rejectsExpected.get()).hasPositiveValue();
        assertThat(Files.readString(work.resolve("state/soak.json")))
                .containsPattern("\"Seen\" ?: ?" + counted + "\\b");
    }

    /** A large result's file closes some time after a collection, so two readings must agree. */
    private static Footprint settled() {
        AtomicLong before = new AtomicLong(-1);
        return await().pollInSameThread()
                .pollInterval(Duration.ofMillis(300))
                .atMost(Duration.ofMinutes(1))
                .until(Footprint::now, now -> before.getAndSet(now.openFiles()) == now.openFiles());
    }

    private void routes(RouteBuilder routes) {
        routes.errorHandler(routes.noErrorHandler());
        for (String name : List.of("totals", "greeting", "sorted", "counted")) {
            routes.from("direct:" + name).to("datamapper:soak/" + name + ".yaml");
        }
        routes.from("direct:amounts").to("datamapper:soak/amounts.yaml?rejectTo=direct:rejects");
        routes.from("direct:rejects").process(exchange -> {
            assertThat(exchange.getMessage().getBody(String.class)).contains("'N/A' is not a number");
            rejectsReceived.incrementAndGet();
        });
    }

    private void runRounds(CamelContext context, ExecutorService threads, int first, int end) throws Exception {
        int each = Math.max(1, MESSAGES / ROUNDS / THREADS);
        for (int round = first; round < end; round++) {
            List<Callable<Void>> senders = new ArrayList<>();
            for (int thread = 0; thread < THREADS; thread++) {
                int start = (round * THREADS + thread) * each;
                senders.add(() -> {
                    IntStream.range(start, start + each).forEach(this::sendAndCheck);
                    return null;
                });
            }
            for (Future<Void> sender : threads.invokeAll(senders)) {
                sender.get();
            }
            context.getRouteController().stopAllRoutes();
            context.getRouteController().startAllRoutes();
        }
    }

    /** Each answer depends on the message's number, so one that strays to another thread is noticed. */
    private void sendAndCheck(int n) {
        if (n % 1001 == 0) {
            sendLarge(n);
        } else if (n % 101 == 0) {
            counted.addAndGet(2);
            assertThat(answer("counted", "Id\n" + n + "\n0\n")).isEqualTo("[{\"Id\":\"" + n + "\"},{\"Id\":\"0\"}]");
        } else {
            sendSmall(n);
        }
    }

    private void sendSmall(int n) {
        String order = "[{\"Id\": " + n + ", \"Lines\": [{\"Amount\": " + n + ".10}, {\"Amount\": 0.20}]}]";
        switch (n % 10) {
            case 0 ->
                assertThat(send("totals", order.substring(0, order.length() - 2))
                                .getException())
                        .isInstanceOf(SourceException.class)
                        .hasMessageContaining("line 1");
            case 1 ->
                assertThat(send("totals", order.replace("0.20}", "\"x" + n + "\"}"))
                                .getException())
                        .isInstanceOf(RecordException.class)
                        .hasMessageContaining("'x" + n + "' is not a number");
            case 2, 3 -> {
                rejectsExpected.incrementAndGet();
                Exchange reply = send("amounts", "Id;Amount\n" + n + ";12,5\n0;N/A\n");
                assertThat(text(reply)).isEqualTo("{\"Id\":" + n + ",\"Amount\":12.50}");
                assertThat(reply.getMessage().getHeader(DataMapperConstants.RECORDS_REJECTED))
                        .isEqualTo(1L);
            }
            case 4, 5 ->
                assertThat(answer("greeting", "<Person><Id>" + n + "</Id><Tier>FAM</Tier></Person>"))
                        .isEqualTo("{\"Text\":\"No. " + n + "\",\"Next\":" + (n + 1) + ",\"Tier\":\"Family\"}");
            default -> assertThat(answer("totals", order)).isEqualTo("Id,Total\r\n" + n + "," + n + ".30");
        }
    }

    /** Large enough for the sort and the result to go to disk. Every third one fails at its very end. */
    private void sendLarge(int n) {
        int rows = 4000;
        String note = "," + n + "n".repeat(300);
        String input = IntStream.rangeClosed(1, rows)
                .mapToObj(id -> id + note)
                .collect(Collectors.joining("\n", "Id,Note\n", "\n"));
        if (n % 3 == 2) {
            assertThat(send("sorted", input + "last" + note).getException()).hasMessageContaining("'last' is not");
            return;
        }
        Exchange reply = send("sorted", input);
        assertThat(text(reply))
                .startsWith("Id,Note\r\n" + rows + note)
                .endsWith("\r\n1" + note)
                .hasLineCount(rows + 1);
        assertThat(reply.getProperty(DataMapperConstants.REPORT, Report.class).bytesSpilled())
                .isPositive();
    }

    private String answer(String route, String body) {
        return text(send(route, body));
    }

    private Exchange send(String route, String body) {
        return template.send(
                "direct:" + route, exchange -> exchange.getMessage().setBody(body));
    }

    private static String text(Exchange reply) {
        assertThat(reply.getException()).isNull();
        return reply.getMessage().getBody(String.class).strip();
    }
}
