package dev.datamapper.cli.studio.edit;

import dev.datamapper.cli.studio.draft.WrittenField;
import dev.datamapper.cli.studio.view.TreeNode;
import dev.datamapper.tooling.TargetSchema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides what gives the elements of a schema's lists, when a field is dropped inside them. */
record SchemaLists(OpenStep step, TreeNode source) {

    /** Makes lists of those on the way to a node. A list of plain values is left to the field itself. */
    void openDownTo(TreeNode target) {
        List<TreeNode> lists =
                target.way().stream().filter(TreeNode::isDeclaredList).toList();
        for (int depth = 0; depth < lists.size(); depth++) {
            TreeNode list = lists.get(depth);
            WrittenField field = list.written();
            if (list.hasChildren()
                    && (field == null || (field.nests() && (!field.makesList() || field.wrapsInList())))) {
                // A list of plain values takes one value as well, so it claims no list of the source that another
                // needs.
                open(
                        list,
                        lists.stream()
                                .skip(depth)
                                .filter(inner -> inner.hasChildren() || source.repeats())
                                .toList());
            }
        }
    }

    /** @param levels the lists that the target has from this one on */
    private void open(TreeNode list, List<TreeNode> levels) {
        SourceReach reach = step.reach(list.parent(), source);
        RowGrouping grouping = new RowGrouping(step);
        TreeNode holder = RowGrouping.holderOf(list);
        TreeNode driver = driverAmong(reach.lists(), levels);
        boolean flat = reach.lists().isEmpty() && (grouping.isGroup(holder) || !holdsLists(reach.scope()));
        if (driver == null && isSettled(list)) {
            return;
        } else if ((flat || (grouping.takesAllRows(holder) && reach.lists().size() < levels.size()))
                && grouping.gatherFor(list)) {
            new FieldSpelling(step).nest(list);
            step.rewrite(list, field -> field.origin(WrittenField.ROWS).option(WrittenField.EACH, ""));
            return;
        }
        new FieldSpelling(step).nest(list);
        String each = driver == null
                ? WrittenField.THIS
                : step.reach(list.parent(), driver).path();
        step.rewrite(list, field -> field.option(WrittenField.EACH, each));
        list.nowLoopsOver(driver);
        new FieldSpelling(step).repointBelow(list);
    }

    /** The innermost lists of both sides belong together, unless the source is a parent's field. */
    private static @Nullable TreeNode driverAmong(List<TreeNode> lists, List<TreeNode> levels) {
        if (lists.size() >= levels.size()) {
            return lists.get(lists.size() - levels.size());
        }
        boolean isParent = !lists.isEmpty()
                && holdsLists(lists.get(lists.size() - 1))
                && levels.stream()
                        .skip(1)
                        .noneMatch(inner ->
                                inner.name().equalsIgnoreCase(lists.get(0).name()));
        return isParent ? lists.get(0) : null;
    }

    /** Whether it has its one element already. */
    private boolean isSettled(TreeNode list) {
        TargetSchema schema = step.trees().schema();
        WrittenField field = list.written();
        return (field != null && field.wrapsInList())
                || (schema != null && schema.isXml() && !list.writtenParts().isEmpty());
    }

    private static boolean holdsLists(TreeNode node) {
        return node.descendants().anyMatch(part -> part.repeats() && part.hasChildren());
    }
}
