package dev.datamapper.expression;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.expression.compiler.FunctionCatalog;
import dev.datamapper.expression.function.FunctionDocumentation;
import dev.datamapper.expression.function.Functions;
import dev.datamapper.value.Struct;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Keeps docs/expressions.md true. With {@code -DrewriteDocs} it writes the page's function tables anew. */
class ExpressionReferenceTest {
    private static final Path PAGE = Path.of("..", "docs", "expressions.md");
    private static final String START = "-DrewriteDocs -->\n";
    private static final String END = "<!-- End of the generated part. -->";

    static Stream<FunctionDocumentation.Example> examples() {
        return FunctionCatalog.entries(Functions.builtIn()).stream()
                .flatMap(entry -> entry.documentation().examples().stream());
    }

    @ParameterizedTest
    @MethodSource("examples")
    void anExampleGivesWhatItSays(FunctionDocumentation.Example example) {
        String result = Expressions.evaluate(example.expression(), Functions.builtIn(), Struct.EMPTY);
        if (example.result() == null) {
            assertThat(result).isNotEqualTo("null");
        } else {
            assertThat(result).isEqualTo(example.result());
        }
    }

    @Test
    void everyFunctionHasAnExampleThatCallsIt() {
        assertThat(Functions.builtIn().all())
                .allSatisfy(function -> assertThat(function.documentation().examples())
                        .anyMatch(example ->
                                example.expression().contains(function.names().get(0) + "(")));
    }

    @Test
    void thePageListsWhatTheCodeHas() throws IOException {
        String page = Files.readString(PAGE);
        String current =
                page.substring(0, page.indexOf(START) + START.length()) + tables() + page.substring(page.indexOf(END));
        if (System.getProperty("rewriteDocs") != null) {
            Files.writeString(PAGE, current);
        }
        assertThat(Files.readString(PAGE))
                .as("run this test with -DrewriteDocs")
                .isEqualTo(current);
    }

    private static String tables() {
        Map<String, StringBuilder> tables = new LinkedHashMap<>();
        for (FunctionCatalog.Entry entry : FunctionCatalog.entries(Functions.builtIn())) {
            tables.computeIfAbsent(
                            entry.documentation().family(),
                            family -> new StringBuilder(
                                    "\n### " + family + "\n\n| Function | Gives | Example |\n|---|---|---|\n"))
                    .append(row(entry));
        }
        return String.join("", tables.values()) + "\n";
    }

    private static String row(FunctionCatalog.Entry entry) {
        FunctionDocumentation documentation = entry.documentation();
        String aliases = entry.names().stream()
                .skip(1)
                .map(name -> ", also `" + name + "`")
                .collect(Collectors.joining());
        String examples = documentation.examples().stream()
                .filter(example -> example.result() != null)
                .map(example -> "`" + example.expression() + "` → `" + example.result() + "`")
                .collect(Collectors.joining("<br>"));
        return Stream.of("`" + documentation.signature() + "`" + aliases, documentation.description(), examples)
                .map(cell -> cell.replace("|", "\\|"))
                .collect(Collectors.joining(" | ", "| ", " |\n"));
    }
}
