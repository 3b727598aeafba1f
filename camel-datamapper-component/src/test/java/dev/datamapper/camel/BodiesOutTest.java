package dev.datamapper.camel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.spill.OpenFiles;
import java.io.InputStream;
import java.io.Reader;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.camel.Exchange;
import org.apache.camel.Message;
import org.apache.camel.builder.AggregationStrategies;
import org.apache.camel.component.mock.MockEndpoint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;

class BodiesOutTest extends RouteFixture {
    private static final String PAY = "Name,Hours,Rate,Day\nZoë,8,1.50,2026-03-01\nAl,2,3.25,2026-03-02\n";
    private static final String TYPED = """
            steps:
              - map:
                  Name: Name
                  Hours: {from: Hours, type: integer}
                  Rate: {from: Rate, type: decimal}
            """;
    private static final String DATED = TYPED + "      Day: {from: Day, type: date}\n";

    public record Pay(String name, int hours, BigDecimal rate, LocalDate day) {}

    public record WholeRate(String name, int hours, int rate) {}

    @ParameterizedTest
    @ValueSource(strings = {"1", "64m"})
    void bytesCanBeReadAgainAndAgainAfterTheExchangeIsDone(String budget) throws Exception {
        component.setMemoryBudget(budget);
        startThrough(mapping("latin", "steps:\n  - map: {Name: Name}\ntarget: {format: xml, encoding: ISO-8859-1}"));

        Message message = send(PAY).getMessage();

        assertThat(message.getBody(MappedBytes.class).inMemory()).isEqualTo(!budget.equals("1"));
        assertThat(message.getHeader("Content-Type")).isEqualTo("application/xml; charset=ISO-8859-1");
        for (int i = 0; i < 2; i++) {
            String text = context.getTypeConverter().convertTo(String.class, message.getBody());
            assertThat(text).contains("<Name>Zoë</Name>");
            assertThat(message.getBody(byte[].class)).isEqualTo(text.getBytes(StandardCharsets.ISO_8859_1));
            assertThat(message.getBody(InputStream.class)).hasBinaryContent(text.getBytes(StandardCharsets.ISO_8859_1));
            assertThat(message.getBody(Reader.class).read()).isEqualTo('<');
            assertThat(message.getBody(Document.class).getDocumentElement().getTextContent())
                    .isEqualTo("ZoëAl");
        }
    }

    @Test
    void aResultOnDiskGoesThroughCamelUncopiedAndLeavesNothing() throws Exception {
        component.setMemoryBudget("1");
        String uri = mapping("lines", TYPED + "target: {format: jsonl}");
        List<String> lines = new ArrayList<>();
        start(routes -> routes.from("direct:in")
                .to(uri)
                .to("file:" + folder + "?fileName=out.jsonl")
                .to("file:" + folder + "?fileName=latin.jsonl&charset=ISO-8859-1")
                .split(routes.body().tokenize("\n"))
                .streaming()
                .process(part -> lines.add(part.getMessage().getBody(String.class))));

        assertThat(bodyOf(send(PAY))).isInstanceOf(MappedBytes.class);

        assertThat(lines).hasSize(2).startsWith("{\"Name\":\"Zoë\",\"Hours\":8,\"Rate\":1.50}");
        assertThat(Files.readAllLines(folder.resolve("out.jsonl"))).isEqualTo(lines);
        assertThat(Files.readAllLines(folder.resolve("latin.jsonl"), StandardCharsets.ISO_8859_1))
                .isEqualTo(lines);
        assertThat(folder.resolve("spill")).isEmptyDirectory();
        assertThat(OpenFiles.afterCollection(folder.resolve("spill"))).isZero();
    }

    @Test
    void bytesWorkWithCamelsLanguagesAndDataFormats() throws Exception {
        String uri = mapping("pay", TYPED);
        start(routes -> routes.from("direct:in")
                .to(uri + "?targetFormat=xml")
                .setHeader("First", routes.xpath("/records/record[1]/Name/text()", String.class))
                .to(mapping("back", "source: {records: record}"))
                .setHeader("Text", routes.simple("is ${body}"))
                .unmarshal()
                .json());
        Exchange exchange = send(PAY);
        assertThat((List<?>) bodyOf(exchange)).hasSize(2);
        assertThat(exchange.getMessage().getHeader("First")).isEqualTo("Zoë");
        assertThat(exchange.getMessage().getHeader("Text", String.class)).startsWith("is [{\"Name\":\"Zoë\"");
    }

