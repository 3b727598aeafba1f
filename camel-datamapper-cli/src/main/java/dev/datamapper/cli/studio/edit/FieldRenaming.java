package dev.datamapper.cli.studio.edit;

import dev.datamapper.cli.studio.draft.WrittenField;
import dev.datamapper.cli.studio.view.PickOption;
import dev.datamapper.cli.studio.view.TreeNode;
import dev.datamapper.cli.studio.yaml.YamlDocument;
import dev.datamapper.cli.studio.yaml.YamlPath;
import dev.datamapper.problem.DataMapperException;
import java.util.List;
import java.util.stream.Stream;

/** Gives an output field another path, which may lead into another object. */
record FieldRenaming(OpenStep step, TreeNode node) {
    private static final String STAY = "stay";

    /** @return the node at the new path */
    TreeNode to(String typed) {
        if (typed.isBlank()) {
            throw new DataMapperException("A field needs a name.");
        }
        List<String> names = keptInItsListIfMeant(WrittenField.namesTyped(typed));
        if (names.equals(node.names())) {
            return node;
        }
        TreeNode renamed = freeNodeAt(names);
        FieldSpelling spelling = new FieldSpelling(step);
        spelling.openUp(node.parent());
        boolean passes = step.passes(node);
        if (node.writtenParts().isEmpty() || passes) {
            spelling.writeDown(node);
        }
        if (!renamed.isWithin(node)) {
            spelling.openUp(renamed.parent());
        }
        TreeNode source = node.copied().orElse(null);
        boolean crossesLists = !listsAround(node).equals(listsAround(renamed));
        for (TreeNode part : node.writtenParts()) {
            TreeNode moved = renamed;
            for (String name :
                    part.names().subList(node.way().size(), part.way().size())) {
                moved = moved.child(name);
            }
            move(part, moved);
        }
        step.drop(renamed, step.drops(node) && !passes);
        step.drop(node, passes);
        if (crossesLists && source != null) {
            new FieldConnection(step, source).to(renamed);
        }
        return renamed;
    }

    private List<String> keptInItsListIfMeant(List<String> names) {
        List<String> list = SourceReach.innermostList(node.parent().way())
                .map(TreeNode::names)
                .orElse(List.of());
        if (names.size() > list.size() && names.subList(0, list.size()).equals(list)) {
            return names;
        }
        List<String> inside = Stream.concat(list.stream(), names.stream()).toList();
        String answer = step.answers()
                .to(
                        node.name() + " is in the list " + WrittenField.keyFor(list),
                        "Should it stay there?",
                        List.of(
                                new PickOption(STAY, "Only rename it", WrittenField.keyFor(inside)),
                                new PickOption("leave", "Move it out", WrittenField.keyFor(names))));
        return answer.equals(STAY) ? inside : names;
    }

    private TreeNode freeNodeAt(List<String> names) {
        TreeNode found = step.trees().output();
        boolean exists = true;
        for (String name : names) {
            exists &= found.find(name).isPresent();
            found = found.child(name);
        }
        boolean heldOnlyThis =
                node.isWithin(found) && found.writtenParts().equals(node.writtenParts()) && !step.passes(found);
        if (exists && !found.isUnmapped() && !heldOnlyThis && !(step.drops(found) && found.written() == null)) {
            throw YamlDocument.taken(found.path());
        }
        return found;
    }

    private void move(TreeNode part, TreeNode moved) {
        WrittenField field = OpenStep.fieldOf(part);
        YamlPath table = field.place().parent();
        YamlDocument yaml = step.yaml();
        FieldSlot slot = FieldSlot.of(step, moved);
        if (slot.table().steps().size() > table.steps().size() && moved.isWithin(part)) {
            throw new DataMapperException("A field cannot move into itself.");
        } else if (slot.table().equals(table) && moved.rank() < 0) {
            step.rewrite(yaml.renameKey(field.place(), slot.key()));
            return;
        }
        yaml = yaml.relocate(field.place(), slot.table(), slot.index(), slot.key());
        boolean emptied =
                !table.equals(step.fields()) && yaml.at(table).orElseThrow().size() == 0;
        step.rewrite(emptied ? yaml.remove(table.parent()) : yaml);
    }

    private static List<TreeNode> listsAround(TreeNode field) {
        return field.parent().way().stream()
                .filter(above -> above.repeats() || above.isDeclaredList())
                .toList();
    }
}
