package dev.datamapper.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DecodingTest {
    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "GB18030"})
    void givesTheSameTextHoweverItIsAskedFor(String name) throws IOException {
        Random random = new Random(1);
        Charset charset = Charset.forName(name);
        String text = random.ints(30_000, 0, 5)
                .mapToObj(List.of("a", "plain words ", "é", "田", "😀")::get)
                .collect(Collectors.joining());
        byte[] bytes = text.getBytes(charset);
        for (Input input : List.of(Input.of(bytes), Input.of(new ByteArrayInputStream(bytes)))) {
            StringBuilder read = new StringBuilder();
            char[] buffer = new char[200];
            try (Reader reader = Decoding.open(input, charset)) {
                for (int count = 0;
                        count >= 0;
                        count = reader.read(buffer, 0, 1 + random.nextInt(random.nextBoolean() ? 3 : 200))) {
                    read.append(buffer, 0, count);
                }
            }
            assertThat(read.toString()).isEqualTo(text);
        }
    }

    @Test
    void givesAllTextBeforeACharacterThatIsCutOff() throws IOException {
        byte[] bytes = "abcé".getBytes(StandardCharsets.UTF_8);
        try (Reader reader = Decoding.open(Input.of(new ByteArrayInputStream(bytes, 0, bytes.length - 1)), null)) {
            assertThat(reader.read(new char[10])).isEqualTo(3);
            assertThatThrownBy(() -> reader.read(new char[10])).isInstanceOf(CharacterCodingException.class);
        }
    }
}
