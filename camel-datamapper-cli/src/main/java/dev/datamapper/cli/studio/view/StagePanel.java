package dev.datamapper.cli.studio.view;

import dev.datamapper.cli.studio.draft.DraftStage;
import dev.datamapper.cli.studio.draft.MappingDraft;
import dev.datamapper.cli.studio.view.PanelControl.Kind;
import dev.datamapper.cli.studio.yaml.YamlSpan;
import dev.datamapper.definition.Format;
import dev.datamapper.step.StepOption;
import dev.datamapper.tooling.MappingLanguage;
import dev.datamapper.tooling.StepForm;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The settings of the source, the target and each kind of step. Rarer ones are left to the YAML. */
final class StagePanel {
    private StagePanel() {}

    static SettingsPanel of(MappingDraft draft, DraftStage stage) {
        if (stage.isSeveralTargets()) {
            return new SettingsPanel(
                    "Targets",
                    null,
                    stage.lines(),
                    List.of(PanelControl.of(
                                    Kind.FIXED, DraftStage.TARGETS, "Targets and their steps", "Edit them in the YAML")
                            .widened()));
        }
        List<PanelControl> controls = new ArrayList<>();
        if (stage.isStep()) {
            controls.add(PanelControl.of(Kind.TEXT, "name", "Name", ""));
            controls.add(
                    PanelControl.of(Kind.TEXT, "description", "Description", "").widened());
        }
        controls.addAll(stage.type().map(type -> controlsOf(type, stage)).orElseGet(() -> optionsOf(stage.verb())));
        controls.replaceAll(control ->
                filled(control, draft.yaml().at(stage.place().child(control.key()))));
        modeOf(stage).map(PanelControl::widened).ifPresent(controls::add);
        return new SettingsPanel(
                stage.isStep() ? "Step" : stage.is(DraftStage.SOURCE) ? "Source" : "Target",
                null,
                stage.lines(),
                controls);
    }

    static Optional<PanelControl> modeOf(DraftStage stage) {
        Stream<PickOption> modes =
                Stream.of(PickOption.of("map", "A clean record"), PickOption.of("set", "Appended fields"));
        return stage.is("map") || stage.is("set")
                ? Optional.of(PanelControl.choice(PanelControl.VERB, "The step gives", modes)
                        .showing(stage.verb()))
                : Optional.empty();
    }

    private static PanelControl filled(PanelControl control, Optional<YamlSpan> written) {
        return control.kind() == Kind.LINES
                ? control.showing(written.map(MappingDraft::itemsOf).orElse(List.of()).stream()
                        .flatMap(StagePanel::linesOf)
                        .collect(Collectors.joining("\n")))
                : control.showing(written);
    }

    /** A table of keys shows as its pairs. */
    private static Stream<String> linesOf(YamlSpan item) {
        return item.kind() != YamlSpan.Kind.TABLE
                ? Stream.of(item.text())
                : IntStream.range(0, item.size())
                        .mapToObj(i -> item.key(i).text() + ": " + item.value(i).text());
    }

    private static List<PanelControl> optionsOf(String verb) {
        return switch (verb) {
            case DraftStage.SOURCE ->
                List.of(
                        PanelControl.choice("format", "Format", "detect", Arrays.stream(Format.values())),
                        PanelControl.of(Kind.CODE, "records", "Path of the records", "The whole document")
                                .widened(),
                        PanelControl.of(Kind.TEXT, "locale", "Locale", "such as de-DE"),
                        PanelControl.of(Kind.TEXT, "encoding", "Encoding", "UTF-8"),
                        PanelControl.flag("allowEmpty", "May be empty"));
            case DraftStage.TARGET ->
                List.of(
                        PanelControl.choice(
                                "format",
                                "Format",
                                "default",
                                Arrays.stream(Format.values()).filter(Format::isWritable)),
                        PanelControl.of(Kind.CODE, "records", "Path of the records", "")
                                .widened(),
                        PanelControl.of(Kind.CODE, "root", "XML root", MappingLanguage.DEFAULT_XML_ROOT),
                        PanelControl.of(Kind.CODE, "schema", "Schema file", ""),
                        PanelControl.of(Kind.CODE, "fileName", "File name", "").widened(),
                        PanelControl.flag("pretty", "Indented"));
            default -> List.of();
        };
    }

    /** The fields that a step makes have panels of their own. */
    private static List<PanelControl> controlsOf(StepForm type, DraftStage stage) {
        List<StepOption> shown = type.makesFields() ? type.options() : type.keys();
        return shown.stream()
                .map(option -> {
                    boolean leads = option.equals(shown.get(0));
                    PanelControl control = controlOf(option, leads && DropHint.of(stage) != null);
                    return leads && option.kind() != StepOption.Kind.COUNT ? control.widened() : control;
                })
                .toList();
    }

    private static PanelControl controlOf(StepOption option, boolean takesDrops) {
        String key = option.key();
        String label = option.label();
        return switch (option.kind()) {
            case EXPRESSION ->
                PanelControl.of(Kind.CODE, key, label, takesDrops ? "Drag one from the input" : option.example());
            case CONDITION, NAME, FILE, INPUT -> PanelControl.of(Kind.CODE, key, label, option.example());
            case FIELDS -> PanelControl.of(Kind.FIXED, key, label, "Edit it in the YAML");
            case EXPRESSIONS, KEY_PAIRS -> PanelControl.of(Kind.LINES, key, label + ", one a line", option.example());
            case TEXT, COUNT -> PanelControl.of(Kind.TEXT, key, label, option.example());
            case FLAG -> PanelControl.flag(key, label);
            case CHOICE ->
                PanelControl.choice(
                        key,
                        label,
                        option.choices().get(0),
                        option.choices().stream().skip(1));
        };
    }
}
