package dev.datamapper.examples.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintStream;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.camel.CamelExecutionException;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.component.exec.ExecException;
import org.apache.camel.impl.DefaultCamelContext;

/** Sends the route a good feed, and then one with a bad amount. */
public final class SparkExample {
    private static final int LINES = 300_000;
    private static final int EMPLOYEES = 60_000;

    private SparkExample() {}

    public static void main(String[] arguments) throws Exception {
        run(Files.createDirectories(Path.of("target", "feeds")).toAbsolutePath(), System.out);
    }

    @SuppressWarnings("try") // Camel's close() declares any exception.
    static void run(Path folder, PrintStream out) throws Exception {
        Path totals = folder.resolve("totals.csv");
        try (DefaultCamelContext camel = new DefaultCamelContext()) {
            camel.addRoutes(new SparkJobRoute(sparkSubmit()));
            camel.start();
            ProducerTemplate route = camel.createProducerTemplate();

            String log = submit(route, writeFeed(folder.resolve("pay.csv"), "1.00"), totals);
            log.lines().dropWhile(line -> !line.startsWith("source:")).forEach(out::println);
            try (Stream<String> rows = Files.lines(totals)) {
                rows.limit(4).forEach(out::println);
            }

            try {
                submit(route, writeFeed(folder.resolve("bad-pay.csv"), "n/a"), folder.resolve("bad-totals.csv"));
            } catch (CamelExecutionException e) {
                if (!(e.getCause() instanceof ExecException job)) {
                    throw e;
                }
                out.println("\nThe exchange of the bad feed failed, with exit code " + job.getExitValue() + ":");
                new String(job.getStderr().readAllBytes(), UTF_8)
                        .lines()
                        .filter(line -> line.startsWith("datamapper:"))
                        .forEach(out::println);
            }
        }
    }

    private static String submit(ProducerTemplate route, Path feed, Path output) {
        return route.requestBodyAndHeader(
                "direct:pay", feed.toString(), SparkJobRoute.OUTPUT, output.toString(), String.class);
    }

    /** Where no Spark is installed, the jars that Maven has fetched run one on this machine's cores. */
    private static List<String> sparkSubmit() {
        String home = System.getenv("SPARK_HOME");
        if (home != null) {
            return List.of(Path.of(home, "bin", "spark-submit").toString());
        }
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        Stream.of("sun.nio.ch", "java.nio", "java.lang.invoke", "java.util")
                .forEach(name -> command.add("--add-opens=java.base/" + name + "=ALL-UNNAMED"));
        command.addAll(List.of("-cp", "../../camel-datamapper-spark/target/spark-home/jars/*"));
        command.addAll(List.of("org.apache.spark.deploy.SparkSubmit", "--master", "local[*]"));
        Stream.of("spark.driver.host=127.0.0.1", "spark.driver.bindAddress=127.0.0.1", "spark.ui.enabled=false")
                .forEach(setting -> command.addAll(List.of("--conf", setting)));
        return command;
    }

    private static Path writeFeed(Path file, String amountInTheMiddle) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("Employee,Amount\n");
            for (int line = 0; line < LINES; line++) {
                Object amount = line == LINES / 2 ? amountInTheMiddle : BigDecimal.valueOf(line, 2);
                out.write("E" + line % EMPLOYEES + "," + amount + "\n");
            }
        }
        return file;
    }
}
