package dev.datamapper.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.camel.CamelContext;
import org.apache.camel.impl.DefaultCamelContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@SuppressWarnings("try") // CamelContext.close() is declared to throw any exception.
class StartUpCostTest {
    private static final String[] HEAVY = {
        "org.mozilla.javascript.",
        "com.github.jknack.",
        "org.dhatim.",
        "org.apache.commons.compress.",
        "com.networknt.",
        "org.apache.ws.commons.schema."
    };

    @TempDir
    Path work;

    /** Runs in a JVM of its own, in which nothing has been loaded yet. */
    static final class MapOnce {
        private MapOnce() {}

        public static void main(String[] args) throws Exception {
            try (CamelContext context = new DefaultCamelContext()) {
                context.disableJMX();
                context.start();
                for (String input : List.of("[{\"Id\": 1}]", "Id\n1\n", "<Sale><Id>1</Id></Sale>")) {
                    context.createProducerTemplate().sendBody("datamapper:" + args[0], input);
                }
            }
        }
    }

    @Test
    void aPlainMappingLoadsNoLibraryForScriptsTemplatesWorkbooksOrSchemas() throws Exception {
        assertThat(librariesLoadedBy("dsl/sales.yaml")).isEmpty();
    }

    @Test
    void aMappingThatNeedsThemLoadsThem() throws Exception {
        assertThat(librariesLoadedBy("start-up/everything.yaml")).contains(HEAVY[0], HEAVY[1], HEAVY[2]);
    }

    private List<String> librariesLoadedBy(String mapping) throws Exception {
        Path log = work.resolve("classes.log");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java,
                        "-XX:TieredStopAtLevel=1",
                        "-verbose:class",
                        "-cp",
                        System.getProperty("java.class.path"),
                        MapOnce.class.getName(),
                        mapping)
                .redirectOutput(log.toFile())
                .start();
        String errors = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(errors).isZero();
        return Stream.of(HEAVY).filter(Files.readString(log)::contains).toList();
    }
}
