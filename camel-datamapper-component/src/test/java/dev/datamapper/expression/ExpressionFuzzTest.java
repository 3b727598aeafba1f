package dev.datamapper.expression;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.datamapper.expression.function.FunctionDocumentation;
import dev.datamapper.expression.function.Functions;
import dev.datamapper.expression.syntax.SyntaxException;
import dev.datamapper.problem.MappingException;
import dev.datamapper.problem.ValueException;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Replays its saved inputs in a normal build. With {@code JAZZER_FUZZ=1} in the environment it looks for new ones. */
class ExpressionFuzzTest {
    private static final Object RECORD = FakeRun.order();

    static Stream<byte[]> seeds() {
        return Stream.concat(
                        ExpressionReferenceTest.examples().map(FunctionDocumentation.Example::expression),
                        Stream.of(
                                "sum(Lines[Qty > 0 and not Sku in ('A', Tags)].(Qty * $parent.height % -2e1))",
                                "`Order Date` || Address.City || Lines[-1].Sku || wd:Name.@wd:type || Name.#text",
                                "$$Since >= $headers.x or $variables.y is not null or $document.A <> $record.Id / $position",
                                "date('1', 'ppdM')",
                                "count(distinct Lines.Parts.Sku) + count(*) + lookup('a', $this).B"))
                .map(text -> text.getBytes(StandardCharsets.UTF_8));
    }

    /** Without Jazzer, whose agent would stay in the JVM and instrument all later tests. */
    @ParameterizedTest
    @MethodSource("seeds")
    void replaysSavedInputs(byte[] data) {
        givesOnlyOurOwnErrors(data);
    }

    @EnabledIfEnvironmentVariable(named = "JAZZER_FUZZ", matches = "1")
    @MethodSource("seeds")
    @FuzzTest(maxDuration = "10m")
    void givesOnlyOurOwnErrors(byte[] data) {
        String text = new String(data, StandardCharsets.UTF_8);
        try {
            assertThat(Expressions.evaluate(text, Functions.builtIn(), RECORD)).isNotEmpty();
        } catch (SyntaxException e) {
            assertThat(e.offset()).isBetween(0, text.length());
        } catch (MappingException e) {
            assertThat(e.problems()).allMatch(problem -> problem.position().column() <= text.length() + 1);
        } catch (ValueException e) {
            assertThat(e.reason()).isNotBlank();
        }
    }
}
