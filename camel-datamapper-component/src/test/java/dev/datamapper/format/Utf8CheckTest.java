package dev.datamapper.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.Mappings;
import dev.datamapper.engine.Request;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class Utf8CheckTest {
    private static byte[] around(String before, String hex, String after) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.writeBytes(before.getBytes(StandardCharsets.UTF_8));
        bytes.writeBytes(HexFormat.of().parseHex(hex));
        bytes.writeBytes(after.getBytes(StandardCharsets.UTF_8));
        return bytes.toByteArray();
    }

    @ParameterizedTest
    @ValueSource(strings = {"C0AF", "C1BF", "E080AF", "F08080AF", "EDA080EDB080", "F4908080", "F8", "80", "E9"})
    void refusesBytesThatAreNotUtf8EvenWhereNothingReadsThem(String hex, @TempDir Path folder) throws IOException {
        Mapping mapping = Mappings.load("steps: [{map: {A: a}}]");
        String filler = "ü€😀".repeat(9000);
        for (byte[] bytes : List.of(
                around("{\"a\":\"" + filler + "\",\n\n\"b\":\"", hex, "\"\n}"),
                around("<r><a>" + filler + "</a>\n\n<b>", hex, "</b>\n</r>"))) {
            for (Input input : List.of(Input.of(bytes), Input.of(Files.write(folder.resolve("feed"), bytes)))) {
                assertThatThrownBy(() -> Mappings.run(mapping, new Request(input)))
                        .hasMessageContainingAll("line 3", "source.encoding");
            }
        }
    }

    @Test
    void agreesWithTheJdk() {
        byte[] edges = HexFormat.of().parseHex("417F808F909FA0BFC1C2DFE0E1EDEFF0F1F4F5");
        Random random = new Random(1);
        for (int i = 0; i < 100_000; i++) {
            byte[] bytes = new byte[80];
            int at = random.nextInt(70);
            for (int length = random.nextInt(5); length > 0; length--) {
                bytes[at++] = edges[random.nextInt(edges.length)];
            }
            byte[] again = new String(bytes, StandardCharsets.UTF_8).getBytes(StandardCharsets.UTF_8);
            assertThat(Utf8Check.passes(bytes)).isEqualTo(Arrays.equals(bytes, again));
        }
    }
}
