package dev.datamapper.camel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.engine.Mappings;
import dev.datamapper.engine.RejectLimit;
import dev.datamapper.engine.Request;
import dev.datamapper.engine.Result;
import dev.datamapper.format.Input;
import dev.datamapper.problem.SourceException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.builder.AggregationStrategies;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.impl.DefaultCamelContext;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Lists of bodies and named inputs, as routes bring them. */
class SeveralInputsTest {

    @TempDir
    Path folder;

    private final CamelContext context = new DefaultCamelContext();

    @AfterEach
    void stop() {
        context.stop();
    }

    @Test
    void aBatchOfFilesIsOneFeedInTheConsumersCharset() throws Exception {
        Path inbox = Files.createDirectory(folder.resolve("inbox"));
        Files.writeString(inbox.resolve("a.csv"), "Name,Amount\nZoë,1\n", StandardCharsets.UTF_16BE);
        Files.writeString(inbox.resolve("b.csv"), "Amount,Name\n2,Bo\n", StandardCharsets.UTF_16BE);
        String uri = mapper(
                "steps: [map: {Name: Name, Amount: Amount, File: $origin.file}]\ntarget: {format: csv, newline: lf}");
        CompletableFuture<String> output = new CompletableFuture<>();
        RouteBuilder.addRoutes(
                context,
                routes -> routes.from("file:" + inbox + "?noop=true&sortBy=file:name&initialDelay=0&charset=UTF-16BE")
                        .aggregate(routes.constant(true), AggregationStrategies.groupedBody())
                        .completionFromBatchConsumer()
                        .to(uri)
                        .process(exchange ->
                                output.complete(exchange.getMessage().getBody(String.class))));
        context.start();

        assertThat(output.get(60, TimeUnit.SECONDS)).isEqualTo("Name,Amount,File\nZoë,1,a.csv\nBo,2,b.csv\n");
    }

    @Test
    void resultsKeepTheirLocaleAndTheirSecrets() throws Exception {
        String first = mapper(
                "source: {locale: de-DE, sensitive: [Badge]}\nsteps: [map: {Code: upper(Badge), Amount: Amount}]");
        List<Object> results =
                List.of(result(first, "Badge;Amount\nqx1;1.000\n"), result(first, "Badge;Amount\nqx2;0,5\n"));

        assertThat(text(send(mapper("steps: [group: {Total: sum(Amount)}]"), results)))
                .isEqualTo("[{\"Total\":1000.5}]");
        assertThat(send(mapper("steps: [map: {Next: Code + 1}]"), results).getException())
                .hasMessageContaining("(part 1, record 1")
                .hasMessageNotContaining("QX1");
    }

    @Test
    void aResultInAVariableKeepsThemToo() throws Exception {
        Object rows = result(
                mapper(
                        "source: {locale: de-DE, sensitive: [Badge]}\nsteps: [map: {Id: Id, Code: upper(Badge), Amount: Amount}]"),
                "Id;Badge;Amount\n1;qx1;1.000\n");
        String join = "inputs: {other: {from: $variables.other}}\nsteps: [{join: other, by: Id}, map: {Next: %s + 1}]";

        assertThat(text(send(mapper(join.formatted("other.Amount")), "[{\"Id\":1}]", rows)))
                .isEqualTo("[{\"Next\":1001}]");
        assertThat(send(mapper(join.formatted("other.Code")), "[{\"Id\":1}]", rows)
                        .getException())
                .hasMessageContaining("is not a number")
                .hasMessageNotContaining("QX1");
    }

    @Test
    void aVariableMayHoldAnyKindOfBody() throws Exception {
        String csv = "Id,Plan\n1,A\n";
        Path file = Files.writeString(folder.resolve("plans.csv"), csv);
        String uri = mapper("""
                inputs:
                  one: {from: $variables.other}
                  two: {from: $variables.other}
                steps: [{join: one, by: Id}, {join: two, by: Id}, map: {Plans: one.Plan || two.Plan}]
                """);

        assertThat(List.of(
                        csv,
                        bytes(csv),
                        file,
                        file.toFile(),
                        new ByteArrayInputStream(bytes(csv)),
                        List.of(Map.of("Id", 1, "Plan", "A")),
                        List.of(bytes("Id,Plan\n2,B\n"), file)))
                .allSatisfy(other ->
                        assertThat(text(send(uri, "[{\"Id\":1}]", other))).isEqualTo("[{\"Plans\":\"AA\"}]"));
    }

