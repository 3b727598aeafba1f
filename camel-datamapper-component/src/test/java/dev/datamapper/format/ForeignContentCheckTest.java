package dev.datamapper.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.engine.Mappings;
import dev.datamapper.engine.Request;
import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ForeignContentCheckTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            1f8b08000000000000034b, gzip
            85010c03a1b2c3d4e5f607, PGP
            845e03a1b2c3d4e5f60708, PGP
            c1c04c03a1b2c3d4e5f607, PGP
            8c0d04090302a1b2c3d4e5, PGP
            d0cf11e0a1b11ae1000000, .xls
            255044462d312e370a25e2, PDF
            """)
    void namesWhatTheBytesAreUnderAnyName(String start, String kind) {
        byte[] bytes = HexFormat.of().parseHex(start);
        for (String name : List.of("a.csv", "a.json", "a.jsonl", "a.xml", "a.xlsx", "a.bin")) {
            assertFails(Input.of(bytes).named(name), kind);
            assertFails(Input.of(new ByteArrayInputStream(bytes)).named(name), kind);
        }
    }

    @Test
    void namesTextThatIsSomethingElse() {
        assertFails(Input.of("-----BEGIN PGP MESSAGE-----\n\nhQEMA\n"), "decrypt it first");
        assertFails(Input.of("PK\3\4....").named("a.csv"), "unzip it first");
        assertFails(Input.of("{\"a\":1}\n{\"a\":2}\n").named("a.json"), "source.format: jsonl");
        assertFails(Input.of("Id,Name\n1,Ann").named("a.xls"), "source.format: csv");
    }

    @Test
    void readsTextThatMerelyStartsAlike() {
        assertThat(Mappings.run("steps: []", "PK,BZh\n1,2")).isEqualTo("[{\"PK\":\"1\",\"BZh\":\"2\"}]");
        Input mainframe = Input.of("ABCD\nEFGH".getBytes(Charset.forName("IBM037")));
        assertThat(Mappings.run(Mappings.load("source: {encoding: IBM037}"), new Request(mainframe)))
                .isEqualTo("[{\"ABCD\":\"EFGH\"}]");
    }

    private static void assertFails(Input input, String message) {
        assertThatThrownBy(() -> Mappings.run(Mappings.load("steps: []"), new Request(input)))
                .as(input.fileName())
                .hasMessageContaining(message);
    }
}
