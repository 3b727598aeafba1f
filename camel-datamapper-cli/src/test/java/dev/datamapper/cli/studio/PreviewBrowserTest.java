package dev.datamapper.cli.studio;

import static dev.datamapper.cli.studio.Page.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.cases.MappingCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class PreviewBrowserTest extends BrowserCase {
    private static final String TWICE = "steps:\n  - map:\n      Twice: N * 2\n";

    @Test
    void saysThatTooManyRejectsFailARun() throws IOException {
        open(TWICE, "a.csv", csv("Id,N", 120, n -> n + "," + (n % 2 == 0 ? "x" + n : n)))
                .click("#tab-output");
        assertThat(page.text("#preview-notice"))
                .startsWith("A run would fail: 60 of 120 records were rejected, more than maxRejects allows");
        assertThat(page.text("#preview-body")).isEmpty();
        assertMarked("Run fails", "error", 3);

        page.click("#tab-rejects").click("#page-next").screenshot("rejects");
        assertThat(page.text("#preview-extent")).isEqualTo("51–60 of 60 rejects");
        assertThat(page.texts("tbody tr:last-child td"))
                .containsExactly("120", "121", "1 map", "Twice", "'x120' is not a number", "N: \"x120\"");
    }

    @Test
    void aFewRejectsAreAWarningAndOpenAtTheFieldAtFault() throws IOException {
        String names = IntStream.range(0, 80).mapToObj(n -> "Column" + n + ",").collect(Collectors.joining());
        open(
                "steps:\n  - validate: Id > 1\n  - map:\n      Twice: N * 2\n",
                "a.csv",
                csv(names + "Id,N", 2, n -> "wide,".repeat(80) + n + ",x"));
        assertMarked("2 warnings", "warning", 2, 4);
        choose(page.click("#tab-rejects"), "2 map (1)")
                .click("tbody td")
                .until("$('#journey').open")
                .screenshot("reject");
        assertThat(page.text("#journey-title")).isEqualTo("Record 2, line 3");
        assertThat(page.texts(".chosen dt")).hasSize(82);
        assertThat(page.text(".chosen .reason")).isEqualTo("Twice: 'x' is not a number");
        assertThat(page.texts(".chosen .at-fault > *")).containsExactly("N", "x");
    }

    @Test
    void marksAMisspelledColumn() throws IOException {
        open("steps:\n  - map:\n      Id: Id\n      A: Amont\n", "a.csv", "Id,Amount\n1,2\n")
                .screenshot("misspelled");
        assertMarked("Run fails", "error", 4);
        assertThat(page.text("#problems")).contains("Amont", "Amount");
    }

    @Test
    void warnsOfAPathThatNoRecordHas() throws IOException {
        open("steps:\n  - map:\n      Id: Id\n      Town: Customer.Cty\n", Desk.ORDERS);
        assertMarked("1 warning", "warning", 4);
        assertThat(page.text("#problems")).contains("no record has Customer.Cty", "City");
    }

    @Test
    void marksAFailedCheckAndStillShowsTheSteps() throws IOException {
        open(checked(), counted(2, 3));
        assertMarked("Run fails", "error", 4);
        assertThat(page.texts("tbody td")).containsExactly("2", "2");
    }

    @Test
    void judgesALongSampleAsAWhole() throws Exception {
        open(checked(), counted(6000, 6001)).until("$('#validity').textContent === 'Run fails'");
        assertMarked("Run fails", "error", 4);
        assertThat(page.text("#preview-notice")).startsWith("A run would fail");
        stopStudio();
        open(checked(), counted(6000, 6000)).until("$('#validity').textContent === 'Valid'");
        assertThat(page.text("#problems")).isEmpty();
    }

    @Test
    void pagesThroughRecordsAndThoseLeftOutByEachStep() throws IOException {
        open("steps: [{filter: N > 10}, {distinct: N % 100}]", "a.csv", csv("N", 130, String::valueOf));
        page.click("#page-next").click("#page-next");
        assertThat(page.text("#preview-extent")).isEqualTo("101–120 of 120 records");
        assertThat(page.text("tbody td")).isEqualTo("111");

        assertThat(page.click("#tab-left-out").text("#left-out-count")).isEqualTo("30");
        assertThat(page.screenshot("left-out").texts("#preview-part option"))
                .containsExactly("All steps", "1 filter (10)", "2 distinct (20)");
        assertThat(choose(page, "2 distinct (20)").texts("tbody tr:first-child td"))
                .containsExactly("2 distinct", "111");
    }

    @Test
    void followsASourceRecordThroughEveryStep() throws IOException {
        open("""
                steps:
                  - flatten: Lines
                    as: Line
                  - filter: Line.Qty > 0
                  - group: {Sku: Line.Sku, Qty: sum(Line.Qty)}
                  - sort: Qty
                """, """
                [{"Id": 1, "Lines": [{"Sku": "a", "Qty": 1}, {"Sku": "b", "Qty": 2}]},
                 {"Id": 2, "Lines": [{"Sku": "b", "Qty": 5}, {"Sku": "c", "Qty": 0}]},
                 {"Id": 3, "Lines": []}]""");
        page.find("#preview-body").sendKeys(Keys.DOWN);
        page.press(Keys.DOWN, Keys.DOWN, Keys.ENTER).until("$('#journey').open").screenshot("journey");
        assertThat(page.text("#journey-title")).isEqualTo("Record 2, line 2");
        assertThat(page.texts(".leg h3"))
                .containsExactly(
                        "source1 record",
                        "1 flatten2 records",
                        "2 filter1 record, 1 left out",
                        "3 group1 record",
                        "4 sort1 record");
        assertThat(page.texts(".leg:last-child dd")).containsExactly("b", "7");
        assertThat(page.click("#journey-next").texts(".leg h3"))
                .containsExactly("source1 record", "1 flatten1 left out");
    }

    @Test
    void showsAWorkbookWithItsHeaderAndTrailer() throws IOException {
        open(
                "target:\n  format: xlsx\n  header: {Title: {value: Hours}}\n  trailer: {Label: {value: Total}, N: sum(N)}\n",
                "[{\"Id\": \"a\", \"N\": 1}, {\"Id\": \"b\", \"N\": 2}]");
        page.click("#tab-output").screenshot("xlsx");
        assertThat(page.texts("tbody tr")).containsExactly("1Hours", "2IdN", "3a1", "4b2", "5Total3");
    }

    @Test
    void showsEachFileOfSeveralTargets() throws IOException {
        open("""
                targets:
                  stock: {format: csv, split: {by: Sku}}
                  all: {format: jsonl, steps: [{filter: N > 1}]}
                """, "a.csv", "Sku,N\na,1\nb,2\n").click("#tab-output").screenshot("files");
        assertThat(page.text("#file-count")).isEqualTo("3");
        assertThat(choose(page, "stock-b.csv · 1 record").text("#preview pre")).isEqualTo("Sku,N\r\nb,2\r\n");
        assertThat(choose(page, "all.jsonl · 1 record").text("#preview pre"))
                .isEqualTo("{\"Sku\":\"b\",\"N\":\"2\"}\n");
        assertThat(page.click("#tab-left-out").texts("tbody td")).endsWith("a", "1");
    }

    @Test
    void takesASampleForEachInputAndForTheEarlierFeed() throws IOException {
        open("""
                inputs:
                  names: {from: $variables.names}
                  teams: {from: $headers.teams}
                steps:
                  - changes: Id
                    persist: people
                    maxRemoved: 5
                  - {join: names, by: Id, as: Person}
                  - {join: teams, by: Id, as: Team}
                  - map: {Change: Change, Name: Person.Name, Team: Team.Name}
                target: {format: csv}
                """, "a.csv", "Id,Pay\n1,10\n2,25\n");
        assertThat(page.text("#validity")).isEqualTo("Not run");
        assertThat(page.text("#preview-notice"))
                .isEqualTo("There is no sample for inputs.names. Choose one under Samples.");

        page.click("#tab-output").click("#open-samples");
        upload("$variables.names", "names.csv", "Id,Name\n1,Ann\n2,Bo\n3,Cy\n").screenshot("samples");
        upload("$headers.teams", "the teams.json", "[{\"Id\": \"2\", \"Name\": \"Ops\"}]");
        assertThat(page.text("#preview pre")).isEqualTo("Change,Name,Team\r\nadded,Ann,\r\nadded,Bo,Ops\r\n");
        upload("earlier", "monday.csv", "Id,Pay\n1,10\n2,20\n3,30\n").click("#samples-close");
        assertThat(page.text("#preview pre")).isEqualTo("Change,Name,Team\r\nchanged,Bo,Ops\r\nremoved,Cy,\r\n");
        assertThat(page.text("#validity")).isEqualTo("Valid");

        page.click("#save-case").answer("save").until("$('#toast').textContent.startsWith('Saved')");
        new MappingCase(folder.resolve("cases/test")).verify();
        assertThat(folder.resolve("cases/test/expected.csv"))
                .hasContent("Change,Name,Team\nchanged,Bo,Ops\nremoved,Cy,");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("test.yaml", "a.csv", "cases", "picked");
        assertThat(Path.of(".datamapper")).doesNotExist();
    }

    @Test
    void showsAnInputThatNoStepReadsYet() throws IOException {
        Files.writeString(folder.resolve("names.csv"), "Id,Name\n1,Ann\n2,Bo\n");
        open(
                "inputs:\n  names:\n    resource: names.csv\n    steps:\n      - filter: Id > 1\n" + TWICE,
                "[{\"N\": 4}]");
        assertThat(page.texts("tbody td")).containsExactly("8");
        assertThat(page.click("#stage-5").texts("tbody td")).containsExactly("2", "Bo");
    }

    @Test
    void showsEdiASegmentALineAsARunWritesIt() throws IOException {
        open("""
                source: {format: json}
                steps:
                  - map: {BGM: {fields: {BGM01: {value: '220'}, BGM02: Text}}}
                target:
                  format: edifact
                  envelope:
                    {UNB02: {value: A}, UNB03: {value: B}, UNB05: 7, UNH02: {value: ORDERS}, UNH02_2: {value: D}, UNH02_3: {value: 96A}}
                """, "[{\"Text\": \"it's\"}]").click("#tab-output").screenshot("edi");
        assertThat(page.texts("#preview .segment")).as(page.text("#problems")).contains("BGM+220+it?'s'");
    }

    @Test
    void takesNoVerdictFromTheAnswerToAnEarlierText() throws IOException {
        open("steps: [{map: {Id: Id}}]\n", Desk.ORDERS).click("#editor").press(Keys.chord(Keys.CONTROL, Keys.END));
        page.browser().executeScript("""
                const send = fetch;
                window.held = [];
                window.fetch = (address, options) => address === 'api/view'
                    ? new Promise(go => held.push(go)).then(() => send(address, options))
                    : send(address, options);""");
        page.pointer().sendKeys(" ").perform();
        page.until("held.length === 1").pointer().sendKeys("wrong").perform();
        page.until("$('#validity').textContent === 'Not checked'").browser().executeScript("held[0]()");
        assertThat(page.until("held.length === 2").text("#validity")).isEqualTo("Not checked");
        page.browser().executeScript("held[1]()");
        assertThat(page.until("$('#problems li')").text("#validity")).isEqualTo("1 error");
    }

    @Test
    void followsASampleThatChangesWhileThePageIsInView() throws IOException {
        assertThat(open("steps: [{map: {Id: Id}}]", "a.csv", "Id\n1\n").text("#validity"))
                .isEqualTo("Valid");
        Files.writeString(folder.resolve("a.csv"), "Code\n1\n");
        assertThat(page.until("$('#problems li')").text("#validity")).isEqualTo("Run fails");
    }

    private Page upload(String slot, String name, String content) throws IOException {
        Path file = Files.writeString(
                Files.createDirectories(folder.resolve("picked")).resolve(name), content);
        page.find("[data-slot='" + slot + "']").sendKeys(file.toString());
        return page.until("$('#sample-name').textContent.includes('" + name + "')")
                .settle();
    }

    private static Page choose(Page page, String part) {
        return page.click("#preview-part option:nth-child("
                + (page.texts("#preview-part option").indexOf(part) + 1) + ")");
    }

    private void assertMarked(String verdict, String kind, Integer... lines) {
        assertThat(page.text("#validity")).as(page.text("#problems")).isEqualTo(verdict);
        assertThat(page.settle().texts(".ace_gutter-cell.ace_" + kind))
                .as(page.text("#problems"))
                .map(Integer::valueOf)
                .containsExactly(lines);
    }

    private static String checked() {
        return "source:\n  records: Rows\n  checks:\n    - count() = $document.Count\n" + TWICE;
    }

    private static String counted(int records, int count) {
        return "{\"Rows\": [" + "{\"N\": 1},".repeat(records - 1) + "{\"N\": 1}], \"Count\": " + count + "}";
    }

    private static String csv(String header, int rows, IntFunction<String> row) {
        return IntStream.rangeClosed(1, rows).mapToObj(row).collect(Collectors.joining("\n", header + "\n", "\n"));
    }
}
