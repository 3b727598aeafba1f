package dev.datamapper.cli.studio.view;

import dev.datamapper.cli.studio.draft.Totalled;
import dev.datamapper.cli.studio.draft.WrittenField;
import dev.datamapper.cli.studio.view.Control.Kind;
import dev.datamapper.cli.studio.yaml.Span;
import dev.datamapper.tooling.MappingLanguage;
import dev.datamapper.tooling.StepOutline;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The settings of one field of {@code map}, {@code set} or {@code group}. */
final class FieldPanel {
    private static final Map<String, String> ORIGINS =
            Map.of("from", "Expression", "value", "Fixed value", "template", "Template", "script", "Script");

    private FieldPanel() {}

    /** Whether the step makes it, or could. A part of an object that is copied whole is not a field of its own. */
    static boolean isEditable(TreeNode node) {
        return node.written != null
                || (!node.hasChildren()
                        && node.way().stream().allMatch(above -> above.written == null || above.written.nests()));
    }

    static Panel of(StageTrees trees, TreeNode node) {
        WrittenField field = node.written;
        Function<String, Optional<Span>> option =
                key -> field == null ? Optional.empty() : field.value().child(key);
        Function<Control, Control> filled = control -> control.showing(option.apply(control.key()));
        Control each = filled.apply(Control.of(Kind.CODE, "each", "For each of", ""));
        List<Control> controls = new ArrayList<>();
        controls.add(Control.of(Kind.CODE, Control.TARGET_PATH, "Target path", "")
                .widened()
                .showing(field == null ? node.path : field.key()));
        if (field != null && field.nests()) {
            controls.add(each);
        } else {
            controls.add(filled.apply(Control.choice("type", "Type", "as it comes", MappingLanguage.types().stream())));
            controls.addAll(origin(node));
            controls.add(filled.apply(Control.of(Kind.CODE, "default", "Default", "")));
            controls.add(filled.apply(Control.of(Kind.CODE, "scale", "Decimals", "")));
            controls.add(filled.apply(Control.of(Kind.CODE, "format", "Format", "")));
            role(node).or(() -> StagePanel.modeOf(trees.stage())).ifPresent(controls::add);
            controls.add(each);
            controls.add(filled.apply(Control.flag("required", "Required")));
        }
        return new Panel("Field", node.path, node.lines(), controls);
    }

    private static List<Control> origin(TreeNode node) {
        WrittenField field = node.written;
        String origin = field != null ? field.origin() : node.isUnmapped() ? "value" : WrittenField.FROM;
        Control text = Control.of(Kind.CODE, Control.ORIGIN_TEXT, ORIGINS.getOrDefault(origin, "Branches"), "")
                .widened();
        if (field == null) {
            text = text.showing(node.isUnmapped() ? "" : node.path);
        } else {
            text = text.showing(
                    field.value().kind() == Span.Kind.TABLE ? field.value().child(origin) : Optional.of(field.value()));
        }
        Stream<Choice> origins =
                WrittenField.TEXT_ORIGINS.stream().map(key -> Choice.of(key, ORIGINS.getOrDefault(key, key)));
        return List.of(Control.choice(Control.ORIGIN, "Origin", origins).showing(origin), text);
    }

    private static Optional<Control> role(TreeNode node) {
        WrittenField field = node.written;
        if (field == null || node.role == StepOutline.Role.PLAIN) {
            return Optional.empty();
        }
        Stream<Choice> roles = Stream.concat(
                Stream.of(Choice.of(Control.KEY, "Key")),
                Totalled.AGGREGATES.stream().map(name -> Choice.of(name, "Total: " + name)));
        String role = node.role == StepOutline.Role.KEY
                ? Control.KEY
                : Totalled.of(field).map(Totalled::aggregate).orElse("Total");
        return Optional.of(Control.choice(Control.ROLE, "In the group", roles).showing(role));
    }
}
