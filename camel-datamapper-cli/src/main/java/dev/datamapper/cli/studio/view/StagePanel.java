package dev.datamapper.cli.studio.view;

import dev.datamapper.cli.studio.draft.Draft;
import dev.datamapper.cli.studio.draft.Stage;
import dev.datamapper.cli.studio.view.Control.Kind;
import dev.datamapper.cli.studio.yaml.Span;
import dev.datamapper.definition.Format;
import dev.datamapper.definition.WriteOptions;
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
        controls.addAll(optionsOf(stage.verb()));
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
                        Control.of(Kind.CODE, "root", "XML root", WriteOptions.DEFAULT_ROOT),
                        Control.of(Kind.CODE, "schema", "Schema file", ""),
                        Control.flag("pretty", "Indented"));
            case "flatten" ->
                List.of(
                        Control.of(Kind.CODE, verb, "List", "Drag one from the input")
                                .widened(),
                        Control.flag("keepEmpty", "Keep empty"),
                        Control.of(Kind.CODE, "as", "Name of the element", ""),
                        Control.of(Kind.CODE, "index", "Name of its position", ""));
            case "group" ->
                List.of(Control.flag("adjacent", "Only records that follow each other")
                        .widened());
            case "filter" ->
                List.of(Control.of(Kind.CODE, verb, "Keep records where", "").widened());
            case "validate" ->
                List.of(
                        Control.of(Kind.CODE, verb, "Reject records unless", "").widened(),
                        Control.of(Kind.TEXT, "message", "Message", ""));
            case "sort" ->
                List.of(Control.of(Kind.LINES, verb, "Sort by, one a line", "Amount desc")
                        .widened());
            case "distinct" ->
                List.of(
                        Control.of(Kind.LINES, verb, "Keys, one a line", "").widened(),
                        Control.choice("keep", "Keep", "first", Stream.of("last")));
            case "drop" ->
                List.of(Control.of(Kind.LINES, verb, "Fields, one a line", "").widened());
            case "update" ->
                List.of(Control.of(Kind.LINES, verb, "Calls, one a line", "SetMaxVariable($$Since, Updated)")
                        .widened());
            case "limit" -> List.of(Control.of(Kind.TEXT, verb, "Records", ""));
            case "use" ->
                List.of(Control.of(Kind.CODE, verb, "Mapping file", "").widened());
            default -> List.of();
        };
    }
}
