package dev.datamapper.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.definition.Resource;
import dev.datamapper.format.Input;
import dev.datamapper.spill.MemoryBudget;
import dev.datamapper.tooling.PreviewRun;
import dev.datamapper.tooling.PreviewValue;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What goes to disk grows in step with the input, and comes back as it went. */
class GrowthTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{source: {records: P.L}, steps: [{sort: a desc}, {map: {A: a, N: count($parent.L)}}]}",
                "{source: {records: P.L}, steps: [{sort: a desc}, {map: {A: a, N: length($parent.Note)}}]}",
                "{source: {records: P.L}, steps: [{distinct: a, keep: last}, {sort: a}, {map: {S: sum($parent.L.a)}}]}",
                "{source: {records: P.L}, steps: [{group: {A: a, N: first(count($parent.L))}}]}",
                "{source: {records: P}, steps: [{flatten: 'L[a > 0]', as: x}, {sort: x.a desc}, {map: {A: x.a}}]}",
                "{source: {records: P}, steps: [{flatten: 'L[a > 0]', as: x}, {sort: x.a}, {map: {A: x.a / sum(L.a)}}]}",
                "{source: {records: P.L}, steps: [{group: {A: a, N: count(distinct $parent.L.a), S: avg($parent.L.a)}}]}",
                "{source: {records: P}, steps: [{map: {O: 'pivot(L, a, a)'}}, {flatten: entries(O), as: x}, {sort: x.value}, {map: {A: x.key}}]}",
                "{source: {records: P}, steps: [{flatten: L}, {sort: L.a}, {map: {N: length(Note)}}]}",
                "{source: {records: P.L}, steps: [{set: {All: $document.P}}, {sort: a}, {map: {N: count(All.L)}}]}"
            })
    void tenTimesTheChildrenSpillAboutTenTimesTheBytes(String yaml) {
        Mapping spilling = spilling(yaml);

        // The larger sort merges once more; a copy for each child would give a hundred times.
        assertThat(spilled(spilling, json(4_000))).isPositive().isLessThan(20 * spilled(spilling, json(400)));
        assertThat(Mappings.run(spilling, new Request(Input.of(json(400))))).isEqualTo(Mappings.run(yaml, json(400)));
    }

    @Test
    void eachSortedChildFindsItsOwnParent() {
        Mapping mapping = spilling("""
                source: {records: P.L}
                steps:
                  - sort: a
                  - group: {Id: $parent.Id, Sum: max(sum($parent.L.a)), Same: "all(left($parent.Note, 1) = $parent.Id)"}
                """);

        assertThat(Mappings.run(mapping, new Request(Input.of(json(400))))).isEqualTo("""
                [{"Id":1,"Sum":80200,"Same":true},{"Id":2,"Sum":80600,"Same":true}]""");
    }

    @Test
    void aGroupTakesEachParentsListOncePerChild() {
        String yaml = """
                source: {records: P.L}
                steps:
                  - sort: a
                  - group:
                      Count: count($parent.L)
                      Sum: sum($parent.L.a)
                      Mean: avg($parent.L.a)
                      Any: any($parent.L.(a > 40))
                      All: all($parent.L.(a > 1))
                      Kinds: count(distinct $parent.L.a)
                      Once: sum(distinct $parent.L.a)
                      Last: last(distinct $parent.L.a)
                """;
        String expected = """
                [{"Count":3200,"Sum":67200,"Mean":21,"Any":true,"All":false,"Kinds":41,"Once":861,"Last":41}]""";

        assertThat(Mappings.run(yaml, json(40))).isEqualTo(expected);
        assertThat(Mappings.run(spilling(yaml), new Request(Input.of(json(40)))))
                .isEqualTo(expected);
    }

    @Test
    void aGroupOfManyRowsKeepsThemAllInOrder() {
        String csv = IntStream.range(0, 40_000)
                .mapToObj(i -> i % 2 + "," + i + "x".repeat(i % 9_999 == 0 ? 200_000 : i % 7) + "\n")
                .collect(Collectors.joining("", "K,T\n", ""));
        String yaml = """
                steps:
                  - group: {K: K, Rows: {rows: {T: T, At: $position}}}
                  - flatten: Rows
                  - sort: Rows.At
                  - map: {K: K, T: Rows.T}
                target: {format: csv, newline: lf}
                """;

        assertThat(Mappings.run(yaml, csv)).isEqualTo(csv.strip());
        assertThat(Mappings.run(spilling(yaml), new Request(Input.of(csv)))).isEqualTo(csv.strip());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "K: K, ", "K: '$position % 5000', "})
    void everyAggregateGivesTheSameWhateverTheBudget(String key) {
        Random random = new Random(12);
        String csv = IntStream.range(0, 30_000)
                .mapToObj(i -> random.nextInt(2) + "," + random.nextInt(20_000) + ",t" + "x".repeat(random.nextInt(60)))
                .collect(Collectors.joining("\n", "K,N,T\n", ""));
        for (String totals : List.of(
                "A: count(distinct N), B: sum(distinct N), C: list(distinct N), D: last(distinct N)",
                "A: first(T), B: last(T), C: max(T), D: min(distinct N)",
                "A: \"join(distinct N, '-')\", B: {group: {T: T, C: count(distinct N)}}")) {
            String yaml = "steps: [{group: {" + key + totals + "}}]";
            String expected = Mappings.run(yaml, csv);
            for (long budget : new long[] {1, 1 << 20}) {
                Mapping mapping =
                        Mapping.load(Mappings.file(yaml), new LoadOptions().memoryBudget(new MemoryBudget(budget)));
                assertThat(Mappings.run(mapping, new Request(Input.of(csv)))).isEqualTo(expected);
            }
        }
    }

    @Test
    void repeatedElementsAreStillSeveralValuesAfterASort() {
        String xml = "<P>" + "<L><a>12345</a></L>".repeat(200) + "</P>";
        Mapping mapping = Mappings.load("""
                source: {records: L}
                steps: [{sort: a}, {filter: $position = 200}, {map: {All: $parent.L}}]
                """);

        assertThatThrownBy(() -> Mappings.run(mapping, new Request(Input.of(xml))))
                .hasMessageContaining("found 200 values");
    }

    @Test
    void anObserverCanReadSortedRecordsAfterTheRun() {
        List<PreviewValue> seen = new ArrayList<>();
        Mapping mapping =
                spilling("{source: {records: P}, steps: [{flatten: 'L[a > 0]', as: x}, {sort: x.a}, {limit: 1}]}");

        new PreviewRun((step, record) -> {
                    if (step == 2) {
                        seen.add(record);
                    }
                })
                .run(mapping, new Request(Input.of(json(400))))
                .close();

        assertThat(seen.get(seen.size() - 1).json()).contains("{\"a\":400},{\"a\":401}]");
    }

    @Test
    void aSampleIsReadWithinTheBudgetAndInTheSpillDirectory(@TempDir Path folder) throws Exception {
        Mapping toWorkbook = Mappings.load("{source: {records: P.L}, target: {format: xlsx}}");
        try (Result result = toWorkbook.run(new Request(Input.of(json(400))))) {
            Files.write(folder.resolve("sample.xlsx"), result.bytes().toByteArray());
        }
        Path yaml = Files.writeString(folder.resolve("mapping.yaml"), "source: {sample: sample.xlsx}");
        Path notAFolder = Files.writeString(folder.resolve("taken"), "");
        LoadOptions options = new LoadOptions().spillDirectory(notAFolder);

        assertThat(Mapping.load(Resource.of(yaml), options).name()).isEqualTo("mapping");
        assertThatThrownBy(() -> Mapping.load(Resource.of(yaml), options.memoryBudget(new MemoryBudget(1))))
                .hasMessageContaining(notAFolder.toString());
    }

    private static Mapping spilling(String yaml) {
        return Mapping.load(Mappings.file(yaml), new LoadOptions().memoryBudget(new MemoryBudget(1)));
    }

    private static long spilled(Mapping mapping, String input) {
        try (Result result = mapping.run(new Request(Input.of(input)))) {
            return result.report().bytesSpilled();
        }
    }

    /** Two parents, whose children a sort by {@code a} takes in turns. */
    private static String json(int children) {
        return IntStream.of(1, 2)
                .mapToObj(id -> IntStream.range(id, children + id)
                        .mapToObj(a -> "{\"a\":" + a + "}")
                        .collect(Collectors.joining(
                                ",",
                                "{\"Id\":" + id + ",\"Note\":\""
                                        + String.valueOf(id).repeat(2 * children) + "\",\"L\":[",
                                "]}")))
                .collect(Collectors.joining(",", "{\"P\":[", "]}"));
    }
}
