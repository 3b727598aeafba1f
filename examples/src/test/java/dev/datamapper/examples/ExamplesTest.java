package dev.datamapper.examples;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The expected figures were computed from the samples without the mapper. */
class ExamplesTest {
    @TempDir
    Path work;

    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();

    @Test
    void theSamplesGiveTheirControlFigures() throws Exception {
        try (Examples examples = start()) {
            examples.mapSamples();
            assertThat(examples.succeeded()).as(printed()).isTrue();
        }

        assertThat(numbers("outbox/pay-2024-03.csv", "(?m),([\\d.]+)$"))
                .hasSize(396)
                .satisfies(addUpTo("1119387.18"));
        assertThat(numbers("outbox/orders-2024-03.csv", "(?m),([\\d.]+)$"))
                .hasSize(358)
                .satisfies(addUpTo("112577.60"));
        assertThat(numbers("outbox/statement-2024-03.csv", ",([-\\d.]+),EUR"))
                .hasSize(238)
                .satisfies(addUpTo("-546.76"));
        assertThat(numbers("outbox/elections-2024-03.xml", "<Amount>(.*)</Amount>"))
                .hasSize(195)
                .satisfies(addUpTo("41265.00"));
        assertThat(numbers("outbox/games.json", "\"world\" ?: (\\d+)"))
                .hasSize(300)
                .satisfies(addUpTo("832740000"));

        JsonNode rejects = new ObjectMapper().readTree(onlyFileIn("rejects").toFile());
        assertThat(rejects.findValuesAsText("position")).containsExactly("57", "188");
        assertThat(rejects.get(1).get("error").asText()).isEqualTo("the side is X, but must be C or D");
        assertThat(printed())
                .contains("mappings/flatten-pay.yaml: 200 in, 620 out, 0 rejected")
                .contains("mappings/pay-by-ledger.yaml: 620 in, 396 out, 0 rejected")
                .contains("| Employee,Name,Ledger,Hours,Amount");
    }

    @Test
    void eachCarrierGetsOnlyItsOwnChanges() throws Exception {
        // The second run finds the state that the first has left.
        for (int run = 0; run < 2; run++) {
            try (Examples examples = start()) {
                examples.mapSamples();
                assertThat(examples.succeeded()).as(printed()).isTrue();
            }
        }

        Path carriers = work.resolve("outbox/carriers");
        assertThat(Files.readAllLines(carriers.resolve("alder-health/enrollments-2024-03-04.csv")))
                .contains("101,Ada Abara,1984-02-11,Medical,Family,912.40,added")
                .endsWith("END,5");
        assertThat(Files.readAllLines(carriers.resolve("alder-health/enrollments-2024-03-05.csv")))
                .containsExactly(
                        "Member,Name,Born,Plan,Tier,Premium,Action",
                        "102,Ben Brandt,1991-07-30,Medical,Couple,668.20,changed",
                        "107,Gus Grant,2000-03-14,Medical,Single,335.00,added",
                        "END,2");
        assertThat(Files.readAllLines(carriers.resolve("birch-dental/enrollments-2024-03-05.csv")))
                .containsExactly(
                        "Member,Name,Born,Plan,Tier,Premium,Action",
                        "105,Eva Eriksen,1988-09-23,Dental,Single,29.90,removed",
                        "END,1");
        assertThat(carriers.resolve("cedar-vision").toFile().list()).containsExactly("enrollments-2024-03-04.csv");
    }

    @Test
    void eachDelivered834HasTheNextControlNumber() throws Exception {
        for (int run = 1; run <= 2; run++) {
            try (Examples examples = start()) {
                Inbox.awaitTaken(Files.copy(
                        Path.of("samples/carrier-834/members-2024-03.csv"),
                        Files.createDirectories(work.resolve("inbox/carrier-834"))
                                .resolve("members.csv")));
                assertThat(examples.succeeded()).as(printed()).isTrue();
            }

            assertThat(Files.readAllLines(work.resolve("outbox/members.edi")))
                    .containsSequence("NM1*IL*1*Abara*Ada~", "DMG*D8*19840211~", "HD*021**HLT**FAM~")
                    .endsWith("SE*31*0001~", "GE*1*" + run + "~", "IEA*1*00000000" + run + "~");
        }
    }

    @Test
    void theWorkerFeedAsksForTheNextWindowOnEachRun() throws Exception {
        for (int run = 0; run < 2; run++) {
            try (Examples examples = start()) {
                examples.fetchWorkers();
                assertThat(examples.succeeded()).as(printed()).isTrue();
            }
        }

        assertThat(work.resolve("ftp").toFile().list()).hasSize(6);
        assertThat(Files.readAllLines(work.resolve("ftp/workers-2024-03-01-page-1.csv")))
                .hasSize(101)
                .startsWith("Id,FirstName,LastName,Hired,Active", "21001,Ada,Abara,2024-02-29,true");
        assertThat(numbers("ftp/workers-2024-03-02-page-3.csv", "(?m)^(\\d+),"))
                .hasSize(30)
                .endsWith(new BigDecimal(21460));
        assertThat(Files.readString(work.resolve("state/workers.json"))).contains("2024-03-03");
    }

    @Test
    void aFileThatFailsIsExplainedAndKept() throws Exception {
        List<String> lines =
                new ArrayList<>(Files.readAllLines(Path.of("samples/bank-statements/statement-2024-03.txt")));
        lines.remove(10);
        try (Examples examples = start()) {
            Inbox.awaitTaken(Files.write(work.resolve("inbox/bank-statements/short.txt"), lines));
            Inbox.awaitTaken(Files.writeString(work.resolve("inbox/mine.csv"), "Id;Name\n007;Zoë\n"));
            assertThat(examples.succeeded()).isFalse();
        }

        assertThat(printed())
                .contains("FAILED: short.txt", "count() = $document.Trailer.Count", "239", "bank-statements/failed");
        assertThat(Files.readAllLines(onlyFileIn("inbox/bank-statements/failed")))
                .isEqualTo(lines);
        assertThat(Files.readString(onlyFileIn("outbox")))
                .isEqualToIgnoringWhitespace("[{\"Id\":\"007\",\"Name\":\"Zoë\"}]");
    }

    private Examples start() throws Exception {
        return new Examples(work, new Console(new PrintStream(printed, true, StandardCharsets.UTF_8)));
    }

    private String printed() {
        return printed.toString(StandardCharsets.UTF_8);
    }

    private Path onlyFileIn(String folder) {
        String[] names = work.resolve(folder).toFile().list();
        assertThat(names).hasSize(1);
        return work.resolve(folder).resolve(names[0]);
    }

    private List<BigDecimal> numbers(String file, String regex) throws IOException {
        return Pattern.compile(regex)
                .matcher(Files.readString(work.resolve(file)))
                .results()
                .map(match -> new BigDecimal(match.group(1)))
                .toList();
    }

    private static Consumer<List<? extends BigDecimal>> addUpTo(String total) {
        return numbers -> assertThat(
                        numbers.stream().map(BigDecimal.class::cast).reduce(BigDecimal::add))
                .contains(new BigDecimal(total));
    }
}
