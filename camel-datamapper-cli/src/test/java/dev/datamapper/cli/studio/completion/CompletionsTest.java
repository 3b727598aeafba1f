package dev.datamapper.cli.studio.completion;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompletionsTest {
    /** A slash is a line break, and the caret is the cursor. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            ta^                                               | target     | false
            target: {format: ^}                               | xlsx       | false
            target: {format: csv, sep^                        | separator  | false
            target:/  fo^rmat: csv                            | format     | false
            steps:/  - map:/      A:/        ty^/   broken: [ | type       | false
            steps:/  - join: ^/inputs: {rates: {from: $body}} | rates      | false
            parameters: {Top: 1}/steps:/  - filter: A > ^     | $$Top      | true
            steps: [{sort: [A, ^]}]                           |            | true
            steps:/  - map:/      A: "upper(^)"               |            | true
            steps:/  - map:/      A: {value: E^}              |            | false
            steps:/  - map:/      Na^                         |            | false
            steps:/  - filter: A # and ^                      |            | false
            name: to^                                         |            | false
            """)
    void offersWhatTheLanguageAllowsThere(String lines, String offer, boolean expression) {
        String before = lines.substring(0, lines.indexOf('^'));
        Completions found = Completions.at(
                lines.replace('/', '\n').replace("^", ""),
                (int) before.chars().filter(c -> c == '/').count(),
                before.length() - before.lastIndexOf('/') - 1);

        List<String> captions =
                found.offers().stream().map(Completions.Offer::caption).toList();
        assertThat(offer == null ? captions.isEmpty() : captions.contains(offer))
                .as(captions.toString())
                .isTrue();
        assertThat(found.expression()).isEqualTo(expression);
    }

    @Test
    void findsAScalarAroundEveryCursor() {
        List<String> lines = List.of(
                "steps:", "  - map: {A: 'it''s', \"B\\\"\": [f(1, 2), {x: ]}} # c", "  - - : ", "'open", "a:b, }", "");
        for (int line = 0; line < lines.size(); line++) {
            for (int column = 0; column <= lines.get(line).length(); column++) {
                TypedScalar scalar =
                        Completions.at(String.join("\n", lines), line, column).scalar();
                if (scalar != null) {
                    assertThat(column).isBetween(scalar.start(), scalar.end());
                }
            }
        }
    }
}
