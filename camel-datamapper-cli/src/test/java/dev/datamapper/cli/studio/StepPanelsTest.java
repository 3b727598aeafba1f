package dev.datamapper.cli.studio;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.cli.studio.edit.UserEdit;
import dev.datamapper.cli.studio.view.PanelControl;
import dev.datamapper.cli.studio.view.PickOption;
import dev.datamapper.step.StepOption;
import dev.datamapper.tooling.StepForm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Studio shows and edits any step from what its type declares. */
class StepPanelsTest {
    @TempDir
    Path folder;

    @Test
    void offersAndAddsEveryStepAndEditsEachOfItsKeys() throws IOException {
        for (StepForm type : StepForm.all()) {
            Desk desk = Desk.ofOrders(folder, "steps: []\n").at(0, null);
            assertThat(desk.studio.start().verbs())
                    .extracting(PickOption::value)
                    .contains(type.verb());
            desk.press(UserEdit.Action.ADD_STEP, type.verb(), "message");
            for (StepOption option : type.makesFields() ? type.options() : type.keys()) {
                String value = valueFor(option);
                assertThat(desk.set(option.key(), value).view().board().panel().controls())
                        .as("%s of %s", option.key(), type.verb())
                        .filteredOn(control -> control.key().equals(option.key()))
                        .extracting(PanelControl::value)
                        .containsExactly(value);
            }
            assertThat(desk.view().problems().toString()).doesNotContain("unknown key", "expected");
        }
    }

    @Test
    void addsAnInputForAnyKeyThatNamesOneAndFollowsItsName() throws IOException {
        Desk desk = Desk.ofOrders(folder, "steps:\n  - changes: Id\n")
                .set("since", PanelControl.NEW_INPUT, "file:orders.json");

        assertThat(desk.at(4, null).set(PanelControl.ENTRY_NAME, "earlier").text)
                .isEqualTo(
                        "inputs:\n  earlier:\n    resource: orders.json\nsteps:\n  - changes: Id\n    since: earlier\n");
        assertThat(desk.at(1, null).set("since", "").text).doesNotContain("since");
    }

    @Test
    void runsAStepThatHasNoEditorOfItsOwn() throws IOException {
        Desk desk = Desk.ofOrders(folder, "steps: [{map: {Id: Id}}]\n");
        desk.edit(UserEdit.Action.ADD_STEP, "", "limit");
        assertThat(desk.output()).isEqualTo("[{\"Id\":1}]");
        assertThat(desk.set("limit", "0").output()).isEqualTo("[]");
    }

    @Test
    void namesOnlyTheVerbsThatHaveAnEditorOfTheirOwn() throws IOException {
        StringBuilder code = new StringBuilder();
        try (Stream<Path> files = Files.walk(Path.of("src/main/java/dev/datamapper/cli/studio"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                code.append(Files.readString(file));
            }
        }
        List<String> withEditor =
                List.of("map", "set", "flatten", "sort", "distinct", "drop", "append", "window", "changes");
        List<String> alsoOtherKeys = List.of("group", "validate", "join");
        assertThat(StepForm.all())
                .extracting(StepForm::verb)
                .filteredOn(verb -> code.indexOf('"' + verb + '"') >= 0 && !alsoOtherKeys.contains(verb))
                .containsExactlyInAnyOrderElementsOf(withEditor);
    }

    private static String valueFor(StepOption option) {
        return switch (option.kind()) {
            case EXPRESSIONS -> "Id\nCustomer.City";
            case KEY_PAIRS -> "Id\nCustomer.City: Town";
            case COUNT -> "3";
            case FLAG -> "true";
            case CHOICE -> option.choices().get(option.choices().size() - 1);
            default -> "My" + option.key();
        };
    }
}
