package dev.datamapper.cli.studio.edit;

import dev.datamapper.cli.studio.draft.WrittenField;
import dev.datamapper.cli.studio.view.PickOption;
import dev.datamapper.cli.studio.view.StageTrees;
import dev.datamapper.cli.studio.view.TreeNode;
import dev.datamapper.cli.studio.yaml.YamlDocument;
import dev.datamapper.cli.studio.yaml.YamlFragment;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/** An input field that is dropped on the output: on a field to feed it, or on an object to become its field. */
final class FieldConnection {
    private static final String LIST = "list";
    private static final String FLATTEN = "flatten";

    private final StageTrees trees;
    private final TreeNode source;
    private final TreeNode target;
    private final boolean addsField;

    /** The source as an expression at the target reaches it. */
    private final String path;

    /** The nodes that this path passes. */
    private final List<TreeNode> passed;

    private final boolean inLoop;

    FieldConnection(StageTrees trees, TreeNode source, TreeNode target) {
        this.trees = trees;
        this.source = source;
        this.target = target;
        WrittenField field = target.written();
        addsField = target.path().isEmpty() || (field == null ? target.hasChildren() : field.nests());
        List<TreeNode> scopes = new ArrayList<>(List.of(trees.input()));
        for (TreeNode above : target.way()) {
            TreeNode loop = above.loop();
            if (loop != null && (addsField || !above.equals(target) || source.isWithin(loop))) {
                scopes.add(0, loop);
            }
        }
        TreeNode scope = scopes.stream().filter(source::isWithin).findFirst().orElseThrow();
        int levels = scopes.indexOf(scope);
        String outward = levels == 0 ? "" : scope.path().isEmpty() ? "$record." : "$parent.".repeat(levels);
        path = (outward + CopiedFields.pathFrom(scope, source)).replace(".$this", "");
        passed = source.way().subList(scope.way().size(), source.way().size());
        inLoop = scopes.size() > 1;
    }

    static Optional<TreeNode> innermostList(List<TreeNode> way) {
        return way.stream().filter(TreeNode::repeats).reduce((outer, inner) -> inner);
    }

    /** @param answer the value of a choice, or empty before any question */
    EditResult make(String answer) {
        TreeNode list = innermostList(passed).orElse(null);
        TreeNode unmappedList =
                innermostList(target.way()).filter(TreeNode::isUnmapped).orElse(null);
        if (list == null) {
            return write(YamlFragment.of(path));
        } else if (unmappedList != null) {
            return startLoop(list, unmappedList);
        } else if (answer.isEmpty()) {
            return new EditResult(yaml().text(), stage(), null, question(list));
        }
        return switch (answer) {
            case LIST -> write(CopiedFields.list(source, path));
            case FLATTEN -> flatten(list);
            default -> write(YamlFragment.of(expressionFor(answer)));
        };
    }

    private EditResult.Question question(TreeNode list) {
        List<PickOption> choices = new ArrayList<>();
        BiConsumer<String, String> offer =
                (value, label) -> choices.add(new PickOption(value, label, expressionFor(value)));
        offer.accept("first", "The first");
        offer.accept("count", "How many");
        if (source.hasValues() || !source.hasChildren()) {
            offer.accept("sum", "The sum");
            offer.accept("min", "The smallest");
            offer.accept("max", "The largest");
            offer.accept("join", "All, as one text");
        }
        choices.add(new PickOption(LIST, "All, as a list", "each: " + path));
        if (!inLoop) {
            choices.add(new PickOption(FLATTEN, "One record each", "Adds the step flatten: " + list.path()));
        }
        return new EditResult.Question(
                source.name() + " can have several values",
                list.path() + " repeats. What should the field hold?",
                choices);
    }

    private String expressionFor(String answer) {
        return switch (answer) {
            case "first" -> path + "[0]";
            case "join" -> "join(" + path + ", ', ')";
            default -> answer + "(" + path + ")";
        };
    }

    private EditResult flatten(TreeNode list) {
        EditResult mapped = write(YamlFragment.of(path));
        YamlDocument yaml = StepEdits.insertStep(
                YamlDocument.parse(mapped.text()).orElseThrow(),
                stage() - 1,
                YamlFragment.block().with(FLATTEN, YamlFragment.of(list.path())));
        return EditResult.of(yaml, stage() + 1, mapped.field());
    }

    /** The schema says that the target repeats, so there is nothing to ask: the source's list drives it. */
    private EditResult startLoop(TreeNode list, TreeNode repeating) {
        FieldSlot slot = FieldSlot.of(trees, repeating);
        if (!repeating.hasChildren()) {
            return EditResult.choosing(slot.fill(yaml(), CopiedFields.list(source, path)), stage(), slot.names());
        }
        String inner = CopiedFields.pathFrom(list, source);
        String each = source.equals(list) ? path : path.substring(0, path.length() - inner.length() - 1);
        YamlFragment.Table fields = YamlFragment.block();
        if (!addsField) {
            List<String> names = target.way().stream()
                    .skip(repeating.way().size())
                    .map(TreeNode::name)
                    .toList();
            fields = fields.with(WrittenField.keyFor(names), YamlFragment.of(inner));
        }
        YamlFragment loop =
                YamlFragment.block().with("each", YamlFragment.of(each)).with("fields", fields);
        return EditResult.of(slot.fill(yaml(), loop), stage(), target.path());
    }

    private EditResult write(YamlFragment value) {
        WrittenField field = target.written();
        if (addsField || field == null) {
            FieldSlot slot = addsField ? slotForNewField() : FieldSlot.of(trees, target);
            return EditResult.choosing(slot.fill(yaml(), value), stage(), slot.names());
        } else if (value instanceof YamlFragment.Text expression) {
            FieldRewriter text = new FieldRewriter(yaml(), field).expression(expression.text());
            TreeNode loop = target.loop();
            return EditResult.of(
                    (loop != null && source.isWithin(loop) ? text : text.option("each", "")).yaml(),
                    stage(),
                    target.path());
        }
        return EditResult.of(yaml().put(field.place(), value), stage(), target.path());
    }

    private FieldSlot slotForNewField() {
        String name = source.name().replaceFirst("^@(?=.)", "");
        return target.find(name)
                .filter(TreeNode::isUnmapped)
                .map(declared -> FieldSlot.of(trees, declared))
                .orElseGet(() -> FieldSlot.below(
                        trees,
                        target,
                        FieldSlot.freeName(target, name, source.parent().name() + name)));
    }

    private YamlDocument yaml() {
        return trees.draft().yaml();
    }

    private int stage() {
        return trees.stage().index();
    }
}
