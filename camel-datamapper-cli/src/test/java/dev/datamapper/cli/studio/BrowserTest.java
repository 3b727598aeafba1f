package dev.datamapper.cli.studio;

import static dev.datamapper.cli.studio.Page.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.cases.MappingCase;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class BrowserTest extends BrowserCase {
    private static final String PAY = """
            {"Data": [
              {"XRefCode": "001", "PaySummaries": [
                {"LedgerCode": "REG", "Hours": 7.5, "Amount": 150.10},
                {"LedgerCode": "OT", "Hours": 2, "Amount": 60.00},
                {"LedgerCode": "REG", "Hours": 8, "Amount": 160.20}]},
              {"XRefCode": "002", "PaySummaries": [
                {"LedgerCode": "REG", "Hours": 0.1, "Amount": 0.10},
                {"LedgerCode": "REG", "Hours": 0.2, "Amount": 0.20}]}]}""";

    @Test
    void buildsThePaySummaryByPointingAndDragging() throws IOException {
        Files.writeString(folder.resolve("pay.json"), PAY);
        openCommand("studio", "pay-summary.yaml", "pay.json", "--no-open");

        page.click("#step-remove").click("#add-step").answer("flatten").drag("PaySummaries", NEW_FIELD);
        page.click("#add-step").answer("group").drag("XRefCode", NEW_FIELD).drag("PaySummaries.LedgerCode", NEW_FIELD);
        page.drag("PaySummaries.Hours", NEW_FIELD).select("role", "sum");
        page.drag("PaySummaries.Amount", NEW_FIELD).select("role", "sum");
        assertThat(page.texts("#output .badge")).containsExactly("key", "key", "total", "total");
        assertThat(page.texts(".connector")).containsExactly("2", "5", "3");
        page.click("#stage-3").select("format", "csv").click("#tab-output").save();

        assertThat(page.text("#preview pre"))
                .isEqualTo(
                        "XRefCode,LedgerCode,Hours,Amount\r\n001,REG,15.5,310.30\r\n001,OT,2,60.00\r\n002,REG,0.3,0.30\r\n")
                .isEqualTo(new String(
                        datamapper("run", "pay-summary.yaml", "pay.json")
                                .getInputStream()
                                .readAllBytes(),
                        StandardCharsets.UTF_8));

        page.click("#save-case").answer("save").until("$('#toast').textContent.startsWith('Saved')");
        new MappingCase(folder.resolve("cases/pay-summary")).verify();
    }

    @Test
    void asksWhatARepeatingFieldMeans() throws IOException {
        open("steps:\n  - map:\n      Count: Id\n", Desk.ORDERS).drag("Lines.Qty", row("output", "Count"));
        assertThat(page.texts("dialog strong")).contains("The first", "The sum", "All, as a list", "One record each");
        page.press(Keys.ESCAPE);
        assertThat(page.yaml()).endsWith("Count: Id\n");

        page.drag("Lines.Qty", row("output", "Count"))
                .answer("sum")
                .drag("Lines", NEW_FIELD)
                .answer("list");
        assertThat(page.texts("tbody td").get(0)).isEqualTo("5");
        assertThat(page.all(".line.loop", "dataset.from")).containsExactlyInAnyOrder("Lines", "Lines.Tags");
    }

    @Test
    void showsAnErrorAtItsLineAndSavesAllTheSame() throws IOException {
        open("steps:\n  - map:\n      Id: Id\n", Desk.ORDERS).click("#editor");
        page.press(Keys.chord(Keys.CONTROL, Keys.END), "      City: uper(Id)").until("$('.ace_gutter-cell.ace_error')");
        assertThat(page.texts(".ace_gutter-cell.ace_error")).containsExactly("4");
        assertThat(page.text("#problems")).contains("Line 4", "uper", "upper");
        assertThat(page.click("#tab-output").text("#preview-body")).isEmpty();
        assertThat(page.text("#preview-notice")).isEqualTo("The mapping has errors, so there is no final output.");
        page.save();
        assertThat(mapping()).content().endsWith("City: uper(Id)");
    }

    @Test
    void completesPathsAndFunctionsAndShowsTheTypedField() throws IOException {
        open("steps:\n  - map:\n      Town: ", Desk.ORDERS).click("#editor").press(Keys.chord(Keys.CONTROL, Keys.END));
        complete("uppe", "upper(s)");
        complete("Customer.Ci", "Customer.City");
        assertThat(page.yaml()).endsWith("Town: upper(Customer.City)");
        assertThat(page.text(row("output", "Town") + " .sample")).isEqualTo("GHENT");
    }

    @Test
    void keepsCommentsThroughEditsUndoAndRedo() throws IOException {
        String start = "# Orders\nsteps:\n  # first\n  - map: {Id: Id}   # short\n  # second\n  - limit: 5\n";
        open(start, Desk.ORDERS)
                .drag("Customer.City", NEW_FIELD)
                .enter("targetPath", "Town")
                .click("#step-down");
        String edited =
                "# Orders\nsteps:\n  # second\n  - limit: 5\n  # first\n  - map: {Id: Id, Town: Customer.City}   # short\n";
        assertThat(page.yaml()).isEqualTo(edited);
        assertThat(page.click("#undo").click("#undo").yaml()).contains("{Id: Id, City: Customer.City}");
        assertThat(page.click("#undo").yaml()).isEqualTo(start);
        page.click("#redo").click("#redo").click("#redo").save();
        assertThat(mapping()).hasContent(edited);
    }

    @Test
    void worksByKeyboardAlone() throws IOException {
        open(EMPTY, Desk.ORDERS).find("#input").sendKeys(Keys.ENTER);
        page.settle().press(Keys.DOWN, Keys.ENTER, Keys.DOWN, Keys.RIGHT, Keys.DOWN, Keys.SPACE, Keys.HOME, Keys.ENTER);
        page.press(Keys.ENTER, "Town", Keys.ENTER, Keys.ESCAPE, Keys.chord(Keys.ALT, Keys.DOWN));
        assertThat(page.yaml()).endsWith("Order Date: '`Order Date`'\n      Town: Customer.City\n");
        page.press(Keys.UP, Keys.DELETE, Keys.chord(Keys.CONTROL, "s"))
                .until("$('#file-state').textContent === 'Saved'");
        assertThat(mapping()).hasContent("steps:\n  - map:\n      Town: Customer.City\n");
    }

    @Test
    void foldsSearchesAndLightsUpLines() throws IOException {
        open("steps: [{map: {Id: Id, Town: Customer.City}}]", Desk.ORDERS).hover(row("output", "Town"));
        assertThat(page.all(".line.lit", "dataset.from")).containsExactly("Customer.City");
        page.click(row("input", "Customer") + " .twisty")
                .click(row("input", "Lines") + " .twisty")
                .open(page.browser().getCurrentUrl());
        assertThat(page.texts("#input .name")).containsExactly("Id", "Order Date", "Customer", "Lines");
        assertThat(page.texts("#input .holds-mappings .name")).containsExactly("Customer");
        page.find("#input-search").sendKeys("CITY");
        assertThat(page.texts("#input .name")).containsExactly("Customer", "City");
    }

    @Test
    void opensLargeTreesLessDeep() throws IOException {
        String deep = "\"a\": {".repeat(10) + "}".repeat(10);
        open(EMPTY, "{" + deep + "}");
        assertThat(page.texts("#input .name")).filteredOn("a"::equals).hasSize(8);
        Files.writeString(
                folder.resolve("sample.json"),
                IntStream.range(0, 750)
                        .mapToObj(n -> ",\"f" + n + "\": 1")
                        .collect(Collectors.joining("", "{" + deep, "}")));
        page.open(page.browser().getCurrentUrl());
        assertThat(page.texts("#input .name")).filteredOn("a"::equals).hasSize(5);
    }

    @Test
    void showsMarkupAsText() throws IOException {
        String markup = "<img src=x onerror=alert(1)>";
        open(
                "steps: [{name: '<b>step</b>', set: {N: number(V)}}]",
                "[{\"%1$s\": \"%1$s\", \"V\": 1}, {\"V\": \"%1$s\"}]".formatted(markup));
        assertThat(page.text("#input .row")).contains(markup + markup);
        assertThat(page.text("#stage-1")).contains("<b>step</b>");
        for (String tab : List.of("table", "text", "output", "rejects")) {
            assertThat(page.click("#tab-" + tab).text("#preview-body")).contains(markup);
            assertThat(page.texts("main img, b")).isEmpty();
        }
    }

    @Test
    void refusesToOverwriteAnEditMadeElsewhere() throws IOException {
        open(EMPTY, Desk.ORDERS).drag("Id", NEW_FIELD);
        Files.writeString(mapping(), "name: theirs\n");
        page.click("#save").until("$('dialog').open");
        assertThat(page.text("dialog p"))
                .isEqualTo("test.yaml was changed by another program after the Studio read it.");
        assertThat(mapping()).hasContent("name: theirs");
        assertThat(page.answer("load")
                        .until("$('#file-state').textContent === 'Saved'")
                        .yaml())
                .isEqualTo("name: theirs\n");
        assertThat(page.click("#undo").yaml()).endsWith("Id: Id\n");
    }

    @Test
    void saysWhenThePreviewIsOfTheFirstRecords() throws IOException {
        open("", "[" + "1,".repeat(6000) + "1]");
        assertThat(page.find("#preview-partial").getText()).isEqualTo("First 5,000 records");
    }

    private void complete(String typed, String offered) {
        page.press(typed)
                .until("$('.ace_autocomplete .ace_line')?.textContent.startsWith('" + offered + "')")
                .press(Keys.TAB);
    }
}
