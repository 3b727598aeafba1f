package dev.datamapper.examples.springboot;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the packaged jar in an empty folder, so that the mapping and all its files must come from the jar. */
class SpringBootJarIT {
    @TempDir
    Path folder;

    @Test
    void mapsAFileAndKeepsItsStateWhereTheEnvironmentSays() throws Exception {
        Path inbox = Files.createDirectory(folder.resolve("inbox"));
        Files.writeString(inbox.resolve("a.csv"), "OrderNo,Country,Quantity,Price\n41,PT,3,1.10\n");
        Files.writeString(inbox.resolve("b.csv"), "OrderNo,Country,Quantity,Price\n42,Atlantis,1,5\n");

        String log = run("CAMEL_COMPONENT_DATAMAPPER_STATE_DIRECTORY", "elsewhere");

        assertThat(folder.resolve("outbox").toFile().list()).as(log).containsExactly("a.xml");
        assertThat(Files.readString(folder.resolve("outbox/a.xml")))
                .contains(
                        "<Order shop=\"Lisbon\"><Number>41</Number><Carrier>Via Rápida</Carrier><Total>3.30</Total></Order>");
        assertThat(Files.readString(folder.resolve("elsewhere/orders.json"))).contains("41");
        assertThat(inbox.resolve("failed/b.csv"))
                .as("refused by the schema, for want of a carrier")
                .exists();
        assertThat(log).contains("Carrier");
    }

    @Test
    void aMisspeltPropertyStopsTheStart() throws Exception {
        assertThat(run("CAMEL_COMPONENT_DATAMAPPER_STATEFOLDER", "elsewhere"))
                .contains("Application run failed", "statefolder=elsewhere");
    }

    private String run(String variable, String value) throws Exception {
        Path log = folder.resolve("log");
        ProcessBuilder command = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-jar",
                        Path.of("target/orders.jar").toAbsolutePath().toString(),
                        "--camel.main.duration-max-messages=2")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        command.environment().put(variable, value);
        Process application = command.start();
        try {
            assertThat(application.waitFor(2, TimeUnit.MINUTES))
                    .as(Files.readString(log))
                    .isTrue();
        } finally {
            application.destroyForcibly();
        }
        return Files.readString(log);
    }
}