    @Test
    void anAggregatorCanKeepResults() throws Exception {
        component.setMemoryBudget("1");
        String uri = mapping("copy", "name: copy");
        start(routes -> routes.from("direct:in")
                .to(uri)
                .aggregate(routes.constant(true), AggregationStrategies.groupedBody())
                .completionSize(2)
                .to("mock:out"));
        MockEndpoint out = context.getEndpoint("mock:out", MockEndpoint.class);
        out.expectedMessageCount(1);
        send("{\"A\":1}");
        System.gc();
        send("{\"A\":2}");
        out.assertIsSatisfied();
        assertThat(((List<?>) bodyOf(out.getExchanges().get(0)))
                        .stream()
                                .map(body -> context.getTypeConverter()
                                        .convertTo(String.class, body)
                                        .strip()))
                .containsExactly("{\"A\":1}", "{\"A\":2}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "output=bytes",
                "output=objects",
                "output=iterable",
                "targetFormat=jsonl",
                "targetFormat=xlsx",
                "targetFormat=csv"
            })
    void aChainGivesWhatOneMappingGives(String between) throws Exception {
        String flatten = "  - flatten: Pay\n";
        String group = "  - group: {Code: Pay.Code, Hours: sum(Pay.Hours)}\n";
        String map = "  - map: {Ledger: Code, Days: Hours / 8}\n";
        String source = "source: {records: Person}\n";
        String target = "target: {format: csv}";
        String whole = mapping("whole", source + "steps:\n" + flatten + group + map + target);
        startThrough(
                mapping("flatten", source + "steps:\n" + flatten),
                mapping("group", "steps:\n" + group) + "?" + between,
                mapping("map", "steps:\n" + map + target));
        String xml =
                "<a><Person><Pay><Code>Ä</Code><Hours>8</Hours></Pay><Pay><Code>B</Code><Hours>4</Hours></Pay></Person>"
                        + "<Person><Pay><Code>Ä</Code><Hours>8</Hours></Pay></Person></a>";

        assertThat(textOf(send(xml, Map.of(Exchange.FILE_NAME, "pay.xml", "Content-Type", "text/xml"))))
                .isEqualTo("Ledger,Days\r\nÄ,2\r\nB,0.5")
                .isEqualTo(template.requestBody(whole, xml, String.class).strip());
    }

    @Test
    void objectsArePlainValues() throws Exception {
        startThrough(mapping("pay", DATED) + "?output=objects");
        Map<String, Object> zoe =
                Map.of("Name", "Zoë", "Hours", 8L, "Rate", new BigDecimal("1.50"), "Day", LocalDate.of(2026, 3, 1));

        Exchange many = send(PAY, Map.of("Content-Type", "text/csv"));
        assertThat(((List<?>) bodyOf(many)).get(0)).isEqualTo(zoe);
        assertThat(many.getMessage().getHeaders()).doesNotContainKeys("Content-Type", Exchange.CHARSET_NAME);
        assertThat(bodyOf(send("{\"Name\":\"Zoë\",\"Hours\":8,\"Rate\":1.50,\"Day\":\"2026-03-01\"}")))
                .isEqualTo(zoe);
    }

    @Test
    void theDataFormatsMarshalObjectsDatesIncluded() throws Exception {
        String dated = mapping("dated", DATED) + "?output=objects";
        start(routes -> {
            routes.from("direct:json").to(dated).marshal().json();
            routes.from("direct:xml").to(dated).marshal().jacksonXml();
            routes.from("direct:csv").to(dated).marshal().csv();
            routes.from("direct:module")
                    .to(dated)
                    .marshal(routes.dataFormat()
                            .json()
                            .moduleClassNames("com.fasterxml.jackson.datatype.jsr310.JavaTimeModule")
                            .end());
        });
        Map.of(
                        "json", "[{\"Name\":\"Zoë\",\"Hours\":8,\"Rate\":1.50,\"Day\":\"2026-03-01\"},",
                        "xml",
                                "<ArrayList><item><Name>Zoë</Name><Hours>8</Hours><Rate>1.50</Rate><Day>2026-03-01</Day></item>",
                        "csv", "Zoë,8,1.50,2026-03-01\r\n",
                        "module", "[{\"Name\":\"Zoë\",\"Hours\":8,\"Rate\":1.50,\"Day\":[2026,3,1]},")
                .forEach((route, text) -> assertThat(template.requestBody("direct:" + route, PAY, String.class))
                        .startsWith(text));
    }

