package dev.datamapper.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.format.Input;
import dev.datamapper.problem.RecordException;
import dev.datamapper.problem.SourceException;
import dev.datamapper.state.ChildJvm;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Jobs whose data is several times the heap that they run in. Each test starts one JVM for all its mappings. */
class SmallHeapTest {
    private static final String HEAP = "-Xmx32m";
    private static final int IDS = 600_000;
    private static final int GROUPS = 25_000;

    @TempDir
    static Path folder;

    private static Path ids;

    @BeforeAll
    static void writeIds() throws IOException {
        // The last tenth repeats the first.
        ids = write("ids.csv", "Id,Dept\n", IDS + IDS / 10, i -> "K" + i % IDS + "," + i % 4 + "\n", "");
    }

    @Test
    void distinctValuesMoveToDisk() throws Exception {
        assertThat(run(
                        ids,
                        "steps: [{group: {N: count(distinct Id), Last: last(distinct Id)}}]",
                        "steps: [{group: {Dept: Dept, N: count(distinct Id)}}, {limit: 1}]",
                        """
                        steps:
                          - group: {Depts: {group: {Dept: Dept, N: count(distinct Id)}}}
                          - map: {N: sum(Depts.N)}
                        """,
                        """
                        source: {checks: [count(distinct Id) = 1]}
                        steps: [{limit: 1}]
                        """,
                        "target: {format: csv, trailer: {Kind: {value: END}, N: count(distinct Id)}}"))
                .satisfiesExactly(
                        all -> assertThat(all).isEqualTo("[{\"N\":600000,\"Last\":\"K599999\"}]"),
                        keyed -> assertThat(keyed).isEqualTo("[{\"Dept\":\"0\",\"N\":150000}]"),
                        nested -> assertThat(nested).isEqualTo("[{\"N\":600000}]"),
                        check -> assertThat(check).contains("the left side is 600000"),
                        trailer -> assertThat(trailer).endsWith("END,600000"));
    }

    @Test
    void windowsMoveToDiskWithManyKeysOrFew() throws Exception {
        assertThat(run(
                        ids,
                        "steps: [{window: {N: running(count()), P: previous(Dept)}, by: Id}, {group: {N: sum(N), P: count(P)}}]",
                        """
steps:
  - {window: {N: count(distinct Id), P: 'allocate(1, 1, 2)', L: next(Id)}, by: Dept}
  - group: {N: max(N), P: sum(P), L: count(L)}
""",
                        "steps: [{window: {N: running(count(distinct Id))}}]"))
                .satisfiesExactly(
                        many -> assertThat(many).isEqualTo("[{\"N\":720000,\"P\":60000}]"),
                        few -> assertThat(few).isEqualTo("[{\"N\":150000,\"P\":4.00,\"L\":659996}]"),
                        tooLarge -> assertThat(tooLarge).contains("field N", "the records of one key", "-Xmx"));
    }

    @Test
    void aRecordThatCannotFitIsRefusedByName() throws Exception {
        assertThat(run(
                        ids,
                        "steps: [{group: {All: list(Id)}}]",
                        "steps: [{group: {Key: {value: 1}, All: list(distinct Id)}}]",
                        "steps: [{group: {All: \"join(Id, ',')\"}}]",
                        "steps: [{group: {All: \"pivot('n' || $position, Id)\"}}]",
                        "steps: [{group: {Key: {value: 1}, All: {rows: {Id: Id}}}}]",
                        "steps: [{group: {All: {group: {Id: Id}}}}]",
                        "target: {trailer: {All: list(Id)}, format: csv}"))
                .hasSize(7)
                .allSatisfy(error -> assertThat(error).contains("All", "gathered into one record", "-Xmx"));
    }

    @Test
    void recordsThatAreReadAllAtOnceAreRefusedByNameUnlessEachParentFits() throws Exception {
        Path parents = write(
                "parents.json",
                "{\"P\":[{\"L\":[{}",
                IDS,
                i -> (i % 1_000 == 0 ? "]},{\"L\":[" : ",") + "{\"a\":1}",
                "]}]}");
        String each = "{source: {records: P.L}, steps: [{group: {N: max(count(%s.L.a))}}]}";

        assertThat(run(
                        parents,
                        each.formatted("$parent"),
                        each.formatted("$parent.$parent.P"),
                        "{source: {records: P.L}, steps: [{filter: a in ($document.P.L.a)}]}",
                        "{source: {records: P.L, checks: [count() > count($document.P.L.a)]}}"))
                .hasSize(4)
                .startsWith("[{\"N\":1000}]")
                .elements(1, 2, 3)
                .allSatisfy(error -> assertThat(error).contains("of the input at once", "-Xmx"));
    }

