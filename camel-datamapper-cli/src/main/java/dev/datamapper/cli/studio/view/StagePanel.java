package dev.datamapper.cli.studio.view;

import dev.datamapper.cli.studio.draft.Draft;
import dev.datamapper.cli.studio.draft.Stage;
import dev.datamapper.cli.studio.view.Control.Kind;
import dev.datamapper.cli.studio.yaml.Span;
import dev.datamapper.definition.Format;
import dev.datamapper.tooling.MappingLanguage;
import dev.datamapper.tooling.StepForm;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The settings of the source, the target and each kind of step. Rarer ones are left to the YAML. */
final class StagePanel {
    private StagePanel() {}

    static Panel of(Draft draft, Stage stage) {
        List<Control> controls = new ArrayList<>();
        if (stage.isStep()) {
            controls.add(Control.of(Kind.TEXT, "name", "Name", ""));
            controls.add(Control.of(Kind.TEXT, "description", "Description", "").widened());
        }
        controls.addAll(stage.type().map(type -> controlsOf(type, stage)).orElseGet(() -> optionsOf(stage.verb())));
        controls.replaceAll(control ->
                filled(control, draft.yaml().at(stage.place().child(control.key()))));
        modeOf(stage).map(Control::widened).ifPresent(controls::add);
        return new Panel(
                stage.isStep() ? "Step" : stage.is(Stage.SOURCE) ? "Source" : "Target", null, stage.lines(), controls);
    }

    static Optional<Control> modeOf(Stage stage) {
        Stream<Choice> modes = Stream.of(Choice.of("map", "A clean record"), Choice.of("set", "Appended fields"));
        return stage.is("map") || stage.is("set")
                ? Optional.of(
                        Control.choice(Control.VERB, "The step gives", modes).showing(stage.verb()))
                : Optional.empty();
    }

    private static Control filled(Control control, Optional<Span> written) {
        return control.kind() == Kind.LINES
                ? control.showing(written.map(Draft::itemsOf).orElse(List.of()).stream()
                        .map(Span::text)
                        .collect(Collectors.joining("\n")))
                : control.showing(written);
    }

    private static List<Control> optionsOf(String verb) {
        return switch (verb) {
            case Stage.SOURCE ->
                List.of(
                        Control.choice("format", "Format", "detect", Arrays.stream(Format.values())),
                        Control.of(Kind.CODE, "records", "Path of the records", "The whole document")
                                .widened(),
                        Control.of(Kind.TEXT, "locale", "Locale", "such as de-DE"),
                        Control.of(Kind.TEXT, "encoding", "Encoding", "UTF-8"),
                        Control.flag("allowEmpty", "May be empty"));
            case Stage.TARGET ->
                List.of(
                        Control.choice(
                                "format",
                                "Format",
                                "default",
                                Arrays.stream(Format.values()).filter(format -> format != Format.NONE)),
                        Control.of(Kind.CODE, "records", "Path of the records", "")
                                .widened(),
                        Control.of(Kind.CODE, "root", "XML root", MappingLanguage.DEFAULT_XML_ROOT),
                        Control.of(Kind.CODE, "schema", "Schema file", ""),
                        Control.flag("pretty", "Indented"));
            default -> List.of();
        };
    }

    /** The fields that a step makes have panels of their own. */
    private static List<Control> controlsOf(StepForm type, Stage stage) {
        List<StepForm.Option> shown = type.makesFields() ? type.options() : type.keys();
        return shown.stream()
                .map(option -> {
                    boolean leads = option.equals(shown.get(0));
                    Control control = controlOf(option, leads && DropHint.of(stage) != null);
                    return leads && option.kind() != StepForm.Kind.COUNT ? control.widened() : control;
                })
                .toList();
    }

    private static Control controlOf(StepForm.Option option, boolean takesDrops) {
        String key = option.key();
        String label = option.label();
        return switch (option.kind()) {
            case EXPRESSION ->
                Control.of(Kind.CODE, key, label, takesDrops ? "Drag one from the input" : option.example());
            case CONDITION, NAME, FILE -> Control.of(Kind.CODE, key, label, option.example());
            case FIELDS -> Control.of(Kind.FIXED, key, label, "Edit it in the YAML");
            case EXPRESSIONS -> Control.of(Kind.LINES, key, label + ", one a line", option.example());
            case TEXT, COUNT -> Control.of(Kind.TEXT, key, label, option.example());
            case FLAG -> Control.flag(key, label);
            case CHOICE ->
                Control.choice(
                        key,
                        label,
                        option.choices().get(0),
                        option.choices().stream().skip(1));
        };
    }
}
