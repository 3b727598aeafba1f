package dev.datamapper.cli.studio.edit;

import dev.datamapper.cli.studio.draft.DraftStage;
import dev.datamapper.cli.studio.draft.MappingDraft;
import dev.datamapper.cli.studio.draft.StagePlace;
import dev.datamapper.cli.studio.draft.WrittenField;
import dev.datamapper.cli.studio.view.PickOption;
import dev.datamapper.cli.studio.yaml.YamlDocument;
import dev.datamapper.cli.studio.yaml.YamlFragment;
import dev.datamapper.cli.studio.yaml.YamlPath;
import dev.datamapper.definition.Format;
import dev.datamapper.tooling.Lane;
import java.util.ArrayList;
import java.util.List;

/** Adds, renames and removes the entries of {@code inputs} and {@code targets}. */
final class LaneEdits {
    private static final YamlPath TARGETS = YamlPath.of(DraftStage.TARGETS);
    private static final String EXISTING = "input:";
    private static final String FILE = "file:";

    /** A text that has an input of that name. */
    record ChosenInput(YamlDocument yaml, String name) {}

    private LaneEdits() {}

    /** A mapping's one target becomes the first of several. */
    static EditResult addTarget(YamlDocument start) {
        YamlDocument yaml = start;
        if (yaml.at(TARGETS).isEmpty()) {
            YamlPath only = YamlPath.of(DraftStage.TARGET);
            yaml = yaml.at(only).isPresent()
                    ? KeyOrder.put(yaml, TARGETS, YamlFragment.block()).relocate(only, TARGETS, 0, "main")
                    : KeyOrder.put(yaml, TARGETS.child("main"), startOfTarget());
        }
        YamlPath added = TARGETS.child(freeName(yaml, DraftStage.TARGETS, "other"));
        return EditResult.of(yaml.put(added, startOfTarget()), added);
    }

    static ChosenInput askForInput(MappingDraft draft, Answers answers) {
        YamlDocument yaml = draft.yaml();
        List<PickOption> choices = new ArrayList<>();
        StagePlace.namesUnder(yaml, StagePlace.INPUTS)
                .forEach(name -> choices.add(new PickOption(EXISTING + name, name, "An input of this mapping")));
        choices.add(new PickOption("message", "From the message", "A new input, which a route puts into a variable"));
        draft.neighbours().stream()
                .filter(file -> !file.matches("(?i).*\\.(ya?ml|xsd)"))
                .forEach(file ->
                        choices.add(new PickOption(FILE + file, file, "A new input, read from this file at each run")));
        String answer =
                answers.to("Where do the other records come from?", "An input has its own format and steps.", choices);
        if (answer.startsWith(EXISTING)) {
            return new ChosenInput(yaml, answer.substring(EXISTING.length()));
        }
        String file = answer.startsWith(FILE) ? answer.substring(FILE.length()) : "";
        String stem = file.replaceAll(".*/|\\.[^.]*$", "").replaceAll("[^\\p{L}\\p{N}]+", "_");
        String name = freeName(yaml, StagePlace.INPUTS, stem.matches("\\p{L}.*") ? stem : "other");
        YamlFragment input = file.isEmpty()
                ? YamlFragment.block().with(WrittenField.FROM, YamlFragment.of("$variables." + name))
                : YamlFragment.block().with("resource", YamlFragment.of(file));
        return new ChosenInput(KeyOrder.put(yaml, StagePlace.sectionOf(Lane.input(name)), input), name);
    }

    /** The steps that read an input follow its name. */
    static YamlDocument withReadersOf(YamlDocument renamed, MappingDraft draft, String oldName, String name) {
        YamlDocument yaml = renamed;
        for (DraftStage step : draft.stages()) {
            for (String key : step.inputKeys()) {
                if (draft.setting(step, key).equals(oldName)) {
                    yaml = yaml.put(step.place().child(key), YamlFragment.of(name));
                }
            }
        }
        return yaml;
    }

    static EditResult remove(YamlDocument yaml, DraftStage entry) {
        YamlPath section = entry.place().parent();
        return EditResult.of(
                yaml.remove(yaml.at(section).orElseThrow().size() == 1 ? section : entry.place()), section);
    }

    private static YamlFragment startOfTarget() {
        return YamlFragment.block().with("format", YamlFragment.of(Format.JSON.toString()));
    }

    private static String freeName(YamlDocument yaml, String section, String wish) {
        return FieldSlot.firstFree(StagePlace.namesUnder(yaml, section)::contains, wish);
    }
}
