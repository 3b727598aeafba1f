package dev.datamapper.cli.studio.edit;

import dev.datamapper.cli.studio.draft.WrittenField;
import dev.datamapper.cli.studio.view.PanelControl;
import dev.datamapper.cli.studio.view.StageTrees;
import dev.datamapper.cli.studio.view.TreeNode;
import dev.datamapper.cli.studio.yaml.YamlDocument;
import dev.datamapper.cli.studio.yaml.YamlFragment;
import dev.datamapper.cli.studio.yaml.YamlPath;
import dev.datamapper.problem.DataMapperException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Edits of the fields of {@code map}, {@code set} and {@code group}. */
record FieldEdits(StageTrees trees) {
    private static final YamlFragment EMPTY_TEXT = YamlFragment.compact().with("value", YamlFragment.of(""));

    EditResult add() {
        FieldSlot slot = FieldSlot.below(trees, trees.output(), FieldSlot.freeName(trees.output(), "Field"));
        return EditResult.choosing(slot.fill(yaml(), EMPTY_TEXT), stage(), slot.names());
    }

    /** Lists every incoming field that the step neither reads nor has a field of that name for. */
    EditResult fill() {
        Set<String> read = trees.links().stream()
                .filter(link -> link.kind() != StageTrees.Link.Kind.PASSED)
                .map(StageTrees.Link::from)
                .collect(Collectors.toSet());
        YamlFragment.Table fields = CopiedFields.below(
                trees.input(),
                source -> source.way().stream().noneMatch(node -> read.contains(node.path())) && !isTaken(source));
        if (fields.entries().isEmpty()) {
            throw new DataMapperException("There is no incoming field left to list.");
        }
        return EditResult.of(yaml().insert(trees.stage().argument(), Integer.MAX_VALUE, fields), stage(), null);
    }

    private boolean isTaken(TreeNode source) {
        Optional<TreeNode> same = Optional.of(trees.output());
        for (TreeNode above : source.way()) {
            same = same.flatMap(node -> node.find(above.name()));
            if (same.map(TreeNode::written).isPresent()) {
                return true;
            }
        }
        return same.filter(node -> node.descendants().anyMatch(below -> below.written() != null))
                .isPresent();
    }

    EditResult move(TreeNode node, boolean down) {
        WrittenField field = node.written();
        if (field == null) {
            throw notWritten(node);
        }
        return EditResult.of(yaml().move(field.place(), down), stage(), node.path());
    }

    /** An object that only dotted names make goes with all of them. */
    EditResult remove(TreeNode node) {
        List<YamlPath> places = Stream.concat(Stream.of(node), node.descendants())
                .map(TreeNode::written)
                .filter(Objects::nonNull)
                .map(WrittenField::place)
                .toList();
        if (places.isEmpty()) {
            throw notWritten(node);
        }
        YamlDocument yaml = yaml();
        for (YamlPath place : places) {
            yaml = yaml.remove(place);
        }
        return EditResult.of(yaml, stage(), null);
    }

    EditResult set(TreeNode node, String key, String value) {
        FieldRewriter text = written(node);
        WrittenField field = text.field();
        if (key.equals(PanelControl.TARGET_PATH)) {
            return rename(text, value.strip());
        }
        FieldRewriter changed = switch (key) {
            case PanelControl.ORIGIN -> text.origin(value);
            case PanelControl.ORIGIN_TEXT ->
                text.text(field.origin().equals(WrittenField.FROM) ? value.strip() : value);
            case PanelControl.ROLE -> text.role(value, node.isTotal());
            default -> text.option(key, value);
        };
        return EditResult.of(changed.yaml(), stage(), node.path());
    }

    private EditResult rename(FieldRewriter text, String key) {
        if (key.isEmpty()) {
            throw new DataMapperException("A field needs a name.");
        }
        WrittenField field = text.field();
        List<String> names = new ArrayList<>(field.names()
                .subList(
                        0,
                        field.names().size() - WrittenField.namesIn(field.key()).size()));
        names.addAll(WrittenField.namesIn(key));
        return EditResult.choosing(text.yaml().renameKey(field.place(), key), stage(), names);
    }

    /** A field that only passes through, or that only the schema has, is first written down. */
    private FieldRewriter written(TreeNode node) {
        WrittenField field = node.written();
        if (field != null) {
            return new FieldRewriter(yaml(), field);
        }
        FieldSlot slot = FieldSlot.of(trees, node);
        YamlDocument added = slot.fill(yaml(), node.isUnmapped() ? EMPTY_TEXT : YamlFragment.of(node.path()));
        return new FieldRewriter(added, WrittenField.at(added, slot.table().child(slot.key()), slot.names()));
    }

    private static DataMapperException notWritten(TreeNode node) {
        return new DataMapperException(node.path() + " is not one of this step's own fields.");
    }

    private YamlDocument yaml() {
        return trees.draft().yaml();
    }

    private int stage() {
        return trees.stage().index();
    }
}
