package dev.datamapper.cli.studio.edit;

import dev.datamapper.cli.studio.view.PanelControl;
import dev.datamapper.cli.studio.view.StageTrees;
import dev.datamapper.cli.studio.view.TreeNode;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.tooling.MessageText;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One thing that the user did.
 *
 * @param field a path in the stage's output
 * @param key a control's key, or the input path to connect
 */
public record UserEdit(Action action, int stage, @Nullable String field, String key, String value) {
    public enum Action {
        ADD_STEP,
        MOVE_STEP,
        REMOVE_STEP,
        CONNECT,
        FILL,
        ADD_FIELD,
        MOVE_FIELD,
        REMOVE_FIELD,
        SET
    }

    public UserEdit {
        key = Objects.requireNonNullElse(key, "");
        value = Objects.requireNonNullElse(value, "");
    }

    public EditResult applyTo(StageTrees trees) {
        StepEdits steps = new StepEdits(trees.draft(), trees.stage());
        FieldEdits fields = new FieldEdits(trees);
        boolean down = value.equals("down");
        return switch (action) {
            case ADD_STEP -> steps.add(value);
            case MOVE_STEP -> steps.move(down);
            case REMOVE_STEP -> steps.remove();
            case CONNECT ->
                trees.stage().hasFields()
                        ? new FieldConnection(
                                        trees,
                                        node(trees.input(), key),
                                        field == null ? trees.output() : node(trees.output(), field))
                                .make(value)
                        : steps.take(node(trees.input(), key));
            case FILL -> fields.fill();
            case ADD_FIELD -> fields.add();
            case MOVE_FIELD -> fields.move(node(trees.output(), field), down);
            case REMOVE_FIELD -> fields.remove(node(trees.output(), field));
            case SET ->
                field == null || key.equals(PanelControl.VERB)
                        ? EditResult.of(steps.set(key, value), trees.stage().index(), field)
                        : fields.set(node(trees.output(), field), key, value);
        };
    }

    private static TreeNode node(TreeNode record, @Nullable String path) {
        return record.at(path)
                .orElseThrow(() -> new DataMapperException(
                        "The step has no field " + MessageText.quote(String.valueOf(path)) + "."));
    }
}
