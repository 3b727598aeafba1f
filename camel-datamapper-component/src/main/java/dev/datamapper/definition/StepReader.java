package dev.datamapper.definition;

import dev.datamapper.definition.yaml.Node;
import dev.datamapper.expression.syntax.Segment;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads one step. */
final class StepReader {
    static final String USE = "use";
    static final List<String> VERBS = List.of(
            "map", "set", "drop", "filter", "validate", "flatten", "group", "sort", "distinct", "limit", "update", USE);

    private static final Pattern DIRECTION = Pattern.compile("\\s(asc|desc)\\s*$", Pattern.CASE_INSENSITIVE);

    private final NodeReader reader;
    private final FieldsReader fields;

    StepReader(NodeReader reader) {
        this.reader = reader;
        this.fields = new FieldsReader(reader);
    }

    StepDefinition step(OptionSection section, int number) {
        List<String> verbs = section.present(VERBS);
        String name = section.text("name");
        String description = section.text("description");
        String verb = verbs.isEmpty() ? "step" : verbs.get(0);
        StepDefinition.Action action = new StepDefinition.Invalid();
        if (verbs.size() > 1) {
            reader.problem(
                    section.positionOf(verbs.get(1)),
                    "a step has one verb, but this has " + String.join(" and ", verbs)
                            + ": start the next step with a dash");
        } else if (verbs.size() == 1) {
            action = action(verb, section.node(verb).orElseThrow(), section);
            section.refuseOthers(
                    "a " + verb + " step",
                    verb.matches("map|set|group") ? "fields are indented below " + verb + ":" : "");
        } else if (section.refuseOthers("a step", "")) {
            reader.problem(section.position(), "a step needs a verb: " + String.join(", ", VERBS));
        }
        return new StepDefinition(
                section.positionOf(verb), name != null ? name : number + " " + verb, verb, description, action);
    }

    private StepDefinition.Action action(String verb, Node node, OptionSection section) {
        return switch (verb) {
            case "map" -> new StepDefinition.MapFields(fields.fields(node));
            case "set" -> new StepDefinition.SetFields(fields.fields(node));
            case "drop" ->
                new StepDefinition.Drop(reader.items(node).stream()
                        .flatMap(item -> reader.plainPath(item).stream())
                        .toList());
            case "filter" -> new StepDefinition.Filter(reader.expression(node));
            case "validate" ->
                new StepDefinition.Validate(
                        reader.expression(node),
                        node instanceof Node.Scalar scalar ? scalar.text().strip() : "",
                        section.get("message", reader::placedText));
            case "flatten" ->
                new StepDefinition.Flatten(
                        reader.expression(node),
                        section.get("as", this::topLevelName),
                        section.get("index", this::topLevelName),
                        section.flag("keepEmpty", false));
            case "group" -> new StepDefinition.Group(fields.fields(node), section.flag("adjacent", false));
            case "sort" -> sort(node);
            case "distinct" ->
                new StepDefinition.Distinct(
                        reader.expressions(node),
                        "last".equals(section.get("keep", keep -> reader.choice(keep, List.of("first", "last")))));
            case "limit" ->
                new StepDefinition.Limit(reader.whole(node, 0, Long.MAX_VALUE).orElse(0L));
            case "update" -> new StepDefinition.Update(reader.expressions(node));
            default -> new StepDefinition.Invalid();
        };
    }

    private Optional<Positioned<String>> topLevelName(Node node) {
        return reader.text(node).flatMap(text -> {
            List<Segment.Member> parts = reader.targetName((Node.Scalar) node);
            return parts.size() == 1
                    ? Optional.of(new Positioned<>(node.position(), parts.get(0).name()))
                    : reader.refuse(node, "expected a top-level name, without dots");
        });
    }

    private StepDefinition.Action sort(Node node) {
        if (reader.items(node).isEmpty()) {
            reader.problem(node.position(), "expected what to sort by, as in [Dept, Amount desc]");
        }
        List<StepDefinition.Order> keys = new ArrayList<>();
        for (Node item : reader.items(node)) {
            reader.text(item).ifPresent(text -> {
                Matcher direction = DIRECTION.matcher(text);
                boolean directed = direction.find();
                keys.add(new StepDefinition.Order(
                        reader.expression((Node.Scalar) item, directed ? text.substring(0, direction.start()) : text),
                        directed && direction.group(1).equalsIgnoreCase("desc")));
            });
        }
        return new StepDefinition.Sort(keys);
    }
}