    @Test
    void pagesHaveTheirOwnDocumentsAndChecks() throws Exception {
        String uri = mapper("""
                source: {parts: true, records: Items, checks: ['count() = $document.Count']}
                lookups: {sites: {from: $document.Sites, key: Id}}
                steps:
                  - set: {Site: "lookup('sites', 1).City"}
                  - sort: Id desc
                  - map: {Id: Id, Page: $document.Page, Site: Site}
                target:
                  format: csv
                  newline: lf
                  trailer: {Id: $document.Firm, Page: max(Page)}
                """);
        String page =
                "{\"Firm\":\"%s\",\"Items\":[%s],\"Count\":%s,\"Page\":%s,\"Sites\":[{\"Id\":1,\"City\":\"%s\"}]}";
        String first = page.formatted("F", "{\"Id\":1},{\"Id\":3}", 2, 1, "Oslo");

        assertThat(text(send(
                        uri,
                        List.of(
                                first,
                                page.formatted("F", "{\"Id\":2}", 1, 2, "Rome"),
                                page.formatted("F", "", 0, 3, "Bern")))))
                .isEqualTo("Id,Page,Site\n3,1,Oslo\n2,2,Rome\n1,1,Oslo\nF,2");
        assertThat(send(uri, List.of(first, page.formatted("F", "{\"Id\":2}", 5, 2, "Rome")))
                        .getException())
                .hasMessageContaining("part 2");
        assertThat(send(uri, List.of(first, page.formatted("G", "{\"Id\":2}", 1, 2, "Rome")))
                        .getException())
                .hasMessageContaining("differs between parts 1 and 2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{\"error\":\"rate limit\"}",
                "{\"Items\":[{\"Id\":2}",
                "<html><body>Bad gateway</body></html>"
            })
    void aBadPageFailsTheFeed(String page) throws Exception {
        String uri = mapper("source: {records: Items}\nsteps: [map: {Id: Id}]");

        assertThat(send(uri, List.of(bytes("{\"Items\":[{\"Id\":1}]}"), bytes(page)))
                        .getException())
                .isInstanceOf(SourceException.class)
                .hasMessageContaining("part 2");
    }

    @Test
    void aListOfStringsIsRecordsUnlessTheSourceSaysParts() throws Exception {
        List<String> texts = List.of("{\"Id\":1}", "{\"Id\":2}");

        assertThat(text(send(mapper("steps: [map: {Length: length($this)}]"), texts)))
                .isEqualTo("[{\"Length\":8},{\"Length\":8}]");
        assertThat(text(send(mapper("source: {parts: true}"), texts))).isEqualTo("[{\"Id\":1},{\"Id\":2}]");
    }

    @Test
    void largePartsAreNamedByTheirRejectsOnAnyThread() {
        byte[] part = bytes(IntStream.range(0, 3_000)
                .mapToObj(id -> id == 2_500 ? "x,a\n" : id + ",a\n")
                .collect(Collectors.joining("", "Id,Name\n", "")));
        Request request = new Request(Input.ofParts(
                        List.of(Input.of(part).named("a.csv"), Input.of(part).named("b.csv"))))
                .rejects(RejectLimit.DEFAULT);

        try (Result result = Mappings.load(
                        "steps: [map: {Id: Id + 0, File: $origin.file}, group: {File: File, Count: count()}]")
                .run(request)) {
            assertThat(Mappings.text(result.bytes()))
                    .isEqualTo("[{\"File\":\"a.csv\",\"Count\":2999},{\"File\":\"b.csv\",\"Count\":2999}]");
            assertThat(Mappings.text(Objects.requireNonNull(result.rejects())))
                    .containsSubsequence(
                            "\"position\":2501,\"line\":2502",
                            "part 1 'a.csv'",
                            "\"position\":5501,\"line\":2502",
                            "part 2 'b.csv'");
        }
    }

    private String mapper(String yaml) throws IOException {
        return "datamapper:file:" + Files.writeString(Files.createTempFile(folder, "mapping", ".yaml"), yaml);
    }

    private Object result(String uri, String body) {
        return send(uri, body).getMessage().getBody();
    }

    private Exchange send(String uri, Object body, Object... other) {
        context.start();
        return context.createProducerTemplate().send(uri, exchange -> {
            exchange.getMessage().setBody(body);
            Stream.of(other).forEach(value -> exchange.setVariable("other", value));
        });
    }

    private static String text(Exchange exchange) {
        assertThat(exchange.getException()).isNull();
        return exchange.getMessage().getBody(String.class).strip();
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
