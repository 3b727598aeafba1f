package dev.datamapper.cli.studio.edit;

import dev.datamapper.cli.studio.draft.DraftStage;
import dev.datamapper.cli.studio.draft.StagePlace;
import dev.datamapper.cli.studio.draft.WrittenField;
import dev.datamapper.cli.studio.view.PickOption;
import dev.datamapper.cli.studio.view.TreeNode;
import dev.datamapper.cli.studio.yaml.YamlFragment;
import dev.datamapper.cli.studio.yaml.YamlPath;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.tooling.Lane;
import dev.datamapper.tooling.TargetSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Has several rows make one output record, or one element of a list, so that a list inside it can hold them. */
record RowGrouping(OpenStep step) {
    private static final String AS_MAPPED = "mapped";
    private static final String ALL = "all";
    private static final String NONE = "none";
    private static final String BY = "by:";

    /** The record, or the innermost list, that a node is a part of. */
    static TreeNode holderOf(TreeNode node) {
        TreeNode holder = node.parent();
        while (!holder.path().isEmpty()
                && (holder.written() == null || !OpenStep.fieldOf(holder).makesList())) {
            holder = holder.parent();
        }
        return holder;
    }

    boolean isGroup(TreeNode holder) {
        return holder.path().isEmpty()
                ? step.isGroup()
                : OpenStep.fieldOf(holder).has(WrittenField.GROUP);
    }

    boolean canGroup(TreeNode holder) {
        return holder.path().isEmpty()
                ? step.trees().stage().replacesFields()
                : !OpenStep.fieldOf(holder).has(WrittenField.EACH);
    }

    /** Whether the schema's one document takes all records. */
    boolean takesAllRows(TreeNode holder) {
        TargetSchema schema = step.trees().schema();
        return holder.path().isEmpty()
                && canGroup(holder)
                && schema != null
                && schema.isDocument()
                && step.trees().takesManyRecords();
    }

    void makeGroup(TreeNode holder) {
        if (!canGroup(holder)) {
            throw new DataMapperException("Rows and subgroups need a group around them, and no each between.");
        } else if (holder.path().isEmpty()) {
            step.makeGroup();
        } else if (!isGroup(holder)) {
            step.rewrite(holder, field -> field.origin(WrittenField.GROUP));
            step.keepAggregatesWithinRecords(holder);
        }
    }

    /**
     * Asks which rows belong together, unless that is settled.
     *
     * @return false when each row is to stay by itself
     */
    boolean gatherFor(TreeNode list) {
        TreeNode holder = holderOf(list);
        List<TreeNode> own = holder.descendants()
                .filter(node -> node.written() != null && holderOf(node).equals(holder) && !node.isWithin(list))
                .toList();
        if (takesAllRows(holder)) {
            makeGroup(holder);
            writeOneDocument();
            return true;
        } else if (!canGroup(holder) || (isGroup(holder) && !own.isEmpty())) {
            return isGroup(holder);
        }
        List<TreeNode> keys = own.stream()
                .filter(node -> !OpenStep.fieldOf(node).nests()
                        && !OpenStep.fieldOf(node).origin().equals(WrittenField.VALUE))
                .toList();
        String answer = ask(holder, list, keys);
        if (answer.equals(NONE)) {
            return false;
        }
        makeGroup(holder);
        if (answer.startsWith(BY)) {
            TreeNode column =
                    step.trees().input().at(answer.substring(BY.length())).orElseThrow();
            if (keys.stream().noneMatch(key -> key.copied().equals(Optional.of(column)))) {
                addKey(holder, column);
            }
        }
        return true;
    }

    /** A key that only told rows apart goes once a field of the output reads the same. */
    void removeStandInFor(TreeNode key, TreeNode source) {
        TreeNode holder = holderOf(key);
        for (TreeNode other : holder.children()) {
            if (isGroup(holder)
                    && !other.equals(key)
                    && step.drops(other)
                    && other.copied().equals(Optional.of(source))) {
                step.rewrite(step.yaml().remove(OpenStep.fieldOf(other).place()));
                step.drop(other, false);
            }
        }
    }

    private String ask(TreeNode holder, TreeNode list, List<TreeNode> keys) {
        String one = holder.path().isEmpty() ? "record" : holder.name();
        String mapped = keys.stream().map(TreeNode::name).collect(Collectors.joining(", "));
        List<PickOption> choices = new ArrayList<>();
        if (!keys.isEmpty()) {
            choices.add(new PickOption(AS_MAPPED, "Same as mapped", "Rows that agree in " + mapped));
        }
        step.trees()
                .input()
                .descendants()
                .filter(column -> column.hasValues()
                        && SourceReach.innermostList(column.way()).isEmpty())
                .forEach(column ->
                        choices.add(new PickOption(BY + column.path(), "Same " + column.path(), column.sample())));
        if (keys.isEmpty()) {
            choices.add(new PickOption(ALL, "All rows", "There is only one " + one));
        }
        choices.add(new PickOption(NONE, "None", "Each row stays by itself, with a list of one"));
        return step.answers()
                .to(
                        "Which rows belong together in one " + one + "?",
                        "Each of them becomes an element of " + list.name() + "."
                                + (keys.isEmpty() ? "" : " Rows that differ in " + mapped + " stay apart in any case."),
                        choices);
    }

    /** Where the schema has no field of its name, the step after this one drops it again. */
    private void addKey(TreeNode holder, TreeNode column) {
        TreeNode declared = holder.meantBy(column.name())
                .or(() -> holder.meantBy("@" + column.name()))
                .filter(node -> node.isUnmapped() && !node.hasChildren() && !node.repeats())
                .orElse(null);
        if (declared != null) {
            new FieldConnection(step, column).to(declared);
            return;
        }
        TreeNode key = FieldSlot.newChild(holder, column.name());
        step.write(key, YamlFragment.of(column.path()));
        key.nowReads(column);
        step.drop(key, true);
        step.tell("A step drops the key " + key.path() + " until a field of the schema reads it.");
    }

    private void writeOneDocument() {
        DraftStage stage = step.trees().stage();
        YamlPath target =
                stage.lane().equals(Lane.MAIN) ? YamlPath.of(DraftStage.TARGET) : StagePlace.sectionOf(stage.lane());
        if (step.yaml().at(target).isPresent()) {
            step.rewrite(step.yaml().put(target.child("single"), YamlFragment.of("true")));
        }
    }
}
