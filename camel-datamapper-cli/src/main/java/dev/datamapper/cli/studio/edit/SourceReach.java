package dev.datamapper.cli.studio.edit;

import dev.datamapper.cli.studio.draft.WrittenField;
import dev.datamapper.cli.studio.view.TreeNode;
import java.util.List;
import java.util.Optional;

/**
 * How an expression in an output field reaches an input field.
 *
 * @param lists those that the path passes, from the outermost
 * @param scope the record, or the input list of the innermost {@code each} around the expression
 */
record SourceReach(String path, List<TreeNode> lists, TreeNode scope) {

    /** @param inside the output object or list whose field the expression is, or the field itself if it has the {@code each} */
    static SourceReach of(TreeNode record, TreeNode inside, TreeNode source) {
        TreeNode scope = record;
        TreeNode start = record;
        int levels = 0;
        for (TreeNode above : inside.way()) {
            WrittenField field = above.written();
            TreeNode loop = above.loop();
            if (field != null && field.has(WrittenField.EACH)) {
                scope = loop == null ? scope : loop;
                levels++;
                if (loop != null && source.isWithin(loop)) {
                    start = loop;
                    levels = 0;
                }
            }
        }
        String outward = levels == 0 ? "" : start.equals(record) ? "$record." : "$parent.".repeat(levels);
        return new SourceReach(
                (outward + CopiedFields.pathFrom(start, source)).replace("." + WrittenField.THIS, ""),
                source.way().stream()
                        .skip(start.way().size())
                        .filter(TreeNode::repeats)
                        .toList(),
                scope);
    }

    static Optional<TreeNode> innermostList(List<TreeNode> way) {
        return way.stream().filter(TreeNode::repeats).reduce((outer, inner) -> inner);
    }
}
