package dev.datamapper.cli.studio.view;

import dev.datamapper.cli.studio.draft.DraftStage;
import dev.datamapper.cli.studio.draft.MappingDraft;
import dev.datamapper.cli.studio.draft.TotalField;
import dev.datamapper.cli.studio.draft.WindowField;
import dev.datamapper.cli.studio.draft.WrittenField;
import dev.datamapper.cli.studio.form.Grammar;
import dev.datamapper.cli.studio.view.PanelControl.Kind;
import dev.datamapper.cli.studio.yaml.YamlSpan;
import dev.datamapper.definition.Format;
import dev.datamapper.tooling.StepOutline;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The settings of one field of a step. */
final class FieldPanel {
    private FieldPanel() {}

    static SettingsPanel of(StageTrees trees, TreeNode node) {
        WrittenField field = node.written;
        boolean nests = field == null ? node.hasChildren() : field.nests();
        List<String> foreign =
                trees.stage().replacesFields() ? List.of() : List.of(WrittenField.ROWS, WrittenField.GROUP);
        FormControls.Keys keys = new FormControls.Keys(
                nests ? List.of(WrittenField.FROM, WrittenField.EACH) : usualKeys(trees.draft(), field),
                foreign,
                WrittenField.NESTING_ORIGINS);

        List<PanelControl> controls = new ArrayList<>();
        controls.add(PanelControl.of(Kind.CODE, PanelControl.TARGET_PATH, "Target path")
                .helping("From the top of the record. A dot between two names nests.")
                .widened()
                .showing(WrittenField.keyFor(node.names())));
        controls.addAll(new FormControls(trees.draft())
                .ofObject("", Grammar.FIELD, field == null ? unwritten(node) : field.value(), keys));
        if (!nests) {
            int each = controls.stream().map(PanelControl::key).toList().indexOf(WrittenField.EACH);
            role(node)
                    .or(() -> windowCalls(trees.stage(), field))
                    .or(() -> StagePanel.modeOf(trees.stage()))
                    .ifPresent(control -> controls.add(each, control));
        }
        return new SettingsPanel("Field", node.path, node.lines(), controls);
    }

    private static List<String> usualKeys(MappingDraft draft, @Nullable WrittenField field) {
        List<String> keys = new ArrayList<>(
                List.of("type", WrittenField.FROM, "default", "scale", "format", WrittenField.EACH, "required"));
        if (field != null && field.value().textOf("type").startsWith("date")) {
            keys.add("parse");
        }
        if ((field != null && field.has("width"))
                || draft.explanation().targets().stream()
                        .anyMatch(target -> target.format().equals(Format.FIXED))) {
            keys.addAll(List.of("width", "pad", "align"));
        }
        return keys;
    }

    /** What an edit first writes down for a field that passes through, that dotted names make, or that only the schema has. */
    private static YamlSpan unwritten(TreeNode node) {
        String origin =
                node.hasChildren() ? WrittenField.FIELDS : node.isUnmapped() ? WrittenField.VALUE : WrittenField.FROM;
        return new YamlSpan(
                YamlSpan.Kind.TABLE,
                0,
                0,
                "",
                true,
                false,
                List.of(scalar(origin), scalar(node.isUnmapped() ? "" : node.path)));
    }

    private static YamlSpan scalar(String text) {
        return new YamlSpan(YamlSpan.Kind.SCALAR, 0, 0, text, false, false, List.of());
    }

    private static Optional<PanelControl> role(TreeNode node) {
        WrittenField field = node.written;
        if (field == null || node.role == StepOutline.Role.PLAIN) {
            return Optional.empty();
        }
        Stream<PickOption> roles = Stream.concat(
                Stream.of(PickOption.of(PanelControl.KEY, "Key")),
                TotalField.AGGREGATES.stream().map(name -> PickOption.of(name, "Total: " + name)));
        String role = node.isKey()
                ? PanelControl.KEY
                : TotalField.of(field).map(TotalField::aggregate).orElse("Total");
        return Optional.of(
                PanelControl.choice(PanelControl.ROLE, "In the group", roles).showing(role));
    }

    private static Optional<PanelControl> windowCalls(DraftStage stage, @Nullable WrittenField field) {
        return Optional.ofNullable(field)
                .filter(own -> stage.is("window") && own.origin().equals(WrittenField.FROM))
                .map(own -> PanelControl.choice(
                                PanelControl.WINDOW_CALLS,
                                "Over the records",
                                WindowField.PATTERNS.stream().map(calls -> PickOption.of(calls, calls)))
                        .showing(WindowField.of(own.text()).pattern()));
    }
}
