package dev.datamapper.cli.studio.edit;

import dev.datamapper.cli.studio.draft.WrittenField;
import dev.datamapper.cli.studio.view.Control;
import dev.datamapper.cli.studio.view.StageTrees;
import dev.datamapper.cli.studio.view.TreeNode;
import dev.datamapper.cli.studio.yaml.Fragment;
import dev.datamapper.cli.studio.yaml.Place;
import dev.datamapper.cli.studio.yaml.YamlDocument;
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
    private static final Fragment EMPTY_TEXT = Fragment.compact().with("value", Fragment.of(""));

    Edited add() {
        Slot slot = Slot.below(trees, trees.output(), Slot.freeName(trees.output(), "Field"));
        return Edited.choosing(slot.fill(yaml(), EMPTY_TEXT), stage(), slot.names());
    }

    /** Lists every incoming field that the step neither reads nor has a field of that name for. */
    Edited fill() {
        Set<String> read = trees.links().stream()
                .filter(link -> link.kind() != StageTrees.Link.Kind.PASSED)
                .map(StageTrees.Link::from)
                .collect(Collectors.toSet());
        Fragment.Table fields = Copies.below(
                trees.input(),
                source -> source.way().stream().noneMatch(node -> read.contains(node.path())) && !isTaken(source));
        if (fields.entries().isEmpty()) {
            throw new DataMapperException("There is no incoming field left to list.");
        }
        return Edited.of(yaml().insert(trees.stage().argument(), Integer.MAX_VALUE, fields), stage(), null);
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

    Edited move(TreeNode node, boolean down) {
        WrittenField field = node.written();
        if (field == null) {
            throw notWritten(node);
        }
        return Edited.of(yaml().move(field.place(), down), stage(), node.path());
    }

    /** An object that only dotted names make goes with all of them. */
    Edited remove(TreeNode node) {
        List<Place> places = Stream.concat(Stream.of(node), node.descendants())
                .map(TreeNode::written)
                .filter(Objects::nonNull)
                .map(WrittenField::place)
                .toList();
        if (places.isEmpty()) {
            throw notWritten(node);
        }
        YamlDocument yaml = yaml();
        for (Place place : places) {
            yaml = yaml.remove(place);
        }
        return Edited.of(yaml, stage(), null);
    }

    Edited set(TreeNode node, String key, String value) {
        FieldText text = written(node);
        WrittenField field = text.field();
        if (key.equals(Control.TARGET_PATH)) {
            return rename(text, value.strip());
        }
        FieldText changed = switch (key) {
            case Control.ORIGIN -> text.origin(value);
            case Control.ORIGIN_TEXT -> text.text(field.origin().equals(WrittenField.FROM) ? value.strip() : value);
            case Control.ROLE -> text.role(value, node.isTotal());
            default -> text.option(key, value);
        };
        return Edited.of(changed.yaml(), stage(), node.path());
    }

    private Edited rename(FieldText text, String key) {
        if (key.isEmpty()) {
            throw new DataMapperException("A field needs a name.");
        }
        WrittenField field = text.field();
        List<String> names = new ArrayList<>(field.names()
                .subList(
                        0,
                        field.names().size() - WrittenField.namesIn(field.key()).size()));
        names.addAll(WrittenField.namesIn(key));
        return Edited.choosing(text.yaml().renameKey(field.place(), key), stage(), names);
    }

    /** A field that only passes through, or that only the schema has, is first written down. */
    private FieldText written(TreeNode node) {
        WrittenField field = node.written();
        if (field != null) {
            return new FieldText(yaml(), field);
        }
        Slot slot = Slot.of(trees, node);
        YamlDocument added = slot.fill(yaml(), node.isUnmapped() ? EMPTY_TEXT : Fragment.of(node.path()));
        return new FieldText(added, WrittenField.at(added, slot.table().child(slot.key()), slot.names()));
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
