package dev.datamapper.cli.studio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.cases.MappingCase;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;

class SavingBrowserTest extends BrowserCase {
    private static final String MINE = "steps:\n  - map:\n      Id: Id\n";
    private static final String THEIRS = "name: theirs\n";
    private static final String SAVED = "$('#file-state').textContent === 'Saved'";

    @Test
    void workOutlivesAStoppedServer() throws Exception {
        open(MINE, Desk.ORDERS).click("#editor");
        stopStudio();
        page.press(Keys.chord(Keys.CONTROL, Keys.END), "# more", Keys.chord(Keys.CONTROL, "s"))
                .until("$('#notice-stopped')");
        assertThat(page.text("#file-state")).isEqualTo("Unsaved");
        assertThat(page.text("#validity")).isEqualTo("Not checked");
        assertThat(page.screenshot("stopped").text("#notices")).startsWith("The Studio is not running");
        assertThat(mapping()).hasContent(MINE);

        open(MINE, Desk.ORDERS);
        assertThat(page.yaml()).isEqualTo(MINE + "# more");
        assertThat(page.text("#notices")).startsWith("Your unsaved work from last time is back.");
        assertThat(page.save().text("#notices")).isEmpty();
        assertThat(mapping()).hasContent(MINE + "# more");
        assertThat(page.open(page.browser().getCurrentUrl()).text("#notices")).isEmpty();
    }

    @Test
    void workThatComesBackDoesNotOverwriteALaterVersion() throws Exception {
        open(EMPTY, Desk.ORDERS).drag("Id", NEW_FIELD);
        stopStudio();
        open(THEIRS, Desk.ORDERS).until("$('#notice-conflict')").click("#notice-restored [value=Discard]");
        assertThat(page.yaml()).isEqualTo(THEIRS);
        assertThat(page.text("#notices") + page.text("#file-state")).isEqualTo("Saved");
    }

    @Test
    void tellsOfAnOutsideChangeAndAsksBeforeAnUndoOverwritesIt() throws IOException {
        open(MINE, Desk.ORDERS);
        changeOutside("loaded");
        assertThat(page.yaml()).isEqualTo(THEIRS);
        assertThat(page.text("#notices")).startsWith("test.yaml was changed by another program");

        page.click("#undo").click("#save").until("$('dialog').open");
        assertThat(mapping()).hasContent(THEIRS);
        page.answer("keep").until(SAVED);
        assertThat(mapping()).hasContent(MINE);
    }

    @Test
    void keepsMineInAConflict() throws IOException {
        open(EMPTY, Desk.ORDERS).drag("Id", NEW_FIELD);
        changeOutside("conflict");
        assertThat(page.screenshot("conflict").yaml()).isEqualTo(MINE);
        assertThat(page.click("#notices [value='Keep mine']").text("#file-state"))
                .isEqualTo("Unsaved");
        page.save();
        assertThat(mapping()).hasContent(MINE);
    }

    @Test
    void aDeletedFileIsUnsaved() throws IOException {
        open(MINE, Desk.ORDERS);
        Files.delete(mapping());
        assertThat(page.until("$('#notice-deleted')").settle().text("#file-state"))
                .isEqualTo("Unsaved");
        page.save();
        assertThat(mapping()).hasContent(MINE);
    }

    @Test
    void aFileThatCannotBeWrittenStaysUnsaved() throws IOException {
        open(EMPTY, Desk.ORDERS).drag("Id", NEW_FIELD);
        assertThat(mapping().toFile().setReadOnly()).isTrue();
        page.click("#save").until("$('#notice-unwritten')");
        assertThat(page.text("#notices p")).isEqualTo("Not saved. test.yaml is read-only.");
        assertThat(page.text("#file-state")).isEqualTo("Unsaved");
        assertThat(mapping()).hasContent(EMPTY);

        assertThat(mapping().toFile().setWritable(true)).isTrue();
        assertThat(page.click("#notices [value='Try again']").until(SAVED).text("#notices"))
                .isEmpty();
        assertThat(mapping()).hasContent(MINE);
    }

