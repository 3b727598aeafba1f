package dev.datamapper.cli.studio.edit;

import dev.datamapper.cli.studio.draft.WrittenField;
import dev.datamapper.cli.studio.view.PickOption;
import dev.datamapper.cli.studio.view.TreeNode;
import dev.datamapper.cli.studio.yaml.YamlFragment;
import dev.datamapper.tooling.FieldTree;
import dev.datamapper.tooling.MappingLanguage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** An input field that is dropped on the output: on a field to feed it, or on an object to become its field. */
record FieldConnection(OpenStep step, TreeNode source) {
    private static final String LIST = "list";
    private static final String FLATTEN = "flatten";
    private static final String ONE = "one";

    /** @return the node that reads it now */
    TreeNode to(TreeNode dropped) {
        TreeNode target = aimedAt(dropped);
        boolean addsField = takesFields(target);
        new FieldSpelling(step).openUp(addsField ? target : target.parent());
        new SchemaLists(step, source).openDownTo(target);
        if (addsField && source.equals(target.loop()) && source.hasChildren()) {
            return target;
        } else if (addsField) {
            String name = source.name().replaceFirst("^@(?=.)", "");
            TreeNode declared =
                    target.meantBy(name).filter(TreeNode::isUnmapped).orElse(null);
            return declared != null
                    ? to(declared)
                    : feed(FieldSlot.newChild(target, name, source.parent().name() + name));
        }
        return feed(target);
    }

    /** A value that is dropped on an XML element with attributes is its text. */
    private TreeNode aimedAt(TreeNode dropped) {
        FieldTree declared = dropped.declared();
        boolean hasText = declared != null
                && !declared.type().isEmpty()
                && !declared.children().isEmpty();
        return hasText && source.hasValues() && takesFields(dropped)
                ? dropped.child(MappingLanguage.TEXT_FIELD)
                : dropped;
    }

    private static boolean takesFields(TreeNode target) {
        WrittenField field = target.written();
        return target.path().isEmpty() || (field == null ? target.hasChildren() : field.nests());
    }

    private TreeNode feed(TreeNode target) {
        TreeNode loop = target.loop();
        boolean keepsLoop = loop != null && source.isWithin(loop);
        SourceReach reach = step.reach(keepsLoop ? target : target.parent(), source);
        Optional<String> total = totalOf(target, reach);
        step.drop(target, false);
        if (total.isPresent()) {
            write(target, total.get(), true);
        } else if (!reach.lists().isEmpty()) {
            feedSeveral(target, reach, target.isDeclaredList() ? LIST : ask(reach));
        } else if (target.isDeclaredList() && !keepsLoop) {
            feedListFromRows(target, reach);
        } else {
            write(target, reach.path(), keepsLoop);
            setDeclaredType(target);
            new RowGrouping(step).removeStandInFor(target, source);
        }
        target.nowReads(source);
        return target;
    }

    /** A total stays one, of the new field. */
    private Optional<String> totalOf(TreeNode target, SourceReach reach) {
        WrittenField field = target.written();
        boolean overRecords = target.isTotal() || step.trees().stage().is("window");
        if (field == null || !(overRecords || !reach.lists().isEmpty())) {
            return Optional.empty();
        } else if (field.value().textOf("total").equals("true") && reach.lists().isEmpty()) {
            return Optional.of(reach.path());
        }
        return new FieldRewriter(step.yaml(), field)
                .aggregating(reach.path())
                .or(() -> Optional.of("sum(" + reach.path() + ")").filter(unused -> target.isTotal()));
    }

    private void feedSeveral(TreeNode target, SourceReach reach, String answer) {
        if (answer.equals(LIST) && source.hasChildren()) {
            writeEmpty(target);
            step.rewrite(target, field -> field.nesting(reach.path(), CopiedFields.below(source, "")));
        } else if (answer.equals(LIST)) {
            write(target, WrittenField.THIS, false);
            step.rewrite(target, field -> field.option(WrittenField.EACH, reach.path()));
            setDeclaredType(target);
        } else {
            if (answer.equals(FLATTEN)) {
                step.flatten(reach.lists().get(reach.lists().size() - 1));
            }
            write(target, expressionFor(answer, reach.path()), false);
            setDeclaredType(target);
        }
    }

