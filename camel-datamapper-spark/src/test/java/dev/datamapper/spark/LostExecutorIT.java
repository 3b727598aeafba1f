package dev.datamapper.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.engine.RejectLimit;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.spark.launcher.JavaModuleOptions;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The packaged jar under spark-submit, with two executors that are processes of their own. */
class LostExecutorIT {
    private static final Path SPARK_HOME = Path.of("target", "spark-home").toAbsolutePath();
    private static final int LINES = 20_000;
    private static final String MAPPING = """
            source: {format: csv}
            inputs:
              old: {from: $variables.old, format: csv}
              staff: {from: $variables.staff, format: csv}
            steps:
              - {changes: Id, since: old}
              - {join: staff, by: Employee}
              - {window: {Running: running(sum(Amount))}, by: Employee}
              - group: {Employee: Employee, Change: Change, Name: first(staff.Name), Most: max(Running), Lines: count()}
              - sort: [Most desc]
            target: {format: xml, root: Pay, records: Employee, header: {Lines: sum(Lines)}}
            """;

    @TempDir
    Path folder;

    @Test
    @Timeout(600)
    void givesWhatOneMachineGives() throws Exception {
        List<PayFeeds.Line> lines = PayFeeds.lines(2, LINES, true);
        Path mapping = Files.writeString(folder.resolve("pay.yaml"), MAPPING);
        Path pay = Files.writeString(folder.resolve("pay.csv"), PayFeeds.text("csv", lines));
        Path old = Files.writeString(folder.resolve("old.csv"), PayFeeds.text("csv", PayFeeds.earlier(lines)));
        Path staff = Files.writeString(folder.resolve("staff.csv"), PayFeeds.staff(LINES));
        Path output = folder.resolve("out.xml");
        Path rejects = folder.resolve("rejects.json");

        Process driver = submit(
                mapping,
                pay,
                "--variable",
                "old=@" + old,
                "--variable",
                "staff=@" + staff,
                "-o",
                output,
                "--rejects",
                rejects,
                "--split-size",
                "64k");
        try {
            while (!hasSecondShuffleBegun()) {
                assertThat(driver.waitFor(20, TimeUnit.MILLISECONDS))
                        .as(this::log)
                        .isFalse();
            }
            List<ProcessHandle> executors = driver.children()
                    .filter(child -> child.info().command().orElse("").endsWith("java"))
                    .toList();
            assertThat(executors).hasSize(2);
            executors.get(0).destroyForcibly();
            assertThat(driver.waitFor()).as(this::log).isZero();
        } finally {
            driver.descendants().forEach(ProcessHandle::destroyForcibly);
            driver.destroyForcibly();
        }

        ComparableResult expected = new MappedFeed(
                        mapping,
                        List.of(pay),
                        false,
                        null,
                        Map.of(),
                        Map.of(),
                        Map.of("old", old, "staff", staff),
                        RejectLimit.DEFAULT)
                .onOneMachine(folder);
        assertThat(Files.readString(output, StandardCharsets.ISO_8859_1))
                .isEqualTo(expected.files().get("null"));
        assertThat(Files.readString(rejects)).isEqualTo(expected.rejects());
        assertThat(log()).contains("Lost executor", expected.report()).doesNotContain("starts again", "driver alone");
    }

    private Process submit(Object... arguments) throws IOException {
        Files.writeString(SPARK_HOME.resolve("RELEASE"), "");
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(JavaModuleOptions.defaultModuleOptionArray()));
        command.addAll(List.of(
                "-XX:TieredStopAtLevel=1", "-cp", SPARK_HOME + "/jars/*", "org.apache.spark.deploy.SparkSubmit"));
        command.addAll(List.of("--master", "local-cluster[2,1,512]"));
        Stream.of(
                        "spark.executor.memory=512m",
                        "spark.ui.enabled=false",
                        "spark.master.rest.enabled=false",
                        "spark.driver.host=127.0.0.1",
                        "spark.shuffle.io.maxRetries=0",
                        "spark.executor.extraJavaOptions=-XX:TieredStopAtLevel=1 -Duser.timezone=Asia/Kathmandu -Duser.language=de")
                .forEach(setting -> command.addAll(List.of("--conf", setting)));
        command.add(Path.of("target", "datamapper-spark.jar").toString());
        Stream.of(arguments).map(String::valueOf).forEach(command::add);
        ProcessBuilder process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile());
        process.environment()
                .putAll(Map.of(
                        "SPARK_HOME",
                        SPARK_HOME.toString(),
                        "SPARK_SCALA_VERSION",
                        "2.13",
                        "SPARK_LOCAL_IP",
                        "127.0.0.1",
                        "SPARK_LOCAL_DIRS",
                        Files.createDirectory(folder.resolve("local")).toString()));
        return process.start();
    }

    private boolean hasSecondShuffleBegun() throws IOException {
        try (Stream<Path> files = Files.walk(folder.resolve("local"))) {
            return files.anyMatch(file -> file.getFileName().toString().matches("shuffle_[1-9].*\\.data"));
        } catch (UncheckedIOException goneMeanwhile) {
            return false;
        }
    }

    private String log() {
        return Assertions.contentOf(folder.resolve("log").toFile(), StandardCharsets.UTF_8);
    }
}
