package dev.datamapper.camel;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.camel.Exchange;
import org.apache.camel.component.mock.MockEndpoint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RejectsTest extends RouteFixture {
    private String converting(String field) throws IOException {
        return mapping(
                field,
                "steps:\n  - name: convert\n    set:\n      %s: {from: %s, type: decimal}".formatted(field, field));
    }

    private List<Exchange> received(String uri) {
        return context.getEndpoint(uri, MockEndpoint.class).getExchanges();
    }

    @Test
    void rejectsGoOutAsOneMessageWithOnlyAFileName() throws Exception {
        startThrough(converting("Amount") + "?rejectTo=mock:rejects");

        Exchange exchange =
                send("Id,Amount\n1,2\n2,N/A\n", Map.of(Exchange.FILE_NAME, "../in/orders.csv", "Secret", "x"));

        assertThat(textOf(exchange)).isEqualTo("[{\"Id\":\"1\",\"Amount\":2}]");
        assertThat(received("mock:rejects")).singleElement().satisfies(rejects -> {
            assertThat(rejects.getMessage().getHeaders())
                    .isEqualTo(Map.of(Exchange.FILE_NAME, "orders.csv." + exchange.getExchangeId() + ".rejects.json"));
            assertThat(textOf(rejects)).isEqualToIgnoringWhitespace("""
                    [{"position": 2, "line": 3, "step": "convert", "field": "Amount", "error": "'N/A' is not a number",
                      "record": {"Id": "2", "Amount": "N/A"}}]""");
        });
        bodyOf(send("Id,Amount\n1,2\n"));
        assertThat(received("mock:rejects")).hasSize(1);
    }

    @Test
    void aChainAddsUpItsRejectsAndOverwritesNone() throws Exception {
        String rejectTo = "?rejectTo=file:" + folder + "/rejects";
        startThrough(converting("A") + rejectTo, converting("B") + rejectTo);
        Exchange exchange = send("A,B\nx,1\n1,x\n1,1\n");
        assertThat(exchange.getMessage().getHeader(DataMapperConstants.RECORDS_REJECTED))
                .isEqualTo(2L);
        assertThat(folder.resolve("rejects").toFile().list()).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({
        "'', 10, 0, false",
        "'', 11, 0, true",
        "'', 11, 99, false",
        "&maxRejects=1, 2, 99, true",
        "&maxRejects=RAW(5%), 5, 95, false",
        "&maxRejects=RAW(5%), 6, 94, true",
        "&maxRejects=5%, 6, 94, true",
        "&maxRejects=5%25, 6, 94, true"
    })
    void tooManyRejectsFailTheExchange(String option, int bad, int good, boolean fails) throws Exception {
        startThrough(converting("A") + "?rejectTo=mock:rejects" + option);
        Exchange exchange = send("A\n" + "x\n".repeat(bad) + "1\n".repeat(good));
        assertThat(String.valueOf(exchange.getException()).contains("maxRejects"))
                .isEqualTo(fails);
        assertThat(received("mock:rejects")).hasSize(fails ? 0 : 1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void rejectsThatCannotBeSentFailTheExchange(boolean swallowed) throws Exception {
        String uri = converting("A") + "?rejectTo=direct:rejects";
        start(routes -> {
            routes.from("direct:in").to(uri).to("mock:out");
            routes.from("direct:rejects")
                    .onException(IOException.class)
                    .handled(swallowed)
                    .end()
                    .throwException(new IOException("down"));
        });
        assertThat(send("A\nx\n1\n").getException())
                .hasMessageStartingWith("the rejected records could not be sent to direct://rejects: ")
                .hasMessageContaining("java.io.IOException");
        assertThat(received("mock:out")).isEmpty();
    }

    @Test
    void aRejectedSingleRecordStopsTheRoute() throws Exception {
        startThrough(converting("A") + "?rejectTo=mock:rejects", "mock:out");
        assertThat(bodyOf(send("{\"A\":\"x\"}"))).isNull();
        assertThat(received("mock:rejects")).hasSize(1);
        assertThat(received("mock:out")).isEmpty();
    }

    @Test
    void aLineOfTheWrongLengthAmongLayoutsIsARejectIfItIsARecordAndNothingMore() throws Exception {
        String source = """
                source:
                  format: csv
                  layouts:
                    Batch: {startsWith: B, columns: [Kind, Company]}
                    Entry: {startsWith: E, in: Batch, columns: [Kind, Account, Cents]}
                    Trailer: {startsWith: T, columns: [Kind, Count]}
                  records: Batch.Entry
                  checks: [count() = $document.Trailer.Count]
                steps:
                  - map:
                      Company: $parent.Company
                """;
        String lines = mapping("lines", source + "      Cents: Cents") + "?rejectTo=mock:rejects";
        String totals = mapping("totals", source + "      All: sum($parent.Entry.Cents)") + "?rejectTo=mock:rejects";
        startThrough(lines);
        String file = "B,x\nE,1\nB,y\nE,2,20\nE,3,30,5\nT,3\n";

        assertThat(textOf(send(file))).isEqualTo("[{\"Company\":\"y\",\"Cents\":\"20\"}]");
        assertThat(textOf(received("mock:rejects").get(0)))
                .contains("\"position\":1,\"line\":2", "\"position\":3,\"line\":5")
                .contains("the line has 2 cells, but layout Entry has 3 columns")
                .contains("{\"Kind\":\"E\",\"Account\":\"1\"}");
        assertThat(send("B\nE,2,20\nT,1\n").getException())
                .hasMessageContainingAll("the line has 1 cells, but layout Batch has 2 columns", "(line 1)");
        assertThat(template.send(totals, exchange -> exchange.getMessage().setBody(file))
                        .getException())
                .hasMessageContainingAll("the line has 2 cells, but layout Entry has 3 columns", "(line 2)");
    }
}