    @Test
    void datesAreMarshalledAtAnyDepth() throws Exception {
        String uri = mapping("deep", """
                steps:
                  - map:
                      At: {from: At, type: datetime}
                      Inner.Days: {each: Days, from: $this, type: date}
                      Tags: list(Tags)
                      None: None
                """) + "?output=objects";
        start(routes -> {
            routes.from("direct:json").to(uri).marshal().json();
            routes.from("direct:xml").to(uri).marshal().jacksonXml();
        });
        String body =
                "{\"At\":\"2026-03-01T08:00+01:00\",\"Days\":[\"2026-03-01\",\"2026-03-02\"],\"Tags\":[1,2],\"None\":null}";

        assertThat(template.requestBody("direct:json", body, String.class)).isEqualToIgnoringWhitespace("""
                {"At": "2026-03-01T08:00:00+01:00", "Inner": {"Days": ["2026-03-01", "2026-03-02"]},
                 "Tags": [1, 2], "None": null}""");
        assertThat(template.requestBody("direct:xml", body, String.class)).isEqualToIgnoringWhitespace("""
                <LinkedHashMap><At>2026-03-01T08:00:00+01:00</At>
                <Inner><Days>2026-03-01</Days><Days>2026-03-02</Days></Inner>
                <Tags>1</Tags><Tags>2</Tags><None/></LinkedHashMap>""");
    }

    @Test
    void anIterableIsLoggedAsItsCount() throws Exception {
        startThrough(mapping("pay", TYPED) + "?output=iterable");
        assertThat(textOf(send(PAY))).isEqualTo("2 records");
    }

    @Test
    void aResultOfNoBytesIsNoRecordsToTheNextEndpoint() throws Exception {
        startThrough(mapping("none", "steps: [{filter: Hours > 99}]\ntarget: {format: jsonl}"), mapping("pay", TYPED));
        assertThat(textOf(send(PAY))).isEqualTo("[]");
    }

    @Test
    void anIterableCanBeSplitMoreThanOnce() throws Exception {
        component.setMemoryBudget("1");
        String uri = mapping("pay", TYPED) + "?output=iterable";
        List<Object> names = new ArrayList<>();
        start(routes -> {
            routes.from("direct:in").to(uri).to("direct:each").to("direct:each");
            routes.from("direct:each")
                    .split(routes.body())
                    .streaming()
                    .process(part ->
                            names.add(part.getMessage().getBody(Map.class).get("Name")));
        });
        assertThat((Iterable<?>) bodyOf(send(PAY))).hasSize(2);
        assertThat(names).containsExactly("Zoë", "Al", "Zoë", "Al");
    }

    @ParameterizedTest
    @ValueSource(strings = {"objects", "iterable"})
    void bindsRecordsToAClass(String output) throws Exception {
        startThrough(mapping("pay", DATED) + "?output=" + output + "&outputClass=RAW(" + Pay.class.getName() + ")");
        assertThat((Iterable<?>) bodyOf(send(PAY)))
                .first()
                .isEqualTo(new Pay("Zoë", 8, new BigDecimal("1.50"), LocalDate.of(2026, 3, 1)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"objects", "iterable"})
    void aRecordThatDoesNotFitTheClassFailsTheExchange(String output) throws Exception {
        startThrough(
                mapping("pay", TYPED) + "?output=" + output + "&outputClass=RAW(" + WholeRate.class.getName() + ")");
        assertThat(send("Name,Hours,Rate\nAl,1,2\nZoë,1,2.5\n").getException())
                .hasMessageStartingWith(
                        "output record 2, field 'rate' does not fit outputClass " + WholeRate.class.getName());
    }

    @Test
    void aFailedRunLeavesTheMessageAndNoFile() throws Exception {
        component.setMemoryBudget("1");
        startThrough(mapping("pay", TYPED));
        String bad = "Name,Hours,Rate\n" + "Al,1,2\n".repeat(10_000) + "Al,x,2\n";
        Exchange exchange = send(bad);
        assertThat(exchange.getException()).hasMessageContaining("record 10001");
        assertThat(exchange.getMessage().getBody()).isSameAs(bad);
        assertThat(exchange.getMessage().getHeaders()).doesNotContainKey(DataMapperConstants.RECORDS_OUT);
        assertThat(OpenFiles.under(folder.resolve("spill"))).isZero();
    }
}
