package dev.datamapper.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.engine.RejectLimit;
import dev.datamapper.spark.driver.DriverAlone;
import dev.datamapper.spark.task.Retry;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Feeds that are long enough to be cut: each gives what one machine gives, and tasks do the work. */
class LargeFeedsTest {
    private static final int LINES = 1500;
    private static final int SPLIT_SIZE = 3000;
    private static final RejectLimit ALL_REJECTS = RejectLimit.parse("100%");
    private static final List<String> FORMATS = List.of("csv", "fixed", "jsonl", "json", "xml");
    private static final String STAFF = "inputs: {staff: {from: $variables.staff, format: csv}}\n";
    private static final String TYPED = "{set: {Amount: {from: Amount, type: decimal}}}";

    private static final List<String> MAPPINGS = List.of(
            "steps: [{map: {Id: Id, Twice: Amount * 2, Note: Note}}]\ntarget: {format: csv}",
            "steps: [" + TYPED
                    + "]\ntarget: {format: xml, root: Pays, records: Pay, header: {Total: sum(Amount), Lines: count()}}",
            "steps: [{filter: Amount > 100}, {set: {Place: $position, Line: $origin.line}}]\ntarget: {format: jsonl}",
            "steps: [{group: {Employee: Employee, Sum: sum(Amount), Top: max(Day), First: first(Note), Days: count(distinct Day)}}]",
            "steps: [{group: {Dept: Dept, Lines: {rows: {Id: Id, Amount: Amount * 1}}, Ids: \"join(Id, ' ')\"}}]",
            "steps: [{group: {Dept: Dept, Last: max($position), Sum: sum(Amount)}}]",
            "steps: [{group: {Sum: sum(Amount), Mean: avg(Amount)}}]",
            "steps: [{filter: Id < 0}, {group: {Lines: count()}}]",
            "steps: [" + TYPED + ", {sort: [Dept, Amount desc]}, {set: {Rank: $position}}]\ntarget: {format: csv}",
            "steps: [{sort: [Dept]}, {limit: 700}, {group: {Employee: Employee, Lines: count()}}, {sort: [Lines desc]}]",
            "steps: [{distinct: [Employee, Dept]}]",
            "steps: [{distinct: Employee, keep: last}]",
            "steps: [{window: {Running: running(sum(Amount)), Before: previous(Id), After: next(Id)}, by: Employee}]",
            "steps: [{window: {Running: running(sum(Amount))}}, {sort: [Running]}]",
            STAFF + "steps: [{join: staff, by: Employee}, {map: {Id: Id, Name: staff.Name}}]\ntarget: {format: csv}",
            STAFF + "steps: [{join: staff, by: Employee, orphans: keep}]",
            STAFF + "steps: [{join: staff, by: Employee, many: true, orphans: ignore}]",
            "inputs: {days: {from: $body, SOURCE, steps: [{group: {Day: Day, Sum: sum(Amount)}}]}}\nsteps: [{join: days, by: Day}]",
            "inputs: {old: {from: $variables.old, SOURCE}}\nsteps: [{changes: Id, since: old, previous: Was}]",
            "inputs: {old: {from: $variables.old, SOURCE}}\nsteps: [" + TYPED + ", {changes: Id, since: old}]",
            "inputs: {old: {from: $variables.old, SOURCE}}\nsteps: [{append: old}, {distinct: Id}]",
            "steps: [{sort: [Day]}, {changes: Id, persist: pay}]",
            "parameters: {Latest: {type: date, default: 2020-01-01}}\nsteps: [{update: 'SetMaxVariable($$Latest, Day)'}]",
            "parameters: {Last: {default: ''}, Seen: {default: 0}}\nsteps: [{sort: [Day]},"
                    + " {update: ['SetVariable($$Last, Id)', 'SetCountVariable($$Seen)']}, {distinct: Employee}]",
            "steps: [{sort: [Day]}]\ntarget: {format: csv, split: {by: Dept}, fileName: \"$key || '.csv'\"}");

    @TempDir
    Path folder;

    static Stream<Arguments> mappingsAndFormats() {
        return IntStream.range(0, MAPPINGS.size())
                .boxed()
                .flatMap(index -> Stream.of(0, 2)
                        .map(shift ->
                                Arguments.of(MAPPINGS.get(index), FORMATS.get((index + shift) % FORMATS.size()))));
    }

    @ParameterizedTest
    @MethodSource("mappingsAndFormats")
    void oneFile(String mapping, String format) throws IOException {
        assertSpread(feed(mapping, format, 1, false, null));
    }

    @ParameterizedTest
    @MethodSource("mappingsAndFormats")
    void oneFileWithRejects(String mapping, String format) throws IOException {
        assertSpread(feed(mapping, format, 1, true, ALL_REJECTS));
    }

