package dev.datamapper.examples.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SparkExampleIT {

    @Test
    void theExchangeWaitsForTheJobAndFailsWithIt(@TempDir Path temporary) throws Exception {
        Path folder = Files.createDirectory(temporary.resolve("with a space"));
        ByteArrayOutputStream shown = new ByteArrayOutputStream();

        SparkExample.run(folder, new PrintStream(shown, true, UTF_8));

        assertThat(shown.toString(UTF_8))
                .contains("1 group: 300000 in, 60000 out", "E59999,8999.95,5", "exit code 1", "line 150002");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("pay.csv", "totals.csv", "bad-pay.csv");
    }
}
