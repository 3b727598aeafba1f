package dev.datamapper.format.json;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.conversion.Json;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.Documents;
import dev.datamapper.format.FormatReader;
import dev.datamapper.format.Input;
import dev.datamapper.format.Selection;
import dev.datamapper.problem.SourceException;
import java.io.ByteArrayInputStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** A stream or a reader always goes through the parser, so what it gives is what an array or a string must give. */
class SmallJsonPassTest {
    private static final String SOUND = """
            {"a": [1, -0, 0.50, -12.345, 1e3, 2E-2, 123456789012345678, 99999999999999999999.5, true, false, null],
             "skipped": {"x": [[], {}, "a long text with \\"quotes\\", \\\\ and \\u00e9\\n", -0.5e+7], "é": null},
             "b": {"c": "Zoë 😀", "d": "tab\\t", "e": "N/A", "f": "", "g": "why?"}, "z": [{"c": 1}, {"C": 2}]}""";
    private static final String PIECES = "{}[]\",:\\ \t\n0019.-+eEutfna/é\u0001\u007f\uD83D";

    private final FormatReader reader = new JsonFormatReader(ReadOptions.of(null), Documents.limits(5, 1000, 25));

    @Test
    void givesTheValueOrTheErrorThatTheParserGives() {
        List<Selection> selections = List.of(
                Selection.everything(),
                Documents.select("a"),
                Documents.select("b.c", "b.e", "z.c"),
                Documents.select());
        Random random = new Random(19);
        int sound = 0;
        for (int round = 0; round < 12_000; round++) {
            String text = damaged(random);
            byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
            Selection selection = selections.get(round % selections.size());

            String parsed = outcome(Input.of(new ByteArrayInputStream(bytes)), selection);

            assertThat(outcome(Input.of(bytes), selection)).as(text).isEqualTo(parsed);
            assertThat(outcome(Input.of(text), selection))
                    .as(text)
                    .isEqualTo(outcome(Input.of(new Input.Text(() -> new StringReader(text), true)), selection));
            sound += parsed.startsWith("{") ? 1 : 0;
        }
        assertThat(sound).isBetween(2_000, 10_000);
    }

    private static String damaged(Random random) {
        StringBuilder text = new StringBuilder(SOUND);
        for (int edits = random.nextInt(3); edits > 0; edits--) {
            int at = random.nextInt(text.length());
            char piece = PIECES.charAt(random.nextInt(PIECES.length()));
            switch (random.nextInt(10)) {
                case 0 -> text.setLength(at + 1);
                case 1, 2, 3 -> text.deleteCharAt(at).append(' ');
                case 4, 5, 6 -> text.insert(at, piece);
                default -> text.setCharAt(at, piece);
            }
        }
        return text.toString();
    }

    private String outcome(Input input, Selection selection) {
        try {
            Object document = Documents.read(reader, input, selection, new Documents.Sink());
            return document == FormatReader.NO_DOCUMENT ? "none" : Json.write(document);
        } catch (SourceException e) {
            return e.getMessage();
        }
    }
}