    @Test
    void aRefusedCaseNameCanBeMendedAndTheCaseFixesTheClock() throws IOException {
        open("steps: [{map: {At: now(), Day: today()}}]", Desk.ORDERS)
                .click("#save-case")
                .until("$('dialog').open");
        page.press("a/b", Keys.ENTER).until("$('#refusal').textContent");
        assertThat(page.screenshot("case").text("dialog[open] #refusal")).startsWith("A case's name holds letters");
        page.press(Keys.BACK_SPACE, Keys.BACK_SPACE, Keys.ENTER).until("$('#toast').textContent.startsWith('Saved')");

        MappingCase saved = new MappingCase(folder.resolve("cases/a"));
        saved.verify();
        Files.writeString(saved.folder().resolve("given.yaml"), "now: 2001-02-03T23:30:00-02:00");
        Files.writeString(
                saved.folder().resolve("expected.json"),
                "[{\"At\": \"2001-02-04T01:30:00Z\", \"Day\": \"2001-02-04\"}]");
        saved.verify();
    }

    @Test
    void startsANewMappingOnASampleThatIsNotUtf8() throws Exception {
        Files.writeString(folder.resolve("latin1.csv"), "Name,City\nJosé,Köln\n", StandardCharsets.ISO_8859_1);
        openCommand("studio", "new.yaml", "latin1.csv", "--no-open");
        assertThat(page.text("#preview-notice")).contains("source.encoding");
        stopStudio();

        openCommand("studio", "new.yaml", "latin1.csv", "--no-open", "--encoding", "windows-1252");
        assertThat(page.yaml()).contains("encoding: windows-1252");
        assertThat(page.texts("tbody td")).containsExactly("José", "Köln");
    }

    @Test
    void asksBeforeAnUndoOverwritesAnOutsideChangeThatWasSavedSince() throws IOException {
        open(MINE, Desk.ORDERS);
        changeOutside("loaded");
        page.click("#editor").press(Keys.chord(Keys.CONTROL, Keys.END), "#").save();
        page.click("#undo").click("#undo").click("#save").until("$('dialog').open");
        assertThat(page.yaml()).isEqualTo(MINE);
        assertThat(mapping()).hasContent(THEIRS + "#");
        page.answer("load").until(SAVED);
    }

    @Test
    void asksForAChosenSampleAgainAfterARestart() throws Exception {
        Path other = Files.writeString(folder.resolve("other.json"), "[{\"Id\": 7}]");
        open(MINE, Desk.ORDERS).click("#open-samples").find("[data-slot=body]").sendKeys(other.toString());
        page.until("$('#sample-name').textContent === 'other.json'");
        assertThat(page.open(page.browser().getCurrentUrl()).text("#notices")).isEmpty();
        stopStudio();

        assertThat(open(MINE, Desk.ORDERS).text("#notices")).startsWith("The preview no longer runs on other.json");
        page.click("#notices [value='Choose again']").find("[data-slot=body]").sendKeys(other.toString());
        assertThat(page.until("!$('#notice-samples')").texts("tbody td")).containsExactly("7");
    }

    @Test
    void anotherTabDoesNotDiscardThisOnesWork() throws Exception {
        open(EMPTY, Desk.ORDERS).drag("Id", NEW_FIELD);
        String first = page.browser().getWindowHandle();
        String address = page.browser().getCurrentUrl();
        page.browser().switchTo().newWindow(WindowType.TAB);
        page.open(address).click("#notice-restored [value=Discard]").browser().close();
        page.browser().switchTo().window(first);
        page.until("Object.values(localStorage).some(kept => kept.includes('Id: Id'))");
        stopStudio();

        assertThat(open(EMPTY, Desk.ORDERS).yaml()).isEqualTo(MINE);
        page.save();
    }

    private void changeOutside(String notice) throws IOException {
        Files.writeString(mapping(), THEIRS);
        page.browser().executeScript("dispatchEvent(new Event('focus'))");
        page.until("$('#notice-" + notice + "')").settle();
    }
}
