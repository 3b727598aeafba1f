package dev.datamapper.cli.studio.edit;

import dev.datamapper.cli.studio.draft.WrittenField;
import dev.datamapper.cli.studio.view.TreeNode;
import dev.datamapper.cli.studio.yaml.YamlDocument;
import dev.datamapper.cli.studio.yaml.YamlFragment;
import dev.datamapper.cli.studio.yaml.YamlSpan;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.tooling.MappingLanguage;
import java.util.Comparator;
import java.util.List;

/** Writes down what a step has only implied, so that an edit has a field to change. The output stays the same. */
record FieldSpelling(OpenStep step) {

    /** A field that passes through, that is part of a copy, that dotted names make, or that only the schema has. */
    void writeDown(TreeNode node) {
        openUp(node.parent());
        if (node.written() != null) {
            return;
        } else if (step.passes(node) && node.writtenParts().isEmpty()) {
            step.write(node, YamlFragment.of(node.path()));
            step.trees().input().at(node.path()).ifPresent(node::nowReads);
        } else if (step.passes(node)) {
            throw new DataMapperException(
                    node.path() + " passes through with changes, so only its parts have options.");
        } else if (node.hasChildren()) {
            nest(node);
        } else {
            step.write(node, FieldRewriter.EMPTY_TEXT);
        }
    }

    /** Lists the parts of what is copied whole, down to this node, so that one of them can differ. */
    void openUp(TreeNode parent) {
        for (TreeNode node : parent.way()) {
            WrittenField field = node.written();
            if (field == null && node.repeats() && step.passes(node)) {
                step.write(node, YamlFragment.of(node.path()));
                step.trees().input().at(node.path()).ifPresent(node::nowReads);
                listParts(node);
            } else if (field != null && !field.nests()) {
                listParts(node);
            }
        }
    }

    /** Gives an object one entry, with those of its dotted names below it. */
    void nest(TreeNode object) {
        if (object.written() != null) {
            return;
        }
        List<TreeNode> parts = object.writtenParts();
        List<WrittenField> dotted = parts.stream().map(OpenStep::fieldOf).toList();
        FieldSlot slot = FieldSlot.of(step, object);
        List<String> keys = step.yaml().at(slot.table()).map(YamlSpan::keys).orElse(List.of());
        int index = dotted.stream()
                .mapToInt(field -> keys.indexOf(field.key()))
                .filter(found -> found >= 0)
                .min()
                .orElse(slot.index());
        YamlDocument yaml = step.yaml()
                .insert(
                        slot.table(),
                        index,
                        YamlFragment.block()
                                .with(
                                        slot.key(),
                                        YamlFragment.block().with(WrittenField.FIELDS, YamlFragment.block())));
        for (WrittenField field : dotted.stream()
                .sorted(Comparator.comparingInt(each -> each.value().start()))
                .toList()) {
            String key = WrittenField.keyFor(
                    field.names().subList(object.way().size(), field.names().size()));
            yaml = yaml.relocate(
                    field.place(), slot.table().child(slot.key()).child(WrittenField.FIELDS), Integer.MAX_VALUE, key);
        }
        step.rewrite(yaml);
    }

    /** Plain paths go on reading what they read, after the {@code each} around them has changed. */
    void repointBelow(TreeNode list) {
        for (TreeNode node :
                list.descendants().filter(part -> part.written() != null).toList()) {
            TreeNode loop = node.loop();
            node.copied()
                    .ifPresent(read -> step.rewrite(
                            node,
                            field -> field.text(step.reach(node.parent(), read).path())));
            if (loop != null
                    && MappingLanguage.isPlainPath(
                            OpenStep.fieldOf(node).value().textOf(WrittenField.EACH))) {
                step.rewrite(
                        node,
                        field -> field.option(
                                WrittenField.EACH,
                                step.reach(node.parent(), loop).path()));
            }
        }
    }

    private void listParts(TreeNode node) {
        TreeNode source = node.copied()
                .filter(TreeNode::hasChildren)
                .orElseThrow(() -> new DataMapperException(
                        node.path() + " is computed whole, so its parts cannot be mapped one by one."));
        String path = OpenStep.fieldOf(node).text().strip();
        boolean repeats = !step.reach(node.parent(), source).lists().isEmpty();
        step.rewrite(
                node,
                field -> field.nesting(repeats ? path : "", CopiedFields.below(source, repeats ? "" : path + ".")));
        noteCopy(node, source);
        step.tell(node.path() + " now lists the fields that the sample has.");
    }

    private static void noteCopy(TreeNode node, TreeNode source) {
        node.nowReads(source);
        node.nowLoopsOver(node.repeats() ? source : null);
        source.children().forEach(part -> node.find(part.name()).ifPresent(copy -> noteCopy(copy, part)));
    }
}
