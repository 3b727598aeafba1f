package dev.datamapper.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.engine.LoadOptions;
import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.Mappings;
import dev.datamapper.engine.Output;
import dev.datamapper.engine.RejectLimit;
import dev.datamapper.engine.Report;
import dev.datamapper.engine.Request;
import dev.datamapper.engine.Result;
import dev.datamapper.format.Input;
import dev.datamapper.parallel.ThreadBudget;
import dev.datamapper.spill.MemoryBudget;
import dev.datamapper.state.FileStateStore;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs seeded series of feeds, and compares what is sent with a plain model and with what a receiver makes of it. */
class ChangesModelTest {
    private static final long[] BUDGETS = {1, 1L << 30};
    private static final List<String> ODD_KEYS = List.of("é", "\uFFFD", "😀", "a b", "A", "a", "01", "1.0");

    @TempDir
    Path folder;

    private record Row(String id, String plan, String seen) {}

    private record Change(Row row, String kind) {}

    static IntStream seeds() {
        return IntStream.range(0, 16);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aSnapshotAndAnEarlierInputGiveWhatTwoMapsGive(int seed) {
        Random random = new Random(seed);
        String step = "steps: [{changes: Id, %s, ignore: [Seen], maxRemoved: 100%%}]\nsource: {format: csv}\n";
        Mapping persisted = load(step.formatted("persist: carrier"), seed);
        Mapping since = load(step.formatted("since: old") + "inputs: {old: {from: $variables.old, format: csv}}", seed);
        Map<String, Row> before = Map.of();
        for (int day = 0; day < 5; day++) {
            Map<String, Row> feed = next(before, day, seed < 2 ? 9_000 : 30, random);
            byte[] old = csv(before);
            for (Mapping mapping : List.of(persisted, since)) {
                try (Result result = mapping.run(request(feed).variables(name -> old))) {
                    assertThat(changesOf(result)).isEqualTo(difference(before, feed));
                    Report.StepCounts counts = result.report().steps().get(0);
                    assertThat(counts.in() + counts.added()).isEqualTo(counts.out() + counts.filtered());
                    save(result);
                }
            }
            before = feed;
        }
    }

    /** With every delivery a success, exactly the rejected changes come again. */
    @ParameterizedTest
    @MethodSource("seeds")
    void aRejectedRecordKeepsItsOldEntry(int seed) {
        Random random = new Random(seed);
        List<Mapping> chain = chain("{sort: Plan}", "{sort: Id desc}", seed);
        Map<String, Row> feed = Map.of();
        Map<String, Row> told = new HashMap<>();
        for (int day = 0; day < 12; day++) {
            feed = next(feed, day, 30, random);
            Map<String, String> rejected = rejects(random);
            Set<String> unread = new HashSet<>(feed.keySet());
            unread.removeIf(id -> !isListed(id, rejected.get("early")));
            List<String> expected = difference(told, feed).stream()
                    .filter(change ->
                            change.kind.equals("removed") ? unread.isEmpty() : !unread.contains(change.row.id))
                    .filter(change -> !isListed(change.row.id, rejected.get("late")))
                    .filter(change -> !isListed(change.row.id, rejected.get("next")))
                    .filter(change -> !isListed(change.row.id, rejected.get("last")))
                    .map(ChangesModelTest::summary)
                    .toList();
            List<Change> sent = deliver(chain, feed, rejected, true);
            assertThat(sent.stream().map(ChangesModelTest::summary)).containsExactlyInAnyOrderElementsOf(expected);
            apply(sent, told);
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void replayingWhatArrivedRebuildsTheLatestFeed(int seed) {
        Random random = new Random(seed);
        List<String> shapes = List.of(
                "{sort: Plan}",
                "{flatten: \"split('a,b', ',')\", as: Copy}",
                "{group: {Plan: Plan, All: {rows: {Id: Id, Seen: Seen, Change: Change}}}}, {flatten: All},"
                        + " {map: {Id: All.Id, Plan: Plan, Seen: All.Seen, Change: All.Change}}");
        List<Mapping> chain = chain(shapes.get(seed % 3), shapes.get(seed / 3 % 3), seed);
        Map<String, Row> feed = Map.of();
        Map<String, Row> receiver = new HashMap<>();
        Set<String> everSent = new HashSet<>();
        for (int day = 0; day < 25; day++) {
            feed = next(feed, day, 20, random);
            everSent.addAll(feed.keySet());
            boolean clean = day == 24 || random.nextInt(4) == 0;
            boolean saved = clean || random.nextBoolean();
            List<Change> sent = deliver(chain, feed, clean ? Map.of() : rejects(random), saved);
            for (Change change : sent) {
                boolean isRemoved = change.kind.equals("removed");
                assertThat(feed.containsKey(change.row.id)).isEqualTo(!isRemoved);
                assertThat(everSent).contains(change.row.id);
                assertThat(receiver.containsKey(change.row.id) || !change.kind.equals("changed"))
                        .as("the receiver has the record that is changed")
                        .isTrue();
            }
            // A delivery that failed may have arrived whole, in part or not at all.
            apply(saved ? sent : sent.subList(0, Math.min(sent.size(), random.nextInt(2 * sent.size() + 1))), receiver);
            if (clean) {
                assertThat(plans(receiver)).isEqualTo(plans(feed));
            }
        }
        assertThat(deliver(chain, feed, Map.of(), true)).isEmpty();
    }

    private List<Mapping> chain(String afterChanges, String atNextEndpoint, int seed) {
        String check = "{validate: \"not contains(coalesce($headers.%s, ''), '<' || Id || '>')\"}";
        return List.of(
                load(
                        "source: {format: csv}\nsteps: [%s, {changes: Id, persist: carrier, ignore: Seen, maxRemoved: 100%%}, %s, %s]"
                                .formatted(check.formatted("early"), afterChanges, check.formatted("late")),
                        seed),
                load("steps: [%s, %s]".formatted(atNextEndpoint, check.formatted("next")), seed),
                load("steps: [%s]".formatted(check.formatted("last")), seed));
    }

    private static List<Change> deliver(
            List<Mapping> chain, Map<String, Row> feed, Map<String, String> rejected, boolean saved) {
        List<Result> results = new ArrayList<>();
        Request request = request(feed);
        for (Mapping mapping : chain) {
            Result result = mapping.run(request.headers(rejected::get).rejects(RejectLimit.UNLIMITED));
            results.add(result);
            request = new Request(Input.ofObjects(result.records()))
                    .after(result.handover())
                    .output(Output.OBJECTS);
        }
        List<Change> sent = changesOf(results.get(results.size() - 1));
        if (saved) {
            save(results.get(0));
        }
        results.forEach(Result::close);
        return sent;
    }

    private static Map<String, String> rejects(Random random) {
        Map<String, String> rejected = new HashMap<>();
        for (String place : List.of("early", "late", "next", "last")) {
            rejected.put(
                    place,
                    random.ints(random.nextInt(3) * 2L, 0, 30)
                            .mapToObj(id -> "<" + id + ">")
                            .collect(Collectors.joining()));
        }
        return rejected;
    }

    private static boolean isListed(String id, String list) {
        return list.contains("<" + id + ">");
    }

    private static Map<String, Row> next(Map<String, Row> before, int day, int keys, Random random) {
        List<Row> rows = new ArrayList<>();
        for (int key = 0; key < keys + ODD_KEYS.size(); key++) {
            String id = key < keys ? "" + key : ODD_KEYS.get(key - keys);
            Row old = before.get(id);
            if (old != null ? random.nextInt(5) > 0 : random.nextBoolean()) {
                rows.add(new Row(
                        id, old != null && random.nextInt(3) > 0 ? old.plan : "P" + random.nextInt(3), "d" + day));
            }
        }
        Collections.shuffle(rows, random);
        Map<String, Row> feed = new LinkedHashMap<>();
        rows.forEach(row -> feed.put(row.id, row));
        return feed;
    }

    private static List<Change> difference(Map<String, Row> before, Map<String, Row> feed) {
        List<Change> changes = new ArrayList<>();
        for (Row row : feed.values()) {
            Row old = before.get(row.id);
            if (old == null || !old.plan.equals(row.plan)) {
                changes.add(new Change(row, old == null ? "added" : "changed"));
            }
        }
        before.values().stream()
                .filter(row -> !feed.containsKey(row.id))
                .forEach(row -> changes.add(new Change(row, "removed")));
        return changes;
    }

    private static void apply(List<Change> changes, Map<String, Row> receiver) {
        changes.forEach(change ->
                receiver.compute(change.row.id, (id, old) -> change.kind.equals("removed") ? null : change.row));
    }

    private static Map<String, String> plans(Map<String, Row> rows) {
        return rows.values().stream().collect(Collectors.toMap(Row::id, Row::plan));
    }

    private static String summary(Change change) {
        return change.row.id + " " + change.row.plan + " " + change.kind;
    }

    private static List<Change> changesOf(Result result) {
        List<Change> changes = new ArrayList<>();
        for (Object record : result.records()) {
            Map<?, ?> fields = (Map<?, ?>) record;
            Row row = new Row((String) fields.get("Id"), (String) fields.get("Plan"), (String) fields.get("Seen"));
            changes.add(new Change(row, (String) fields.get("Change")));
        }
        return changes;
    }

    private static void save(Result result) {
        if (result.pendingSave() != null) {
            result.pendingSave().run();
        }
    }

    private static Request request(Map<String, Row> feed) {
        return new Request(Input.of(csv(feed))).output(Output.OBJECTS);
    }

    private static byte[] csv(Map<String, Row> feed) {
        return feed.values().stream()
                .map(row -> String.join(",", row.id, row.plan, row.seen) + "\n")
                .collect(Collectors.joining("", "Id,Plan,Seen\n", ""))
                .getBytes(StandardCharsets.UTF_8);
    }

    private Mapping load(String yaml, int seed) {
        return Mapping.load(
                Mappings.file(yaml),
                new LoadOptions()
                        .stateStore(new FileStateStore(folder.resolve("state")))
                        .spillDirectory(folder)
                        .threads(new ThreadBudget(seed % 4 < 2 ? 3 : 1, task -> new Thread(task).start(), 64))
                        .memoryBudget(new MemoryBudget(BUDGETS[seed % 2])));
    }
}
