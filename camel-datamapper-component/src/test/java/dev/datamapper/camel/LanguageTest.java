package dev.datamapper.camel;

import static org.apache.camel.builder.Builder.language;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.camel.language.DataMapperLanguage;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.MappingException;
import dev.datamapper.problem.RecordException;
import dev.datamapper.problem.SourceException;
import dev.datamapper.spill.OpenFiles;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.StringReader;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import javax.xml.transform.stream.StreamSource;
import org.apache.camel.Exchange;
import org.apache.camel.support.DefaultExchange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;

class LanguageTest extends RouteFixture {
    private static final String JSON = """
            {"Id": "A-1", "Limit": 50, "Buyer": {"Name": "Ito, Elif"},
             "Line": [{"Sku": "a", "Amount": 60.10}, {"Sku": "b", "Amount": 40.20}]}""";
    private static final String XML = """
            <Order><Id>A-1</Id><Limit>50</Limit><Buyer><Name>Ito, Elif</Name></Buyer>
            <Line n="1"><Sku>a</Sku><Amount>60.10</Amount></Line><Line n="2"><Sku>b</Sku><Amount>40.20</Amount></Line></Order>""";
    private static final String CSV = "Orders of March\n\nSku;Amount\na;60,10\nb;40,20\nTotal;100,30\n";
    private static final String LARGE = "sum(Line.Amount) > 100";

    private final List<Object> parts = new ArrayList<>();

    public record Line(String sku, BigDecimal amount) {}

    public record Order(String id, List<Line> line) {}

    static Stream<Object> orders() {
        return Stream.of(
                JSON,
                XML,
                JSON.getBytes(StandardCharsets.UTF_8),
                Map.of("Line", List.of(Map.of("Amount", 60.1), Map.of("Amount", "40.20"))),
                new Order("A-1", List.of(new Line("a", new BigDecimal("100.30")))));
    }