    @Test
    void aLongListBesideTheRecordsIsRefusedByNameOnlyWhereItIsRead() throws Exception {
        Path json = write("beside.json", "{\"R\":[{\"a\":1}],\"S\":[{}", IDS, i -> ",{\"a\":" + i + "}", "]}");
        Path xml = write("beside.xml", "<D><R><a>1</a></R>", IDS, i -> "<S><a>" + i + "</a></S>", "</D>");
        for (Path input : List.of(json, xml)) {
            assertThat(run(
                            input,
                            "{source: {records: S}, steps: [{group: {N: count(a)}}]}",
                            "{source: {records: R}, steps: [{filter: a in ($document.S.a)}]}",
                            "steps: [{flatten: S}]"))
                    .startsWith("[{\"N\":600000}]")
                    .elements(1, 2)
                    .allSatisfy(error -> assertThat(error).contains("of the input at once", "source.records", "-Xmx"));
        }
    }

    @Test
    void aLookupOrATextThatCannotFitIsRefusedByName() throws Exception {
        String lookup = """
                lookups: {ids: {from: $variables.ids, key: Id}}
                steps: [{map: {Dept: "lookup('ids', Id).Dept"}}]
                """;
        Path text = write("text.json", "{\"T\":\"", 19_000, i -> "x".repeat(1_000), "\"}");

        assertThat(run(write("lookup.csv", "Id,Dept\n", IDS / 2, i -> i + ",1\n", ""), lookup))
                .singleElement()
                .asString()
                .contains("the lookup 'ids' needs more than", "join step");
        assertThat(run(text, "steps: [{map: {N: length(T)}}]", "source: {format: jsonl}"))
                .hasSize(2)
                .allSatisfy(error -> assertThat(error).contains("maxTextLength"));
    }

    @Test
    void valuesThatArriveAfterTheirGroupsOpenedCountAgainstTheBudget() throws Exception {
        String text = "x".repeat(2_000);
        Path late =
                write("late.csv", "Id,T\n", 2 * GROUPS, i -> i % GROUPS + "," + (i < GROUPS ? "" : text) + "\n", "");
        String[] mappings = Stream.of("last(T)", "first(T)", "max(T)", "list(T)[0]", "join(T, '')")
                .map(total -> """
                        steps:
                          - group: {Id: Id, T: "%s"}
                          - group: {Characters: sum(length(T))}
                        """.formatted(total))
                .toArray(String[]::new);

        assertThat(run(late, mappings)).hasSize(5).containsOnly("[{\"Characters\":50000000}]");
    }

    @Test
    void childrenOfOneParentAreHeldWithoutACopyOfItEach() throws Exception {
        Path family = write("family.json", "{\"L\":[{\"a\":0}", 9_999, i -> ",{\"a\":" + (i + 1) + "}", "]}");
        String[] mappings = Stream.of("sort: a desc", "{distinct: a, keep: last}")
                .map(holding -> """
                        source: {records: L}
                        steps:
                          - %s
                          - group: {N: sum(count($parent.L)), Top: max($parent.L.a)}
                        """.formatted(holding))
                .toArray(String[]::new);

        assertThat(run(family, mappings)).hasSize(2).containsOnly("[{\"N\":100000000,\"Top\":9999}]");
    }

    @Test
    void rowsOfAWorkbookAreWeighedUnpacked() throws Exception {
        Path book = folder.resolve("long.xlsx");
        try (OutputStream out = Files.newOutputStream(book);
                Workbook workbook = new Workbook(out, "test", "1.0")) {
            Worksheet sheet = workbook.newWorksheet("Notes");
            sheet.value(0, 0, "T");
            for (int row = 1; row <= 2_500; row++) {
                sheet.inlineString(row, 0, row + "x".repeat(30_000));
                sheet.flush();
            }
        }

        assertThat(run(book, "steps: [{group: {N: count(distinct sha256(T))}}]"))
                .containsExactly("[{\"N\":2500}]");
    }

