package dev.datamapper.cli.studio.edit;

import dev.datamapper.cli.studio.draft.DraftStage;
import dev.datamapper.cli.studio.draft.StagePlace;
import dev.datamapper.cli.studio.draft.WrittenField;
import dev.datamapper.cli.studio.view.StageTrees;
import dev.datamapper.cli.studio.view.TreeNode;
import dev.datamapper.cli.studio.yaml.YamlDocument;
import dev.datamapper.cli.studio.yaml.YamlFragment;
import dev.datamapper.cli.studio.yaml.YamlPath;
import dev.datamapper.problem.DataMapperException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A step with fields while an edit changes it bit by bit. Its trees follow the text, without asking the engine again. */
final class OpenStep {
    private static final String DROP = "drop";

    private final StageTrees trees;
    private final Answers answers;
    private final List<String> notices = new ArrayList<>();
    private final List<String> droppedBefore;
    private final Set<String> dropped;
    private YamlDocument yaml;
    private String verb;
    private @Nullable String flattened;

    OpenStep(StageTrees trees, Answers answers) {
        this.trees = trees;
        this.answers = answers;
        this.yaml = trees.draft().yaml();
        this.verb = trees.stage().verb();
        this.droppedBefore = trees.followingDrop()
                .map(drop -> trees.draft().items(drop, DROP))
                .orElse(List.of());
        this.dropped = new LinkedHashSet<>(droppedBefore);
    }

    /** Of a node that is known to be written. */
    static WrittenField fieldOf(TreeNode node) {
        return Objects.requireNonNull(node.written());
    }

    StageTrees trees() {
        return trees;
    }

    Answers answers() {
        return answers;
    }

    YamlDocument yaml() {
        return yaml;
    }

    /** The place of the step's table of fields. */
    YamlPath fields() {
        if (!trees.stage().hasFields()) {
            throw new DataMapperException("This step has no fields of its own.");
        }
        return trees.stage().place().child(verb);
    }

    boolean isGroup() {
        return verb.equals(WrittenField.GROUP);
    }

    SourceReach reach(TreeNode inside, TreeNode source) {
        return SourceReach.of(trees.input(), inside, source);
    }

    void rewrite(YamlDocument edited) {
        yaml = edited;
        trees.relist(WrittenField.under(yaml, fields()));
    }

    /** @param node one that is written */
    void rewrite(TreeNode node, UnaryOperator<FieldRewriter> change) {
        rewrite(change.apply(new FieldRewriter(yaml, fieldOf(node))).yaml());
    }

    /** Adds the field of a node that has none yet. */
    void write(TreeNode node, YamlFragment field) {
        FieldSlot slot = FieldSlot.of(this, node);
        rewrite(yaml.insert(slot.table(), slot.index(), YamlFragment.block().with(slot.key(), field)));
    }

    /** Makes a {@code map} a {@code group}. What added up within each record goes on doing so. */
    void makeGroup() {
        if (!isGroup()) {
            yaml = yaml.renameKey(fields(), WrittenField.GROUP);
            verb = WrittenField.GROUP;
            rewrite(yaml);
            keepAggregatesWithinRecords(trees.output());
            tell("The step is now a group.");
        }
    }

    void keepAggregatesWithinRecords(TreeNode parent) {
        for (TreeNode node : parent.children()) {
            WrittenField field = node.written();
            if (field == null || (field.nests() && !field.makesList())) {
                keepAggregatesWithinRecords(node);
            } else if (!field.makesList() && FieldRewriter.holdsAggregate(field)) {
                rewrite(node, own -> own.option("total", "false"));
            }
        }
    }

    /** Whether the input's field of the same path would be here without a field of the step. */
    boolean passes(TreeNode node) {
        return !trees.stage().replacesFields()
                && node.parent().way().stream().allMatch(above -> above.written() == null)
                && trees.input()
                        .at(node.path())
                        .filter(source -> !source.isAbsent())
                        .isPresent();
    }

    /** Has a step right after this one leave a field out, or no longer. */
    void drop(TreeNode node, boolean drops) {
        if (drops) {
            dropped.add(node.path());
        } else {
            dropped.remove(node.path());
        }
    }

    boolean drops(TreeNode node) {
        return dropped.contains(node.path());
    }

    /** Adds a step before this one. */
    void flatten(TreeNode list) {
        flattened = list.path();
        list.way().forEach(TreeNode::nowFlattened);
    }

    /** What {@link #flatten} would do beside giving one record for each element. */
    String effectOfFlattening(TreeNode list) {
        List<String> readers = trees.links().stream()
                .filter(link -> trees.input()
                        .at(link.from())
                        .filter(read -> read.isWithin(list))
                        .isPresent())
                .map(StageTrees.Link::to)
                .filter(path -> trees.output().at(path).map(TreeNode::written).isPresent())
                .distinct()
                .toList();
        return "Adds the step flatten: " + list.path() + ", which leaves out records that have none."
                + (readers.isEmpty()
                        ? ""
                        : " " + String.join(", ", readers) + " will then see one element, not the list.");
    }

    boolean canFlatten() {
        return flattened == null;
    }

    void tell(String notice) {
        notices.add(notice);
    }

    EditResult finish(@Nullable TreeNode chosen) {
        DraftStage stage = trees.stage();
        int position = trees.draft().stepsOf(stage.lane()).indexOf(stage);
        YamlDocument done = withDrop(position + 1);
        if (flattened != null) {
            done = StepEdits.insertStep(
                    done, stage.lane(), position++, YamlFragment.block().with("flatten", YamlFragment.of(flattened)));
        }
        YamlPath listed = StagePlace.stepsOf(stage.lane()).child(position);
        return EditResult.of(
                done,
                done.at(listed).isPresent() ? listed : stage.place(),
                chosen == null ? null : chosen.path(),
                notices);
    }

    private YamlDocument withDrop(int position) {
        List<YamlFragment.Text> paths = dropped.stream().map(YamlFragment::of).toList();
        DraftStage drop = trees.followingDrop().orElse(null);
        if (dropped.equals(Set.copyOf(droppedBefore))) {
            return yaml;
        } else if (drop == null) {
            return StepEdits.insertStep(
                    yaml,
                    trees.stage().lane(),
                    position,
                    YamlFragment.block().with(DROP, new YamlFragment.Items(List.copyOf(paths))));
        }
        return paths.isEmpty() ? yaml.remove(drop.place()) : ItemEdits.set(yaml, drop.argument(), paths);
    }
}
