package dev.datamapper.cli.studio.view;

import dev.datamapper.cli.studio.draft.TotalField;
import dev.datamapper.cli.studio.draft.WrittenField;
import dev.datamapper.cli.studio.view.PanelControl.Kind;
import dev.datamapper.cli.studio.yaml.YamlSpan;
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

    static SettingsPanel of(StageTrees trees, TreeNode node) {
        WrittenField field = node.written;
        Function<String, Optional<YamlSpan>> option =
                key -> field == null ? Optional.empty() : field.value().child(key);
        Function<PanelControl, PanelControl> filled = control -> control.showing(option.apply(control.key()));
        PanelControl each = filled.apply(PanelControl.of(Kind.CODE, "each", "For each of", ""));
        List<PanelControl> controls = new ArrayList<>();
        controls.add(PanelControl.of(Kind.CODE, PanelControl.TARGET_PATH, "Target path", "")
                .widened()
                .showing(field == null ? node.path : field.key()));
        if (field != null && field.nests()) {
            controls.add(each);
        } else {
            controls.add(
                    filled.apply(PanelControl.choice("type", "Type", "as it comes", MappingLanguage.types().stream())));
            controls.addAll(origin(node));
            controls.add(filled.apply(PanelControl.of(Kind.CODE, "default", "Default", "")));
            controls.add(filled.apply(PanelControl.of(Kind.CODE, "scale", "Decimals", "")));
            controls.add(filled.apply(PanelControl.of(Kind.CODE, "format", "Format", "")));
            role(node).or(() -> StagePanel.modeOf(trees.stage())).ifPresent(controls::add);
            controls.add(each);
            controls.add(filled.apply(PanelControl.flag("required", "Required")));
        }
        return new SettingsPanel("Field", node.path, node.lines(), controls);
    }

    private static List<PanelControl> origin(TreeNode node) {
        WrittenField field = node.written;
        String origin = field != null ? field.origin() : node.isUnmapped() ? "value" : WrittenField.FROM;
        PanelControl text = PanelControl.of(
                        Kind.CODE, PanelControl.ORIGIN_TEXT, ORIGINS.getOrDefault(origin, "Branches"), "")
                .widened();
        if (field == null) {
            text = text.showing(node.isUnmapped() ? "" : node.path);
        } else {
            text = text.showing(
                    field.value().kind() == YamlSpan.Kind.TABLE
                            ? field.value().child(origin)
                            : Optional.of(field.value()));
        }
        Stream<PickOption> origins =
                WrittenField.TEXT_ORIGINS.stream().map(key -> PickOption.of(key, ORIGINS.getOrDefault(key, key)));
        return List.of(
                PanelControl.choice(PanelControl.ORIGIN, "Origin", origins).showing(origin), text);
    }

    private static Optional<PanelControl> role(TreeNode node) {
        WrittenField field = node.written;
        if (field == null || node.role == StepOutline.Role.PLAIN) {
            return Optional.empty();
        }
        Stream<PickOption> roles = Stream.concat(
                Stream.of(PickOption.of(PanelControl.KEY, "Key")),
                TotalField.AGGREGATES.stream().map(name -> PickOption.of(name, "Total: " + name)));
        String role = node.role == StepOutline.Role.KEY
                ? PanelControl.KEY
                : TotalField.of(field).map(TotalField::aggregate).orElse("Total");
        return Optional.of(
                PanelControl.choice(PanelControl.ROLE, "In the group", roles).showing(role));
    }
}
