package dev.datamapper.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The command on a local Spark: its files, its saved state and its exit codes. */
class SparkCommandTest {
    private static final int LINES = 2000;
    private static final String SAVING = """
            parameters: {Latest: {type: date, default: 2020-01-01, persist: days}}
            source: {format: json, records: Pay, checks: [count() = $document.Count]}
            steps:
              - update: SetMaxVariable($$Latest, Day)
              - group: {Employee: Employee, Sum: sum(Amount)}
              - {changes: Employee, persist: pay}
            """;
    private static final String ONE_ROW = "Dept,Id\r\nD1,1\r\n";
    private static final String SORTING = "steps: [{sort: [Dept]}]\ntarget: {format: csv}";

    @TempDir
    Path folder;

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @Test
    void savesOnceTheOutputIsThere() throws IOException {
        String[] job = {
            write("pay.yaml", SAVING),
            write("pay.json", feed("json", false)),
            "-o",
            path("out.json"),
            "--state",
            path("state")
        };

        assertThat(run(job)).as(this::errors).isZero();
        assertThat(errors())
                .contains("on the driver alone: 3 changes: its snapshot is one file", "$$Latest = 2026-10-27");
        assertThat(folder.resolve("out.json")).content().contains("added");

        assertThat(run(job)).as(this::errors).isZero();
        assertThat(folder.resolve("out.json")).content().doesNotContain("added");
        assertThat(names("")).containsExactly("out.json", "pay.json", "pay.yaml", "state");
    }

