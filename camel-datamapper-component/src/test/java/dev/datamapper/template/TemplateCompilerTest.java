package dev.datamapper.template;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.expression.FakeRun;
import dev.datamapper.expression.function.Functions;
import dev.datamapper.problem.ValueException;
import dev.datamapper.snippet.Snippet;
import dev.datamapper.value.Spelling;
import dev.datamapper.value.Struct;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TemplateCompilerTest {
    private static Snippet compile(String text) {
        return TemplateCompiler.compile(text, Functions.builtIn(), Map.of(), FakeRun.SETTINGS);
    }

    private static Object render(String text, Object record) {
        return new FakeRun().evaluate(compile(text).evaluator(), record);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '~', textBlock = """
            {{record.Name}} = {{{record.name}}} => Tom & <Jerry> = Tom & <Jerry>
            {{record.Id}} {{record.height}} {{record.Tiny}} => 9007199254740993 1.80 0.00000010
            [{{record.Nothing}}{{record.Missing.Deeper}}] => []
            {{record.[Order Date]}} {{record.Address.City}} => 2026-03-01 Oslo
            {{parameters.Region}} {{parameters.Since}} {{headers.camelfilename}} => EU 2026-01-02T00:00:00 in.csv
            {{record.Evil}} => {{record.Id}}
            [{{record.Name.toUpperCase}}{{record.Name.class}}{{record.Name.bytes}}{{record.Lines.size}}] => []
            {{UPPER (left record.Name 3)}} {{round record.height 1}} {{round 2.5}} => TOM 1.8 3
            {{format record.[Order Date] 'd MMM yyyy'}} => 1 Mar 2026
            {{year (today)}} {{format (now) "HH:mm"}} {{today}} => 2026 08:30 2026-03-01
            {{coalesce null record.Nothing record.Missing 'none'}} => none
            {{if (is_null record.Nothing) 'a' 'b'}} => a
            {{#if record.Zero}}a{{else if record.Code}}b{{else}}c{{/if}} => b
            {{#unless record.Nothing}}a{{/unless}}{{^record.Missing}}b{{/record.Missing}} => ab
            {{#starts_with record.Name 'Tom'}}{{record.Code}}{{else}}no{{/starts_with}} => 007
            {{#each record.Lines}}{{@index}}{{Sku}}{{#unless @last}},{{/unless}}{{/each}} => 0A,1B
            {{#each record.Lines}}{{record.Code}}{{../record.Code}}{{@root.record.Code}};{{/each}} => 007007007;007007007;
            {{#each record.Lines}}[{{date}}]{{/each}} => [x][]
            {{#each record.Lines}}{{#each Parts}}[{{Sku}}]{{/each}}{{/each}} => [p][]
            {{#each record.Lines as |line|}}{{#each Parts}}{{line.Sku}}{{/each}}{{/each}} => AA
            {{#each record.Address}}{{@key}}={{this}};{{/each}} => City=Oslo;Zip=0150;
            {{#each record.Address}}{{this}};{{/each}} => Oslo;0150;
            {{#each record.Address}}{{City}};{{/each}} => Oslo;
            {{#each record.Code}}{{this}};{{/each}}{{#each record.Nothing}}a{{else}}b{{/each}} => 007;b
            {{#each (split record.Name ' ')}}[{{lower this}}]{{/each}} => [tom][&][<jerry>]
            {{#with record.Address as |a|}}{{Zip}} {{a.City}}{{/with}} => 0150 Oslo
            {{#record.Lines}}{{Qty}}{{/record.Lines}}{{#record.Address}}{{City}}{{/record.Address}} => 23Oslo
            {{record.Lines.length}} {{record.Lines.[1].Sku}}{{record.Lines.[5].Sku}} {{record.Address.[0].City}} => 2 B Oslo
            {{sum record.Lines.Qty}} {{count record.Lines}} {{join record.Tags '+'}} {{count record.Missing}} => 5 2 b+a 0
            {{lookup record.Address 'City'}} {{lookup record.Tags 1}} => Oslo a
            """)
    void renders(String template, String expected) {
        assertThat(render(template, FakeRun.order())).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '~', textBlock = """
            {{record.Name => the template is not valid Handlebars
            {{#if record.A}}x{{/each}} => found: 'each', expected: 'if'
            {{uper record.Name}} => 'uper'
            {{#each record.A}}{{#loop B}}x{{/loop}}{{/each}} => 'loop'
            {{#if record.A}}{{else}}{{upper record.A record.B}}{{/if}} => upper takes 1 argument, not 2
            {{upper (left record.A)}} => left takes 2 arguments, not 1
            {{#if}}x{{/if}} => if takes 1 argument, not 0
            {{round record.A decimals=2}} => round takes no named arguments
            {{format record.A 'yyyy-mm-dd'}} => mm is the minute
            {{Name}} => did you mean 'record.Name'?
            {{recrod.Name}} => did you mean 'record'?
            {{#if record.A}}{{> other}}{{/if}} => a template cannot use partials
            {{> (lower record.A)}} => a template cannot use partials
            {{#> other}}x{{/other}} => a template cannot use partials
            {{#*inline "a"}}x{{/inline}} => inline partials
            {{i18n "greeting"}} => 'i18n'
            {{embedded "other"}} => 'embedded'
            {{precompile "other"}} => 'precompile'
            """)
    void refusesOnLoading(String template, String reason) {
        assertThatThrownBy(() -> compile(template))
                .isInstanceOf(ValueException.class)
                .hasMessageContaining(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '~', textBlock = """
            {{round record.Name}} => 'Tom & <Jerry>' is not a number
            {{record.Lines.Sku}} => found 2 values
            {{record.Address}} => an object is not text
            {{headers}} => as in headers.name
            {{#each (range 9000)}}abc{{/each}} => maxTextLength
            """)
    void failsOnARecord(String template, String reason) {
        Snippet snippet = compile(template);
        assertThatThrownBy(() -> new FakeRun().evaluate(snippet.evaluator(), FakeRun.order()))
                .isInstanceOf(ValueException.class)
                .hasMessageContaining(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '~', textBlock = """
            plain text => []
            {{record.A.B}} {{upper (trim record.[C d])}} => [[A, B], [C d]]
            {{#if record.A}}{{record.B}}{{else}}{{record.C}}{{/if}} => [[A], [B], [C]]
            {{#each record.A}}{{B}}{{record.C}}{{../record.D}}{{@root.record.E}}{{/each}} => [[A], [C], [D], [E]]
            {{#record.A}}{{B}}{{/record.A}}{{^record.C}}{{record.D}}{{/record.C}} => [[A], [C], [D]]
            {{record.A.[0].B}} {{record.C.length}} {{record.D.@Ccy}} => [[A], [C], [D, @Ccy]]
            {{record.A}} {{lookup record 'B'}} => [[]]
            {{#with this}}{{record.A}}{{/with}} => [[]]
            """)
    void listsWhatItReads(String template, String paths) {
        assertThat(compile(template).recordPaths()).hasToString(paths);
    }

    @Test
    void listsItsParameters() {
        assertThat(compile("{{parameters.A}}{{#if parameters.B.C}}{{headers.D}}{{/if}}")
                        .parameterNames())
                .containsExactly("A", "B");
    }

    @Test
    void readsAnXmlElementAndItsAttribute() {
        assertThat(render("{{record.Amt}} {{record.Amt.@Ccy}} {{record.Amt.[@Ccy]}}", FakeRun.amountWithCurrency()))
                .isEqualTo("12.50 EUR EUR");
    }

    @Test
    void dropsLinesThatHoldOnlyABlockTag() {
        assertThat(render("{{#each record.Tags}}\n- {{this}}\n{{/each}}\n", FakeRun.order()))
                .isEqualTo("- b\n- a\n");
    }

    @Test
    void keepsTheLocaleOfTextThatItPassesOn() {
        Struct record =
                Struct.of(Map.of("Amount", Spelling.ofSource(Locale.GERMANY).mark("1.234")));
        assertThat(new FakeRun().conversions().number(render("-{{record.Amount}}", record)))
                .isEqualTo("-1234");
    }
}
