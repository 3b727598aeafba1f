package dev.datamapper.examples.quarkus;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the packaged application in an empty folder, so that the mapping and all its files must come from its jar. */
class QuarkusJarIT {
    private static final String EMPLOYEES = """
            [{"id": 1, "firstName": "Elif", "lastName": "Ito", "status": "active", "site": "MAL"},
             {"id": 2, "firstName": "Kofi", "lastName": "Eze", "status": "left", "site": "TUR"}]""";

    @Test
    void mapsAFileAndKeepsItsStateWhereThePropertiesSay(@TempDir Path folder) throws Exception {
        Path inbox = Files.createDirectory(folder.resolve("inbox"));
        Files.writeString(inbox.resolve("a.json"), EMPLOYEES);
        Files.writeString(inbox.resolve("b.json"), EMPLOYEES.replace("left", "retired"));
        Path log = folder.resolve("log");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String jar =
                Path.of("target/quarkus-app/quarkus-run.jar").toAbsolutePath().toString();

        Process quarkus = new ProcessBuilder(
                        java, "-XX:TieredStopAtLevel=1", "-Dcamel.main.duration-max-messages=2", "-jar", jar)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        boolean ended = quarkus.waitFor(2, TimeUnit.MINUTES);
        quarkus.destroyForcibly();

        assertThat(ended).as(Files.readString(log)).isTrue();
        assertThat(folder.resolve("outbox").toFile().list())
                .as(Files.readString(log))
                .containsExactly("a.csv");
        assertThat(Files.readAllLines(folder.resolve("outbox/a.csv")))
                .containsExactly("Id,Name,Site,Initials", "1,\"ITO, Elif\",Malmö,EI");
        assertThat(Files.readString(folder.resolve("state/roster.json"))).containsPattern("\"Listed\" ?: ?1\\b");
        assertThat(inbox.resolve("failed/b.json")).as("refused by the schema").exists();
        assertThat(Files.readString(log)).contains("status");
    }
}
