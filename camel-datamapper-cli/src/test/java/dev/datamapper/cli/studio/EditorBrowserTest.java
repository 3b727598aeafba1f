package dev.datamapper.cli.studio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.tooling.MappingLanguage;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class EditorBrowserTest extends BrowserCase {
    private static final String SALES =
            "[{\"EU_Sales\": 1, \"Year\": 2020, \"@id\": \"a\", \"Order Date\": \"2026-03-01\"}]";
    private static final String LIST = "$('.ace_autocomplete')?.offsetHeight > 0";

    @Test
    void enterStartsANewLineWhateverIsOffered() throws IOException {
        edit("");
        String typed = "";
        for (String line : List.of(
                "name: top",
                "target:",
                "format: json",
                "<steps:",
                "- filter: Year is not null",
                "- map:",
                "R:",
                "value: EU",
                "type: date")) {
            if (line.startsWith("<")) {
                page.press(Keys.BACK_SPACE);
            }
            page.press(line.replace("<", "").split("(?<= )"));
            if (line.matches(".*(json|null|date)")) {
                page.until(LIST);
            }
            page.press(Keys.ENTER);
            typed += line.replace("<", "") + "\n";
            assertThat(page.yaml().replaceAll("(?m)^ +", "")).isEqualTo(typed);
        }
        assertThat(page.yaml())
                .contains("\n  format: json\nsteps:\n  - filter", "- map:\n      R:\n        value: EU\n");
    }

    @Test
    void offersStepsTheirOwnKeysAndWords() throws IOException {
        edit("steps:\n  - ");
        assertThat(offers()).contains("map", "filter", "join").doesNotContain("keepEmpty", "upper(s)");
        page.press("disti")
                .until(first("distinct"))
                .press(Keys.TAB, "Ye")
                .until(first("Year"))
                .press(Keys.TAB, Keys.ENTER, "  ");
        assertThat(offers()).containsExactlyInAnyOrder("keep", "name", "description");
        page.press("ke").until(first("keep")).press(Keys.ENTER);
        assertThat(offers()).containsExactly("first", "last");
        page.press(Keys.DOWN, Keys.ENTER);
        assertThat(page.yaml()).isEqualTo("steps:\n  - distinct: Year\n    keep: last");
    }

    @Test
    void offersPathsUnderSortAndQuotesThoseThatNeedIt() throws IOException {
        edit("steps:\n  - sort:\n      - ");
        assertThat(offers()).contains("Year", "@id");
        page.press(Keys.ESCAPE, "@i").until(first("@id")).press(Keys.TAB, Keys.ENTER, "- Orde");
        page.until(first("`Order Date`")).press(Keys.TAB);
        assertThat(page.yaml()).isEqualTo("steps:\n  - sort:\n      - '@id'\n      - '`Order Date`'");
        assertThat(page.text("#validity")).isEqualTo("Valid");
    }

    @Test
    void quotesACallBetweenBraces() throws IOException {
        edit("steps: [{map: {A: }}]")
                .press(Keys.LEFT, Keys.LEFT, Keys.LEFT, "coale")
                .until(first("coalesce"));
        page.press(Keys.TAB, "Year, 0");
        assertThat(page.yaml()).isEqualTo("steps: [{map: {A: \"coalesce(Year, 0)\"}}]");
    }

    @Test
    void describesTheChosenEntryWhereverThePointerRests() throws IOException {
        edit("steps:\n  - map:\n      A: ").press("to_").until(LIST).hover(".ace_autocomplete");
        page.press(Keys.DOWN).until("$('#doc-tooltip')").screenshot("offers");
        String chosen = page.text(".ace_autocomplete .ace_selected");
        String description = MappingLanguage.functions(List.of()).stream()
                .filter(function -> chosen.startsWith(function.signature()))
                .findFirst()
                .orElseThrow()
                .description();
        assertThat(page.text("#doc-tooltip")).isEqualTo(description);
        assertThat(page.press("j").until(first("to_json")).texts("#doc-tooltip"))
                .isEmpty();
    }

    @Test
    void selectedAndFoundWordsStayReadableInTheDark() throws IOException {
        edit("steps:\n  - map:\n      A: Year\n      B: Year").press(Keys.chord(Keys.CONTROL, Keys.SHIFT, Keys.LEFT));
        page.browser().executeScript("document.documentElement.dataset.theme = 'dark'");
        page.press(Keys.chord(Keys.CONTROL, "f"))
                .until("$('.ace_selected-word')")
                .screenshot("search");
        page.browser().executeScript("document.documentElement.dataset.theme = 'dark'");
        for (String mark : List.of("#editor .ace_selected-word", "#editor .ace_selection")) {
            String colour = (String) page.browser()
                    .executeScript("return getComputedStyle(arguments[0]).backgroundColor", page.find(mark));
            assertThat(colour).as(mark).matches(".* / 0\\.[12]\\d*\\)");
        }
    }

    @Test
    void saysHowALineMustBeIndented() throws IOException {
        edit("steps:\n  - map:\n      A: Year\n     B: Year").until("$('.ace_gutter-cell.ace_error')");
        assertThat(page.text("#problems"))
                .startsWith("Line 4")
                .contains("6 spaces to stand beside line 3")
                .doesNotContain("block");
        assertThat(page.texts(".ace_gutter-cell.ace_error")).containsExactly("4");
    }

    private Page edit(String yaml) throws IOException {
        return open(yaml, SALES).click("#editor").press(Keys.chord(Keys.CONTROL, Keys.END));
    }

    /** All of them, also those that the list would have to scroll to. */
    private List<String> offers() {
        page.press(Keys.chord(Keys.CONTROL, Keys.SPACE)).until(LIST);
        List<?> captions = (List<?>)
                page.browser().executeScript("return ace.edit('editor').completer.popup.data.map(it => it.caption)");
        return captions.stream().map(String::valueOf).toList();
    }

    private static String first(String caption) {
        return LIST + " && $('.ace_autocomplete .ace_line')?.textContent.startsWith('" + caption + "')";
    }
}
