package dev.datamapper.cli.studio.edit;

import dev.datamapper.cli.studio.draft.WrittenField;
import dev.datamapper.cli.studio.view.Choice;
import dev.datamapper.cli.studio.view.StageTrees;
import dev.datamapper.cli.studio.view.TreeNode;
import dev.datamapper.cli.studio.yaml.Fragment;
import dev.datamapper.cli.studio.yaml.YamlDocument;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/** An input field that is dropped on the output: on a field to feed it, or on an object to become its field. */
final class Connection {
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

    Connection(StageTrees trees, TreeNode source, TreeNode target) {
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
        path = (outward + Copies.pathFrom(scope, source)).replace(".$this", "");
        passed = source.way().subList(scope.way().size(), source.way().size());
        inLoop = scopes.size() > 1;
    }

    static Optional<TreeNode> innermostList(List<TreeNode> way) {
        return way.stream().filter(TreeNode::repeats).reduce((outer, inner) -> inner);
    }

    /** @param answer the value of a choice, or empty before any question */
    Edited make(String answer) {
        TreeNode list = innermostList(passed).orElse(null);
        TreeNode unmappedList =
                innermostList(target.way()).filter(TreeNode::isUnmapped).orElse(null);
        if (list == null) {
            return write(Fragment.of(path));
        } else if (unmappedList != null) {
            return startLoop(list, unmappedList);
        } else if (answer.isEmpty()) {
            return new Edited(yaml().text(), stage(), null, question(list));
        }
        return switch (answer) {
            case LIST -> write(Copies.list(source, path));
            case FLATTEN -> flatten(list);
            default -> write(Fragment.of(expressionFor(answer)));
        };
    }

    private Edited.Question question(TreeNode list) {
        List<Choice> choices = new ArrayList<>();
        BiConsumer<String, String> offer =
                (value, label) -> choices.add(new Choice(value, label, expressionFor(value)));
        offer.accept("first", "The first");
        offer.accept("count", "How many");
        if (source.hasValues() || !source.hasChildren()) {
            offer.accept("sum", "The sum");
            offer.accept("min", "The smallest");
            offer.accept("max", "The largest");
            offer.accept("join", "All, as one text");
        }
        choices.add(new Choice(LIST, "All, as a list", "each: " + path));
        if (!inLoop) {
            choices.add(new Choice(FLATTEN, "One record each", "Adds the step flatten: " + list.path()));
        }
        return new Edited.Question(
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

    private Edited flatten(TreeNode list) {
        Edited mapped = write(Fragment.of(path));
        YamlDocument yaml = StepEdits.insertStep(
                YamlDocument.parse(mapped.text()).orElseThrow(),
                stage() - 1,
                Fragment.block().with(FLATTEN, Fragment.of(list.path())));
        return Edited.of(yaml, stage() + 1, mapped.field());
    }

    /** The schema says that the target repeats, so there is nothing to ask: the source's list drives it. */
    private Edited startLoop(TreeNode list, TreeNode repeating) {
        Slot slot = Slot.of(trees, repeating);
        if (!repeating.hasChildren()) {
            return Edited.choosing(slot.fill(yaml(), Copies.list(source, path)), stage(), slot.names());
        }
        String inner = Copies.pathFrom(list, source);
        String each = source.equals(list) ? path : path.substring(0, path.length() - inner.length() - 1);
        Fragment.Table fields = Fragment.block();
        if (!addsField) {
            List<String> names = target.way().stream()
                    .skip(repeating.way().size())
                    .map(TreeNode::name)
                    .toList();
            fields = fields.with(WrittenField.keyFor(names), Fragment.of(inner));
        }
        Fragment loop = Fragment.block().with("each", Fragment.of(each)).with("fields", fields);
        return Edited.of(slot.fill(yaml(), loop), stage(), target.path());
    }

    private Edited write(Fragment value) {
        WrittenField field = target.written();
        if (addsField || field == null) {
            Slot slot = addsField ? slotForNewField() : Slot.of(trees, target);
            return Edited.choosing(slot.fill(yaml(), value), stage(), slot.names());
        } else if (value instanceof Fragment.Text expression) {
            FieldText text = new FieldText(yaml(), field).expression(expression.text());
            TreeNode loop = target.loop();
            return Edited.of(
                    (loop != null && source.isWithin(loop) ? text : text.option("each", "")).yaml(),
                    stage(),
                    target.path());
        }
        return Edited.of(yaml().put(field.place(), value), stage(), target.path());
    }

    private Slot slotForNewField() {
        String name = source.name().replaceFirst("^@(?=.)", "");
        return target.find(name)
                .filter(TreeNode::isUnmapped)
                .map(declared -> Slot.of(trees, declared))
                .orElseGet(() -> Slot.below(
                        trees,
                        target,
                        Slot.freeName(target, name, source.parent().name() + name)));
    }

    private YamlDocument yaml() {
        return trees.draft().yaml();
    }

    private int stage() {
        return trees.stage().index();
    }
}
