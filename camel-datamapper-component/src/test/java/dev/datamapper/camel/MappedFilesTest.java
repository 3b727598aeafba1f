package dev.datamapper.camel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.datamapper.engine.Mappings;
import dev.datamapper.engine.Request;
import dev.datamapper.format.Input;
import dev.datamapper.state.FileStateStore;
import dev.datamapper.state.StateScope;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.camel.Exchange;
import org.apache.camel.Message;
import org.apache.camel.model.RouteDefinition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The files of a mapping with {@code split} or {@code targets} in a route. */
class MappedFilesTest extends RouteFixture {
    private static final String PAY = "Company,Name,Amount\nacme,Zoë,1\nbolt,Bo,2\nacme,Cy,3\n";
    private static final String BY_COMPANY = """
            parameters:
              Highest: {default: 0, persist: feed}
            steps:
              - update: SetMaxVariable($$Highest, Amount + 0)
            target: {format: csv, split: {by: Company, dropKey: true}}
            """;

    private final List<Message> parts = new CopyOnWriteArrayList<>();

    private void keep(Exchange exchange) {
        parts.add(exchange.getMessage());
    }

    private Map<String, Object> saved() {
        return new FileStateStore(folder.resolve("state")).read(new StateScope("feed", null));
    }

    private String outbox() {
        return "file:" + folder.resolve("out") + "?fileExist=Fail";
    }

    @Test
    void eachMessageHasTheRoutesHeadersAndItsOwn() throws Exception {
        String mapper = mapping("pay", """
                headers: {All: sum(Amount)}
                targets:
                  pay:
                    format: csv
                    encoding: ISO-8859-1
                    split: {by: Company, dropKey: true}
                    headers: {Total: sum(Amount)}
                  names: {steps: [{map: {Name: Name}}]}
                """);
        start(routes -> routes.from("direct:in")
                .to(mapper)
                .setHeader("Later", routes.constant("yes"))
                .split(routes.body())
                .process(this::keep)
                .to(outbox()));

        bodyOf(send(PAY, Map.of("Vendor", "v", Exchange.FILE_NAME, "in.csv", Exchange.OVERRULE_FILE_NAME, "in.csv")));

        assertThat(parts)
                .hasSize(3)
                .allSatisfy(part -> assertThat(part.getHeaders())
                        .contains(entry("Vendor", "v"), entry("Later", "yes"), entry("All", 6L)));
        assertThat(parts.get(0).getHeaders())
                .contains(
                        entry(Exchange.CONTENT_TYPE, "text/csv; charset=ISO-8859-1"),
                        entry("Total", 4L),
                        entry(DataMapperConstants.TARGET, "pay"),
                        entry(DataMapperConstants.KEY, "acme"),
                        entry(DataMapperConstants.RECORDS_OUT, 2L));
        assertThat(parts.get(2).getHeaders())
                .containsEntry(Exchange.CONTENT_TYPE, "application/json")
                .doesNotContainKeys("Total", DataMapperConstants.KEY);
        assertThat(folder.resolve("out/pay-acme.csv"))
                .content(StandardCharsets.ISO_8859_1)
                .isEqualTo("Name,Amount\r\nZoë,1\r\nCy,3\r\n");
        assertThat(folder.resolve("out/names.json"))
                .content(StandardCharsets.UTF_8)
                .startsWith("[{\"Name\":\"Zoë\"}");
    }

