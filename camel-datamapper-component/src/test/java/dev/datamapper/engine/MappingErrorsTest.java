package dev.datamapper.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.datamapper.problem.MappingException;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class MappingErrorsTest {
    @Test
    void reportsEveryFaultAtOnceWithItsLineAndACaret() {
        assertThatThrownBy(() -> Mappings.load("""
                sorce: {format: csv}
                steps:
                  - map:
                      Name: "uper(Name) || 'x'"
                      Town: {from: City, requird: true}
                  - filter: >
                      Name = 'A' and
                      Twon = $$Place
                """))
                .isInstanceOf(MappingException.class)
                .hasMessage("""
                mapping.yaml:1:1: unknown key 'sorce' in a mapping; did you mean 'source'?
                    sorce: {format: csv}
                    ^
                mapping.yaml:4:14: unknown function 'uper'; did you mean 'upper'?
                          Name: "uper(Name) || 'x'"
                                 ^
                mapping.yaml:5:26: unknown key 'requird' in the field 'Town'; did you mean 'required'?
                          Town: {from: City, requird: true}
                                             ^
                mapping.yaml:8:7: the earlier steps give no field 'Twon' here; did you mean 'Town'?
                          Twon = $$Place
                          ^
                mapping.yaml:8:14: the parameter $$Place is not declared under parameters
                          Twon = $$Place
                                 ^""");
    }

    static Stream<Arguments> fields() {
        return Stream.of(
                arguments("A: 'active'", "could be a field or text: write A: {from: active} or A: {value: active}"),
                arguments("A: order-id", "order-id could be one name or a subtraction"),
                arguments("A: upper($headers.Content-Type)", "`Content-Type`"),
                arguments("A: N/A", "N/A could be arithmetic or not"),
                arguments("A: 2026-01-01", "2026-01-01 could be arithmetic or not"),
                arguments("A: 007", "007 could be arithmetic or not"),
                arguments("A: @id", "must itself be in quotes"),
                arguments("A: `Order Date`", "must itself be in quotes"),
                arguments("A: 'SO-' || Id", "must itself be in quotes"),
                arguments("A: {from: round(x, 2)}", "a comma inside { } or [ ] splits the expression 'round(x'"),
                arguments("A: {from: Lines[0]}", "an expression with brackets or commas needs quotes"),
                arguments(
                        "A: {template: {{record.x}}}",
                        "a template, as anything that starts with { or [, must be in quotes"),
                arguments("A: Order Date", "a name with spaces needs backticks"),
                arguments("A: a == b", "compare with a single ="),
                arguments("A: a = \"b\"", "text stands in single quotes"),
                arguments("A: a +", "expected a value but found the end"),
                arguments("A: left(a)", "left takes 2 arguments, not 1: left(s, n)"),
                arguments("A: count()", "count() counts a group's records"),
                arguments("A: upper(distinct a)", "only an aggregate takes 'distinct'"),
                arguments("A: lookup('x', a)", "unknown lookup 'x'"),
                arguments("A: SetVariable($$P, 1)", "allowed only as a call of its own in an update step"),
                arguments("A: $postion", "did you mean '$position'?"),
                arguments("A: wd:Name", "the prefix of wd:Name is not declared"),
                arguments("A: a[1.5]", "a position in brackets is a whole number"),
                arguments("A: 1e9999", "maxDigits"),
                arguments("A: " + "(".repeat(300) + "1" + ")".repeat(300), "maxDepth"),
                arguments("A:", "a value is missing"),
                arguments("A: {from: a, value: b}", "a field has one origin, but this has from and value"),
                arguments("A: {type: date}", "needs an origin"),
                arguments("A: {City: City}", "an object's fields stand under fields:"),
                arguments("A: {from: a, type: decimel}", "did you mean 'decimal'?"),
                arguments("A: {from: a, type: integer, parse: yyyy}", "needs type: date or datetime"),
                arguments("A: {from: a, format: yyyy-mm-dd}", "mm"),
                arguments("A: {from: a, pad: '0'}", "pad needs a width"),
                arguments("A: {from: a, total: true}", "total applies only to the fields of a group"),
                arguments("A: {rows: {B: b}}", "origins only for the fields of a group"),
                arguments("A: a\n      A: b", "'A' is given twice"),
                arguments("A: a\n      A.B: b", "two values are given for the name 'A'"),
                arguments("A..B: a", "is not a name"));
    }

    @ParameterizedTest
    @MethodSource("fields")
    void namesTheFaultInAField(String field, String message) {
        refuses("steps:\n  - map:\n      " + field + "\n", message);
    }

    static Stream<Arguments> mappings() {
        return Stream.of(
                arguments("steps: [{fliter: a}]", "did you mean 'filter'?"),
                arguments("steps: [{filter: a, limit: 1}]", "a step has one verb"),
                arguments("steps: [{limit: -1}]", "expected a whole number from 0"),
                arguments("steps: [{flatten: 'a[b]'}]", "needs as:"),
                arguments("steps: [{drop: A}, {filter: A}]", "the earlier steps give no field 'A'"),
                arguments("steps: [{set: {Total: a}}, {filter: total}]", "did you mean 'Total'?"),
                arguments("steps: [{map: {A.B: a}}, {filter: A.C}]", "no field 'C' here; there are: B"),
                arguments("steps: [{update: upper(a)}]", "update takes calls of SetVariable"),
                arguments("steps: [{use: gone.yaml}]", "there is no file gone.yaml"),
                arguments(
                        "define: {a(): b(), b(): a()}\nsteps: [{filter: a()}]",
                        "the definitions form a cycle: a -> b -> a"),
                arguments("define: {a(): b(), b(): a()}", "the definitions form a cycle"),
                arguments("define: {a(): uper(x)}", "unknown function 'uper'"),
                arguments("define: {upper(x): x}", "there is a function called upper already"),
                arguments("parameters: {P: {default: x, type: integer}}", "the parameter $$P: 'x' is not a number"),
                arguments("parameters: {P: {from: Id}}", "there is no record here to read Id from"),
                arguments("lookups: {t: {resource: gone.csv, key: Id}}", "there is no file gone.csv"),
                arguments("lookups: {t: {from: $variables.t}}", "needs a key"),
                arguments("source: {format: json, separator: ';'}", "separator does not apply to the format json"),
                arguments("source: {format: fixed}", "needs columns with widths"),
                arguments("source: {encoding: latin-9000}", "unknown encoding"),
                arguments("source: {locale: german}", "unknown locale"),
                arguments("source: {records: 'a[0]'}", "a path of names that may end in a filter"),
                arguments("source: {checks: [Amount = 1]}", "Amount is read outside an aggregate"),
                arguments("target: {format: csv, trailer: {A: Amount}}", "Amount is read outside an aggregate"),
                arguments("zone: Europe/Olso", "did you mean 'Europe/Oslo'?"),
                arguments("name: a\n---\nname: b", "holds one YAML document"),
                arguments("name: " + "[".repeat(5_000), "maxDepth"),
                arguments(aliasBomb(), "maxMappingSize"));
    }

    @ParameterizedTest
    @MethodSource("mappings")
    void refuses(String yaml, String message) {
        assertThatThrownBy(() -> Mappings.load(yaml))
                .isInstanceOf(MappingException.class)
                .hasMessageContaining(message);
    }

    private static String aliasBomb() {
        return IntStream.range(1, 40)
                .mapToObj(i -> "a%d: &a%d [*a%d, *a%d]\n".formatted(i, i, i - 1, i - 1))
                .collect(Collectors.joining("", "a0: &a0 x\n", ""));
    }

    @Test
    void refusesAParameterThatTheMappingDoesNotDeclare() {
        assertThatThrownBy(() -> Mapping.load(
                        Mappings.file("parameters: {Region: EU}"),
                        new LoadOptions().parameters(Map.of("Regoin", "US"))))
                .hasMessageContaining(
                        "'Regoin' is set from outside, but not declared under parameters; did you mean 'Region'?");
    }

    @Test
    void takesLongChainsAndAnEmptyFile() {
        assertThat(Mappings.run("steps: [{map: {A: " + "a + ".repeat(5_000) + "a}}]", "{\"a\": 1}"))
                .isEqualTo("{\"A\":5001}");
        assertThat(Mappings.run("", "[1]")).isEqualTo("[1]");
    }
}
