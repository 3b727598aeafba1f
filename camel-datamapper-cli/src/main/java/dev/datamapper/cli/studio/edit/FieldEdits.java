package dev.datamapper.cli.studio.edit;

import dev.datamapper.cli.studio.draft.WindowField;
import dev.datamapper.cli.studio.draft.WrittenField;
import dev.datamapper.cli.studio.form.Grammar;
import dev.datamapper.cli.studio.view.PanelControl;
import dev.datamapper.cli.studio.view.PickOption;
import dev.datamapper.cli.studio.view.TreeNode;
import dev.datamapper.cli.studio.yaml.YamlDocument;
import dev.datamapper.cli.studio.yaml.YamlPath;
import dev.datamapper.problem.DataMapperException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Edits of the fields of a step. */
record FieldEdits(OpenStep step) {

    EditResult add() {
        TreeNode added = FieldSlot.newChild(step.trees().output(), "Field");
        step.write(added, FieldRewriter.EMPTY_TEXT);
        return step.finish(added);
    }

    /** Several that are dropped on one field become its neighbours. */
    EditResult connect(List<TreeNode> sources, TreeNode dropped) {
        TreeNode target =
                sources.size() > 1 && !dropped.hasChildren() && !dropped.repeats() ? dropped.parent() : dropped;
        TreeNode last = null;
        for (TreeNode source : outermost(sources)) {
            last = new FieldConnection(step, source).to(target);
        }
        return step.finish(last);
    }

    /** An object that dotted names make moves as one, and is passed as one. */
    EditResult move(TreeNode node, boolean down) {
        YamlPath table = node.writtenParts().stream()
                .findFirst()
                .map(part -> OpenStep.fieldOf(part).place().parent())
                .orElseThrow(() -> notWritten(node));
        List<String> keys = step.yaml().at(table).orElseThrow().keys();
        Function<TreeNode, List<Integer>> entries = sibling -> sibling.writtenParts().stream()
                .map(OpenStep::fieldOf)
                .filter(field -> field.place().parent().equals(table))
                .map(field -> keys.indexOf(field.key()))
                .sorted()
                .toList();
        List<List<Integer>> siblings = node.parent().children().stream()
                .map(entries)
                .filter(own -> !own.isEmpty())
                .sorted(Comparator.comparing(own -> own.get(0)))
                .toList();
        int rising = siblings.indexOf(entries.apply(node)) + (down ? 1 : 0);
        if (rising > 0 && rising < siblings.size()) {
            List<Integer> order =
                    IntStream.range(0, keys.size()).boxed().collect(Collectors.toCollection(ArrayList::new));
            order.removeAll(siblings.get(rising));
            order.addAll(order.indexOf(siblings.get(rising - 1).get(0)), siblings.get(rising));
            step.rewrite(step.yaml().arrange(table, order));
        }
        return step.finish(node);
    }

    EditResult remove(List<TreeNode> nodes) {
        removeAll(nodes);
        EditResult result = step.finish(null);
        if (!nodes.isEmpty() && result.text().equals(step.trees().draft().yaml().text())) {
            throw notWritten(nodes.get(0));
        }
        return result;
    }

    /** What passes through, or is part of a copy, is left to a {@code drop} after the step. */
    void removeAll(List<TreeNode> nodes) {
        Map<YamlPath, List<String>> keysByTable = new LinkedHashMap<>();
        for (TreeNode node : outermost(nodes)) {
            boolean inCopy = node.parent().way().stream()
                    .anyMatch(above ->
                            above.written() != null && !OpenStep.fieldOf(above).nests());
            step.drop(node, !node.isUnmapped() && (inCopy || step.passes(node)));
            for (TreeNode part : node.writtenParts()) {
                WrittenField field = OpenStep.fieldOf(part);
                keysByTable
                        .computeIfAbsent(field.place().parent(), table -> new ArrayList<>())
                        .add(field.key());
            }
        }
        YamlDocument yaml = step.yaml();
        for (Map.Entry<YamlPath, List<String>> table : keysByTable.entrySet()) {
            yaml = yaml.removeAll(table.getKey(), table.getValue());
        }
        step.rewrite(yaml);
    }

    /** An edit in the field's panel. */
    EditResult change(TreeNode node, UserEdit edit) {
        String value = edit.value();
        if (edit.key().equals(PanelControl.TARGET_PATH)) {
            return step.finish(new FieldRenaming(step, node).to(value));
        }
        new FieldSpelling(step).writeDown(node);
        if (edit.key().equals(PanelControl.ORIGIN)) {
            confirmLossOfParts(node, value);
        }
        if (edit.key().equals(PanelControl.ROLE)) {
            step.rewrite(node, field -> field.role(value, node.isTotal()));
        } else if (edit.key().equals(PanelControl.WINDOW_CALLS)) {
            step.rewrite(
                    node,
                    field -> field.text(WindowField.of(field.field().text()).under(value)));
        } else if (edit.key().equals(PanelControl.ORIGIN)
                && List.of(WrittenField.ROWS, WrittenField.GROUP).contains(value)) {
            makeListOfRows(node, value);
        } else {
            step.rewrite(new Setting(
                            step.yaml(), Grammar.FIELD, OpenStep.fieldOf(node).place(), null)
                    .apply(edit));
        }
        return step.finish(node);
    }

    private void confirmLossOfParts(TreeNode node, String origin) {
        WrittenField field = WrittenField.at(step.yaml(), OpenStep.fieldOf(node).place(), node.names());
        int lost = new FieldRewriter(step.yaml(), field).partsLostTo(origin);
        if (lost > 0) {
            step.answers()
                    .to(
                            node.name() + " has " + lost + (field.nests() ? " field" : " condition")
                                    + (lost == 1 ? "" : "s"),
                            "This origin has no place for that.",
                            List.of(new PickOption("replace", "Replace it all", "Undo brings it back")));
        }
    }

    private void makeListOfRows(TreeNode node, String origin) {
        new RowGrouping(step).makeGroup(RowGrouping.holderOf(node));
        step.rewrite(node, field -> field.option("total", "").origin(origin).option(WrittenField.EACH, ""));
        node.nowLoopsOver(null);
        new FieldSpelling(step).repointBelow(node);
    }

    private static List<TreeNode> outermost(List<TreeNode> nodes) {
        Set<TreeNode> all = Set.copyOf(nodes);
        return nodes.stream()
                .filter(node -> node.parent().way().stream().noneMatch(all::contains))
                .toList();
    }

    private static DataMapperException notWritten(TreeNode node) {
        return new DataMapperException(node.path()
                + (node.isDropped() ? " is dropped by the next step." : " is not one of this step's own fields."));
    }
}
