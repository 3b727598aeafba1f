package dev.datamapper.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.format.Input;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.spill.MemoryBudget;
import dev.datamapper.spill.OpenFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs in a JVM whose files cannot grow past a limit, which fails a write as a full disk does. */
@EnabledOnOs(OS.LINUX)
class FullDiskTest {
    @Test
    void givesAClearErrorAndLeavesNoFileOrHandle(@TempDir Path spill) throws Exception {
        Process child = new ProcessBuilder(
                        "sh",
                        "-c",
                        "ulimit -f 100 && exec \"$@\"",
                        "sh",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        FullDiskTest.class.getName(),
                        spill.toString())
                .redirectErrorStream(true)
                .start();

        List<String> lines = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                .lines()
                .toList();

        assertThat(lines)
                .hasSize(3)
                .allSatisfy(line -> assertThat(line)
                        .contains(spill.toString(), "spillDirectory")
                        .endsWith("; open files: 0"));
        assertThat(child.waitFor()).isZero();
        assertThat(spill).isEmptyDirectory();
    }

    public static void main(String[] arguments) throws IOException {
        Path spill = Path.of(arguments[0]);
        String rows =
                IntStream.range(0, 50_000).mapToObj(Integer::toString).collect(Collectors.joining("\n", "V\n", "\n"));
        for (String yaml : List.of("", "steps: [{sort: V}]", "steps: [{group: {V: V}}]")) {
            try {
                Mappings.run(
                        Mapping.load(
                                Mappings.file(yaml),
                                new LoadOptions()
                                        .memoryBudget(new MemoryBudget(1))
                                        .spillDirectory(spill)),
                        new Request(Input.of(rows)));
            } catch (DataMapperException e) {
                System.out.println(e.getMessage() + "; open files: " + OpenFiles.under(spill));
            }
        }
    }
}
