package dev.datamapper.cli.studio.edit;

import dev.datamapper.cli.studio.view.PanelControl;
import dev.datamapper.cli.studio.view.StageTrees;
import dev.datamapper.cli.studio.view.TreeNode;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.tooling.MessageText;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One thing that the user did.
 *
 * @param field a path in the stage's output
 * @param key a control's key
 * @param paths the input fields to connect, or the output fields to remove
 * @param answers to the questions that the edit has asked so far
 */
public record UserEdit(
        Action action,
        int stage,
        @Nullable String field,
        String key,
        String value,
        List<String> paths,
        List<String> answers) {
    public enum Action {
        ADD_STEP,
        MOVE_STEP,
        REMOVE_STEP,
        ADD_TARGET,
        CONNECT,
        FILL,
        MAP_BY_NAME,
        ADD_FIELD,
        MOVE_FIELD,
        REMOVE_FIELD,
        SET,
        ADD_ENTRY,
        MOVE_ENTRY,
        REMOVE_ENTRY
    }

    public UserEdit {
        key = Objects.requireNonNullElse(key, "");
        value = Objects.requireNonNullElse(value, "");
        paths = Objects.requireNonNullElse(paths, List.of());
        answers = Objects.requireNonNullElse(answers, List.of());
    }

    /** The trees are used up by it. */
    public EditResult applyTo(StageTrees trees) {
        try {
            return apply(trees, new Answers(answers));
        } catch (Answers.Missing missing) {
            return new EditResult(trees.draft().yaml().text(), trees.stage().index(), field, missing.question, "");
        }
    }

    private EditResult apply(StageTrees trees, Answers given) {
        StepEdits steps = new StepEdits(trees, given);
        OpenStep step = new OpenStep(trees, given);
        FieldEdits fields = new FieldEdits(step);
        return switch (action) {
            case ADD_STEP -> steps.add(value);
            case MOVE_STEP -> steps.move(movesDown());
            case REMOVE_STEP -> steps.remove();
            case ADD_TARGET -> LaneEdits.addTarget(trees.draft().yaml());
            case CONNECT ->
                trees.stage().hasFields()
                        ? fields.connect(
                                nodes(trees.input()), field == null ? trees.output() : node(trees.output(), field))
                        : steps.take(nodes(trees.input()));
            case FILL -> new FieldFill(step).make();
            case MAP_BY_NAME -> new NameMapping(step).make();
            case ADD_FIELD -> fields.add();
            case MOVE_FIELD -> fields.move(node(trees.output(), field), movesDown());
            case REMOVE_FIELD -> fields.remove(nodes(trees.output()));
            case SET, ADD_ENTRY, MOVE_ENTRY, REMOVE_ENTRY ->
                field == null || key.equals(PanelControl.VERB)
                        ? steps.change(this)
                        : fields.change(node(trees.output(), field), this);
        };
    }

    boolean movesDown() {
        return value.equals("down");
    }

    private List<TreeNode> nodes(TreeNode record) {
        return paths.stream().map(path -> node(record, path)).toList();
    }

    private static TreeNode node(TreeNode record, @Nullable String path) {
        return record.at(path)
                .orElseThrow(() -> new DataMapperException(
                        "The step has no field " + MessageText.quote(String.valueOf(path)) + "."));
    }
}
