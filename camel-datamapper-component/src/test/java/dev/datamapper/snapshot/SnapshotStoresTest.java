package dev.datamapper.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.datamapper.engine.LoadOptions;
import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.Mappings;
import dev.datamapper.engine.RejectLimit;
import dev.datamapper.engine.Request;
import dev.datamapper.engine.Result;
import dev.datamapper.format.Input;
import dev.datamapper.state.ChildJvm;
import dev.datamapper.state.FileStateStore;
import dev.datamapper.state.JdbcStateStore;
import dev.datamapper.state.MessageIdentity;
import dev.datamapper.state.Postgres;
import dev.datamapper.state.StateScope;
import dev.datamapper.state.StateStore;
import dev.datamapper.tooling.PreviewRun;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.h2.jdbcx.JdbcDataSource;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a snapshot promises, in each kind of store. A feed is written as {@code 1A 2B}: keys with their plans. */
class SnapshotStoresTest {
    private static final StateScope CARRIER = new StateScope("carrier", null);
    private static final String YAML = """
            source: {format: csv}
            parameters:
              Last: {default: 0, persist: carrier}
            steps:
              - update: SetMaxVariable($$Last, Id)
              - changes: Id
                persist: carrier
                maxRemoved: 100%
            target: {format: csv}
            """;

    private static StateStore storeAt(String place) {
        if (place.startsWith("jdbc:h2:")) {
            JdbcDataSource source = new JdbcDataSource();
            source.setURL(place);
            return new JdbcStateStore(source);
        }
        return place.startsWith("jdbc:")
                ? new JdbcStateStore(Postgres.dataSource(place))
                : new FileStateStore(Path.of(place));
    }

    private static Mapping load(String yaml, StateStore store) {
        return Mapping.load(Mappings.file(yaml), new LoadOptions().stateStore(store));
    }

    private static Request feed(String rows) {
        String csv = "Id,Plan\n" + rows.replaceAll("(\\d+)(\\S+) ?", "$1,$2\n");
        return new Request(Input.of(csv.getBytes(StandardCharsets.UTF_8)));
    }

    private static Request named(String name, String rows) {
        return feed(rows).identity(new MessageIdentity(name, (long) rows.hashCode()));
    }

    private static List<String> lines(Result result) {
        return Mappings.text(result.bytes())
                .lines()
                .skip(1)
                .map(line -> line.replaceFirst(",", "").replace(',', ' '))
                .toList();
    }

    /** Maps a feed, says so, and waits in the middle of its delivery to be killed. */
    static final class Delivering {
        private Delivering() {}

        public static void main(String[] arguments) throws IOException {
            Result result = load(YAML, storeAt(arguments[0])).run(feed(arguments[1]));
            System.out.println(lines(result));
            System.in.readAllBytes();
        }
    }

    abstract static class Contract {
        @TempDir
        Path folder;

        String place;
        StateStore store;
        Mapping mapping;

        abstract String newPlace() throws Exception;

        @BeforeEach
        void open() throws Exception {
            place = newPlace();
            store = storeAt(place);
            mapping = load(YAML, store);
        }

        List<String> deliver(Request request) {
            try (Result result = mapping.run(request)) {
                result.pendingSave().run();
                return lines(result);
            }
        }

        List<String> fail(Request request) {
            try (Result result = mapping.run(request)) {
                return lines(result);
            }
        }

        SavedSnapshot.Counts counts() {
            return new SavedSnapshot(store, CARRIER).count();
        }

        String file() {
            return (String) store.read(CARRIER).get("snapshot/file");
        }

        void rewrite(UnaryOperator<byte[]> change) throws IOException {
            byte[] bytes;
            try (InputStream in = store.snapshots().open(CARRIER, file())) {
                bytes = in.readAllBytes();
            }
            store.snapshots().deleteAllBut(CARRIER, Set.of());
            try (OutputStream out = store.snapshots().create(CARRIER, file())) {
                out.write(change.apply(bytes));
            }
        }

        @Test
        void keysOfAFailedDeliveryAreSentUntilASaveClearsThem() {
            deliver(feed("1A 2A 3A 4A"));
            assertThat(fail(feed("1B 3A 4A 5A"))).containsExactly("1B changed", "5A added", "2A removed");
            assertThat(counts()).isEqualTo(new SavedSnapshot.Counts(5, 3));
            assertThat(store.read(CARRIER)).containsEntry("Last", new BigDecimal(4));

            List<String> undone = List.of("1A changed", "2A added", "5A removed");
            assertThat(fail(feed("1A 2A 3A 4A"))).isEqualTo(undone);
            assertThat(deliver(feed("1A 2A 3A 4A"))).isEqualTo(undone);
            assertThat(deliver(feed("1A 2A 3A 4A"))).isEmpty();
            assertThat(counts()).isEqualTo(new SavedSnapshot.Counts(4, 0));
        }