    @ParameterizedTest
    @MethodSource("mappingsAndFormats")
    void severalFilesWithRejects(String mapping, String format) throws IOException {
        assertSpread(feed(mapping, format, 5, true, ALL_REJECTS));
    }

    @ParameterizedTest
    @MethodSource("mappingsAndFormats")
    void firstFaultEndsTheRun(String mapping, String format) throws IOException {
        spreadLikeOneMachine(feed(mapping, format, 1, true, null));
    }

    @ParameterizedTest
    @FieldSource("FORMATS")
    void stretchesOfAnyLength(String format) throws IOException {
        MappedFeed feed = feed(MAPPINGS.get(0), format, 1, true, ALL_REJECTS);
        ComparableResult expected = feed.onOneMachine(folder);
        for (int splitSize : new int[] {211, 1024, 20_011}) {
            assertThat(feed.on(DriverAlone::new, splitSize, folder).outcome()).isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @FieldSource("FORMATS")
    void faultInTheMiddleHasItsLine(String format) throws IOException {
        MappedFeed feed = feed(MAPPINGS.get(3), format, 1, false, null);
        byte[] bytes = Files.readAllBytes(feed.inputs().get(0));
        bytes[bytes.length * 2 / 3] = (byte) 0xFF;
        Files.write(feed.inputs().get(0), bytes);
        assertThat(spreadLikeOneMachine(feed).outcome().failure()).contains("line");
    }

    @ParameterizedTest
    @ValueSource(strings = {"$document.Count", "$document.Count + 1"})
    void controlTotalsHoldForEachFile(String count) throws IOException {
        for (int files : new int[] {1, 4}) {
            MappedFeed feed = feed("steps: [{set: {Of: $document.Count}}, {sort: [Dept]}]", "json", files, false, null);
            edit(feed.mapping(), "records: Pay", "records: Pay, checks: [count() = " + count + "]");
            assertThat(spreadLikeOneMachine(feed).outcome().failure().contains("check"))
                    .isEqualTo(count.contains("+"));
        }
    }

    @Test
    void totalRowAndLastLinesAreLeftOut() throws IOException {
        MappedFeed feed = feed(MAPPINGS.get(0), "csv", 1, false, null);
        BigDecimal sum = PayFeeds.lines(1, LINES, false).stream()
                .map(line -> new BigDecimal(line.amount()))
                .reduce(BigDecimal.ZERO, BigDecimal::add);
        Files.writeString(feed.inputs().get(0), "Total,,," + sum + ",,\r\nEND\r\n", StandardOpenOption.APPEND);
        edit(feed.mapping(), "source: {", "source: {skipLast: 1, ");
        assertThat(assertSpread(feed).outcome().report()).contains("1 total");
    }

    @Test
    void overlongLineInATaskFailsAFixedWidthFile() throws IOException {
        MappedFeed feed = feed(MAPPINGS.get(0), "fixed", 1, false, null);
        edit(feed.inputs().get(0), "\n900    ", "900    ");
        assertThat(spreadLikeOneMachine(feed).outcome().failure()).contains("line 899");
    }

    @Test
    void lateColumnStartsTheRunAgain() throws IOException {
        MappedFeed feed = feed("target: {format: csv}", "jsonl", 1, false, null);
        edit(feed.inputs().get(0), "{\"Id\":900,", "{\"Id\":900,\"Late\":1,");
        assertThat(spreadLikeOneMachine(feed).without()).containsExactly(Retry.Without.SPLICED_OUTPUT);
    }

    @Test
    void valuesThatDoNotCompareAreRejectedOneByOne() throws IOException {
        MappedFeed feed = feed("steps: [{group: {Dept: Dept, Top: max(Note)}}]", "jsonl", 1, false, ALL_REJECTS);
        Files.write(
                feed.inputs().get(0),
                IntStream.range(0, LINES)
                        .mapToObj(id ->
                                "{\"Dept\":" + id % 5 + ",\"Note\":\"" + (id < 1000 ? id + ".5" : "2026-01-01") + "\"}")
                        .toList());
        MappedFeed.Spread spread = spreadLikeOneMachine(feed);
        assertThat(spread.without()).containsExactly(Retry.Without.PARTIAL_GROUPS);
        assertThat(spread.outcome().report()).contains("500 rejected");
    }

    @Test
    void decimalCommaFarFromADoubtfulPointFailsTheRun() throws IOException {
        for (String mapping : List.of(MAPPINGS.get(0), MAPPINGS.get(12))) {
            MappedFeed feed = feed(mapping, "jsonl", 1, false, null);
            Files.write(
                    feed.inputs().get(0),
                    IntStream.range(0, LINES)
                            .mapToObj(id -> "{\"Id\":1,\"Note\":1,\"Employee\":" + id + ",\"Amount\":\""
                                    + (id == 400 ? "1.234" : id == 1100 ? "12,5" : "7") + "\"}")
                            .toList());
            assertThat(spreadLikeOneMachine(feed).outcome().failure()).contains("ambiguous");
        }
    }

    @Test
    void rejectsOfOneFlattenedRecordKeepTheirOrder() throws IOException {
        MappedFeed feed = feed(
                "steps: [{flatten: Items, as: Item}, {set: {A: Item.A * 1}}, {window: {B: running(sum(Item.B))}, by: Id}]",
                "jsonl",
                1,
                false,
                ALL_REJECTS);
        Files.write(
                feed.inputs().get(0),
                IntStream.range(0, LINES)
                        .mapToObj(id -> "{\"Id\":" + id + ",\"Items\":[{\"A\":1,\"B\":\"x\"},{\"A\":\""
                                + (id == 900 ? "y" : "1") + "\",\"B\":1}]}")
                        .toList());
        assertThat(spreadLikeOneMachine(feed).without()).containsExactly(Retry.Without.SPREAD_STEPS);
    }

    @Test
    void keysThatDifferOnlyInZerosFailAJoin() throws IOException {
        MappedFeed feed = feed(STAFF + "steps: [{join: staff, by: {Id: Employee}}]", "jsonl", 1, false, null);
        Files.writeString((Path) feed.variables().get("staff"), "Employee,Name\n5,Ann\n0900,Bo\n");
        assertThat(spreadLikeOneMachine(feed).outcome().failure()).contains("one number");
    }

    @Test
    void recordsAndRowsWithoutAMatchAreRejected() throws IOException {
        MappedFeed feed = feed(
                STAFF + "steps: [{join: staff, by: Employee, many: true, required: true}]",
                "csv",
                1,
                false,
                ALL_REJECTS);
        assertThat(assertSpread(feed).outcome().rejects()).contains("no row of staff", "no record has");
    }

    @Test
    void recordThatIsNoObjectHasOneRejectWhereverItStands() throws IOException {
        MappedFeed feed = feed(
                STAFF + "steps: [{join: staff, by: Employee, orphans: keep, required: true}]",
                "jsonl",
                1,
                false,
                ALL_REJECTS);
        Files.writeString(feed.inputs().get(0), "5\n".repeat(LINES), StandardOpenOption.APPEND);
        assertThat(assertSpread(feed).outcome().rejects()).doesNotContain("only to an object");
    }

    @Test
    void tooManyRemovedFailsAcrossAllKeys() throws IOException {
        MappedFeed feed = feed(
                "inputs: {old: {from: $variables.old, SOURCE}}\nsteps: [{changes: Id, since: old, maxRemoved: 30}]",
                "csv",
                1,
                false,
                null);
        assertThat(spreadLikeOneMachine(feed).outcome().failure()).contains("36 of 1500");
    }

    private MappedFeed.Spread assertSpread(MappedFeed feed) throws IOException {
        MappedFeed.Spread spread = spreadLikeOneMachine(feed);
        assertThat(spread.outcome().failure()).isEmpty();
        assertThat(spread.without()).isEmpty();
        assertThat(spread.tasks()).isGreaterThan(4);
        return spread;
    }

    private MappedFeed.Spread spreadLikeOneMachine(MappedFeed feed) throws IOException {
        MappedFeed.Spread spread = feed.on(DriverAlone::new, SPLIT_SIZE, folder);
        assertThat(spread.outcome()).isEqualTo(feed.onOneMachine(folder));
        return spread;
    }

    private static void edit(Path file, String old, String replacement) throws IOException {
        Files.writeString(file, Files.readString(file).replace(old, replacement));
    }

    private MappedFeed feed(String mapping, String format, int files, boolean faulty, RejectLimit rejects)
            throws IOException {
        List<PayFeeds.Line> lines = PayFeeds.lines(1, LINES, faulty);
        List<Path> inputs = new ArrayList<>();
        for (int file = 0; file < files; file++) {
            List<PayFeeds.Line> own = lines.subList(LINES * file / files, LINES * (file + 1) / files);
            inputs.add(Files.writeString(folder.resolve("pay-" + file + "." + format), PayFeeds.text(format, own)));
        }
        String source = PayFeeds.source(format);
        Path old = Files.writeString(folder.resolve("old"), PayFeeds.text(format, PayFeeds.earlier(lines)));
        return new MappedFeed(
                Files.writeString(
                        folder.resolve("pay.yaml"), "source: {" + source + "}\n" + mapping.replace("SOURCE", source)),
                inputs,
                files > 1,
                mapping.contains("persist") ? old : null,
                Map.of(),
                Map.of(),
                Map.of("old", old, "staff", Files.writeString(folder.resolve("staff.csv"), PayFeeds.staff(LINES))),
                rejects);
    }
}