    @Test
    void aComputedListFitsOrIsRefusedByName() throws Exception {
        assertThat(run(
                        write("one.json", "{\"N\":5000000}", 0, i -> "", ""),
                        "steps: [{map: {L: 'reverse(range(N))[0]'}}]",
                        "steps: [{map: {L: 'range(N).($this * 2)'}}]",
                        "steps: [{map: {L: 'range(N)[$this > 0]'}}]",
                        "steps: [{map: {L: 'append(range(N), 1)'}}]",
                        "steps: [{map: {L: 'zip(range(N), 1)'}}]",
                        "steps: [{map: {L: 'list(range(N))'}}]",
                        "steps: [{map: {L: 'sort_by(range(N), -$this)'}}]",
                        "steps: [{map: {L: {each: range(N), from: $this}}}]"))
                .hasSize(8)
                .startsWith("{\"L\":5000000}")
                .elements(1, 2, 3, 4, 5, 6, 7)
                .allSatisfy(error -> assertThat(error).contains("-Xmx"));
    }

    @Test
    void aListBelowTheLongestIsWeighed() throws Exception {
        assertThat(run(
                        write("few.json", "{\"N\":300000}", 0, i -> "", ""),
                        "steps: [{map: {L: \"length(join(range(N), ','))\"}}]",
                        "steps: [{map: {L: sum(range(10 * N))}}]",
                        "steps: [{map: {L: \"join(range(10 * N), ',')\"}}]",
                        "steps: [{group: {L: \"join(range(N), ',')\"}}]",
                        "steps: [{map: {L: \"count(range(N).(lpad($this, 500, '€')))\"}}]",
                        "steps: [{map: {L: {each: range(N), fields: {A: text($this), B: $this * 2, C: 'lpad($this, 9)'}}}}]",
                        "steps: [{map: {L: count(distinct range(N))}}]",
                        "steps: [{map: {L: 'count(sort_by(range(N), text($this)))'}}]",
                        "steps: [{map: {L: 'count(range(30).(lpad($this, 1200000)))'}}]",
                        "steps: [{map: {L: 'pivot(range(N), text($this), $this)'}}]"))
                .hasSize(10)
                .startsWith("{\"L\":1988894}", "{\"L\":4500001500000}")
                .elements(2, 3, 4, 5, 6, 7, 8, 9)
                .allSatisfy(error -> assertThat(error).contains("-Xmx"));
    }

    @Test
    void aRecordThatCouldBeReadCanBeWritten() throws Exception {
        Path large = write("large.json", "{\"L\":[\"\"", 2_500, i -> ",\"" + "<é".repeat(1_000) + "\"", "]}");

        assertThat(run(
                        large,
                        "target: {format: xml}",
                        "target: {format: xml, encoding: UTF-16BE, single: false}",
                        "target: {format: xml, header: {N: count()}}"))
                .hasSize(3)
                .allSatisfy(end -> assertThat(end.replace("\0", "")).endsWith("</records>"));
    }

    @Test
    void anUnclosedQuoteIsRefusedByName() throws Exception {
        Path file = write("unclosed.csv", "Id,Text\n1,\"open\n", 340_000, i -> "2," + "x".repeat(97) + "\n", "");

        assertThat(run(file, "steps: [{group: {N: count()}}]"))
                .singleElement()
                .asString()
                .contains("a quote in cell 2 is never closed", "maxTextLength", "(line 2)");
    }

    private static Path write(String name, String start, int count, IntFunction<String> part, String end)
            throws IOException {
        Path file = folder.resolve(name);
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write(start);
            for (int i = 0; i < count; i++) {
                out.write(part.apply(i));
            }
            out.write(end);
        }
        return file;
    }

    /** For each mapping, the last line of its output, or its error. */
    private static List<String> run(Path input, String... mappings) throws Exception {
        Path log = folder.resolve("log");
        String[] arguments =
                Stream.concat(Stream.of(input.toString()), Stream.of(mappings)).toArray(String[]::new);
        Process child = ChildJvm.start(log, HEAP, SmallHeapTest.class, arguments);
        List<String> lines = child.inputReader().lines().toList();
        assertThat(child.waitFor()).as(Files.readString(log)).isZero();
        return lines;
    }

    public static void main(String[] arguments) throws IOException {
        for (String yaml : List.of(arguments).subList(1, arguments.length)) {
            Path input = Path.of(arguments[0]);
            byte[] table = yaml.contains("$variables") ? Files.readAllBytes(input) : null;
            try (Result result = Mappings.load(yaml).run(new Request(Input.of(input)).variables(name -> table));
                    InputStream output = result.bytes().open()) {
                output.skipNBytes(Math.max(0, result.bytes().size() - 100));
                List<String> lines = new String(output.readAllBytes(), StandardCharsets.UTF_8)
                        .lines()
                        .toList();
                System.out.println(lines.get(lines.size() - 1));
            } catch (SourceException | RecordException e) {
                System.out.println(e.getMessage());
            }
        }
    }
}