        @Test
        void aRunThatFailsChangesNothing() {
            deliver(feed("1A 2A"));
            Map<String, Object> before = store.read(CARRIER);
            assertThatThrownBy(() -> deliver(feed("1B 3A 3B"))).hasMessageContaining("the same key");
            assertThat(store.read(CARRIER)).isEqualTo(before);
            assertThat(deliver(feed("1A 2A"))).isEmpty();
        }

        @Test
        void eachStateKeyHasItsOwn() {
            deliver(feed("1A").stateKey("../acme"));
            assertThat(deliver(feed("2A").stateKey("../Acme"))).containsExactly("2A added");
            assertThat(deliver(feed("1A").stateKey("../acme"))).isEmpty();
        }

        @Test
        void aLargeSnapshotComesBackWhole() {
            String rows = IntStream.range(0, 30_000).mapToObj(id -> id + "A").collect(Collectors.joining(" "));
            assertThat(deliver(feed(rows))).hasSize(30_000);
            assertThat(deliver(feed(rows.replace(" 9999A", "")))).containsExactly("9999A removed");
        }

        @Test
        void anOlderMessageIsRefusedOnceANewerOneIsSaved() {
            deliver(named("sun.csv", "1A"));
            fail(named("mon.csv", "1B"));
            deliver(named("tue.csv", "1C 2A"));
            for (Request older : List.of(named("mon.csv", "1B"), named("mon.csv", "1X"), named("sun.csv", "1A"))) {
                assertThatThrownBy(() -> deliver(older)).hasMessageContaining("would undo later changes");
            }
            assertThat(deliver(named("tue.csv", "1C 2A"))).isEmpty();
            assertThat(deliver(named("wed.csv", "1B 2A"))).containsExactly("1B changed");
        }

        @Test
        void messagesThatFailedMayComeAgainInTheirOrder() {
            deliver(named("sun.csv", "1A"));
            fail(named("mon.csv", "1B"));
            fail(named("tue.csv", "1C 2A"));
            assertThat(deliver(named("mon.csv", "1B"))).containsExactly("1B changed");
            assertThat(deliver(named("tue.csv", "1C 2A"))).containsExactly("1C changed", "2A added");
        }

        @Test
        void aFeedUnderOneNameMayReturnToEarlierContentButNotToWhatFailed() {
            deliver(named("staff.csv", "1A"));
            deliver(named("staff.csv", "1B"));
            assertThat(deliver(named("staff.csv", "1A"))).containsExactly("1A changed");
            fail(named("staff.csv", "1A 2A"));
            assertThat(deliver(named("staff.csv", "1A"))).containsExactly("2A removed");
            assertThatThrownBy(() -> deliver(named("staff.csv", "1A 2A"))).hasMessageContaining("would undo");
            assertThat(deliver(named("staff.csv", "1C"))).containsExactly("1C changed");
        }

        @Test
        void aSecondRunWaitsForTheFirstOnesDelivery() throws Exception {
            try (Result first = mapping.run(feed("1A"))) {
                CompletableFuture<List<String>> second = new CompletableFuture<>();
                Thread thread = new Thread(() -> second.complete(deliver(feed("1A 2A"))));
                thread.start();
                while (thread.getState() != Thread.State.TIMED_WAITING && thread.isAlive()) {
                    Thread.sleep(1);
                }
                first.pendingSave().run();
                assertThat(second.get()).containsExactly("2A added");
            }
        }

        @Test
        void aSaveThatComesAfterTheNextRunIsLeftOut() {
            try (Result late = mapping.run(feed("1A"))) {
                deliver(feed("1B"));
                late.pendingSave().run();
            }
            assertThat(deliver(feed("1B"))).isEmpty();
        }

        @Test
        void aKilledProcessLeavesItsKeysPendingAndGivesUpItsTurn() throws Exception {
            assumeTrue(!place.startsWith("jdbc:h2:mem:"));
            deliver(feed("1A 2A"));
            Process child = ChildJvm.start(folder.resolve("log"), Delivering.class, place, "1B 3A");
            try {
                assertThat(child.inputReader().readLine()).isEqualTo("[1B changed, 3A added, 2A removed]");
                assertThatThrownBy(() -> Turn.take(new SnapshotFiles(store, CARRIER), null, Duration.ofMillis(200)))
                        .hasMessageContaining("another run is using it");
            } finally {
                child.destroyForcibly().waitFor();
            }
            assertThat(deliver(feed("1A 2A"))).containsExactly("1A changed", "2A added", "3A removed");
        }

        @Test
        void aPreviewNeitherReadsNorWritesIt() {
            deliver(feed("1A"));
            Map<String, Object> before = store.read(CARRIER);
            try (Result preview = new PreviewRun((step, record) -> {}).run(mapping, feed("1A 2A"))) {
                assertThat(lines(preview)).containsExactly("1A added", "2A added");
            }
            assertThat(store.read(CARRIER)).isEqualTo(before);
        }

