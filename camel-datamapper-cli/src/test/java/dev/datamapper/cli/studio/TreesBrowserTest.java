package dev.datamapper.cli.studio;

import static dev.datamapper.cli.studio.Page.row;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** Selecting, removing, renaming and scrolling in the trees. */
class TreesBrowserTest extends BrowserCase {
    private static final String FOUR = "steps:\n  - map:\n      A: Id\n      B: Id\n      C: Id\n      D: Id\n";

    @Test
    void removesManyFieldsAtOnce() throws IOException {
        openWide()
                .click(row("output", "F2"))
                .press(Keys.chord(Keys.SHIFT, Keys.END))
                .clickWith(Keys.CONTROL, row("output", "F145"));
        page.screenshot("selection");

        assertThat(page.text("#remove-selected")).isEqualTo("Remove 144 fields");
        assertThat(page.press(Keys.DELETE).texts("#output .name")).containsExactly("F0", "F1", "F145");
        assertThat(page.click("#undo").yaml()).contains("F2:", "F146:");

        page.find("#output-search").sendKeys("F1");
        page.click(row("output", "F1")).press(Keys.chord(Keys.CONTROL, "a")).click("#remove-selected");

        assertThat(page.yaml()).doesNotContain("F1").contains("F0:", "F99:");
    }

    @Test
    void goesOnToTheNextFieldAfterDelete() throws IOException {
        open(FOUR, Desk.ORDERS).click(row("output", "B")).press(Keys.DELETE, Keys.DELETE);

        assertThat(page.texts("#output .name")).containsExactly("A", "D");
        assertThat(page.press(Keys.DELETE).texts("#output .cursor .name")).containsExactly("A");
    }

    @Test
    void scrollsUnderADragAndToTheChosenFieldsSource() throws IOException {
        openWide();
        WebElement output = page.find("#output");

        page.pointer()
                .clickAndHold(page.find(row("input", "F1")))
                .moveByOffset(10, 0)
                .moveToElement(output, 0, output.getSize().getHeight() / 2 - 5)
                .perform();
        page.until("$(\"" + row("output", "F146")
                + "\") && $('#output').scrollTop + $('#output').clientHeight + 1 >= $('#output').scrollHeight");
        page.pointer().moveToElement(page.find(row("output", "F143"))).release().perform();

        assertThat(page.settle().yaml()).contains("F143: F1\n");
        assertThat(page.click(row("output", "F142")).texts("#input .lit .name")).containsExactly("F142");
    }

    @Test
    void takesASlowClickRightAfterTyping() throws IOException {
        open(FOUR, Desk.ORDERS).click(row("output", "A")).type("targetPath", "First");

        page.pointer().clickAndHold(page.find(row("output", "C"))).perform();
        page.until("ace.edit('editor').getValue().includes('First')")
                .pointer()
                .pause(Duration.ofMillis(300))
                .release()
                .perform();

        assertThat(page.settle().valueOf("targetPath")).isEqualTo("C");

        page.type("targetPath", "Third").click("#field-up");

        assertThat(page.texts("#output .name")).containsExactly("First", "Third", "B", "D");
    }

    @Test
    void renamesNestedAndDottedFields() throws IOException {
        open("steps:\n  - map:\n      A.X: Id\n      A.Y: Id\n      B: {fields: {Z: Id, W: Id}}\n", Desk.ORDERS);

        page.click(row("output", "A")).enter("targetPath", "C").click("#field-down");
        page.click(row("output", "B.Z")).enter("targetPath", "Order No.");

        assertThat(page.output()).isEqualTo("[{\"B\":{\"W\":1},\"C\":{\"X\":1,\"Y\":1},\"Order No.\":1}]");
    }

    @Test
    void changesWhatPassesThroughASet() throws IOException {
        open("steps:\n  - set: {}\n", "[{\"Id\": 1, \"Note\": 2, \"Lines\": [{\"Qty\": 2}, {}]}]");

        page.click(row("output", "Id"))
                .enter("targetPath", "No")
                .click(row("output", "Note"))
                .click("#field-remove");
        page.click(row("output", "Lines.Qty")).enter("default", "0").screenshot("set");

        assertThat(page.output()).isEqualTo("[{\"Lines\":[{\"Qty\":2},{\"Qty\":0}],\"No\":1}]");
    }

    @Test
    void fillsTheFieldsThatAListLeavesUnread() throws IOException {
        open(
                "steps: [{map: {Items: {each: Lines, fields: {Sku: Sku}}}}]",
                "[{\"Lines\": [{\"Sku\": \"a\", \"Qty\": 2}]}]");

        assertThat(page.click("#fill").output()).isEqualTo("[{\"Items\":[{\"Sku\":\"a\",\"Qty\":2}]}]");
    }

    private Page openWide() throws IOException {
        List<String> names = IntStream.range(0, 147).mapToObj(n -> "F" + n).toList();
        return open(
                names.stream()
                        .map(name -> "      " + name + ": " + name + "\n")
                        .collect(Collectors.joining("", "steps:\n  - map:\n", "")),
                names.stream().map(name -> "\"" + name + "\": 1").collect(Collectors.joining(",", "[{", "}]")));
    }
}
