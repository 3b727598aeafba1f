package dev.datamapper.cli.studio.view;

import dev.datamapper.cli.studio.draft.DraftStage;
import dev.datamapper.cli.studio.draft.MappingDraft;
import dev.datamapper.cli.studio.draft.StagePlace;
import dev.datamapper.cli.studio.form.Grammar;
import dev.datamapper.cli.studio.view.PanelControl.Kind;
import dev.datamapper.cli.studio.yaml.YamlSpan;
import dev.datamapper.definition.Format;
import dev.datamapper.step.StepOption;
import dev.datamapper.tooling.Lane;
import dev.datamapper.tooling.StepForm;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The settings of a source, a target, a step, or the mapping as a whole. */
final class StagePanel {
    /** They are the cards of the chain. */
    static final List<String> STAGES =
            List.of(DraftStage.SOURCE, StagePlace.INPUTS, "steps", DraftStage.TARGET, DraftStage.TARGETS);

    private StagePanel() {}

    static SettingsPanel of(MappingDraft draft, DraftStage stage) {
        String title = stage.isStep()
                ? "Step"
                : stage.isSeveralTargets()
                        ? "Targets"
                        : stage.lane().kind() == Lane.Kind.INPUT ? "Input" : KeyCaptions.labelOf(stage.verb());
        YamlSpan written = draft.yaml().at(stage.place()).orElse(null);
        List<PanelControl> controls;
        if (written != null && written.kind() != YamlSpan.Kind.TABLE && !written.isNull()) {
            controls = List.of(PanelControl.beyond(stage.verb(), title));
        } else {
            controls = stage.isStep()
                    ? ofStep(draft, stage, written)
                    : stage.isSeveralTargets() ? List.of() : ofSection(draft, stage, written);
        }
        return new SettingsPanel(title, null, stage.lines(), controls);
    }

    static Optional<PanelControl> modeOf(DraftStage stage) {
        Stream<PickOption> modes =
                Stream.of(PickOption.of("map", "A clean record"), PickOption.of("set", "Appended fields"));
        return stage.is("map") || stage.is("set")
                ? Optional.of(PanelControl.choice(PanelControl.VERB, "The step gives", modes)
                        .showing(stage.verb()))
                : Optional.empty();
    }

    private static List<PanelControl> ofSection(MappingDraft draft, DraftStage stage, @Nullable YamlSpan written) {
        Grammar section = Grammar.MAPPING.at(stage.place()).orElseThrow();
        List<String> usual = new ArrayList<>(KeyCaptions.usualKeysOf(section));
        String format = draft.setting(stage, "format");
        if (stage.is(DraftStage.MAPPING)) {
            usual.addAll(0, List.of("name", "description", "zone"));
        } else if (stage.is(DraftStage.SOURCE) && format.equals(Format.FIXED.toString())) {
            usual.addAll(List.of("columns", "layouts"));
        } else if (format.isEmpty()) {
            usual.remove("structure");
        }
        List<PanelControl> controls = new ArrayList<>();
        if (stage.isNamed()) {
            controls.add(PanelControl.of(Kind.CODE, PanelControl.ENTRY_NAME, "Name")
                    .showing(stage.lane().name()));
        }
        controls.addAll(new FormControls(draft)
                .ofObject(
                        "",
                        section,
                        written,
                        new FormControls.Keys(usual, FormControls.foreignKeys(section, written), STAGES)));
        return controls;
    }

    /** The fields that a step makes have panels of their own. */
    private static List<PanelControl> ofStep(MappingDraft draft, DraftStage stage, @Nullable YamlSpan written) {
        Map<String, StepOption> options = new LinkedHashMap<>();
        stage.type().ifPresent(type -> type.keys().forEach(option -> options.put(option.key(), option)));
        List<String> usual = Stream.concat(Stream.of("name", "description"), options.keySet().stream())
                .toList();
        List<String> foreign =
                Grammar.STEP.keys().stream().filter(key -> !usual.contains(key)).toList();
        boolean inTrees = stage.hasFields()
                && draft.yaml()
                        .at(stage.argument())
                        .filter(fields -> fields.kind() == YamlSpan.Kind.ALIAS)
                        .isEmpty();
        List<PanelControl> controls = new ArrayList<>(new FormControls(draft)
                .ofObject(
                        "",
                        Grammar.STEP,
                        written,
                        new FormControls.Keys(usual, foreign, inTrees ? List.of(stage.verb()) : List.of())));
        controls.replaceAll(control -> {
            StepOption option = options.get(control.key());
            return option == null || control.kind() == Kind.FIXED ? control : inWordsOf(option, control, draft);
        });
        modeOf(stage).map(PanelControl::widened).ifPresent(controls::add);
        return controls;
    }

    private static Stream<PickOption> inputsFor(StepOption option, MappingDraft draft) {
        List<PickOption> choices = new ArrayList<>();
        if (StepForm.named(option.key()).isEmpty()) {
            choices.add(PickOption.of("", "none"));
        }
        StagePlace.namesUnder(draft.yaml(), StagePlace.INPUTS).forEach(name -> choices.add(PickOption.of(name, name)));
        choices.add(PickOption.of(PanelControl.NEW_INPUT, "A new input…"));
        return choices.stream();
    }

    /** Several steps may have one key, each with its own meaning. */
    private static PanelControl inWordsOf(StepOption option, PanelControl control, MappingDraft draft) {
        PanelControl named = control.labelled(option.label()).helping(option.description());
        return switch (option.kind()) {
            case INPUT ->
                PanelControl.choice(option.key(), option.label(), inputsFor(option, draft))
                        .helping(option.description())
                        .showing(control.value());
            case EXPRESSIONS, KEY_PAIRS ->
                named.labelled(option.label() + ", one a line")
                        .hinting(option.example())
                        .widened();
            case FILE -> named.hinting(option.example()).widened();
            default -> named.hinting(option.example());
        };
    }
}
