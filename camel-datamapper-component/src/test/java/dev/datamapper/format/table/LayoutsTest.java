package dev.datamapper.format.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.engine.LoadOptions;
import dev.datamapper.engine.Mappings;
import dev.datamapper.tooling.Explanation;
import dev.datamapper.tooling.FieldTree;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the inputs, {@code ~} is a line break. */
class LayoutsTest {
    private static String run(String layouts, String records, String read, String input) {
        return Mappings.run(
                        "source: {records: " + records + ", layouts: {" + layouts + "}}\nsteps: [{map: {V: {from: \""
                                + read + "\"}}}]\ntarget: {format: csv, columnNames: false, separator: tab}",
                        input.replace('~', '\n'))
                .strip()
                .replace("\r\n", " ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            A: {startsWith: X, match: {T: [a, b]}, columns: [K, T, V]}, B: {startsWith: X, columns: [K, V]} | A | V | X,a,1~X,c~X,b,2 | 1 2
            A: {match: {T: a}, columns: {V: 2, T: 1}}, B: {match: {T: ''}, columns: {V: 2, T: 1}} | A | V | 😀1a~02~03a | 😀1 03
            A: {startsWith: [X, Y], columns: [K, V, W], ragged: true}                    | A   | V | X,1~Y,2,3        | 1 2
            A: {startsWith: X, columns: {K: 1, V: 4}, ragged: true}                      | A   | V + 0 | X1234~X1234~X12 | 1234 1234 12
            A: {startsWith: X, columns: [K], rest: V}                                    | A   | V | X; a ; b;;c      | a ; b;;c
            A: {startsWith: X, columns: [K], rest: V}, M: {continues: A, joinWith: ''}   | A   | V | X,a,b~c,d~X,e    | a,bc,d e
            A: {startsWith: X, columns: {K: 3}, rest: V}, M: {startsWith: +, continues: A} | A | V | X~+ab~+cd        | abcd
            A: {startsWith: X, columns: [K, I, {repeat: R, columns: [N, V]}]}            | A.R | concat($parent.I, N, V) | X,1,a,2,b,3,,~X,2~X,3,c,4 | 1a2 1b3 3c4
            A: {startsWith: X, columns: [K, T, {if: {T: a}, columns: V}, {if: {T: b}, columns: [W, V]}]} | A | V | X,a,1~X,b,0,2 | 1 2
            A: {startsWith: A}, B: {startsWith: B}, N: {startsWith: N, in: [A, B], columns: [K, V]}, Z: {startsWith: Z} | B.N | V | A~N,1~B~N,2~Z~N,3~A~N,4 | 2 3
            A: {startsWith: A}, B: {startsWith: B}, N: {startsWith: N, in: [A, B]}, O: {startsWith: O, in: N, columns: [K, V]} | B.N.O | V | A~N~O,1~B~N~O,2 | 2
            A: {startsWith: A, lineCount: V}, B: {startsWith: B, in: A}                  | A   | V | A~B~~B~A         | 3 1
            """)
    void reads(String layouts, String records, String read, String input, String expected) {
        assertThat(run(layouts, records, read, input)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            A: {startsWith: X, columns: [K, V]}, T: {startsWith: T, required: true} | the file has no line of layout T
            A: {startsWith: X, columns: [K, V, W], rest: R}                       | has 2 cells, but layout A has 3 columns
            A: {startsWith: X, match: {V: 2}, columns: [K, V]}                    | 'X' with a matching V
            A: {columns: [K, V]}                                                  | needs startsWith, match or continues
            A: {startsWith: X, match: {W: 1}, columns: [K, V]}                    | 'W' is not one of
            A: {startsWith: X, columns: [K, V], rest: V}                          | take it out of columns
            A: {startsWith: X, columns: [K, V], lineCount: V}                     | a name that no column has
            A: {startsWith: X, columns: [K, V], joinWith: ' '}                    | no effect without continues
            A: {startsWith: X, columns: [K, V]}, M: {continues: A, columns: [W]}  | no effect beside continues
            A: {startsWith: X, columns: [K, V], in: M}, M: {continues: A}         | only continues other lines
            A: {startsWith: X, columns: {K: 1, V: 2}}, M: {continues: A}          | as in rest: Text
            A: {startsWith: X, in: [B, C]}, B: {startsWith: B}, C: {startsWith: C, in: A} | inside itself
            A: {startsWith: X, columns: [K, {repeat: R, columns: [N]}, V]}        | no column can follow
            A: {startsWith: X, columns: [K, V, {if: {K: X}, columns: [V]}]}       | 'V' is given twice
            A: {startsWith: X, columns: [K, {columns: [V]}]}                      | and if or repeat
            """)
    void refuses(String layouts, String cause) {
        assertThatThrownBy(() -> run(layouts, "A", "V", "X,1")).hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            V * 2                      | sum(E.(f()))  | 6
            sum(E.V)                   | f()           | 3
            V / count($parent.E.V) * 4 | sum(E.(f()))  | 6
            """)
    void aCheckMayCallANamedExpression(String body, String total, int expected) {
        String mapping = """
                source:
                  layouts: {B: {startsWith: B, columns: [K, Total]}, E: {startsWith: E, in: B, columns: [K, V]}}
                  records: B.E
                  checks: [{each: B, that: '%s = Total'}]
                define: {f(): '%s'}
                """.formatted(total, body);

        assertThat(Mappings.run(mapping, "B," + expected + "\nE,1\nE,2")).contains("\"V\":\"2\"");
        assertThatThrownBy(() -> Mappings.run(mapping, "B,9\nE,1\nE,2"))
                .hasMessageContaining("left side is " + expected);
    }

    @Test
    void aLineCannotBeContinuedWithoutEnd() {
        assertThatThrownBy(() -> run(
                        "A: {startsWith: X, columns: {K: 1}, rest: V}, M: {continues: A}",
                        "A",
                        "V",
                        "X" + "~a".repeat(20_000)))
                .hasMessageContainingAll("with the lines that continue it", "maxColumns");
    }

    @Test
    void explainsTheTreeWithoutAnInput() throws IOException {
        FieldTree tree = Explanation.of(Mappings.file("""
                        source:
                          layouts:
                            A: {startsWith: A, columns: [K, {repeat: R, columns: [V]}], lineCount: Lines}
                            B: {startsWith: B, in: A, columns: [K]}
                            N: {startsWith: N, in: [A, B], columns: [K], rest: Text}
                            M: {continues: N}
                        """), new LoadOptions())
                .sourceDocument()
                .orElseThrow();

        assertThat(shown(tree)).isEqualTo("(A(K Lines B(K N(K Text)) N(K Text) R(V)))");
    }

    private static String shown(FieldTree tree) {
        return tree.children().isEmpty()
                ? tree.name()
                : tree.name() + "("
                        + String.join(
                                " ",
                                tree.children().stream().map(LayoutsTest::shown).toList()) + ")";
    }
}
