package dev.datamapper.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.problem.MappingException;
import dev.datamapper.problem.SourceException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Orders, totals and keys that could go wrong without a word, each beside its ordinary look-alike. */
class DoubtfulValuesTest {
    private static final String STAFF =
            "[{\"Dept\":\"A\",\"Pay\":1,\"Lines\":[]},{\"Dept\":\"B\",\"Pay\":2,\"Lines\":[]}]";
    private static final String PRICES =
            "Qty,Price,FxRate,VatRate,ToEur,Rate\n1.5,10 EUR,1,0.2,1,0.05\n0.5,4 USD,2,0.1,0.5,0.1\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-5%|9%|9.5 %|10%|100%",
                "500 g|2 lbs|1kg|9 kg|10 kg|1.5 t",
                "45 min|9 h|10.5 hours|2 days",
                "Dec-99|Nov-25|Dec-25|Jan-26|Mar-26|Apr-26",
                "Dec '25|March '26|April '26",
                "9-Jan|26-Jan|3-Feb|1-Apr",
                "Jan 26|Feb 26|Apr 26",
                "Jan 5|Jan 12|Feb 20",
                "11/2025|3/2026|04/2026",
                "Q4 2025|Q1 2026",
                "ABC-02|APR-01|FEB-01|JAN-01"
            })
    void ordersTextByWhatItIs(String ascending) {
        List<String> values = Arrays.asList(ascending.split("\\|", -1));
        String sorted = "V\n" + String.join("\n", values);
        for (int turn = 0; turn < values.size(); turn++) {
            Collections.rotate(values, 1);
            String file = "V\n" + String.join("\n", values);

            assertThat(Mappings.run("{steps: [{sort: V}], target: {format: csv, newline: lf}}", file))
                    .isEqualTo(sorted);
            assertThat(Mappings.run("steps: [{group: {V: max(V)}}]", file))
                    .contains(ascending.substring(ascending.lastIndexOf('|') + 1));
        }
    }

    @Test
    void keepsWeightsApartFromVolumes() {
        String sizes = "V\nLarge\n1 l\n2 kg\n500 ml\n1 g\n";

        assertThat(Mappings.run("{steps: [{sort: V}], target: {format: csv, newline: lf}}", sizes))
                .isEqualTo("V\n1 g\n2 kg\n500 ml\n1 l\nLarge");
        assertThatThrownBy(() -> Mappings.run("steps: [{group: {V: max(V)}}]", "V\n1 l\n2 kg\n"))
                .hasMessageContaining("'1 l' is not a weight");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '~', textBlock = """
            {{#if record.On}}On{{else}}off{{/if}} => off,off,off,off,On,On
            {{#unless record.[On]}}off{{else}}on{{/unless}} => off,off,off,off,on,on
            {{#if record.Gone}}?{{else if record.On}}on{{else}}off{{/if}} => off,off,off,off,on,on
            {{#record.On}}on{{/record.On}}{{^record.On}}off{{/record.On}} => off,off,off,off,on,on
            {{#if record.On}}in {{record.on}}{{else}}-{{/if}} => -,in NO,in N,in 0,in yes,in 007
            {{#record.On}}{{this}}{{/record.On}}. => .,NO.,N.,0.,yes.,007.
            """)
    void aTemplateReadsAFlagAsAFilterDoesUnlessItPrintsIt(String template, String results) {
        String mapping = "steps: [{map: {T: {template: '" + template + "'}}}, {group: {T: \"join(T, ',')\"}}]";

        assertThat(Mappings.run(mapping, "Id,On\n1,FALSE\n2,NO\n3,N\n4,0\n5,yes\n6,007\n"))
                .isEqualTo("[{\"T\":\"" + results + "\"}]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Crates", "Corporate", "MatchRate", "Spots", "Conversions", "AllocationFactor"})
    void aNameThatOnlyHoldsARatesWordConvertsNothing(String name) {
        assertThatThrownBy(() -> totalTimes(name)).hasMessageContainingAll("USD", "EUR");
    }

    @ParameterizedTest
    @ValueSource(strings = {"fx_rate", "FX", "EXCHANGE_RATE", "ExchRate", "ConversionRate", "Wechselkurs", "EURUSD"})
    void aNameOfAnExchangeRateConverts(String name) {
        assertThat(totalTimes(name)).isEqualTo("[{\"T\":12.0}]");
    }

    @Test
    void aFlagMayBeAnElementWithAttributes() {
        String mapping = "steps: [{map: {T: {template: '{{#if record.On}}on{{else}}off{{/if}}'}}}]";

        assertThat(Mappings.run(mapping, "<r><On by='hr'>N</On></r>")).isEqualTo("{\"T\":\"off\"}");
    }

    private static String totalTimes(String name) {
        return Mappings.run("steps: [{group: {T: sum(P * " + name + ")}}]", "P," + name + "\n10 EUR,1\n4 USD,0.5\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sort: V", "group: {V: max(V)}"})
    void refusesToGuessBetweenDaysAndYears(String step) {
        assertThatThrownBy(() -> Mappings.run("steps: [{" + step + "}]", "V\nDec 25\nJan 26\n"))
                .isInstanceOf(SourceException.class)
                .hasMessageContaining("date(x, 'MMM yy')");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '"',
            value = {"date(V, 'MMM yy');Dec 25", "date(V || ' 2000');Jan 26"})
    void ordersDaysOrYearsAsItIsTold(String key, String first) {
        assertThat(Mappings.run("steps: [{sort: \"" + key + "\"}, {limit: 1}]", "V\nDec 25\nJan 26\n"))
                .contains(first);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Qty * Price",
                "Price * round(Qty, 1)",
                "Price * (1 + VatRate)",
                "Price * (1 + Rate)",
                "Price / Qty",
                "Price * Rate",
                "Rate * Qty * Price",
                "Price * 1.19",
                "1.19 * Price * 2"
            })
    void aQuantityWithDecimalsKeepsTheCurrency(String amount) {
        assertThatThrownBy(() -> Mappings.run("steps: [{group: {T: 'sum(" + amount + ")'}}]", PRICES))
                .isInstanceOf(SourceException.class)
                .hasMessageContainingAll("USD", "EUR", "line 3");
    }

    @ParameterizedTest
    @CsvSource({
        "Qty * Price * FxRate,19.0",
        "FxRate * Qty * Price,19.0",
        "Price * ToEur,12.0",
        "Price / FxRate,12",
        "'if(FxRate = 2, Price * 0.5, Price)',12.0",
        "'if(FxRate = 2, Price * 0.5, Price * 1.0)',12.0"
    })
    void aRateConverts(String amount, String total) {
        assertThat(Mappings.run("steps: [{group: {T: 'sum(" + amount + ")'}}]", PRICES))
                .isEqualTo("[{\"T\":" + total + "}]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{group: {K: {template: '{{upper record.Team}}'}, N: count()}}",
                "{group: {K: {script: '\"T\" + record.Team'}, N: count()}}",
                "{group: {K: {script: 'record.Team == \"x\" ? 1 : 2'}, N: count()}}",
                "{group: {N: {script: record.Team, total: true}}}",
                "{set: {K: {template: '{{record.Dept}}-{{record.Team}}'}}}, {distinct: K}",
                "{set: {K: {script: record.Team}}}, {sort: K}",
                "{set: {N: sum(Team.Pay)}}",
                "{set: {N: sum(Team)}}"
            })
    void aTotalOrKeyCannotRestOnAPathThatNoRecordHas(String steps) {
        assertThatThrownBy(() -> Mappings.run("steps: [" + steps + "]", STAFF))
                .isInstanceOf(SourceException.class)
                .hasMessageContaining("no record has Team");
        assertThat(Mappings.run("{source: {strict: false}, steps: [" + steps + "]}", STAFF))
                .isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "template: '{{#if record.Team}}{{record.Team.Name}}{{else}}none{{/if}}'",
                "template: '{{coalesce record.Team \"none\"}}'",
                "template: '{{#each record.Team}}x{{/each}}none'",
                "template: '{{#record.Team}}x{{/record.Team}}none'",
                "template: '{{record.Team}}', default: none",
                "script: 'record.Team || \"none\"'",
                "script: 'record.Team ?? \"none\"'",
                "script: 'record.Team ? record.Team.Name : \"none\"'",
                "script: 'record.Team === undefined ? \"none\" : record.Team'",
                "script: 'var t = record.Team; t == null ? \"none\" : t'"
            })
    void codeMaySayWhatAbsenceMeans(String key) {
        assertThat(Mappings.run("steps: [{group: {K: {" + key + "}, N: count()}}]", STAFF))
                .isEqualTo("[{\"K\":\"none\",\"N\":2}]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"for (let i = 1; i < 3; i++)", "for (const i of [1, 2])"})
    void aFunctionCannotKeepTheVariableOfItsLoop(String loop) {
        String mapping = "steps: [{map: {A: {script: 'var all = []; " + loop + " { %s } all.map(f => f())'}}}]";

        assertThatThrownBy(() -> Mappings.load(mapping.formatted("all.push(() => i)")))
                .isInstanceOf(MappingException.class)
                .hasMessageContaining("copy it to a const");
        assertThat(Mappings.run(mapping.formatted("const own = [0].map(n => n + i)[0]; all.push(() => own)"), "{}"))
                .isEqualTo("{\"A\":[1,2]}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sum(Lines.Pay)", "'coalesce(sum(Team.Pay), 0)'", "{from: sum(Team.Pay), default: 0}"})
    void aSumOverNothingIsZeroWhereThatIsExpected(String total) {
        assertThat(Mappings.run("steps: [{map: {Dept: Dept, N: " + total + "}}]", STAFF))
                .isEqualTo("[{\"Dept\":\"A\",\"N\":0},{\"Dept\":\"B\",\"N\":0}]");
    }
}
