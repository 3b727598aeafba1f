package dev.datamapper.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.datamapper.format.Input;
import dev.datamapper.parallel.ThreadBudget;
import dev.datamapper.spill.MemoryBudget;
import dev.datamapper.spill.Spool;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares {@code join} with nested loops, hashed, spilled and in tiny chunks. */
class JoinPropertyTest {

    private static final ObjectMapper JSON = new ObjectMapper();

    @TempDir
    Path spill;

    private record Row(int id, String key, String part) {

        boolean hasKey() {
            return !key.isEmpty() || !part.isEmpty();
        }

        boolean matches(Row other) {
            return hasKey() && key.equals(other.key) && part.equals(other.part);
        }
    }

    private record Options(boolean many, boolean required, String orphans) {}

    static IntStream seeds() {
        return IntStream.range(0, 24);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void givesWhatNestedLoopsGive(int seed) throws IOException {
        Random random = new Random(seed * 7919L);
        Options options = new Options(
                seed % 2 == 0,
                random.nextInt(3) == 0,
                List.of("reject", "ignore", "keep").get(seed % 3));
        int keys = 1 + random.nextInt(400);
        List<Row> records = rows(random, random.nextInt(600), keys, false);
        List<Row> rows = rows(random, random.nextInt(600), keys, !options.many);

        List<Row> padded =
                options.required || options.orphans.equals("reject") ? List.of() : missingByPadding(records, rows);
        if (!padded.isEmpty()) {
            for (LoadOptions load : budgets()) {
                assertThatThrownBy(() -> run(records, rows, options, load))
                        .hasMessageContaining("are one number, but not one text");
            }
        }
        verify(records.stream().filter(record -> !padded.contains(record)).toList(), rows, options);
    }

    /** The records without a row that have the number of a row without a record, with a zero in front. */
    private static List<Row> missingByPadding(List<Row> records, List<Row> rows) {
        List<Row> padded = rows.stream()
                .filter(row -> row.key.matches("[1-9].*") && records.stream().noneMatch(row::matches))
                .map(row -> new Row(row.id, "0" + row.key, row.part))
                .toList();
        return records.stream()
                .filter(record -> padded.stream().anyMatch(record::matches)
                        && rows.stream().noneMatch(record::matches))
                .toList();
    }

    private List<LoadOptions> budgets() {
        return LongStream.of(1 << 26, 60_000, 1)
                .boxed()
                .flatMap(budget -> Stream.of(ThreadBudget.NONE, new ThreadBudget(3, Mappings.NEW_THREAD, 256))
                        .map(threads -> new LoadOptions()
                                .memoryBudget(new MemoryBudget(budget))
                                .threads(threads)
                                .spillDirectory(spill)))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"reject", "ignore", "keep"})
    void aKeyMayHaveMoreRowsThanStayOnTheHeap(String orphans) throws IOException {
        List<Row> rows = IntStream.range(0, 9_000)
                .mapToObj(id -> new Row(id, id % 100 == 0 ? "" + id : "" + id % 2, ""))
                .toList();
        List<Row> records =
                List.of(new Row(0, "1", ""), new Row(1, "7", ""), new Row(2, "1", ""), new Row(3, "200", ""));

        verify(records, rows, new Options(true, false, orphans));
    }

    private static List<Row> rows(Random random, int count, int keys, boolean unique) {
        List<Row> rows = new ArrayList<>();
        for (int id = 0; id < count; id++) {
            int pick = random.nextInt(10);
            String key = pick == 0 ? "" : pick == 1 ? "7" : (pick == 2 ? "0" : "") + random.nextInt(keys);
            Row row = new Row(id, key, random.nextInt(4) == 0 ? "ü" : "");
            if (!unique || rows.stream().noneMatch(row::matches)) {
                rows.add(row);
            }
        }
        return rows;
    }

    private void verify(List<Row> records, List<Row> rows, Options options) throws IOException {
        List<String> expected = new ArrayList<>();
        List<String> rejects = new ArrayList<>();
        for (Row record : records) {
            List<Row> found = rows.stream().filter(record::matches).toList();
            if (found.isEmpty() && options.required) {
                rejects.add("record " + record.id);
            } else {
                expected.add(line(String.valueOf(record.id), record, found));
            }
        }
        List<Row> orphans = rows.stream()
                .filter(row -> records.stream().noneMatch(row::matches))
                .toList();
        Set<Row> given = new HashSet<>();
        for (Row orphan : orphans) {
            if (options.orphans.equals("reject")) {
                rejects.add("row " + orphan.id);
            } else if (options.orphans.equals("keep") && !given.contains(orphan)) {
                List<Row> alike = orphans.stream()
                        .filter(row -> row.equals(orphan) || row.matches(orphan))
                        .toList();
                given.addAll(alike);
                expected.add(line("", orphan, alike));
            }
        }
        for (LoadOptions load : budgets()) {
            try (Result result = run(records, rows, options, load)) {
                assertThat(JSON.readTree(result.bytes().open()).findValuesAsText("Line"))
                        .map(line -> line.replace(".0|", "|"))
                        .isEqualTo(expected);
                assertThat(rejectsOf(result)).isEqualTo(rejects);
                Report.InputCounts counts = result.report().inputs().get(0);
                assertThat(counts.recordsIn()).isEqualTo(rows.size());
                assertThat(counts.ignored()).isEqualTo(options.orphans.equals("ignore") ? orphans.size() : 0);
                assertThat(result.report().steps())
                        .allMatch(step -> step.in() + step.added() == step.out() + step.rejected());
            }
            assertThat(spill).isEmptyDirectory();
        }
    }

    private static String line(String id, Row key, List<Row> found) {
        return id + "|" + key.key + "|" + key.part + "|"
                + found.stream().map(row -> "r" + row.id).collect(Collectors.joining("+"));
    }

    /** The records are CSV, and the rows JSON with numbers for keys wherever those can be. */
    private static Result run(List<Row> records, List<Row> rows, Options options, LoadOptions load) {
        String yaml = """
                source: {format: csv}
                inputs:
                  rows: {from: $variables.rows}
                steps:
                  - join: rows
                    by: [{Key: No}, Part]
                    many: %s
                    required: %s
                    orphans: %s
                  - map:
                      Line: concat(Id, '|', Key, '|', Part, '|', join(rows.Name, '+'))
                """.formatted(options.many, options.required, options.orphans);
        String csv = records.stream()
                .map(row -> row.id + "," + row.key + "," + row.part + "\n")
                .collect(Collectors.joining("", "Id,Key,Part\n", ""));
        String json = rows.stream()
                .map(row -> "{\"Name\":\"r%s\",\"No\":%s,\"Part\":\"%s\"}"
                        .formatted(
                                row.id,
                                row.key.matches("[1-9].*")
                                        ? row.key + (row.id % 5 == 0 ? ".0" : "")
                                        : '"' + row.key + '"',
                                row.part))
                .collect(Collectors.joining(",\n", "[", "]"));
        return Mapping.load(Mappings.file(yaml), load)
                .run(new Request(Input.of(csv.getBytes(StandardCharsets.UTF_8)))
                        .variables(name -> json.getBytes(StandardCharsets.UTF_8))
                        .rejects(RejectLimit.UNLIMITED));
    }

    private static List<String> rejectsOf(Result result) throws IOException {
        Spool rejects = result.rejects();
        return rejects == null
                ? List.of()
                : JSON.readTree(rejects.open())
                        .valueStream()
                        .map(reject -> reject.has("source")
                                ? "row " + reject.at("/record/Name").asText().substring(1)
                                : "record " + reject.at("/record/Id").asText())
                        .toList();
    }
}
