package dev.datamapper.expression.function;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.expression.Expressions;
import dev.datamapper.expression.FakeRun;
import dev.datamapper.expression.compiler.FunctionCatalog;
import dev.datamapper.problem.MappingException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.Struct;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MappingFunctionTest {
    private record Own(String name, int minArguments, Function<List<Object>, Object> body) implements MappingFunction {
        @Override
        public Object apply(List<Object> arguments) {
            return body.apply(arguments);
        }
    }

    public static final class Initials implements MappingFunction {
        @Override
        public String name() {
            return "initials";
        }

        @Override
        public int minArguments() {
            return 1;
        }

        @Override
        public Object apply(List<Object> arguments) {
            return arguments.get(0) instanceof String name ? name.replaceAll("(\\S)\\S*\\s*", "$1") : null;
        }
    }

    private static String call(String expression, Function<List<Object>, Object> body) {
        return Expressions.evaluate(
                expression, Functions.builtIn().with(List.of(new Own("my_own", 1, body))), FakeRun.order());
    }

    @Test
    void takesAndGivesPlainJavaValues() {
        assertThat(call("myOwn(Address)", arguments -> ((Map<?, ?>) arguments.get(0)).get("City")))
                .isEqualTo("\"Oslo\"");
        assertThat(call("my_own(format(1, '0.0'))", arguments -> arguments.get(0) instanceof String))
                .isEqualTo("true");
        assertThat(call("my_own(null)", arguments -> Map.of("a", Arrays.asList(1L, 0.1, 1e3f, Instant.EPOCH, null))))
                .isEqualTo("{\"a\":[1,0.1,1000.0,\"1970-01-01T00:00:00Z\",null]}");
    }

    @Test
    void itsFaultsAreRecordErrorsThatNameIt() {
        assertThatThrownBy(() -> call("my_own(1)", arguments -> {
                    throw new IllegalStateException("no rate");
                }))
                .isInstanceOf(ValueException.class)
                .hasMessage("the function my_own failed: no rate");
        assertThatThrownBy(() -> call("my_own(1)", arguments -> Double.NaN))
                .hasMessage("the function my_own failed: it returned NaN, which is not a number");
        assertThatThrownBy(() -> call("my_own(1)", arguments -> new Object())).hasMessageContaining("java.lang.Object");
    }

    @Test
    void itsArgumentsAreCountedOnLoading() {
        assertThatThrownBy(() -> call("my_own(1, 2)", arguments -> 1))
                .isInstanceOf(MappingException.class)
                .hasMessageContaining("my_own takes 1 argument, not 2: my_own(a)");
    }

    @Test
    void itReplacesAFunctionWhoseNameIsCommon() {
        Functions functions = Functions.builtIn().with(List.of(new Own("mask", 1, arguments -> "own")));

        assertThat(Expressions.evaluate("mask('123456')", functions, Struct.EMPTY))
                .isEqualTo("\"own\"");
        assertThat(FunctionCatalog.takenNames(functions)).contains("mask").doesNotContain("power");
    }

    @Test
    void itCannotTakeAnotherFunctionsName() {
        List<String> taken = new ArrayList<>(FunctionCatalog.names(Functions.builtIn()));
        taken.removeIf(Functions.builtIn()::givesWay);
        for (String name : taken) {
            assertThatThrownBy(() -> Functions.builtIn()
                            .with(List.of(new Own(name.toUpperCase(Locale.ROOT), 1, arguments -> 1))))
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessageContaining("there is already a function named");
        }
        assertThatThrownBy(() -> Functions.builtIn().with(List.of(new Own("my-own", 1, arguments -> 1))))
                .hasMessageContaining("needs a name of letters, digits and underscores");
    }

    @Test
    void isFoundAsAService(@TempDir Path folder) throws IOException {
        Path services = Files.createDirectories(folder.resolve("META-INF/services"));
        Files.writeString(services.resolve(MappingFunction.class.getName()), Initials.class.getName());
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
            Functions functions = Functions.builtIn().with(MappingFunction.discover(loader));
            assertThat(Expressions.evaluate("initials('Ada King')", functions, Struct.EMPTY))
                    .isEqualTo("\"AK\"");
        }
    }
}
