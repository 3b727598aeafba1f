package dev.datamapper.camel;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.datamapper.camel.monitoring.DataMapperConsole;
import dev.datamapper.state.FileStateStore;
import dev.datamapper.state.StateScope;
import java.util.Map;
import org.apache.camel.console.DevConsole;
import org.apache.camel.util.json.JsonObject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DevConsoleTest extends RouteFixture {
    private static final String ORDERS = """
            parameters:
              Last: {default: 0, persist: orders}
            steps:
              - filter: Id > $$Last
              - update: SetMaxVariable($$Last, Id)
            """;

    private final DataMapperConsole console = new DataMapperConsole();

    @BeforeEach
    void turnOn() {
        context.setDevConsole(true);
        console.setCamelContext(context);
    }

    @Test
    void showsRunsTheLastReportAndTheState() throws Exception {
        startThrough(mapping("orders", ORDERS));
        send("Id\n1\n2\n");
        send("Id\n2\n3\n4\n");
        send("Id\nAda Lovelace\n");

        JsonNode orders = json(Map.of()).at("/mappings/0");

        assertThat(orders.at("/name").asText()).isEqualTo("orders");
        assertThat(orders.at("/runs").toString())
                .startsWith(
                        "{\"running\":0,\"succeeded\":2,\"failed\":1,\"recordsIn\":5,\"recordsOut\":4,\"recordsRejected\":0,\"lastFailure\":");
        assertThat(orders.at("/lastReport/counts/0").asText()).isEqualTo("source: 3 read");
        assertThat(orders.at("/savedState/scopes").toString())
                .isEqualTo("[{\"name\":\"orders\",\"parameters\":{\"Last\":\"4\"}}]");
        assertThat(text())
                .contains("  - name: orders\n", "      succeeded: 2\n", "target: 2 written", "Last: 4")
                .doesNotContain("Ada");
    }

    @Test
    void addsUpTheEndpointsOfOneFileAndKeepsNamesakesApart() throws Exception {
        String first = mapping("a/sales", "steps: [map: {Id: Id}]");
        startThrough(
                first,
                first.replace("/a/", "/a/../a/") + "?contentCache=false",
                mapping("b/sales", "steps: [map: {Id: Id}]"),
                mapping("other", "steps: [limit: 1]"));
        send("[{\"Id\": 1}]");
        send("[{\"Id\": 1}]");

        assertThat(json(Map.of("filter", "sal*")).findValuesAsText("succeeded")).containsExactly("4", "2");
    }

    @Test
    void hidesWhatIsSensitiveAtTheEndpointBeforeAlsoAfterARestart() throws Exception {
        new FileStateStore(folder.resolve("state"))
                .update(new StateScope("people", null), unused -> Map.of("Top", "Lovelace", "Last", "7"));
        startThrough(
                mapping("first", "{source: {sensitive: [Name]}, steps: [map: {Id: Id, Who: Name}]}"),
                mapping("second", """
                        parameters:
                          Top: {default: '', persist: people}
                          Last: {default: 0, persist: people}
                        steps:
                          - update: SetVariable($$Top, Who)
                          - update: SetMaxVariable($$Last, Id)
                        """));
        assertThat(text()).contains("Top: ***").doesNotContain("Lovelace");

        bodyOf(send("Id,Name\n8,Turing\n"));

        assertThat(text()).contains("Top: ***", "Last: 8").doesNotContain("Turing");
    }

    @Test
    void aNamesakeInAnotherScopeClearsNothing() throws Exception {
        new FileStateStore(folder.resolve("state"))
                .update(new StateScope("people", null), unused -> Map.of("Last", "4711"));
        String people = mapping("people", "source: {sensitive: [Id]}\n" + ORDERS.replace("orders", "people"));
        String orders = mapping("orders", ORDERS);
        start(routes -> {
            routes.from("direct:in").to(orders);
            routes.from("direct:people").to(people);
        });

        bodyOf(send("Id\n8\n"));

        assertThat(json(Map.of()).findValues("scopes").toString()).contains("\"Last\":\"8\"", "\"Last\":\"***\"");
    }

    @Test
    void masksAddressesLongNumbersAndSecretsInValuesAndKeys() throws Exception {
        startThrough(mapping("people", """
                parameters:
                  Mail: {default: '', persist: people}
                  Ssn: {default: '', persist: people}
                  NextPageToken: {default: '', persist: people}
                steps:
                  - update:
                      - SetVariable($$Mail, Mail)
                      - SetVariable($$Ssn, Ssn)
                      - SetVariable($$NextPageToken, Next)
                """) + "?stateKey=RAW(${header.Who})");

        bodyOf(send("Mail,Ssn,Next\nada@example.com,123-45-6789,opaque\n", Map.of("Who", "bo@example.com")));

        assertThat(text() + json(Map.of()))
                .contains("key: ***@***", "Ssn: ***-**-****")
                .doesNotContain("example", "45-6789", "opaque");
    }

    @Test
    void namesASnapshotWithoutItsRecordsAndBoundsTheScopes() throws Exception {
        startThrough(
                mapping("members", "steps: [{changes: Id, persist: members}]") + "?stateKey=RAW(${header.Vendor})");
        for (String vendor : new String[] {"a", "b", "c"}) {
            bodyOf(send("Id,Name\n1,Ada\n", Map.of("Vendor", vendor)));
        }

        JsonNode state = json(Map.of("limit", "1")).at("/mappings/0/savedState");

        assertThat(state.at("/scopes").toString())
                .isEqualTo("[{\"name\":\"members\",\"key\":\"a\",\"snapshot\":true,\"parameters\":{}}]");
        assertThat(state.at("/scopesLeftOut").asInt()).isEqualTo(2);
    }

    @Test
    void stillShowsTheRunsWhenTheStateIsDamaged() throws Exception {
        startThrough(mapping("orders", ORDERS));
        send("Id\n1\n");
        write("state/orders.json", "{");

        assertThat(text()).contains("succeeded: 1", "error: cannot be read");
    }

    @Test
    void aValueOrAKeyFromAFeedStaysOnItsLine() throws Exception {
        startThrough(mapping("notes", """
                parameters:
                  Last: {default: '', persist: notes}
                steps:
                  - update: SetVariable($$Last, Note)
                """) + "?stateKey=RAW(${header.Who})");

        bodyOf(send(Map.of("Note", "a\nfailed: 9" + (char) 27 + "[2J"), Map.of("Who", "b\n- name: forged")));

        assertThat(text()).contains("Last: a\\nfailed: 9\\u001B[2J\n", "key: b\\n- name: forged\n");
        assertThat(json(Map.of()).findValuesAsText("key")).containsExactly("b\n- name: forged");
    }

    @Test
    void saysWhatIsWrongWithALimit() throws Exception {
        startThrough(mapping("orders", ORDERS));

        assertThat(json(Map.of("limit", "-1")).get("note").asText()).startsWith("limit must be a count");
    }

    @Test
    void countsNothingWithoutDevConsoles() throws Exception {
        context.setDevConsole(false);
        String uri = mapping("orders", ORDERS);
        startThrough(uri);

        assertThat(context.getEndpoint(uri, DataMapperEndpoint.class).loaded().meters())
                .isExactlyInstanceOf(RunMeters.class);
        assertThat(text()).contains("camel.main.devConsoleEnabled=true");
    }

    private JsonNode json(Map<String, Object> options) throws Exception {
        return new ObjectMapper().readTree(((JsonObject) console.call(DevConsole.MediaType.JSON, options)).toJson());
    }

    private String text() {
        return (String) console.call(DevConsole.MediaType.TEXT);
    }
}
