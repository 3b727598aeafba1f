package dev.datamapper.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.conversion.Json;
import dev.datamapper.expression.FakeRun;
import dev.datamapper.problem.ValueException;
import dev.datamapper.snippet.Snippet;
import dev.datamapper.value.Struct;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptCompilerTest {
    private static Snippet compile(String code) {
        return ScriptCompiler.compile(code, Map.of(), FakeRun.SETTINGS);
    }

    private static String run(String code, Object record) {
        return Json.write(new FakeRun().evaluate(compile(code).evaluator(), record));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "==>", quoteCharacter = '~', textBlock = """
            record.height * 2 ==> 3.6
            record.HEIGHT * 5 // a comment ==> 9
            1e21 ==> 1000000000000000000000
            [record.Id, record.Code, record.Tiny, record.Nothing, record.Missing] ==> ["9007199254740993","007",0.0000001,null,null]
            String(BigInt(record.Id) + 1n) + typeof record.Missing ==> "9007199254740994undefined"
            BigInt(record.Id) * 10n ==> 90071992547409930
            const words = record.Name.split(' '); return words.map(w => w[0]).join(''); ==> "T&<"
            if (record.Zero) return 1; let x = 2; (x * 2); ==> 4
            if (record.Zero) { 'a' } else if (record.Code) { 'b' } else 'c' ==> "b"
            switch (record.Code) { case '1': 'a'; break; case '007': 'b'; break; default: 'c' } ==> "b"
            try { JSON.parse('{') } catch (e) { e.name } ==> "SyntaxError"
            twice(2); function twice(x) { return x * 2 } ==> 4
            let x = 1; `${record['Order Date']} ${parameters.Region} ${headers.camelFileName}` ==> "2026-03-01 EU in.csv"
            {a: 1} ==> {"a":1}
            ({...record.Address, n: [1, {b: true}]}) ==> {"City":"Oslo","Zip":"0150","n":[1,{"b":true}]}
            Object.assign({}, record.Address) ==> {"City":"Oslo","Zip":"0150"}
            Object.entries(record.Address) ==> [["City","Oslo"],["Zip","0150"]]
            JSON.stringify(record.Lines[1]).length + ' ' + record.hasOwnProperty('Id') + ('X' in record) ==> "19 truefalse"
            const {City, Zip} = record.Address; City + Zip ==> "Oslo0150"
            let sum = 0; for (const line of record.Lines) sum += line.Qty; sum ==> 5
            let all = []; for (let i = 0; i < 2; i++) { const line = record.Lines[i]; all.push(line.Sku) } all ==> ["A","B"]
            record.Lines.filter(l => l.Qty > 2) ==> [{"Sku":"B","Qty":3}]
            const a = 'const b'; const c = {const: 1}; a + c.const ==> "const b1"
            let all = []; for (const n of [1, 0]) { let x; if (n) x = n; all.push(x) } all ==> [1,null]
            record.Tags.sort() ==> ["a","b"]
            record.Missing?.Deeper ?? 'none' ==> "none"
            /^t(.)/i.exec(record.Name)[1] + 'I'.toLocaleLowerCase() + parameters.Since ==> "oi2026-01-02T00:00:00"
            new Date() ==> "2026-03-01T08:30:00+01:00"
            new Date(Date.now() + 1000) ==> "2026-03-01T08:30:01+01:00"
            Date().slice(0, 15) ==> "Sun Mar 01 2026"
            [new Date(0) instanceof Date, Date.UTC(1970, 0, 2), Date.parse('1970-01-01T00:00:01Z')] ==> [true,86400000,1000]
            new Date(2026, 2, 1, 8, 30) ==> "2026-03-01T08:30:00+01:00"
            [typeof java, typeof Packages, typeof XML, typeof record.getClass].join() ==> "undefined,undefined,undefined,undefined"
            try { null.x } catch (e) { typeof e.rhinoException + typeof e.javaException } ==> "undefinedundefined"
            """)
    void computes(String code, String expected) {
        assertThat(run(code, FakeRun.order())).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "==>", quoteCharacter = '~', textBlock = """
            java.lang.Math.abs(-1) ==> "java" is not defined
            record.Name * 2 ==> the script gave NaN
            1 / 0 ==> the script gave Infinity
            throw new Error('no price') ==> the script failed: Error: no price (its line 1)
            record.Name = 'x' ==> read-only
            delete record.Address.City ==> read-only
            parameters.Region = 'x' ==> read-only
            while (true) {} ==> maxScriptMillis
            for (;;) { try { while (true) {} } catch (e) {} finally { continue } } ==> maxScriptMillis
            /^(a+)+$/.test('a'.repeat(50) + '!') ==> maxScriptMillis
            ({get a() { while (true) {} }}) ==> maxScriptMillis
            function f() { return f() + 1 } f() ==> stack depth
            const a = {}; a.a = a; a ==> holds itself
            new Array(1e9) ==> maxListSize
            'x'.repeat(10001) ==> maxTextLength
            x => x ==> of the kind function
            new Date('soon') ==> an invalid Date
            """)
    void failsOnARecord(String code, String reason) {
        Snippet snippet = compile(code);
        assertThatThrownBy(() -> new FakeRun().evaluate(snippet.evaluator(), FakeRun.order()))
                .isInstanceOf(ValueException.class)
                .hasMessageContaining(reason);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "!false ? 2 : 0",
                "-1 * -2",
                "++a",
                "a + 1",
                "typeof a == 'number' && 2",
                "(2)",
                "[2][0]",
                "+`2`",
                "`ab`.length",
                "new Number(2)",
                "/x/.test('x') + 1",
                "'ab'.length",
                "(x => 2)()",
                "a\n+ 1",
                "Math\n.abs(-2)",
                "`a\n`.length",
                "a = 2",
                "2",
                "- -2",
                "!!a && 2",
                "a?.b ?? 2",
                "({a: 2}).a",
                "(function () { return 2 })()",
                "new Array(2).length",
                "(a++, a)",
                "void 0 || 2"
            })
    void givesTheLastExpressionHoweverItStarts(String expression) {
        for (String gap : List.of(";", ";\n", ";\r\n\t ", "; /* é😀\n */ ", "; // note\n\n", "; `\n${a}\n`; ")) {
            assertThat(run("let a = 1" + gap + expression + "\n", Struct.EMPTY))
                    .as(gap)
                    .isEqualTo("2");
        }
    }

    @Test
    void stopsRecursionThroughABuiltInFunction() {
        assertThatThrownBy(() -> run("function f() { return [1].map(f) } f()", Struct.EMPTY))
                .isInstanceOf(ValueException.class)
                .hasMessageMatching(".*(nested too deeply|stack depth|maxScriptMillis).*");
    }

    @Test
    void refusesInvalidCodeOnLoading() {
        assertThatThrownBy(() -> compile("let a = 1;\nlet b = ;"))
                .hasMessage("the script is not valid JavaScript: syntax error (its line 2)");
        assertThatThrownBy(() -> compile("}); (function () {")).hasMessageContaining("closes a brace");
        assertThatThrownBy(() -> compile(" ")).hasMessage("the script is empty");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "seen = typeof seen == 'undefined' ? 1 : seen + 1",
                "globalThis.seen = (globalThis.seen || 0) + 1",
                "({}).__defineGetter__('a', () => 1); [].push.call(Math, 0); Math.length",
                "Math.seen = (Math.seen || 0) + 1",
                "Object.defineProperty(Object.prototype, 'seen', {value: ({}.seen || 0) + 1, configurable: true}); [].seen",
                "Object.setPrototypeOf(Math, {seen: (Math.seen || 0) + 1}); Math.seen",
                "({})['const' + 'ructor'].defineProperty(Math, 'seen', {value: (Math.seen || 0) + 1, configurable: true}).seen"
            })
    void nothingThatItChangesOutlivesTheRun(String code) {
        Snippet snippet = compile(code);
        FakeRun first = new FakeRun();
        assertThat(first.evaluate(snippet.evaluator(), Struct.EMPTY)).hasToString("1");
        assertThat(first.evaluate(snippet.evaluator(), Struct.EMPTY)).hasToString("2");
        assertThat(new FakeRun().evaluate(snippet.evaluator(), Struct.EMPTY)).hasToString("1");
        assertThat(run("[Math.seen, [].seen]", Struct.EMPTY)).isEqualTo("[null,null]");
    }

    @Test
    void runsOnManyThreadsAtOnce() {
        Snippet snippet = compile("record.n.toFixed(1).replace(/\\./, '-') + JSON.stringify([Math.abs(-1)])");
        IntStream.range(0, 500)
                .parallel()
                .forEach(n -> assertThat(new FakeRun()
                                .evaluate(snippet.evaluator(), Struct.of(Map.of("n", BigDecimal.valueOf(n)))))
                        .isEqualTo(n + "-0[1]"));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "==>", quoteCharacter = '~', textBlock = """
            1 + 1 ==> []
            record.height * record['net weight'] ==> [[height], [net weight]]
            record.A.B.trim().length + record.C.length + record.D[0].E ==> [[A, B], [C], [D]]
            `${record.A}` + record.B?.C ==> [[A], [B, C]]
            record.A + record[record.B] ==> [[]]
            const r = record; r.A ==> [[]]
            record.A.map(record => record.B) ==> [[]]
            eval('rec' + 'ord.A') ==> [[]]
            ({record}) ==> [[]]
            """)
    void listsWhatItReads(String code, String paths) {
        assertThat(compile(code).recordPaths()).hasToString(paths);
    }

    @Test
    void listsItsParameters() {
        assertThat(compile("parameters.A + parameters['B'].trim()").parameterNames())
                .containsExactly("A", "B");
    }

    @Test
    void readsAnXmlElementAndItsAttribute() {
        assertThat(run("record.Amt === '12.50'", FakeRun.amountWithCurrency())).isEqualTo("true");
        assertThat(run("record.Amt * 2 + record.Amt['@Ccy'] + record.Amt.slice(0, 1)", FakeRun.amountWithCurrency()))
                .isEqualTo("\"25EUR1\"");
    }

    @Test
    void leavesTheRecordAsItWas() {
        Object order = FakeRun.order();
        run("record.Tags.sort().push('c')", order);
        assertThat(Json.write(order)).isEqualTo(Json.write(FakeRun.order()));
    }
}
