package dev.datamapper.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.conversion.Json;
import dev.datamapper.definition.Resource;
import dev.datamapper.format.Input;
import dev.datamapper.parallel.ThreadBudget;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.RecordException;
import dev.datamapper.problem.SourceException;
import dev.datamapper.spill.MemoryBudget;
import dev.datamapper.tooling.PreviewRun;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded properties of whole runs, on feeds large enough for the second thread and for spilling midway. */
class RunPropertiesTest {
    private static final List<String> STEPS = List.of(
            "filter: Kind != 'c'",
            "validate: Id % 50 != 0",
            "set: {Twice: Id * 2, Address.Zip: Id}",
            "drop: [Address.City, Note]",
            "sort: [Kind desc, Id % 7]",
            "distinct: [Kind, Id % 900]",
            "{distinct: Id % 1100, keep: last}",
            "limit: 2500");
    private static final List<String> ENDINGS = List.of(
            "map: {Id: Id, Zip: {from: Address.Zip, default: 0}, Sum: sum(Lines.Amount)}",
            "flatten: Lines\n    as: Line\n    index: No\n  - map: {Id: Id, No: No, Amount: {from: Line.Amount, type: decimal}}",
            "flatten: Lines\n  - group: {Key: Id % 700, Sum: sum(Lines.Amount), Most: max(Lines.Amount), First: first(Id)}",
            "group: {Key: Id % 300, Ids: list(Id), Kinds: {group: {Kind: Kind, Rows: {rows: {Sum: sum(Lines.Amount)}}}}}",
            "group: {Kind: Kind, Count: count()}\n    adjacent: true");

    private record Feed(String json, BigDecimal total) {}

    private static Feed feed(Random random, int records, boolean withBadAmounts) {
        StringJoiner json = new StringJoiner(",\n", "[", "]");
        BigDecimal total = BigDecimal.ZERO;
        for (int id = 1; id <= records; id++) {
            StringJoiner lines = new StringJoiner(",", "\"Lines\":[", "]");
            for (int line = random.nextInt(4); line > 0; line--) {
                BigDecimal amount = BigDecimal.valueOf(random.nextInt(20_000) - 5_000, 2);
                total = total.add(amount);
                lines.add("{\"Sku\":\"s\",\"Amount\":"
                        + (withBadAmounts && random.nextInt(100) == 0 ? "\"N/A\"" : amount) + "}");
            }
            List<String> fields = new ArrayList<>(
                    List.of("\"Id\":" + id, "\"Kind\":\"" + (char) ('a' + random.nextInt(3)) + "\"", lines.toString()));
            Stream.of("\"Note\":null", "\"Address\":{\"City\":\"Oslo\"}", "\"Other\":[{}]")
                    .filter(field -> random.nextBoolean())
                    .forEach(fields::add);
            Collections.shuffle(fields, random);
            json.add("{" + String.join(",", fields) + "}");
        }
        return new Feed(json.toString(), total);
    }

    private static String mapping(Random random, int ending, boolean mayReject) {
        List<String> steps = new ArrayList<>(STEPS.stream()
                .filter(step -> mayReject || !step.startsWith("validate"))
                .toList());
        Collections.shuffle(steps, random);
        return "steps:\n  - " + String.join("\n  - ", steps.subList(0, 3)) + "\n  - "
                + ENDINGS.get(ending % ENDINGS.size());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10})
    void skippingChangesNothing(int seed) {
        Random random = new Random(seed);
        Mapping mapping = Mappings.load(mapping(random, seed, false));
        Input input = Input.of(feed(random, 300, false).json());

        try (Result whole = new PreviewRun((step, record) -> {}).run(mapping, new Request(input))) {
            assertThat(Mappings.run(mapping, new Request(input))).isEqualTo(Mappings.text(whole.bytes()));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10})
    void everyRecordIsAccountedForWhateverTheBudget(int seed, @TempDir Path spill) {
        Random random = new Random(seed);
        Resource file = Mappings.file(mapping(random, seed, true));
        Request request = new Request(Input.of(feed(random, 4_000, true).json())).rejects(RejectLimit.UNLIMITED);
        Set<String> outputs = new HashSet<>();
        for (long budget : new long[] {1, 100_000, 1L << 30}) {
            try (Result result = Mapping.load(
                            file,
                            new LoadOptions()
                                    .threads(new ThreadBudget(3, Mappings.NEW_THREAD, 256))
                                    .memoryBudget(new MemoryBudget(budget))
                                    .spillDirectory(spill))
                    .run(request)) {
                Report report = result.report();
                long passed = report.recordsIn();
                for (Report.StepCounts step : report.steps()) {
                    assertThat(step.in()).isEqualTo(passed);
                    assertThat(step.in() + step.added())
                            .as("%s", step)
                            .isEqualTo(step.out() + step.filtered() + step.merged() + step.rejected());
                    passed = step.out();
                }
                String rejects = result.rejects() == null ? "[]" : Mappings.text(result.rejects());
                assertThat(report.recordsOut()).isEqualTo(passed);
                assertThat(Values.elements(Json.parse(rejects, Limits.DEFAULT)))
                        .hasSize((int) report.recordsRejected());
                outputs.add(Mappings.text(result.bytes()) + rejects + report.steps());
            }
        }
        assertThat(outputs).hasSize(1);
        assertThat(spill).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void flattenThenGroupRestoresTheTotal(int seed) {
        Feed feed = feed(new Random(seed), 3_000, false);
        Mapping mapping = Mappings.load("""
                steps:
                  - flatten: Lines
                  - group: {Key: Id % 97, Sum: sum(Lines.Amount)}
                  - group: {Sum: sum(Sum)}
                """);

        assertThat(Mappings.run(mapping, new Request(Input.of(feed.json()))))
                .isEqualTo("[{\"Sum\":" + feed.total() + "}]");
    }

    @Test
    void aFileWithACheckedTrailerNeverPassesCut() {
        Mapping mapping = Mappings.load("""
                source:
                  layouts:
                    Entry: {startsWith: E, columns: {Kind: 1, Cents: 6}}
                    Trailer: {startsWith: T, columns: {Kind: 1, Count: 3, Cents: 8}}
                  records: Entry
                  checks:
                    - count() = $document.Trailer.Count
                    - sum(Cents) = $document.Trailer.Cents
                """);
        int[] cents = new Random(1).ints(12, 0, 100_000).toArray();
        String file = IntStream.of(cents).mapToObj("E%06d\r\n"::formatted).collect(Collectors.joining())
                + "T012%08d\r\n".formatted(IntStream.of(cents).sum());
        String whole = Mappings.run(mapping, new Request(Input.of(file)));

        for (int length = 0; length < file.length(); length++) {
            try {
                assertThat(Mappings.run(mapping, new Request(Input.of(file.substring(0, length)))))
                        .isEqualTo(whole);
                assertThat(length).isGreaterThanOrEqualTo(file.stripTrailing().length());
            } catch (SourceException | RecordException refused) {
                assertThat(length).isLessThan(file.stripTrailing().length());
            }
        }
    }
}
