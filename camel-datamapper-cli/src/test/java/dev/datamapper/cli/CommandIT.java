package dev.datamapper.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.cli.Datamapper.Ended;
import dev.datamapper.state.FileStateStore;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandIT {

    private static final String PAY = """
            source: {records: Data, strict: false}
            parameters:
              Seen: {default: 0, persist: pay}
            steps:
              - flatten: Pay
              - update: SetCountVariable($$Seen)
              - group:
                  Employee: Name
                  Amount: sum(Pay.Amount)
                  Note: first(Nots)
            target: {format: csv}
            """;
    private static final String INPUT = """
            {"Data": [{"Name": "Zoë", "Note": "x", "Pay": [{"Amount": 0.10}, {"Amount": 0.20}]}]}""";
    private static final String OUTPUT = "Employee,Amount,Note\r\nZoë,0.30,\r\n";

    @TempDir
    Path folder;

    private Datamapper datamapper;

    @BeforeEach
    void writeFiles() throws IOException {
        datamapper = new Datamapper(folder);
        datamapper.write("pay.yaml", PAY);
        datamapper.write("pay.json", INPUT);
    }

    @Test
    void loadsTheLibraryOfAFormatOnlyToUseIt() throws Exception {
        Ended run = datamapper.run(datamapper.command(List.of("-verbose:class"), "run pay.yaml"), INPUT);

        assertThat(run.out()).contains(".fastcsv.").doesNotContain(".aalto.", ".fastexcel.", ".compress.");
    }

    @Test
    void runWritesSeveralFilesIntoAFolder() throws Exception {
        datamapper.write("ids.csv", "Company,Id\nacme,1\nbolt,2\nacme,3\n");
        datamapper.write("split.yaml", """
                targets:
                  ids:
                    format: csv
                    split: {by: Company, dropKey: true}
                    fileName: "'companies/' || $key || '.csv'"
                  total:
                    steps: [{group: {Count: count()}}]
                """);

        Ended run = datamapper.run("run split.yaml ids.csv -o out");

        assertThat(run).isEqualTo(new Ended(0, "", """
                source: 3 read
                targets.ids: 3 written in 2 files
                targets.total, step '1 group': 3 in, 1 out, 2 merged
                targets.total: 1 written in 1 file
                all targets: 4 written in 3 files
                """));
        assertThat(datamapper.read("out/companies/acme.csv")).isEqualTo("Id\r\n1\r\n3\r\n");
        assertThat(datamapper.read("out/total.json")).isEqualTo("[{\"Count\":3}]");
        assertThat(datamapper.run("run split.yaml ids.csv").err()).contains("name a folder with -o");
        assertThat(datamapper.run("explain split.yaml ids.csv").out())
                .containsSubsequence(
                        "Target ids: csv",
                        "a file for each key <- Company",
                        "all fields of the source, without Company",
                        "targets.total, step '1 group'",
                        "> {\"Count\":3}",
                        "Target total: json");
    }

    @Test
    void runWritesNoFileWhereOneWouldReplaceItsInput() throws Exception {
        datamapper.write("ids.csv", "Name\nacme\nids\n");
        datamapper.write("split.yaml", "target: {format: csv, split: {by: Name}}");

        Ended run = datamapper.run("run split.yaml ids.csv -o .");

        assertThat(run.err()).contains("'ids.csv' would replace a file that this run uses");
        assertThat(folder.resolve("acme.csv")).doesNotExist();
    }

    @Test
    void runMapsStandardInputAndReportsOnStandardError() throws Exception {
        Ended run = datamapper.run(datamapper.command(List.of(), "run pay.yaml -p Seen=5"), INPUT);

        assertThat(run).isEqualTo(new Ended(0, OUTPUT, """
                source: 1 read
                1 flatten: 1 in, 2 out, 1 added
                2 update: 2 in, 2 out
                3 group: 2 in, 1 out, 1 merged
                target: 1 written
                no record had: Nots
                $$Seen = 7
                nothing was saved: that takes --state DIR
                """));
        assertThat(folder.resolve(".datamapper")).doesNotExist();
    }

    @Test
    void runTakesSeveralInputsAndFilesInVariables() throws Exception {
        datamapper.write("join.yaml", """
                inputs:
                  plans: {from: $variables.plans, steps: [filter: Plan is not null]}
                steps:
                  - {join: plans, by: Id}
                  - map: {Id: Id, Plan: plans.Plan, By: $variables.by}
                target: {format: csv, newline: lf}
                """);
        datamapper.write("a.csv", "Id,Name\n1,Ada\n");
        datamapper.write("b.json", "[{\"Id\": 2}]");
        datamapper.write("plans.csv", "Id,Plan\n2,B\n3,C\n");
        String given = " --variable plans=@plans.csv --variable by=@@hr";

        Ended run = datamapper.run(datamapper.command(List.of(), "run join.yaml a.csv b.json" + given), "");

        assertThat(run.out()).isEqualTo("Id,Plan,By\n1,,@hr\n2,B,@hr\n");
        assertThat(run.err()).contains("source: 2 read", "inputs.plans: 2 read, 1 ignored");
        assertThat(datamapper
                        .run(datamapper.command(List.of(), "explain join.yaml a.csv" + given), "")
                        .out())
                .contains("Input plans, line 2", "<- plans.Plan");
        assertThat(datamapper
                        .run(datamapper.command(List.of(), "run join.yaml a.csv -o plans.csv" + given), "")
                        .err())
                .contains("named twice");
    }

    @Test
    void badDataLeavesTheOutputFileUnlessRejectsAreKept() throws Exception {
        datamapper.write("bad.json", INPUT.replace("0.20", "\"N/A\""));
        datamapper.write("out.jsonl", "old");

        Ended failed = datamapper.run("run pay.yaml bad.json -o out.jsonl");
        assertThat(failed.code()).isEqualTo(1);
        assertThat(failed.err()).contains("'N/A' is not a number").hasLineCount(1);
        assertThat(datamapper.read("out.jsonl")).isEqualTo("old");

        assertThat(datamapper
                        .run("run pay.yaml bad.json -o out.jsonl --to jsonl --rejects rejects.json")
                        .code())
                .isZero();
        assertThat(datamapper.read("out.jsonl")).isEqualTo("{\"Employee\":\"Zoë\",\"Amount\":0.10,\"Note\":null}\n");
        assertThat(datamapper.read("rejects.json")).contains("'N/A' is not a number");
    }

    @Test
    void badUsageHasItsOwnCodeAndAStackTraceOnlyWhenAsked() throws Exception {
        assertThat(datamapper.run("run pay.yaml pay.json -o pay.json"))
                .isEqualTo(new Ended(
                        2,
                        "",
                        "datamapper: pay.json is named twice, and writing it would destroy what else it holds\n"));

        Ended typo = datamapper.run("run pay.yaml pay.json -p Sen=1 --debug");
        assertThat(typo.code()).isEqualTo(2);
        assertThat(typo.err()).contains("did you mean 'Seen'?", "\tat dev.datamapper.cli");
    }

    @Test
    void aClosedPipeEndsItQuietlyAndSavesNothing() throws Exception {
        Process process =
                datamapper.command(List.of(), "run pay.yaml --state state").start();
        process.getInputStream().close();
        try (OutputStream in = process.getOutputStream()) {
            in.write(INPUT.getBytes(StandardCharsets.UTF_8));
        }

        assertThat(process.getErrorStream()).isEmpty();
        assertThat(process.waitFor()).isEqualTo(141);
        assertThat(new FileStateStore(folder.resolve("state")).scopes()).isEmpty();
    }

    @Test
    void checkPlacesEachFault() throws Exception {
        datamapper.write("in/pay.yaml", PAY);
        datamapper.write("plain.yaml", "name: plain");

        assertThat(datamapper.run("check in/pay.yaml plain.yaml --sample pay.json"))
                .isEqualTo(new Ended(3, "plain.yaml: ok\n", """
                in/pay.yaml:10:19: pay.json has no 'Nots' here; did you mean 'Note'?
                          Note: first(Nots)
                                      ^
                """));
    }

    @Test
    void stateIsSetMovedByARunAndReset() throws Exception {
        datamapper.run("state set pay Seen=10 --state state");
        assertThat(datamapper.run("run pay.yaml pay.json --state state").out()).isEqualTo(OUTPUT);

        assertThat(datamapper.run("state --state state").out()).isEqualTo("'pay'\n  Seen = 12\n");
        assertThat(datamapper.run("state reset pay --state state").out()).isEqualTo("removed Seen = 12\n");
        assertThat(new FileStateStore(folder.resolve("state")).scopes()).isEmpty();
    }

    @Test
    void stateReachesADatabase() throws Exception {
        String database = " --database jdbc:h2:" + folder.resolve("state");
        assertThat(datamapper.run("state" + database).err()).contains("DATAMAPPER_CLASSPATH");

        assertThat(withDriver("state set feed Last=7" + database).code()).isZero();
        assertThat(withDriver("state" + database).out()).contains("'feed'", "Last = ");
        assertThat(withDriver("state reset feed" + database).out()).startsWith("removed Last");
    }

    private Ended withDriver(String arguments) throws Exception {
        Path driver = Path.of(org.h2.Driver.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        ProcessBuilder process = datamapper.command(List.of(), arguments);
        List<String> words = process.command();
        int jar = words.indexOf("-jar");
        words.set(jar, "-cp");
        words.set(jar + 1, words.get(jar + 1) + File.pathSeparator + driver);
        words.add(jar + 2, Main.class.getName());
        return datamapper.run(process, "");
    }

    @Test
    void aSnapshotIsShownAndReset() throws Exception {
        datamapper.write("changes.yaml", "steps: [{changes: Id, persist: carrier}]");
        datamapper.write("mon.json", "[{\"Id\": 1}, {\"Id\": 2}]");
        datamapper.write("tue.json", "[{\"Id\": 1}, {\"Id\": 3}]");
        datamapper.run("run changes.yaml mon.json --state state");
        assertThat(datamapper.run("run changes.yaml tue.json --state state").out())
                .isEqualToIgnoringWhitespace("[{\"Id\":3,\"Change\":\"added\"},{\"Id\":2,\"Change\":\"removed\"}]");
        assertThat(datamapper.run("run changes.yaml mon.json --state state").err())
                .contains("would undo later changes");

        assertThat(datamapper.run("state --state state").out()).isEqualTo("'carrier'\n  snapshot: 2 records\n");
        assertThat(datamapper.run("state reset carrier snapshot --state state").out())
                .startsWith("removed the snapshot");
        assertThat(new FileStateStore(folder.resolve("state")).scopes()).isEmpty();
    }

    @Test
    void explainShowsTheSourceTheLineageAndTheRecords() throws Exception {
        assertThat(datamapper.run("explain pay.yaml pay.json -n 1").out()).contains("""
                  Pay[]
                    Amount  decimal  0.10 | 0.20
                """, """
                Step 3 group, line 7
                  Employee  key    <- Name
                  Amount    total  <- Pay.Amount
                  Note      total  <- Nots
                  > {"Employee":"Zoë","Amount":0.30,"Note":null}
                """);
    }

    @Test
    void explainNamesWhatSparkCannotSpread() throws Exception {
        datamapper.write("running.yaml", "steps: [{window: {Balance: running(sum(Amount))}}]");

        assertThat(datamapper.run("explain pay.yaml --spark").out()).contains("Spark spreads all of it");
        assertThat(datamapper.run("explain running.yaml --spark").out()).contains("1 window: without by");
    }

    @Test
    void testRecordsCasesAndFailsOnOneChangedDigit() throws Exception {
        datamapper.write("cases/good/mapping.yaml", PAY);
        datamapper.write("cases/good/input.json", INPUT);
        datamapper.write("cases/good/saved.yaml", "Seen: 0");
        datamapper.write("cases/cut/mapping.yaml", PAY);
        datamapper.write("cases/cut/input.json", "{");
        datamapper.write("cases/cut/error.txt", "");

        assertThat(datamapper.run("test cases --update").out()).endsWith("2 passed, 0 failed\n");
        assertThat(datamapper.read("cases/good/expected.csv")).isEqualTo(OUTPUT);
        assertThat(datamapper.read("cases/good/saved.yaml")).isEqualTo("{\"Seen\":2}\n");
        assertThat(datamapper.read("cases/cut/error.txt")).contains("cut short");

        datamapper.write("cases/good/expected.csv", OUTPUT.replace("0.30", "0.31"));
        assertThat(datamapper.run("test cases")).isEqualTo(new Ended(1, """
                FAILED cases/good
                  expected.csv differs (- expected, + actual):
                    Employee,Amount,Note
                  - Zoë,0.31,
                  + Zoë,0.30,
                1 passed, 1 failed
                """, ""));
    }

    @Test
    void scaffoldFollowsAnotherMappingWithOrWithoutASample() throws Exception {
        assertThat(datamapper.run("scaffold --after pay.yaml").out()).contains("format: csv", "Amount: Amount");
        assertThat(datamapper.run("scaffold --after pay.yaml pay.json").out())
                .contains("Amount: {from: Amount, type: decimal}");
    }

    @Test
    void scaffoldNamesOptionsThatItTakes() throws Exception {
        datamapper.write("two.csv", "Code,Rate\n1,2\n3,4\n\nId,Name,Amount\n1,a,2\n2,b,3\n");
        datamapper.write("towns.csv", "Ann,Paris\nBob,Rome\n");

        assertThat(datamapper.run("scaffold two.csv").err()).contains("give --header-row");
        assertThat(datamapper.run("scaffold two.csv --header-row 5").out()).contains("headerRow: 5", "Amount:");
        datamapper.write("lines.json", "{\"a\": 1}\n{\"a\": 2}\n");
        assertThat(datamapper.run("scaffold lines.json").err()).contains("give --from jsonl");
        assertThat(datamapper.run("scaffold towns.csv").err()).contains("--no-header");
        assertThat(datamapper.run("scaffold towns.csv --no-header").out()).contains("columns: [Column1, Column2]");
        assertThat(datamapper.run("scaffold towns.csv --sheet A").code()).isEqualTo(2);
    }

    @Test
    void runAndExplainCountTheRowsLeftOut() throws Exception {
        datamapper.write("items.csv", "Stock list\nItem,Units\nnut,1\npin,2\nTotal,3\n");
        datamapper.write("items.yaml", datamapper.run("scaffold items.csv").out());

        assertThat(datamapper.run("run items.yaml items.csv").err()).contains("left out: 1 title, 1 total");
        assertThat(datamapper.run("explain items.yaml items.csv").out()).contains("left out: 1 title, 1 total");
    }

    @Test
    void scaffoldReadsAllOfASampleThatIsLargerThanTheHeap() throws Exception {
        try (Writer out = Files.newBufferedWriter(folder.resolve("large.xml"))) {
            out.write("<Feed>");
            for (int i = 0; i < 200_000; i++) {
                out.write("<Item><Id>" + i + "</Id><Text>" + "x".repeat(100) + "</Text></Item>");
            }
            out.write("<Item><Id>007</Id><Late>1.5</Late></Item></Feed>");
        }

        assertThat(datamapper
                        .run(datamapper.command(List.of("-Xmx16m"), "scaffold large.xml"), "")
                        .out())
                .contains("records: Item", "Id: {from: Id, type: string}", "Late: {from: Late, type: decimal}");

        datamapper.write(
                "large.yaml", "source: {sample: large.xml, records: Item}\nsteps: [{map: {A: Late, B: Lute}}]");
        Ended checked = datamapper.run(datamapper.command(List.of("-Xmx16m"), "check large.yaml"), "");
        assertThat(checked.out() + checked.err())
                .contains("large.xml has no 'Lute' here")
                .doesNotContain("no 'Late'");
    }

    @Test
    void completionKnowsEveryCommand() throws Exception {
        assertThat(datamapper.run("completion").out()).contains("_picocli_datamapper_scaffold", "--rejects");
    }
}
