package dev.datamapper.cli.studio;

import static dev.datamapper.cli.studio.Page.row;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Building and changing a mapping in its panels. */
class PanelsBrowserTest extends BrowserCase {
    private static final String ONE = "steps:\n  - map:\n      A: Id\n";

    @Test
    void buildsConditionsDatesAndWidths() throws IOException {
        open(
                "steps:\n  - map:\n      Day: Day\n      Size: Qty\ntarget: {format: fixed}\n",
                "a.csv",
                "Day,Qty\n31.12.90,12\n01.02.03,2\n");

        page.click(row("output", "Day"))
                .select("type", "date")
                .enter("parse", "dd.MM.yy")
                .enter("width", "11");
        page.click(row("output", "Size"))
                .enter("width", "5")
                .select("origin", "when")
                .enter("when-0-if", "Qty >= 10");
        page.select("when-0-origin", "value")
                .enter("when-0-originText", "bulk")
                .click("#add-when")
                .enter("when-1-originText", "NULL");
        page.screenshot("when")
                .click("#more-options")
                .screenshot("more-options")
                .click("#more-options");

        assertThat(page.output()).isEqualTo("1990-12-31 bulk \n2003-02-01 NULL");
    }

    @Test
    void buildsLookupsParametersChecksAndATrailer() throws IOException {
        open(
                "steps:\n  - map:\n      Name: lookup('names', Sku) || $$Mark\n      Qty: Qty\ntarget: {format: csv}\n",
                "a.csv",
                "Sku,Qty\na,2\na,3\n");

        page.click("#settings button")
                .click("#add-parameters")
                .enter("parameters-0-entryName", "Mark")
                .enter("parameters-0-default", "!");
        page.click("#add-lookups").enter("lookups-0-entryName", "names").click("#add-lookups-0-values");
        page.enter("lookups-0-values-0-entryName", "a")
                .enter("lookups-0-values-0", "Apple")
                .screenshot("mapping");
        page.click("#stage-0")
                .click("#add-checks")
                .enter("checks-0-that", "sum(Qty) = 5")
                .screenshot("source");
        page.click("#stage-2").click("#add-trailer").enter("trailer-0-originText", "End");
        page.click("#add-trailer")
                .dragRow(row("output", "Qty"), "#control-trailer-1-originText")
                .enter("trailer-1-originText", "sum(Qty)")
                .screenshot("target");

        assertThat(page.output()).isEqualTo("Name,Qty\r\nApple!,2\r\nApple!,3\r\nEnd,5");
        assertThat(page.click("#up-trailer-1").output()).endsWith("5,End");
        assertThat(page.click("#remove-trailer-0").click("#remove-trailer-0").yaml())
                .endsWith("target: {format: csv}\n");

        page.click("#stage-0").enter("checks-0-that", "sum(Qty) = 6");

        assertThat(page.texts(".stage.faulty strong")).containsExactly("Source");
    }

    @Test
    void showsANewMappingsHeaderAndLeavesItOutOfATable() throws IOException {
        open(new Desk(folder, "a.json", "{\"batch\": \"B1\", \"orders\": [{\"id\": 1}, {\"id\": 2}]}", "").studio)
                .click("#stage-2");

        assertThat(page.text("#stage-2")).contains("header");
        assertThat(page.valueOf("header-0-originText")).isEqualTo("$document.batch");
        assertThat(page.select("format", "csv").output()).isEqualTo("id\r\n1\r\n2");
        assertThat(page.text("#toast")).isEqualTo("Removed what csv has no place for: records, header.");
    }

    @Test
    void leavesNothingOfTheOldFormatBehind() throws IOException {
        open(ONE + "target:\n  format: xml\n  root: All\n  pretty: true\n  trailer: {N: count()}\n", Desk.ORDERS)
                .click("#stage-2");

        assertThat(page.select("format", "csv").yaml()).endsWith("target:\n  format: csv\n  trailer: {N: count()}\n");
        assertThat(page.texts("#control-root")).isEmpty();
    }

    @Test
    void undoesFromInsideABoxAndKeepsThePanel() throws IOException {
        String undo = Keys.chord(Keys.CONTROL, "z");
        open(ONE, Desk.ORDERS)
                .click(row("output", "A"))
                .enter("targetPath", "B")
                .type("targetPath", "C")
                .press(undo);

        assertThat(page.valueOf("targetPath")).isEqualTo("B");
        assertThat(page.press(undo).yaml()).isEqualTo(ONE);
        assertThat(page.valueOf("targetPath")).isEqualTo("A");
        assertThat(page.press(Keys.chord(Keys.CONTROL, "y")).valueOf("targetPath"))
                .isEqualTo("B");
    }