    private void feedListFromRows(TreeNode target, SourceReach reach) {
        RowGrouping grouping = new RowGrouping(step);
        boolean several = grouping.canGroup(RowGrouping.holderOf(target))
                && !step.answers()
                        .to(
                                target.name() + " is a list",
                                "What should it hold?",
                                List.of(
                                        new PickOption(ONE, "One value", "That of each row"),
                                        new PickOption(
                                                LIST,
                                                "Several rows' values",
                                                "Those of the rows that belong together")))
                        .equals(ONE);
        if (several && grouping.gatherFor(target)) {
            write(target, "list(" + reach.path() + ")", false);
        } else {
            write(target, WrittenField.THIS, false);
            step.rewrite(target, field -> field.option(WrittenField.EACH, reach.path()));
            setDeclaredType(target);
        }
    }

    private String ask(SourceReach reach) {
        TreeNode list = reach.lists().get(reach.lists().size() - 1);
        List<PickOption> choices = new ArrayList<>();
        BiConsumer<String, String> offer =
                (value, label) -> choices.add(new PickOption(value, label, expressionFor(value, reach.path())));
        offer.accept("first", "The first");
        offer.accept("count", "How many");
        if (source.hasValues() || !source.hasChildren()) {
            offer.accept("sum", "The sum");
            offer.accept("min", "The smallest");
            offer.accept("max", "The largest");
            offer.accept("join", "All, as one text");
        }
        choices.add(new PickOption(LIST, "All, as a list", "each: " + reach.path()));
        if (reach.scope().path().isEmpty() && step.canFlatten()) {
            choices.add(new PickOption(FLATTEN, "One record each", step.effectOfFlattening(list)));
        }
        return step.answers()
                .to(
                        source.name() + " can have several values",
                        list.path() + " repeats. What should the field hold?",
                        choices);
    }

    private static String expressionFor(String answer, String path) {
        return switch (answer) {
            case FLATTEN -> path;
            case "first" -> path + "[0]";
            case "join" -> "join(" + path + ", ', ')";
            default -> answer + "(" + path + ")";
        };
    }

    /** A field that is there keeps its options. */
    private void write(TreeNode target, String expression, boolean keepsEach) {
        if (target.written() == null) {
            step.write(target, YamlFragment.of(expression));
        } else {
            step.rewrite(
                    target,
                    field -> keepsEach
                            ? field.expression(expression)
                            : field.expression(expression).option(WrittenField.EACH, ""));
        }
    }

    private void writeEmpty(TreeNode target) {
        if (target.written() == null) {
            step.write(target, FieldRewriter.EMPTY_TEXT);
        }
    }

    /** A column that reads as a number is text all the same, until a type says otherwise. */
    private void setDeclaredType(TreeNode target) {
        FieldTree declared = (target.name().equals(MappingLanguage.TEXT_FIELD) ? target.parent() : target).declared();
        String type = declared == null ? "" : declared.type();
        WrittenField field = OpenStep.fieldOf(target);
        String own = field.value().textOf("type");
        boolean fits = own.isEmpty()
                ? type.equals("string")
                        && (source.type().equals(type) || !step.trees().hasTypedValues())
                : own.equals(type) || (own.equals("integer") && type.matches("decimal|double"));
        boolean makesText =
                Stream.of("format", "width", "impliedDecimals", "sign").anyMatch(field::has);
        if (MappingLanguage.types().contains(type)
                && !fits
                && !makesText
                && !(field.has("parse") && type.equals("string"))) {
            step.rewrite(
                    target,
                    typed -> (type.startsWith("date") ? typed : typed.option("parse", "")).option("type", type));
        }
    }
}