    static Stream<Arguments> badFeeds() {
        String good = feed("json", false);
        return Stream.of(
                Arguments.of(good.replace("\"Count\": 2000", "\"Count\": 2001"), "check"),
                Arguments.of(feed("json", true), "more than maxRejects allows"),
                Arguments.of(good.replace("{\"Id\":1200,", "{\"Id\":1200"), "line 1201"),
                Arguments.of(good.substring(0, good.length() / 2), "line"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("badFeeds")
    void failedJobLeavesNoOutputAndSavesNothing(String feed, String cause) throws IOException {
        String mapping = write("pay.yaml", SAVING);
        String before = write(
                "before.json",
                PayFeeds.text("json", PayFeeds.lines(1, LINES, false).subList(0, 20)));
        assertThat(run(mapping, before, "--state", path("state")))
                .as(this::errors)
                .isZero();
        Map<Path, String> saved = savedState();

        int code = run(
                mapping,
                write("pay.json", feed),
                "-o",
                path("out.json"),
                "--rejects",
                path("rejects.json"),
                "--max-rejects",
                "30",
                "--state",
                path("state"));

        assertThat(code).as(this::errors).isEqualTo(1);
        assertThat(errors()).contains(cause);
        assertThat(names("")).containsExactly("before.json", "pay.json", "pay.yaml", "state");
        assertThat(savedState()).isEqualTo(saved);
    }

    @Test
    void partsAreTheOneFileInOrder() throws IOException {
        String mapping = write("pay.yaml", SORTING);
        String input = write("pay.csv", feed("csv", false));
        assertThat(run(mapping, input)).as(this::errors).isZero();

        for (String splitSize : List.of("2k", "8k")) {
            assertThat(run(mapping, input, "-o", path("out"), "--parts", "--split-size", splitSize))
                    .as(this::errors)
                    .isZero();
            ByteArrayOutputStream joined = new ByteArrayOutputStream();
            for (String name : names("out")) {
                joined.write(Files.readAllBytes(folder.resolve("out").resolve(name)));
            }
            assertThat(names("out")).hasSizeGreaterThan(4).startsWith("part-0000000.csv");
            assertThat(joined.toByteArray()).isEqualTo(out.toByteArray());
        }
    }

    @Test
    void patternIsOneFeedInTheOrderOfItsNames() throws IOException {
        write("pay-2.csv", "Id\n2\n");
        write("pay-1.csv", "Id\n1\n");
        write("other.csv", "Id\n3\n");
        String mapping = write(
                "pay.yaml",
                "parameters: {Run: {default: none}}\nsteps: [{map: {Id: Id, File: $origin.file, Run: $$Run, By: $headers.user}}]");

        assertThat(run(mapping, "file:" + path("pay-*.csv"), "--to", "csv", "-p", "Run=7", "--header", "User=Ann"))
                .as(this::errors)
                .isZero();

        assertThat(out.toString(StandardCharsets.UTF_8))
                .isEqualTo("Id,File,Run,By\r\n1,pay-1.csv,7,Ann\r\n2,pay-2.csv,7,Ann\r\n");
    }

    @Test
    void allTasksSeeOneInstantAndTheDriversLookups() throws IOException {
        write("depts.csv", "Dept,Name\nD1,Sales\n");
        String mapping = write("pay.yaml", """
                lookups: {depts: {resource: depts.csv, key: Dept}}
                steps:
                  - map: {Now: now(), Hash: "sha256('x')", Name: "lookup('depts', 'D1').Name"}
                  - group: {Now: Now, Hash: Hash, Name: Name, Lines: count()}
                """);

        assertThat(run(mapping, write("pay.csv", feed("csv", false)), "--to", "csv"))
                .as(this::errors)
                .isZero();

        assertThat(out.toString(StandardCharsets.UTF_8)).hasLineCount(2).endsWith(",Sales,2000\r\n");
    }

    @Test
    void splitTargetFillsAFolderAndLeavesOtherFiles() throws IOException {
        String mapping = write("pay.yaml", "target: {format: csv, split: {by: Dept}, fileName: \"$key || '.csv'\"}");
        String input = write("pay.csv", feed("csv", false));
        assertThat(run(mapping, input, "-o", path("out"))).as(this::errors).isZero();
        write("out/notes.txt", "mine");
        assertThat(run(mapping, input, "-o", path("out"))).as(this::errors).isZero();

        assertThat(names("out")).hasSize(8).contains("D0.csv", "notes.txt");
    }

    @Test
    void misuseIsRefusedBeforeAnyWork() throws IOException {
        String mapping = write("pay.yaml", SORTING);
        String input = write("pay.csv", "Dept\nD1\n");
        write("mine/notes.txt", "mine");

        assertMisuse("there is no file", mapping, path("none-*.csv"));
        assertMisuse("named twice", mapping, input, "-o", input);
        assertMisuse("there is no folder", mapping, input, "-o", path("none/out.csv"));
        assertMisuse("holds notes.txt", mapping, input, "-o", path("mine"), "--parts");
        assertMisuse("--parts needs a folder", mapping, input, "--parts");
        assertMisuse("--max-rejects needs --rejects", mapping, input, "--max-rejects", "5");
        assertMisuse("--split-size must be", mapping, input, "--split-size", "much");
        assertMisuse("--state must be a folder on the driver", mapping, input, "--state", "hdfs:///state");
        assertThat(run(write("bad.yaml", "steps: [{sorrt: A}]"), input)).isEqualTo(3);
        assertThat(names("")).containsExactly("bad.yaml", "mine", "pay.csv", "pay.yaml");
    }

    @Test
    void parameterThatIsNotDeclaredIsMisuse() throws IOException {
        assertMisuse("'X' is set from outside", write("pay.yaml", SORTING), write("pay.csv", ONE_ROW), "-p", "X=1");
    }

    @Test
    void noPartOfAFeedIsPassedOver() throws Exception {
        String mapping = write("pay.yaml", SORTING);
        write("feed/a.csv", ONE_ROW);
        write("feed/late/b.csv", ONE_ROW);
        assertMisuse("takes in the folder", mapping, path("feed"));
        assertMisuse("takes in the folder", mapping, path("feed/*"));
        assertMisuse("is a pipe", mapping, pipe("pipe"));

        Files.createSymbolicLink(folder.resolve("feed/c.csv"), folder.resolve("unmounted/c.csv"));
        assertThat(run(mapping, path("feed/*.csv"))).isEqualTo(4);
        assertThat(errors()).contains("c.csv");
    }

    @Test
    void namesMayHoldAnyCharacter() throws IOException {
        String mapping = write("pay.yaml", "steps: [{map: {File: $origin.file}}]\ntarget: {format: jsonl}");
        write("in [1]/mon/10:30.csv", ONE_ROW);
        write("in [1]/tue/a b,{c}%20#?.csv", ONE_ROW);
        write("in [1]/tue/_partial.csv", ONE_ROW);
        write("in [1]/wed/c.csv", ONE_ROW);

        assertThat(run(mapping, path("in [1]/{mon,tue}/*.csv"), "-o", path("out 10:30")))
                .as(this::errors)
                .isZero();

        assertThat(folder.resolve("out 10:30")).hasContent("{\"File\":\"10:30.csv\"}\n{\"File\":\"a b,{c}%20#?.csv\"}");
    }

    @Test
    void linksAreFollowed() throws IOException {
        String mapping = write("pay.yaml", SORTING);
        String input = write("real/pay.csv", ONE_ROW);
        Files.createSymbolicLink(folder.resolve("link"), folder.resolve("real"));
        assertMisuse("named twice", mapping, input, "-o", path("link/pay.csv"));
        assertMisuse("named twice", mapping, path("link/pay.csv"), "--rejects", input);

        Path output = Path.of(write("real/out.csv", "old"));
        Files.createSymbolicLink(folder.resolve("latest.csv"), output);
        assertThat(run(mapping, input, "-o", path("latest.csv")))
                .as(this::errors)
                .isZero();
        assertThat(output).hasContent(ONE_ROW);
        assertThat(folder.resolve("latest.csv")).isSymbolicLink();
    }

    @Test
    void pipeIsWrittenAndNotReplaced() throws Exception {
        Path pipe = Path.of(pipe("pipe"));
        CompletableFuture<String> read = CompletableFuture.supplyAsync(() -> {
            try (InputStream in = new BufferedInputStream(new FileInputStream(pipe.toFile()))) {
                return new String(in.readAllBytes(), StandardCharsets.UTF_8);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });

        assertThat(run(write("pay.yaml", SORTING), write("pay.csv", ONE_ROW), "-o", pipe.toString()))
                .as(this::errors)
                .isZero();

        assertThat(Files.isRegularFile(pipe)).isFalse();
        assertThat(read.get()).isEqualTo(ONE_ROW);
    }

    @Test
    void partsReplaceOnlyParts() throws IOException {
        String mapping = write("pay.yaml", SORTING);
        String input = write("pay.csv", ONE_ROW);
        write("nested/part-0000001.old/keep.csv", ONE_ROW);
        write("split/part-1.csv", ONE_ROW);
        assertMisuse("holds part-0000001.old", mapping, input, "--parts", "-o", path("nested"));
        assertMisuse("holds part-1.csv", mapping, input, "--parts", "-o", path("split"));
        assertMisuse("that this job uses", mapping, input, "--parts", "-o", path("new"), "--state", path("new/state"));

        write("private/part-0000007.csv", ONE_ROW);
        Files.setPosixFilePermissions(folder.resolve("private"), PosixFilePermissions.fromString("rwx------"));
        assertThat(run(mapping, input, "--parts", "-o", path("private")))
                .as(this::errors)
                .isZero();
        assertThat(names("private")).containsExactly("part-0000000.csv");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve("private"))))
                .isEqualTo("rwx------");
    }

    @Test
    void splitTargetWritesNoFileUnlessEachHasAPlace() throws IOException {
        String mapping =
                write("pay.yaml", "target: {format: csv, split: {by: Dept}, fileName: \"$key || '/pay.csv'\"}");
        String input = write("pay.csv", "Dept,Id\nD1,1\nD2,2\n");
        write("taken/D2", "a file");
        assertMisuse("has no place", mapping, input, "-o", path("taken"), "--rejects", path("rejects.json"));
        assertThat(names("taken")).containsExactly("D2");

        Files.createSymbolicLink(
                Files.createDirectory(folder.resolve("linked")).resolve("D2"), folder.resolve("taken"));
        assertMisuse("through a link", mapping, input, "-o", path("linked"));
        assertThat(names("")).containsExactly("linked", "pay.csv", "pay.yaml", "taken");
    }

    private String pipe(String name) throws IOException, InterruptedException {
        assertThat(new ProcessBuilder("mkfifo", path(name)).start().waitFor()).isZero();
        return path(name);
    }

    private void assertMisuse(String message, String... arguments) {
        assertThat(run(arguments)).as(this::errors).isEqualTo(2);
        assertThat(errors()).contains(message);
    }

    private static String feed(String format, boolean faulty) {
        return PayFeeds.text(format, PayFeeds.lines(1, LINES, faulty));
    }

    private int run(String... arguments) {
        List<String> all = new ArrayList<>(List.of(arguments));
        if (!all.contains("--split-size")) {
            all.addAll(List.of("--split-size", "16k"));
        }
        err.reset();
        return SparkCommand.execute(
                all.toArray(String[]::new),
                LocalSpark::get,
                new PrintStream(out, true, StandardCharsets.UTF_8),
                new PrintStream(err, true, StandardCharsets.UTF_8));
    }

    private String errors() {
        return err.toString(StandardCharsets.UTF_8);
    }

    private String path(String name) {
        return folder + "/" + name;
    }

    private String write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text).toString();
    }

    private List<String> names(String below) {
        return Stream.of(folder.resolve(below).toFile().list()).sorted().toList();
    }

    /** Without the notes by which a failed file keeps its turn and its starting values, as on one machine. */
    private Map<Path, String> savedState() throws IOException {
        Map<Path, String> contents = new HashMap<>();
        try (Stream<Path> files = Files.walk(folder.resolve("state"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (!file.getFileName().toString().matches(".*(arrivals|undelivered).*")) {
                    contents.put(file, Files.readString(file, StandardCharsets.ISO_8859_1));
                }
            }
        }
        return contents;
    }
}
