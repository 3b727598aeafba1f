package dev.datamapper.camel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.camel.dataformat.DataMapperDataFormat;
import dev.datamapper.engine.Output;
import dev.datamapper.problem.MappingException;
import dev.datamapper.problem.RecordException;
import java.io.ByteArrayInputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.camel.Exchange;
import org.apache.camel.support.MessageHelper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DataFormatTest extends RouteFixture {
    private static final String UNTIDY = "Payments\n\nName;Amount\nZoë;1,50\nKofi;2,25\nTotal;3,75\n";
    private static final String TYPED = "steps: [{map: {Name: Name, Amount: {from: Amount, type: decimal}}}]\n";
    private static final List<Payment> PAYMENTS =
            List.of(new Payment("Zoë", new BigDecimal("1.50")), new Payment("Kofi", new BigDecimal("2.25")));

    public record Payment(String name, BigDecimal amount) {}

    public record Hire(String name, LocalDate day) {}

    @Test
    void unmarshalsAnUntidyTableFromAnyBody() throws Exception {
        DataMapperDataFormat format = new DataMapperDataFormat(file(TYPED), Payment.class);
        start(routes -> routes.from("direct:in").unmarshal(format));
        byte[] bytes = UNTIDY.getBytes(StandardCharsets.UTF_8);

        for (Object body : List.of(UNTIDY, bytes, new ByteArrayInputStream(bytes), write("pay.csv", UNTIDY))) {
            Exchange done = send(body, Map.of(Exchange.CONTENT_TYPE, "text/csv"));

            assertThat(bodyOf(done)).isEqualTo(PAYMENTS);
            assertThat(done.getMessage().getHeaders())
                    .containsEntry(DataMapperConstants.RECORDS_OUT, 2L)
                    .doesNotContainKey(Exchange.CONTENT_TYPE);
        }
    }

    @Test
    void needsNoMapping() throws Exception {
        start(routes -> routes.from("direct:in")
                .unmarshal()
                .custom("datamapper")
                .setVariable("rows", routes.body())
                .to("dataformat:datamapper:marshal?targetFormat=jsonl"));

        Exchange done = send("Id,Name\n007,Bond\n");

        assertThat(done.getVariable("rows")).isEqualTo(List.of(Map.of("Id", "007", "Name", "Bond")));
        assertThat(textOf(done)).isEqualTo("{\"Id\":\"007\",\"Name\":\"Bond\"}");
    }

    @Test
    void readsAndWritesFixedWidth() throws Exception {
        DataMapperDataFormat reading =
                new DataMapperDataFormat(file("source: {columns: {Name: 6, Day: 10}}"), Hire.class);
        DataMapperDataFormat writing = new DataMapperDataFormat("file:" + write("out.yaml", """
                steps: [{map: {Name: {from: name, width: 6}, Day: {from: day, width: 10}}}]
                target: {format: fixed}
                """));
        start(routes -> routes.from("direct:in")
                .unmarshal(reading)
                .setVariable("hires", routes.body())
                .marshal(writing));

        Exchange done = send("Elif  2026-03-01\n");

        assertThat(done.getVariable("hires")).isEqualTo(List.of(new Hire("Elif", LocalDate.of(2026, 3, 1))));
        assertThat(textOf(done)).isEqualTo("Elif  2026-03-01");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void marshalsInTheTargetsEncoding(boolean caching) throws Exception {
        context.setStreamCaching(caching);
        DataMapperDataFormat format =
                new DataMapperDataFormat(file(TYPED + "target: {format: csv, encoding: ISO-8859-1}"));
        start(routes -> routes.from("direct:in").marshal(format));

        Exchange done = send(PAYMENTS);

        assertThat(done.getMessage().getHeader(Exchange.CONTENT_TYPE)).isEqualTo("text/csv; charset=ISO-8859-1");
        assertThat(done.getMessage().getBody(byte[].class)).contains((byte) 0xEB);
        MessageHelper.resetStreamCache(done.getMessage());
        assertThat(textOf(done).lines()).containsExactly("Name,Amount", "Zoë,1.50", "Kofi,2.25");
    }

    @Test
    void anIterableIsSplitRecordByRecord() throws Exception {
        DataMapperDataFormat format = new DataMapperDataFormat(file(TYPED), Payment.class);
        format.setOutput(Output.ITERABLE);
        List<Object> parts = new ArrayList<>();
        start(routes -> routes.from("direct:in")
                .unmarshal(format)
                .split(routes.body())
                .streaming()
                .process(part -> parts.add(part.getMessage().getBody())));

        assertThat(bodyOf(send(UNTIDY))).isNotInstanceOf(List.class);
        assertThat(parts).isEqualTo(PAYMENTS);
    }

    @Test
    void aBadRecordFailsTheExchangeOrGoesToRejectTo() throws Exception {
        String uri = "dataformat:datamapper:unmarshal?resourceUri=" + file(TYPED);
        List<String> rejects = new ArrayList<>();
        start(routes -> {
            routes.from("direct:strict").to(uri);
            routes.from("direct:in").to(uri + "&rejectTo=direct:rejects");
            routes.from("direct:rejects").process(list -> rejects.add(textOf(list)));
        });
        String table = "Name,Amount\nZoë,1.50\nKofi,N/A\n";

        Exchange failed =
                template.send("direct:strict", exchange -> exchange.getMessage().setBody(table));

        assertThat(failed.getException()).isInstanceOf(RecordException.class);
        assertThat(failed.getMessage().getBody()).isSameAs(table);
        assertThat(bodyOf(send(table))).isEqualTo(List.of(Map.of("Name", "Zoë", "Amount", new BigDecimal("1.50"))));
        assertThat(rejects).singleElement().asString().contains("Kofi", "'N/A' is not a number");
    }

    @Test
    void takesParametersFromItsOptionsAndFromTheHeader() throws Exception {
        startThrough("dataformat:datamapper:marshal?parameters.Site=Oslo&resourceUri="
                + file("parameters: {Site: none}\nsteps: [{map: {Site: $$Site}}]"));

        assertThat(textOf(send(Map.of()))).isEqualTo("{\"Site\":\"Oslo\"}");
        assertThat(textOf(send(Map.of(), Map.of(DataMapperConstants.PARAMETERS, Map.of("Site", "Rome")))))
                .isEqualTo("{\"Site\":\"Rome\"}");
    }

    @Test
    void readsAndWritesVariablesAndLeavesTheBody() throws Exception {
        context.getRegistry().bind("payments", new DataMapperDataFormat(file(TYPED), Payment.class));
        start(routes -> routes.from("direct:in")
                .setVariable("table", routes.constant(UNTIDY))
                .unmarshal()
                .variableSend("table")
                .variableReceive("payments")
                .custom("payments"));
        Exchange done = send("{}", Map.of(Exchange.CONTENT_TYPE, "application/json"));

        assertThat(bodyOf(done)).isEqualTo("{}");
        assertThat(done.getVariable("payments")).isEqualTo(PAYMENTS);
    }

    @Test
    void whatIsSensitiveStaysHiddenAtTheNextEndpoint() throws Exception {
        DataMapperDataFormat format = new DataMapperDataFormat(file("source: {sensitive: [Name]}"));
        String next = mapping("next", "steps: [{map: {N: Name + 1}}]");
        start(routes -> routes.from("direct:in")
                .unmarshal(format)
                .marshal(new DataMapperDataFormat())
                .to(next));

        assertThat(send("Name,Id\ntulip,1\n").getException())
                .hasMessageContaining("number")
                .hasMessageNotContaining("tulip");
    }

    @Test
    void goesOnWhenAnotherRouteThatSharesItStops() throws Exception {
        DataMapperDataFormat format = new DataMapperDataFormat(file(TYPED), Payment.class);
        format.setRejectTo("log:rejects");
        start(routes -> {
            routes.from("direct:in").unmarshal(format);
            routes.from("direct:other").routeId("other").unmarshal(format);
        });
        context.getRouteController().stopRoute("other");

        assertThat(bodyOf(send("Name,Amount\nZoë,1.50\nKofi,2.25\nAda,N/A\n"))).isEqualTo(PAYMENTS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            steps: [{map: {A: uper(B)}}]                 | did you mean 'upper'?
            parameters: {Last: {default: 0, persist: s}} | has persist
            steps: [{changes: Id, persist: s}]           | has persist
            target: {split: {by: Id}, fileName: $key}    | has split or targets
            """)
    void wrongUseStopsTheStart(String yaml, String message) throws Exception {
        DataMapperDataFormat format = new DataMapperDataFormat(file(yaml));

        assertThatThrownBy(() -> start(routes -> routes.from("direct:in").unmarshal(format)))
                .rootCause()
                .isInstanceOf(MappingException.class)
                .hasMessageContainingAll("mapping.yaml:1:", message);
    }

    @Test
    void anUnknownResourceStopsTheStart() {
        assertThatThrownBy(() -> startThrough("dataformat:datamapper:marshal?resourceUri=nowhere.yaml"))
                .rootCause()
                .isInstanceOf(MappingException.class)
                .hasMessageContaining("nowhere.yaml:1:1:");
    }

    private String file(String yaml) throws Exception {
        return "file:" + write("mapping.yaml", yaml);
    }
}