    @Test
    void theHeadersOfTheOuterMessageRangeOverAllFiles() throws Exception {
        String mapper = mapping("pay", "headers: {Total: sum(Amount)}\ntarget: {split: {by: Company}}");
        start(routes -> routes.from("direct:in").to(mapper).split(routes.body()).process(this::keep));

        assertThat(send(PAY).getMessage().getHeader("Total")).hasToString("6");
        assertThat(parts)
                .extracting(part -> part.getHeader("Total", String.class))
                .containsExactly("4", "2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"plain", "streaming", "parallel", "stopping", "queued"})
    void savesOnlyOnceEveryFileIsDelivered(String way) throws Exception {
        String mapper = mapping("pay", BY_COMPANY);
        component.setMemoryBudget("1");
        start(routes -> {
            routes.from("direct:in")
                    .to(mapper)
                    .split(routes.body())
                    .streaming(way.equals("streaming"))
                    .parallelProcessing(way.equals("parallel"))
                    .stopOnException(String.valueOf(way.equals("stopping")))
                    .to(way.equals("queued") ? "seda:out?waitForTaskToComplete=Always" : "direct:out");
            routes.from("seda:out").to("direct:out");
            routes.from("direct:out").to(outbox());
        });
        Path inTheWay = write("out/acme.csv", "earlier");

        assertThat(send(PAY).getException()).isNotNull();
        assertThat(saved()).isEmpty();

        Files.delete(inTheWay);
        Files.deleteIfExists(folder.resolve("out/bolt.csv"));
        bodyOf(send(PAY));

        // A queue's thread wakes the sender before it has ended its own exchange, and saved.
        await().untilAsserted(() -> assertThat(saved()).isEqualTo(Map.of("Highest", new BigDecimal(3))));
        assertThat(folder.resolve("out/bolt.csv")).hasContent("Name,Amount\r\nBo,2\r\n");
    }

    @Test
    void savesWhereNoRecordIsLeftForAnyFile() throws Exception {
        String mapper = mapping("pay", BY_COMPANY.replace("target:", "  - filter: Amount > 9\ntarget:"));
        start(routes -> routes.from("direct:in").to(mapper).split(routes.body()).process(this::keep));

        bodyOf(send(PAY));

        assertThat(parts).isEmpty();
        assertThat(saved()).containsKey("Highest");
    }

    @ParameterizedTest
    @ValueSource(strings = {"file", "text", "bytes", "jackson", "mapper"})
    void sendingThemUnsplitFailsAndSaysSo(String use) throws Exception {
        String mapper = mapping("pay", BY_COMPANY);
        String next = mapping("next", "steps: []");
        start(routes -> {
            RouteDefinition route = routes.from("direct:in").to(mapper).to("log:files");
            switch (use) {
                case "file" -> route.to(outbox());
                case "text" -> route.convertBodyTo(String.class);
                case "bytes" -> route.convertBodyTo(byte[].class);
                case "jackson" ->
                    route.process(exchange -> new ObjectMapper()
                            .writeValueAsBytes(exchange.getMessage().getBody()));
                default -> route.to(next);
            }
        });

        assertThat(send(PAY).getException())
                .hasStackTraceContaining(
                        "the body is 2 mapped files, since the mapping has split or targets: put .split(body())");
        assertThat(saved()).isEmpty();
    }

    @Test
    void eachSheetTotalsItsOwnRecords() throws Exception {
        startThrough(mapping(
                "book",
                "target: {format: xlsx, sheetBy: Company, trailer: {Key: $key, Count: count(), Total: sum(Amount)}}"));
        byte[] workbook = send(PAY).getMessage().getBody(byte[].class);

        assertThat(Mappings.run(
                        Mappings.load(
                                "source: {format: xlsx, sheet: '*', columns: [A, B, C], totalRows: data}\nsteps: [{filter: B != 'Name'}]\ntarget: {format: csv, newline: lf, columnNames: false}"),
                        new Request(Input.of(workbook))))
                .isEqualTo("acme,Zoë,1\nacme,Cy,3\nacme,2,4\nbolt,Bo,2\nbolt,1,2");
    }

    @Test
    void givesEachFileAsObjects() throws Exception {
        String mapper = mapping("pay", BY_COMPANY) + "?output=objects";
        start(routes -> routes.from("direct:in").to(mapper).split(routes.body()).process(this::keep));

        bodyOf(send(PAY));

        assertThat(parts)
                .extracting(Message::getBody)
                .containsExactly(
                        List.of(Map.of("Name", "Zoë", "Amount", "1"), Map.of("Name", "Cy", "Amount", "3")),
                        List.of(Map.of("Name", "Bo", "Amount", "2")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"bytes", "objects"})
    void theNextEndpointKnowsWhatIsSensitiveInEachTarget(String output) throws Exception {
        String mapper = mapping("pay", """
                source: {sensitive: [Name]}
                targets:
                  sums: {steps: [{map: {Who: Amount}}]}
                  people: {steps: [{map: {Who: Name}}]}
                """) + "?output=" + output;
        String next = mapping("next", "steps: [{map: {Number: Who + 1}}]");
        start(routes -> routes.from("direct:in").to(mapper).split(routes.body()).to(next));

        assertThat(send(PAY).getException())
                .hasMessageContaining("field Number")
                .hasMessageNotContaining("Zoë");
    }
}
