package dev.datamapper.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.format.Input;
import dev.datamapper.parallel.ThreadBudget;
import dev.datamapper.spill.MemoryBudget;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Dividing an output changes nothing but where its records stand. */
class SeveralOutputsTest {
    private static final int SEEDS = Integer.getInteger("seeds", 60);

    private static final List<String> TARGETS = List.of(
            "format: jsonl",
            "format: csv, trailer: {Count: count(), Total: sum(Amount)}",
            "format: xml, encoding: US-ASCII, header: {Last: last(Id)}",
            "format: csv, locale: de-DE, separator: ';'",
            "records: Rows, pretty: true, omitEmpty: true");

    private static final List<String> STEPS = List.of(
            "filter: Id % 3 != 0",
            "sort: [Key, Id]",
            "distinct: Id % 7",
            "limit: 20",
            "set: {Amount: Amount * 2}",
            "set: {Place: $position}",
            "set: {Amount: {from: Amount, format: '0.00'}}",
            "group: {Key: Key, Id: max(Id), Amount: sum(Amount)}");

    private record Row(int id, String key, String amount, String name) {
        boolean isSound() {
            return !amount.equals("n/a");
        }
    }

    @Test
    void theFilesTogetherHoldExactlyTheUnsplitRecords() throws IOException {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed * 7_919L);
            List<Row> rows = rows(random);
            int maxRecords = 1 + random.nextInt(20);
            String target = "target: {format: jsonl, trailer: {Count: count(), Total: sum(Amount)}";

            // Files stand where the first record of their key stood, even if that one is rejected.
            Map<String, List<Row>> byKey =
                    rows.stream().collect(Collectors.groupingBy(Row::key, LinkedHashMap::new, Collectors.toList()));
            Mapping unsplit = Mappings.load(target + "}");
            Map<String, String> expected = new LinkedHashMap<>();
            byKey.forEach((key, all) -> {
                List<Row> sound = all.stream().filter(Row::isSound).toList();
                for (int from = 0; from < sound.size(); from += maxRecords) {
                    List<Row> part = sound.subList(from, Math.min(sound.size(), from + maxRecords));
                    expected.put(key + "-" + (from / maxRecords + 1) + ".jsonl", Mappings.run(unsplit, request(part)));
                }
            });

            try (Result split = load(target + ", split: {by: Key, maxRecords: " + maxRecords + "}}", random)
                    .run(request(rows))) {
                assertThat(Mappings.outputs(split)).as("seed %d", seed).containsExactlyEntriesOf(expected);
                long sound = rows.stream().filter(Row::isSound).count();
                assertThat(split.report())
                        .extracting(
                                Report::recordsOut, Report::rejectedByTarget, Report::recordsRejected, Report::files)
                        .containsExactly(sound, rows.size() - sound, rows.size() - sound, (long) expected.size());
            }
        }
    }

    @Test
    void eachOfSeveralTargetsEqualsThatTargetAlone() throws IOException {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed * 7_919L);
            List<Row> rows = rows(random);
            List<String> shared = steps(random, 6);
            StringBuilder yaml = new StringBuilder("steps: " + shared + "\ntargets:\n");
            List<String> expected = new ArrayList<>();
            List<Long> written = new ArrayList<>();
            for (int index = 1 + random.nextInt(3); index > 0; index--) {
                List<String> own = steps(random, STEPS.size());
                String target = TARGETS.get(random.nextInt(TARGETS.size()))
                        + List.of("", "", ", split: {by: Key}", ", split: {maxRecords: 9}")
                                .get(random.nextInt(4));
                yaml.append("  t" + index + ": {steps: " + own + ", " + target + "}\n");
                String alone = "steps: "
                        + Stream.concat(shared.stream(), own.stream()).toList() + "\ntarget: {" + target + "}";
                try (Result result = Mappings.load(alone).run(request(rows))) {
                    expected.addAll(Mappings.outputs(result).values());
                    written.add(result.report().recordsOut());
                }
            }

            try (Result result = load(yaml.toString(), random).run(request(rows))) {
                assertThat(Mappings.outputs(result).values())
                        .as("seed %d\n%s", seed, yaml)
                        .containsExactlyElementsOf(expected);
                assertThat(result.report().targets())
                        .extracting(Report.TargetCounts::recordsOut)
                        .isEqualTo(written);
                assertThat(result.report().targets())
                        .allSatisfy(target -> assertThat(target.recordsIn()
                                        + target.steps().stream()
                                                .mapToLong(step -> step.out() - step.in())
                                                .sum())
                                .isEqualTo(target.recordsOut() + target.rejectedByTarget()));
            }
        }
    }

    @Test
    void aSchemaRejectsWhatAValidateStepWould() throws IOException {
        String schema = """
                {"properties": {"Count": {}, "Total": {}, "Rows": {"items": {"properties": {"Name": {"pattern": "^[A-Za-z]*$"}}}}}}""";
        String target = "target: {records: Rows, trailer: {Count: count(), Total: sum(Amount)}";
        Mapping bySchema = Mappings.load(target + ", schema: out.json}", "out.json", schema);
        Mapping byStep = Mappings.load("steps: [{validate: \"Name != 'Zoë'\"}]\n" + target + "}");
        for (int seed = 0; seed < SEEDS; seed++) {
            List<Row> rows = rows(new Random(seed * 7_919L));
            try (Result found = bySchema.run(request(rows));
                    Result expected = byStep.run(request(rows))) {
                assertThat(Mappings.outputs(found)).as("seed %d", seed).isEqualTo(Mappings.outputs(expected));
                assertThat(found.report().rejectedByTarget())
                        .isEqualTo(expected.report().recordsRejected());
            }
        }
    }

    private static List<String> steps(Random random, int kinds) {
        return random.ints(random.nextInt(3), 0, kinds)
                .mapToObj(kind -> "{" + STEPS.get(kind) + "}")
                .toList();
    }

    private static List<Row> rows(Random random) {
        int keys = 1 + random.nextInt(random.nextBoolean() ? 5 : 150);
        return IntStream.rangeClosed(1, 1 + random.nextInt(300))
                .mapToObj(id -> new Row(
                        id,
                        "k" + random.nextInt(keys),
                        random.nextInt(15) == 0 ? "n/a" : random.nextInt(900) + ".5",
                        random.nextInt(10) == 0 ? "Zoë" : "Ann"))
                .toList();
    }

    private static Request request(List<Row> rows) {
        String csv = rows.stream()
                .map(row -> row.id + "," + row.key + "," + row.amount + "," + row.name + "\n")
                .collect(Collectors.joining("", "Id,Key,Amount,Name\n", ""));
        return new Request(Input.of(csv.getBytes(StandardCharsets.UTF_8))).rejects(RejectLimit.UNLIMITED);
    }

    /** With all keys in memory, some or none, and in tiny chunks. */
    private static Mapping load(String yaml, Random random) {
        long budget = List.of(1L, 12_000L, 1L << 26).get(random.nextInt(3));
        return Mapping.load(
                Mappings.file(yaml),
                new LoadOptions()
                        .memoryBudget(new MemoryBudget(budget))
                        .threads(new ThreadBudget(3, Mappings.NEW_THREAD, 64)));
    }
}
