package dev.datamapper.expression.function;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.problem.Limits;
import dev.datamapper.problem.ValueException;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RegexTest {
    private static final List<String> PARTS = List.of(
            "a", "b", ".", "$", "^", "\\s", "\\S", "\\b", "\\B", "\\w", "\\W", "\\d", "[^a]", "[a\\s]", "[$.]", "a*",
            ".+", ".*?", "(a|b)", "|", "(?m)", "(?s)", "(?i)", "\\z", "\\Q.\\E", "\\pL", "é", "\\n");
    private static final List<String> CHARACTERS =
            List.of("a", "b", "A", "1", " ", ".", "\n", "\r", "\u000B", "\u0085", "\u2028", "é", "_");

    private static String pick(List<String> from, int count, Random random) {
        return random.ints(count, 0, from.size()).mapToObj(from::get).collect(Collectors.joining());
    }

    private static String replace(String text, String regex, String replacement) {
        Regex compiled = new Regex(regex);
        return compiled.replace(text, compiled.replacement(replacement), Limits.DEFAULT);
    }

    @Test
    void findsWhatJavaFinds() {
        Random random = new Random(1);
        for (int i = 0; i < 3000; i++) {
            String source = pick(PARTS, 1 + random.nextInt(4), random);
            Regex regex = new Regex(source);
            Pattern java = Pattern.compile(source);
            for (int j = 0; j < 10; j++) {
                String text = pick(CHARACTERS, random.nextInt(5), random);
                List<Object> expected =
                        List.of(java.matcher(text).matches(), java.matcher(text).replaceAll("<$0>"));
                assertThat(List.<Object>of(
                                regex.matches(text), regex.replace(text, regex.replacement("<$0>"), Limits.DEFAULT)))
                        .as("%s on %s", source, text.chars().boxed().toList())
                        .isEqualTo(expected);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"[a-z&&[^aeiou]]", "[a-z&&b]", "[a-c[x-z]]", "[[:alpha:]]", "\\v", "(?U)a+", "(a)\\11", "\\0101"
            })
    void refusesSyntaxThatMeansSomethingElseInJava(String regex) {
        assertThatThrownBy(() -> new Regex(regex)).hasMessageContaining("differently");
    }

    @ParameterizedTest
    @ValueSource(strings = {"[&\\[]&&.", "[[&]+", "\\Q[&&[\\E", "(?P<n>[\\[&]+)"})
    void takesWhatOnlyLooksLikeIt(String regex) {
        assertThat(new Regex(regex).matches("[&&[")).isTrue();
    }

    @Test
    void countsGroupsInAReplacementAsJavaDoes() {
        assertThat(replace("abcdefghij", "(.)".repeat(10), "$10$11$1")).isEqualTo("ja1a");
        assertThat(replace("a", "(.)", "$10\\.\\\\")).isEqualTo("a0.\\");
        assertThatThrownBy(() -> replace("a", "(.)", "\\1")).hasMessageContaining("write $1");
    }

    @Test
    void boundsTheWorkOfJavasEngine() {
        assertThatThrownBy(() -> new Regex("(.*a){20}b").matches("a".repeat(60) + "\r"))
                .isInstanceOf(ValueException.class)
                .hasMessageContaining("too much work");
    }
}