        @Test
        void whatALimitLeavesOutComesWithTheNextRun() {
            mapping = load(YAML.replace("target:", "  - limit: 2\ntarget:"), store);
            assertThat(deliver(feed("1A 2A 3A"))).containsExactly("1A added", "2A added");
            assertThat(deliver(feed("1A 2A 3A"))).containsExactly("3A added");
        }

        @Test
        void aRecordThatTheTargetRejectsComesAgain() {
            mapping = load(YAML.replace("target: {", "target: {encoding: US-ASCII, "), store);
            assertThat(deliver(feed("1A 2é 3A").rejects(RejectLimit.DEFAULT))).containsExactly("1A added", "3A added");
            assertThat(deliver(feed("1A 2e 3A"))).containsExactly("2e added");
        }

        @Test
        void theReportCountsTheEntriesThatStay() {
            deliver(feed("1A 2A 3A 4A"));
            try (Result result = mapping.run(feed("1A 2B,C 3B").rejects(RejectLimit.DEFAULT))) {
                assertThat(result.report().toString())
                        .contains(
                                "2 changes found: 0 added, 1 changed, 0 removed, 1 unchanged, 2 missing but not removed");
            }
        }

        @Test
        void damageFailsTheRunUntilAReset() throws IOException {
            List<UnaryOperator<byte[]>> faults = List.of(bytes -> Arrays.copyOf(bytes, bytes.length - 16), bytes -> {
                bytes[bytes.length - 20] ^= 1;
                return bytes;
            });
            for (UnaryOperator<byte[]> fault : faults) {
                assertThat(deliver(feed("1A 2A"))).hasSize(2);
                rewrite(fault);
                assertThatThrownBy(() -> deliver(feed("1A 2A")))
                        .hasMessageContaining("the snapshot 'carrier'", "damaged");
                new SavedSnapshot(store, CARRIER).reset();
                assertThat(store.read(CARRIER)).isEqualTo(Map.of("Last", new BigDecimal(2)));
            }
            deliver(feed("1A"));
            store.snapshots().deleteAllBut(CARRIER, Set.of());
            assertThatThrownBy(() -> deliver(feed("1A"))).hasMessageContaining("damaged: a file is missing");
        }

        @Test
        void aNewerVersionIsRefused() throws IOException {
            deliver(feed("1A"));
            rewrite(bytes -> {
                bytes[7] = 2;
                return bytes;
            });
            assertThatThrownBy(() -> deliver(feed("1A"))).hasMessageContaining("has version 2", "upgrade");
        }

        /** The file was written by this mapping, and must stay readable however values are encoded later. */
        @Test
        void aFileOfVersion1OpensWhole() throws IOException {
            mapping = load("""
                    source: {format: csv, locale: de-DE}
                    steps:
                      - set:
                          Pay: {value: 1.50}
                          Wide: {value: 12345678901234567890.5}
                          Shown: {value: 2.5, format: '0.00'}
                          Day: {value: '2026-01-31', type: date}
                          At: {value: '2026-01-31T08:00:00+01:00', type: datetime}
                          Home: {fields: {City: {value: Århus €}, Owned: {value: true}, Kids: "split('a,b', ',')"}}
                      - changes: [Id, Pay]
                        persist: carrier
                        maxRemoved: 100%
                    target: {format: jsonl}
                    """, store);
            List<String> added = new ArrayList<>();
            try (Result result = mapping.run(feed("1A 2B"))) {
                Mappings.text(result.bytes()).lines().forEach(added::add);
                result.pendingSave().run();
            }
            try (InputStream in = getClass().getResourceAsStream("version-1.snapshot")) {
                byte[] fixture = in.readAllBytes();
                rewrite(written -> fixture);
            }
            assertThat(Mappings.run(mapping, feed("2B"))).isEqualTo(added.get(0).replace("added", "removed"));
        }
    }

    @Nested
    class InFiles extends Contract {
        @Override
        String newPlace() {
            return folder.resolve("state").toString();
        }

        @Test
        void onlyItsOwnerCanReadItAndOldFilesGo() throws IOException {
            assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"));
            deliver(feed("1A"));
            assertThatThrownBy(() -> deliver(feed("1A 2A 2A"))).hasMessageContaining("the same key");
            deliver(feed("1B"));
            Path files = Path.of(place, "carrier.snapshot");
            try (Stream<Path> found = Files.list(files)) {
                assertThat(found).containsExactlyInAnyOrder(files.resolve(".lock"), files.resolve(file()));
            }
            assertThat(Files.getPosixFilePermissions(files)).isEqualTo(PosixFilePermissions.fromString("rwx------"));
            for (Path file : List.of(files.resolve(file()), Path.of(place, "carrier.json"))) {
                assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
            }
        }
    }

    @Nested
    class OnH2 extends Contract {
        @Override
        String newPlace() {
            return "jdbc:h2:mem:" + UUID.randomUUID() + ";DB_CLOSE_DELAY=-1";
        }
    }

    @Nested
    class OnPostgres extends Contract {
        @Override
        String newPlace() throws Exception {
            return Postgres.newSchema();
        }
    }
}