    @ParameterizedTest
    @MethodSource("orders")
    void filtersAnyKindOfBody(Object order) throws Exception {
        start(routes -> routes.from("direct:in")
                .choice()
                .when()
                .language("datamapper", "sum(Line.Amount) > 100.30")
                .setHeader("Size", routes.constant("huge"))
                .when()
                .language("datamapper", "sum(Line.Amount) = 100.30")
                .setHeader("Size", routes.constant("large")));

        Exchange done = send(order);

        assertThat(bodyOf(done)).isSameAs(order);
        assertThat(done.getMessage().getHeaders()).isEqualTo(Map.of("Size", "large"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Id                           | A-1
            Buyer.Name                   | Ito, Elif
            Buyer                        | {"Name":"Ito, Elif"}
            Line.Sku                     | ["a","b"]
            Line[Sku = 'b'].Amount       | 40.20
            list(Line[Sku = 'b'].Sku)    | ["b"]
            Line[Sku = 'z'].Amount       |
            Missing                      |
            count(Line[Amount > $document.Limit]) | 1
            $this.Id                     | A-1
            0.0000001 * 1                | 0.0000001
            datetime('2026-03-01T08:30') | 2026-03-01T08:30:00
            """)
    void givesTheSameTextOfJsonAndXml(String expression, String expected) {
        assertThat(evaluate(expression, JSON, String.class)).isEqualTo(expected);
        assertThat(evaluate(expression, XML, String.class)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "Line[Amount > 1], true",
        "Line[Amount > 50], true",
        "Line[Amount > 500], false",
        "Buyer, true",
        "Seller, false"
    })
    void aPathToObjectsIsTrueWhereItFindsAny(String expression, boolean expected) {
        assertThat(evaluate(expression, JSON, Boolean.class)).isEqualTo(expected);
        assertThat(evaluate(expression, XML, Boolean.class)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"xlsx", "jsonl", "csv"})
    void readsTheBytesOfAnyTable(String format) throws Exception {
        startThrough(mapping("lines", "source: {records: Line}") + "?targetFormat=" + format);
        Exchange written = send(JSON);
        Exchange exchange = exchangeOf(written.getMessage().getBody(byte[].class));
        exchange.getMessage().setHeader(Exchange.FILE_NAME, "lines." + format);

        assertThat(context.resolveLanguage("datamapper")
                        .createExpression("sum(Amount) = 100.3")
                        .evaluate(exchange, Object.class))
                .isEqualTo(true);
    }

    @Test
    void readsEdi() {
        String edifact = "UNB+UNOA:2+A+B+260301:0830+1'UNH+1+ORDERS:D:96A:UN'BGM+220+SO-7'UNT+3+1'UNZ+1+1'";

        assertThat(evaluate("BGM.BGM02", edifact, String.class)).isEqualTo("SO-7");
    }

    @Test
    void givesPlainJavaValues() {
        assertThat(evaluate("sum(Line.Amount)", XML, Object.class)).isEqualTo(new BigDecimal("100.30"));
        assertThat(evaluate("count(Line)", XML, Object.class)).isEqualTo(2L);
        assertThat(evaluate("count(Line)", XML, int.class)).isEqualTo(2);
        assertThat(evaluate("Limit", XML, Integer.class)).isEqualTo(50);
        assertThat(evaluate("date('2026-03-01')", null, Object.class)).isEqualTo(LocalDate.of(2026, 3, 1));
        assertThat(evaluate("Line.Sku", JSON, Object.class)).isEqualTo(List.of("a", "b"));
        assertThat(evaluate("Line[0]", JSON, Line.class)).isEqualTo(new Line("a", new BigDecimal("60.10")));
        assertThat(evaluate("Flag", "<a><Flag>yes</Flag></a>", Boolean.class)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"12.5", "3000000000"})
    void aNumberIsNotCutToFitItsType(String number) {
        assertThatThrownBy(() -> evaluate(number, null, Integer.class)).isInstanceOf(DataMapperException.class);
    }

    @Test
    void aValueIsReadAsItsBodySpellsIt() {
        ((DataMapperLanguage) context.resolveLanguage("datamapper")).setSource("locale: de-DE");
        String order = "<a><Day>01.02.2026</Day><Line><Sku>a</Sku><Amount>1.234</Amount></Line></a>";

        assertThat(evaluate("Day", order, LocalDate.class)).isEqualTo(LocalDate.of(2026, 2, 1));
        assertThat(evaluate("20260301", null, LocalDate.class)).isEqualTo(LocalDate.of(2026, 3, 1));
        assertThat(evaluate("Line", order, Line.class)).isEqualTo(new Line("a", new BigDecimal("1234")));
        assertThatThrownBy(() -> evaluate("300", null, Byte.class)).hasMessageContaining("300 is too large");
    }

    @Test
    void aTableOrAListIsOneDocument() {
        assertThat(evaluate("sum(Amount)", CSV, String.class)).isEqualTo("100.30");
        assertThat(evaluate("count($this)", "Sku,N\na,1\nb,2\n", Long.class)).isEqualTo(2);
        assertThat(evaluate("$this[-1].Sku", CSV, String.class)).isEqualTo("b");
        assertThat(evaluate("cell('A1') || count(Sku)", CSV, String.class)).isEqualTo("Orders of March2");
        assertThat(evaluate("sum(n)", "[{\"n\": 1}, {\"n\": 2}]", Long.class)).isEqualTo(3);
        assertThat(evaluate("sum(n)", List.of(Map.of("n", 1), Map.of("n", 2)), Long.class))
                .isEqualTo(3);
        assertThat(evaluate("sum(n)", List.of(bytes("n,m\n1,0\n"), bytes("{\"n\": 2}")), Long.class))
                .isEqualTo(3);
    }

    @Test
    void readsOnlyThePathsThatItNames() {
        assertThat(evaluate("Id", "{\"Id\": 1, \"Twice\": 1, \"Twice\": 2}", Long.class))
                .isEqualTo(1);
        assertThat(evaluate("Id", Map.of("Id", "A-1", "Other", new Guarded()), String.class))
                .isEqualTo("A-1");
    }

    public static class Guarded {

        public String getSecret() {
            throw new IllegalStateException("it was read");
        }
    }

    @Test
    void anExpressionWithoutAPathLeavesTheBodyAlone() throws Exception {
        InputStream unread = stream("neither { nor <");
        Exchange exchange = exchangeOf(unread);
        exchange.getMessage().setHeader("n", 2);
        exchange.setVariable("m", 3);

        assertThat(context.resolveLanguage("datamapper")
                        .createPredicate("$headers.n * $variables.m = 6")
                        .matches(exchange))
                .isTrue();
        assertThat(exchange.getMessage().getBody()).isSameAs(unread);
        assertThat(unread.available()).isEqualTo(15);
    }

    @Test
    void badDataFailsTheExchangeAndIsNeverTakenForFalse() {
        assertThatThrownBy(() -> evaluate(LARGE, JSON.replace("40.20", "\"N/A\""), Boolean.class))
                .isInstanceOf(RecordException.class)
                .hasMessageContainingAll(LARGE, "'N/A' is not a number");
        assertThatThrownBy(() -> evaluate("Id = 'A-1'", JSON.substring(0, 40), Boolean.class))
                .isInstanceOf(SourceException.class);
        assertThatThrownBy(() -> evaluate(LARGE, null, Boolean.class)).hasMessageContaining("the input is empty");
        assertThatThrownBy(() -> evaluate("sum(n)", "n,m\n1,2\n3\n4,5\n", Object.class))
                .hasMessageContaining("line 3");
        assertThatThrownBy(() -> evaluate("sum(n)", "[{\"n\": \"1.234\"}, {\"n\": \"2,5\"}]", Object.class))
                .isInstanceOf(SourceException.class)
                .hasMessageContaining("locale");
    }

    @Test
    void theOptionsSayHowABodyIsRead() {
        DataMapperLanguage language = (DataMapperLanguage) context.resolveLanguage("datamapper");
        language.setSource("{locale: de-DE, columns: {Sku: 2, Amount: 5}, allowEmpty: true}");
        language.setZone("Europe/Berlin");

        assertThat(evaluate("sum(Amount)", "a 1.234\nb 1.000\n", Long.class)).isEqualTo(2234);
        assertThat(evaluate("Amount", "a 1.234\n", BigDecimal.class)).isEqualByComparingTo("1234");
        assertThat(evaluate("count(Sku)", "", Long.class)).isZero();
        assertThat(evaluate("now()", null, String.class)).matches(".*\\+0[12]:00");

        language.setSource("strict: true");
        assertThatThrownBy(() -> evaluate("Idd = 1", JSON, Boolean.class)).hasMessageContaining("has no Idd");
        language.setSource("records: Line");
        assertThatThrownBy(() -> evaluate("Id", JSON, Object.class))
                .isInstanceOf(MappingException.class)
                .hasMessageContaining("resource:");
    }

    @Test
    void totalOfAFieldThatNoRecordOfAListHasFails() throws Exception {
        String renamed = "[{\"Total\": 60}, {\"Total\": 70}]";

        assertThatThrownBy(() -> evaluate("sum(Amount) > 100", renamed, Boolean.class))
                .hasMessageContaining("no record has Amount, and a total rests on it");
        assertThat(evaluate("sum(coalesce(Amount, 0))", renamed, Long.class)).isZero();
        assertThat(evaluate("sum(Total) > 100 and Status is null", renamed, Boolean.class))
                .isTrue();
        assertThat(evaluate("sum(Amount)", "[{\"Amount\": 5}, {}]", Long.class)).isEqualTo(5);
        assertThat(evaluate("sum(Amount)", "[]", Long.class)).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            uper(Id) = 'A'                  | expression:1:1: unknown function 'uper'; did you mean 'upper'?
            Id = 'A' and left(Id)           | expression:1:14:
            Id =                            | expression:1:5:
            $$Since > 1                     | not declared
            resource:classpath:nowhere.yaml | nowhere.yaml:1:1:
            resource:nowhere.yaml           | nowhere.yaml:1:1:
            """)
    void wrongUseStopsTheStart(String expression, String message) {
        assertThatThrownBy(() -> start(routes -> routes.from("direct:in")
                        .filter()
                        .language("datamapper", expression)
                        .stop()))
                .rootCause()
                .isInstanceOf(MappingException.class)
                .hasMessageContaining(message);
    }

    static Stream<Object> bodiesThatAreReadOnce() {
        return Stream.of(
                stream(JSON),
                new StringReader(JSON),
                new StreamSource(stream(XML)),
                List.of(stream(JSON)),
                List.of(Map.of("Line", Map.of("Sku", "a", "Amount", 101))).iterator(),
                Stream.of(Map.of("Line", Map.of("Sku", "a", "Amount", 101))));
    }

    @ParameterizedTest(autoCloseArguments = false)
    @MethodSource("bodiesThatAreReadOnce")
    void leavesTheBodyReadableWithoutStreamCaching(Object body) throws Exception {
        context.setStreamCaching(false);
        String mapper = mapping("sku", "steps: [{map: {First: 'Line[0].Sku'}}]\ntarget: {format: csv}");
        start(routes -> routes.from("direct:in")
                .filter(language("datamapper", LARGE))
                .filter(language("datamapper", LARGE))
                .to(mapper));

        assertThat(textOf(send(body)).lines()).containsExactly("First", "a");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aStreamStartsAnewForTheNextStep(boolean caching) throws Exception {
        context.setStreamCaching(caching);
        start(routes ->
                routes.from("direct:in").filter(language("datamapper", LARGE)).convertBodyTo(String.class));

        assertThat(bodyOf(send(stream(JSON)))).isEqualTo(JSON);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Buyer                              | [{Name=Ito, Elif}]
            Buyer.Name                         | [Ito, Elif]
            Line.Sku                           | [a, b]
            Line[Amount > 50].Sku              | [a]
            Line[Amount > $document.Limit].Sku | [a]
            Line[Amount > $parent.Limit].Sku   | [a]
            Line[Amount > 500]                 | []
            Line.(upper(Sku))                  | [A, B]
            $this.Line . (upper(Sku))          | [A, B]
            `Line`[-1].Sku                     | [b]
            (Line.Sku)                         | [a, b]
            split(Id, '-')                     | [A, 1]
            coalesce(Missing, Line[9])         | []
            Line[Cancelled].Sku                | []
            Line[Amount > 500].Sku             | []
            """)
    void splitsJsonAndXmlAlike(String expression, String expected) throws Exception {
        startSplitting(expression);

        for (String order : List.of(JSON, XML)) {
            assertThat(partsOf(order)).hasToString(expected);
            assertThat(parts).hasSize(expected.equals("[]") ? 0 : expected.matches("\\[., .]") ? 2 : 1);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            $this                  | [{Sku=a, Amount=60,10}, {Sku=b, Amount=40,20}]
            $this[Amount > 50]     | [{Sku=a, Amount=60,10}]
            $this[Amount > 50].Sku | [a]
            Sku                    | [a, b]
            """)
    void splitsATable(String expression, String expected) throws Exception {
        startSplitting(expression);

        assertThat(partsOf(CSV)).hasToString(expected);
    }

    @Test
    void splitsAttributes() throws Exception {
        startSplitting("Line.@n");

        assertThat(partsOf(XML)).containsExactly("1", "2");
    }

    @Test
    void aSplitGivesNoPartOfABodyThatItCannotTrust() throws Exception {
        startSplitting("Line");

        assertThat(send(JSON.substring(0, JSON.length() - 5)).getException()).isInstanceOf(SourceException.class);
        assertThat(send(JSON.replace("Line", "Lines")).getException()).hasMessageContaining("did you mean 'Lines'");
        assertThat(parts).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Lines[0]", "sort_by(Lines, Sku)", "list(Lines)", "Line[Amount > 0].Skus", "Line.@m"})
    void aSplitThatGivesNothingForWantOfAPathFails(String expression) throws Exception {
        startSplitting(expression);

        for (String order : List.of(JSON, XML)) {
            assertThat(send(order).getException())
                    .isInstanceOf(SourceException.class)
                    .hasMessageContainingAll(expression + " gives nothing, since the document has no", "allowEmpty");
        }
        ((DataMapperLanguage) context.resolveLanguage("datamapper")).setSource("allowEmpty: true");
        assertThat(evaluate(expression, JSON, Iterator.class).hasNext()).isFalse();
    }

    @Test
    void anInterceptDoesNotHideTheSplit() throws Exception {
        start(routes -> {
            routes.intercept().setHeader("Seen", language("datamapper", "'a, b'"));
            routes.from("direct:in")
                    .split(language("datamapper", "Buyer.Name"))
                    .process(part -> parts.add(part.getMessage().getBody() + " "
                            + part.getMessage().getHeader("Seen")));
        });

        assertThat(partsOf(JSON)).containsExactly("Ito, Elif a, b");
    }

    @Test
    void aMappingsResultIsSplitWhateverItsForm() throws Exception {
        String mapper = mapping("lines", "source: {records: Line}\ntarget: {format: xml, root: Lines, records: Line}");
        start(routes -> routes.from("direct:in")
                .to(mapper)
                .split(language("datamapper", "$this[Amount > 50].Sku"))
                .process(part -> parts.add(part.getMessage().getBody())));

        bodyOf(send(JSON));

        assertThat(parts).containsExactly("a");
    }

    @Test
    void aStepWithinASplitGivesAValue() throws Exception {
        start(routes -> routes.from("direct:in")
                .split(language("datamapper", "Line"))
                .setBody(language("datamapper", "Sku"))
                .process(part -> parts.add(part.getMessage().getBody())));

        assertThat(partsOf(JSON)).containsExactly("a", "b");
    }

    @Test
    void thePartsOfALargeSplitWaitOnDiskUntilItEnds() throws Exception {
        component.setMemoryBudget("64k");
        Path file =
                write("large.json", "{\"Line\": [" + "{\"Sku\": \"abcdefgh\", \"Amount\": 1},".repeat(20_000) + "{}]}");
        AtomicLong count = new AtomicLong();
        AtomicLong filesMeanwhile = new AtomicLong();
        start(routes -> routes.from("direct:in")
                .split(language("datamapper", "Line[Amount = 1]"))
                .streaming()
                .process(part -> {
                    if (count.incrementAndGet() == 1) {
                        filesMeanwhile.set(openSpillFiles());
                    }
                }));

        assertThat(bodyOf(send(file))).isSameAs(file);
        assertThat(count).hasValue(20_000);
        assertThat(filesMeanwhile).hasValue(1);
        assertThat(openSpillFiles()).isZero();
    }

    private long openSpillFiles() throws Exception {
        return OpenFiles.under(folder.resolve("spill"));
    }

    @Test
    void aResourceIsAWholeMappingThatFindsItsFilesBesideIt() throws Exception {
        write("maps/names.csv", "Sku,Name\na,Anvil\nb,Bolt\n");
        String resource = "resource:file:" + write("maps/lines.yaml", """
                source: {records: Line}
                lookups: {names: {resource: names.csv, key: Sku}}
                steps:
                  - filter: Amount > 50
                  - map: {Name: "lookup('names', Sku).Name"}
                headers: {Lines: count()}
                target: {format: csv}
                """);
        start(routes -> routes.from("direct:in")
                .filter(language("datamapper", resource))
                .split(language("datamapper", resource))
                .process(part -> parts.add(part.getMessage().getBody()))
                .end()
                .setBody(language("datamapper", resource)));

        Exchange done = send(XML);

        assertThat(parts).containsExactly(Map.of("Name", "Anvil"));
        assertThat(textOf(done).lines()).containsExactly("Name", "Anvil");
        assertThat(done.getMessage().getHeader("Lines")).isEqualTo(1L);
        assertThat(bodyOf(send(XML.replace("60.10", "1")))).isInstanceOf(String.class);
        assertThat((Object) evaluate(resource, XML, List.class)).isEqualTo(List.of(Map.of("Name", "Anvil")));
    }

    @Test
    void aMappingsValueConvertsAsAnEndpointsDoes() {
        String mapping = "steps: [{map: {Id: Id}}]\ntarget: {format: xml}";

        assertThat(evaluate(mapping, JSON, Document.class).getDocumentElement().getTextContent())
                .contains("A-1");
        assertThat(evaluate(mapping, JSON, Order.class)).isEqualTo(new Order("A-1", null));
    }

    @Test
    void theFilesOfAMappingAreThePartsOfASplit() throws Exception {
        String resource = "resource:file:" + write("files.yaml", """
                source: {records: Line}
                target: {format: csv, split: {by: Sku}, fileName: "$key || '.csv'"}
                """);
        start(routes -> routes.from("direct:in")
                .split(language("datamapper", resource))
                .process(part -> parts.add(part.getMessage().getHeader(Exchange.FILE_NAME) + " "
                        + part.getMessage().getBody(String.class).lines().toList())));

        assertThat(partsOf(JSON)).containsExactly("a.csv [Sku,Amount, a,60.10]", "b.csv [Sku,Amount, b,40.20]");
    }

    @Test
    void anotherLanguageStillGetsTheTextOfItsResource() throws Exception {
        String script = "resource:file:" + write("greeting.txt", "Hello ${body}");
        start(routes -> routes.from("direct:in").setBody().language("simple", script));

        assertThat(textOf(send("Ada"))).isEqualTo("Hello Ada");
    }

    @Test
    void theLanguageEndpointRunsAMappingToo() throws Exception {
        startThrough(
                "language:datamapper:resource:file:" + write("id.yaml", "# Only the id.\nsteps:\n  - map: {Id: Id}"));

        assertThat(textOf(send(JSON))).isEqualTo("{\"Id\":\"A-1\"}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "parameters: {Last: {default: 0, persist: s}}\nsteps: [{update: 'SetMaxVariable($$Last, Id)'}]",
                "steps: [{changes: Id, persist: s}]"
            })
    void aMappingThatSavesStopsTheStart(String yaml) throws Exception {
        String resource = "resource:file:" + write("saving.yaml", yaml);

        assertThatThrownBy(() -> startSplitting(resource))
                .rootCause()
                .isInstanceOf(MappingException.class)
                .hasMessageContainingAll("saving.yaml", "persist", "datamapper: endpoint");
        assertThat(Files.exists(folder.resolve("state"))).isFalse();
    }

    @Test
    void readsAnEndpointsResultAsThatWroteIt() throws Exception {
        String mapper = mapping("table", """
                source: {records: Line}
                steps: [{map: {Sku: {from: Sku, width: 3}, Amount: {from: Amount, width: 8}}}]
                target: {format: fixed}
                """);
        start(routes -> routes.from("direct:in").to(mapper).setBody(language("datamapper", "sum(Amount)")));

        assertThat(bodyOf(send(JSON))).isEqualTo(new BigDecimal("100.30"));
    }

    @Test
    void whatIsSensitiveStaysHiddenInAnExpressionAndAfterASplit() throws Exception {
        String first = mapping("first", "source: {sensitive: [Line.Sku]}");
        String second = mapping("second", "steps: [{map: {N: Sku + 1}}]");
        String resource = "resource:file:" + write("own.yaml", "source: {records: Line, sensitive: [Sku]}");
        start(routes -> {
            routes.from("direct:test")
                    .to(first)
                    .filter(language("datamapper", "Line[0].Sku > 1"))
                    .stop();
            routes.from("direct:split")
                    .to(first)
                    .split(language("datamapper", "Line"))
                    .to(second);
            routes.from("direct:value")
                    .to(first)
                    .setBody(language("datamapper", "Line[0]"))
                    .to(second);
            routes.from("direct:resource")
                    .split(language("datamapper", resource))
                    .to(second);
        });

        for (String route : List.of("test", "split", "value", "resource")) {
            Exchange failed = template.send(
                    "direct:" + route,
                    exchange -> exchange.getMessage().setBody(JSON.replaceAll("\"[ab]\"", "\"tulip\"")));
            assertThat(failed.getException())
                    .as(route)
                    .hasMessageContaining("number")
                    .hasMessageNotContaining("tulip");
        }
    }

    private void startSplitting(String expression) throws Exception {
        start(routes -> routes.from("direct:in")
                .split()
                .language("datamapper", expression)
                .streaming()
                .process(part -> parts.add(part.getMessage().getBody())));
    }

    private List<Object> partsOf(Object body) {
        parts.clear();
        assertThat(bodyOf(send(body))).isSameAs(body);
        return parts;
    }

    private <T> T evaluate(String expression, Object body, Class<T> type) {
        Exchange exchange = exchangeOf(body);
        return context.resolveLanguage("datamapper")
                .createExpression(expression)
                .evaluate(exchange, type);
    }

    private Exchange exchangeOf(Object body) {
        context.start();
        Exchange exchange = new DefaultExchange(context);
        exchange.getMessage().setBody(body);
        return exchange;
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private static InputStream stream(String text) {
        return new ByteArrayInputStream(bytes(text));
    }
}