    @Test
    void asksBeforeLeavingTypedText() throws IOException {
        String asks = "return !dispatchEvent(new Event('beforeunload', {cancelable: true}))";
        open(ONE, Desk.ORDERS).click(row("output", "A"));

        assertThat(page.browser().executeScript(asks)).isEqualTo(false);
        assertThat(page.type("default", "half").text("#file-state")).isEqualTo("Unsaved");
        assertThat(page.browser().executeScript(asks)).isEqualTo(true);
        assertThat(page.save().yaml()).contains("default: half");
        assertThat(page.browser().executeScript(asks)).isEqualTo(false);
    }

    @Test
    void keepsTypedTextAsUnsavedWhileTheServerIsStopped() throws Exception {
        open(ONE, Desk.ORDERS).click(row("output", "A"));
        stopStudio();

        assertThat(page.enter("default", "kept").valueOf("default")).isEqualTo("kept");
        assertThat(page.text("#file-state")).isEqualTo("Unsaved");
    }

    @Test
    void keepsCommentsWithTheirStepsAndRemovesOneStepAtADoubleClick() throws IOException {
        String sort = "  # order\n  - sort:\n      - Id # a\n      - Customer.Id # b\n      # no more\n";
        open("steps:\n" + sort + "  # few\n  - limit: 5\n  # some\n  - filter: Id > 0\n", Desk.ORDERS);

        page.type("sort", "Customer.Id\nId")
                .click("#add-step")
                .answer("limit")
                .click("#stage-3")
                .doubleClick("#step-remove");

        assertThat(page.yaml())
                .isEqualTo(
                        "steps:\n  # order\n  - sort:\n      - Customer.Id # b\n      - Id # a\n      # no more\n  - limit: 10\n  # some\n  - filter: Id > 0\n");
    }

    @Test
    void marksOnlyTheUseWhoseFileHasTheError() throws IOException {
        Files.writeString(folder.resolve("good.yaml"), "steps: [{limit: 5}]");
        Files.writeString(folder.resolve("outer.yaml"), "steps: [{use: bad.yaml}]");
        Files.writeString(folder.resolve("bad.yaml"), "steps: [{filter: uper(Id)}]");

        assertThat(open("steps: [{use: good.yaml}, {use: outer.yaml}]", Desk.ORDERS)
                        .all(".stage.faulty", "id"))
                .containsExactly("stage-2");
    }

    @Test
    void leavesNothingOfALookupsOldFormatBehind() throws IOException {
        Files.writeString(folder.resolve("names.txt"), "Code;Name\n1;One\n");
        String yaml = "lookups:\n  names: {resource: names.txt, format: csv, separator: ';', key: Code}\n";
        open(yaml, Desk.ORDERS).click("#settings button").select("lookups-0-format", "json");
        assertThat(page.yaml()).isEqualTo(yaml.replace("csv, separator: ';'", "json"));
        assertThat(page.text("#toast")).isEqualTo("Removed what json has no place for: separator.");
    }

    @Test
    void keepsAnExpressionThroughOtherOriginsAndAsksBeforeFieldsGo() throws IOException {
        open("steps:\n  - map:\n      A: Id + 1\n      B: {fields: {C: Id, D: Id}}\n", Desk.ORDERS)
                .click(row("output", "A"));
        for (String origin : List.of("when", "fields", "when", "script", "fields", "from")) {
            page.select("origin", origin);
        }
        assertThat(page.valueOf("originText")).isEqualTo("Id + 1");

        page.click(row("output", "B")).select("origin", "value");
        assertThat(page.text("#dialog-title")).isEqualTo("B has 2 fields");
        page.press(Keys.ESCAPE).until("$('#control-origin').value === 'fields'");
        assertThat(page.output()).isEqualTo("[{\"A\":2,\"B\":{\"C\":1,\"D\":1}}]");
        assertThat(page.select("origin", "value")
                        .answer("replace")
                        .until("$('#control-originText')")
                        .output())
                .isEqualTo("[{\"A\":2,\"B\":\"\"}]");
    }

    @Test
    void leavesToTheYamlWhatTheLinesOfABoxWouldChange() throws IOException {
        open(
                        "source:\n  format: csv\n  nulls: ['', ' -']\n  layouts: {Row: {startsWith: a, columns: [Kind, N]}}\n  records: Row\n",
                        "a.csv",
                        "a,1\n")
                .click("#chain button");
        assertThat(page.all("#control-nulls[readonly]", "placeholder")).containsExactly("The YAML holds more here");
        assertThat(page.text("label:has(#control-layouts-0-columns) span")).endsWith("(write groups in the YAML)");
    }

    @Test
    void saysHowToReadWhatStandsAroundTheRecords() throws IOException {
        String batch = "{\"batch\": \"B1\", \"orders\": [{\"Id\": 1}]}";
        assertThat(open(EMPTY, batch).find("#around-records").isDisplayed()).isFalse();
        open("source: {records: orders}\n" + EMPTY, batch).screenshot("around");
        assertThat(page.find("#around-records").getText()).contains("$document.");
        assertThat(page.click("#add-field")
                        .select("origin", "from")
                        .enter("originText", "$document.batch")
                        .output())
                .isEqualTo("[{\"Field\":\"B1\"}]");
    }
}
