package dev.datamapper.camel;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.impl.DefaultCamelContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs a route in a JVM that has few file handles and a small heap. */
@EnabledOnOs(OS.LINUX)
class ManyFilesTest {
    private static final int FILES = 10_000;
    private static final int RECORDS_PER_FILE = 20;
    private static final String NOTE = "n".repeat(200);

    @Test
    void splitsAFeedThatIsLargerThanTheHeapIntoTenThousandFiles(@TempDir Path folder) throws Exception {
        Files.writeString(
                folder.resolve("split.yaml"),
                "target: {format: csv, split: {by: Key, dropKey: true}, trailer: {Count: count()}}");
        try (Writer feed = Files.newBufferedWriter(folder.resolve("feed.csv"))) {
            feed.write("Key,Id,Note\n");
            for (int id = 0; id < FILES * RECORDS_PER_FILE; id++) {
                feed.write("k" + id % FILES + "," + id + "," + NOTE + "\n");
            }
        }

        Process child = new ProcessBuilder(
                        "sh",
                        "-c",
                        "ulimit -n 256 && exec \"$@\"",
                        "sh",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx40m",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        ManyFilesTest.class.getName(),
                        folder.toString())
                .redirectErrorStream(true)
                .start();
        String printed = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(child.waitFor()).as(printed).isZero();
        assertThat(folder.resolve("out").toFile().list()).hasSize(FILES);
        assertThat(folder.resolve("out/k9999.csv"))
                .hasContent(IntStream.range(0, RECORDS_PER_FILE)
                        .mapToObj(round -> (round * FILES + 9999) + "," + NOTE + "\n")
                        .collect(Collectors.joining("", "Id,Note\n", RECORDS_PER_FILE + "\n")));
    }

    public static void main(String[] arguments) throws Exception {
        Path folder = Path.of(arguments[0]);
        try (DefaultCamelContext context = new DefaultCamelContext(false)) {
            context.disableJMX();
            RouteBuilder.addRoutes(
                    context,
                    routes -> routes.from("direct:in")
                            .to("datamapper:file:" + folder.resolve("split.yaml"))
                            .split(routes.body())
                            .streaming()
                            .to("file:" + folder.resolve("out") + "?fileExist=Fail&forceWrites=false"));
            context.start();
            context.createProducerTemplate()
                    .sendBody("direct:in", folder.resolve("feed.csv").toFile());
        }
    }
}
