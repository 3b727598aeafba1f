package dev.datamapper.definition;

import dev.datamapper.conversion.NumberLayout;
import dev.datamapper.definition.yaml.Node;
import dev.datamapper.expression.syntax.PathSegment;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.XmlMarkup;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the fields of {@code map}, {@code set}, {@code group}, a header or a trailer. */
public final class FieldsReader {
    public static final List<String> ORIGINS =
            List.of("from", "value", "template", "script", "when", "fields", "group", "rows");
    private static final Pattern PLAIN_NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_]*");
    private static final Pattern PERHAPS_TEXT = Pattern.compile("\\p{L}+(/\\p{L}+)+|\\d+([-/]\\d+)+|0\\d+");

    private final NodeReader reader;

    public FieldsReader(NodeReader reader) {
        this.reader = reader;
    }

    public List<FieldDefinition> fields(Node node) {
        if (NodeReader.isNull(node)) {
            reader.problem(node.position(), "expected fields here, as in Name: expression");
        }
        List<FieldDefinition> fields = new ArrayList<>();
        for (Node.Entry entry : reader.entries(node)) {
            List<PathSegment.Member> path = reader.targetName(entry.key());
            if (path.size() > reader.limits().maxDepth()) {
                reader.problem(entry.key().position(), reader.limits().tooDeep());
                continue;
            }
            FieldDefinition field = field(path.get(path.size() - 1), entry.value());
            for (int i = path.size() - 2; i >= 0; i--) {
                PathSegment.Member outer = path.get(i);
                field = new FieldDefinition(
                        outer.position(),
                        outer.name(),
                        outer.exact(),
                        new FieldOrigin.Fields(List.of(field), true),
                        null,
                        FieldOptions.NONE);
            }
            fields.add(field);
        }
        return merged(fields);
    }

    /** Joins the objects of one name, which dotted names make. */
    private List<FieldDefinition> merged(List<FieldDefinition> fields) {
        Map<String, List<FieldDefinition>> byName = new LinkedHashMap<>();
        fields.forEach(field ->
                byName.computeIfAbsent(field.name(), name -> new ArrayList<>()).add(field));
        return byName.values().stream().map(this::joined).toList();
    }

    private FieldDefinition joined(List<FieldDefinition> same) {
        FieldDefinition main =
                same.stream().filter(field -> !field.isImplied()).findFirst().orElse(same.get(0));
        if (same.size() == 1) {
            return main;
        }
        List<FieldDefinition> children = new ArrayList<>();
        for (FieldDefinition field : same) {
            if (field.each() != null
                    || !(field.origin() instanceof FieldOrigin.Fields object)
                    || !(object.implied() || field.equals(main))) {
                reader.problem(
                        same.get(1).position(), "two values are given for the name " + Wording.quote(main.name()));
                return main;
            }
            children.addAll(object.fields());
        }
        return new FieldDefinition(
                main.position(),
                main.name(),
                main.exact(),
                new FieldOrigin.Fields(merged(children), main.isImplied()),
                null,
                main.options());
    }

    private FieldDefinition field(PathSegment.Member name, Node node) {
        if (node instanceof Node.Table) {
            return field(name, new OptionSection(reader, node));
        }
        return new FieldDefinition(
                name.position(),
                name.name(),
                name.exact(),
                new FieldOrigin.From(shortForm(name, node)),
                null,
                FieldOptions.NONE);
    }

    private Syntax shortForm(PathSegment.Member name, Node node) {
        if (node instanceof Node.Scalar scalar) {
            String text = scalar.text();
            String slip = null;
            if (!scalar.plain() && text.isEmpty()) {
                slip = "for empty text, write {value: ''}";
            } else if (!scalar.plain()
                    && PLAIN_NAME.matcher(text).matches()
                    && "'\"".indexOf(scalar.source().charAt(0)) >= 0) {
                slip = "'" + text + "' in quotes could be a field or text: write " + name.name() + ": {from: " + text
                        + "} or " + name.name() + ": {value: " + text + "}";
            } else if (PERHAPS_TEXT.matcher(text).matches()) {
                slip = text
                        + " could be arithmetic or not: use spaces around an operator, backticks around a name, or value: for fixed text";
            }
            if (slip != null) {
                reader.problem(node.position(), slip);
                return new Syntax.Invalid(node.position());
            }
        }
        return reader.expression(node);
    }

    private FieldDefinition field(PathSegment.Member name, OptionSection section) {
        List<String> origins = section.present(ORIGINS);
        Syntax each = section.node("each").map(reader::expression).orElse(null);
        FieldOptions options = options(section);
        boolean understood = section.refuseOthers(
                "the field " + Wording.quote(name.name()), "an object's fields stand under fields:");
        FieldOrigin origin = new FieldOrigin.From(new Syntax.Invalid(name.position()));
        if (origins.size() > 1) {
            reader.problem(
                    section.positionOf(origins.get(1)),
                    "a field has one origin, but this has " + String.join(" and ", origins));
        } else if (origins.size() == 1) {
            origin = origin(name, origins.get(0), section.node(origins.get(0)).orElseThrow());
        } else if (understood) {
            reader.problem(
                    name.position(),
                    "the field " + Wording.quote(name.name())
                            + " needs an origin: from, value, template, script, when or fields");
        }
        return new FieldDefinition(name.position(), name.name(), name.exact(), origin, each, options);
    }

    private FieldOrigin origin(PathSegment.Member name, String key, Node node) {
        FieldOrigin invalid = new FieldOrigin.From(new Syntax.Invalid(node.position()));
        return switch (key) {
            case "from" -> new FieldOrigin.From(reader.expression(node));
            case "value" -> new FieldOrigin.Value(reader.value(node));
            case "template" ->
                reader.placedText(node)
                        .<FieldOrigin>map(FieldOrigin.Template::new)
                        .orElse(invalid);
            case "script" ->
                reader.placedText(node)
                        .<FieldOrigin>map(FieldOrigin.Script::new)
                        .orElse(invalid);
            case "when" -> when(name, node);
            case "fields" -> new FieldOrigin.Fields(fields(node), false);
            case "group" -> new FieldOrigin.NestedGroup(fields(node));
            default -> new FieldOrigin.Rows(fields(node));
        };
    }

    private FieldOrigin when(PathSegment.Member name, Node node) {
        List<Node> items = reader.items(node);
        if (items.isEmpty()) {
            reader.problem(node.position(), "when needs a list of fields, each with if:");
        }
        List<FieldOrigin.Branch> branches = new ArrayList<>();
        for (Node item : items) {
            OptionSection branch = new OptionSection(reader, item);
            Syntax condition = branch.node("if").map(reader::expression).orElse(null);
            if (condition == null && branches.size() < items.size() - 1) {
                reader.problem(item.position(), "only the last item of when may leave out if:");
            }
            for (String key : List.of("omitEmpty", "spread", "total", "cdata", "nil")) {
                branch.refuse(key, "belongs beside when, not inside it");
            }
            branches.add(new FieldOrigin.Branch(
                    condition, field(new PathSegment.Member(item.position(), name.name(), name.exact()), branch)));
        }
        return new FieldOrigin.When(branches);
    }

    private FieldOptions options(OptionSection section) {
        int maxDigits = reader.limits().maxDigits();
        ValueType type = type(section);
        return new FieldOptions(
                section.node("default").map(reader::value).orElse(null),
                section.flag("required", false),
                type,
                section.get("parse", reader::placedText),
                section.number("scale", 0, maxDigits).orElse(null),
                section.get("format", reader::placedText),
                numberLayout(section, reader),
                width(section),
                new XmlMarkup(section.flag("cdata", false), section.flag("nil", false)),
                section.flag("omitEmpty", false),
                section.flag("spread", false),
                section.get("total", reader::flag));
    }

    /** The options {@code impliedDecimals} and {@code sign}, of a field or a fixed-width column; null without them. */
    public static @Nullable NumberLayout numberLayout(OptionSection section, NodeReader reader) {
        Integer decimals = section.number("impliedDecimals", 0, reader.limits().maxDigits())
                .orElse(null);
        NumberLayout.Sign sign = section.get("sign", node -> reader.choice(node, List.of(NumberLayout.Sign.values())));
        return decimals == null && sign == null
                ? null
                : new NumberLayout(decimals, Objects.requireNonNullElse(sign, NumberLayout.Sign.LEADING));
    }

    @Nullable
    ValueType type(OptionSection section) {
        ValueType type = section.get("type", node -> reader.choice(node, ValueType.DECLARABLE));
        if (type != null && type != ValueType.DATE && type != ValueType.DATETIME) {
            section.refuse("parse", "is a date pattern, so it needs type: date or datetime");
        }
        return type;
    }

    private FieldOptions.@Nullable Width width(OptionSection section) {
        String pad = Objects.requireNonNullElse(section.text("pad"), " ");
        String align = section.get("align", node -> reader.choice(node, List.of("left", "right")));
        boolean truncate = section.flag("truncate", false);
        if (section.has("impliedDecimals") || section.has("sign")) {
            section.refuse("truncate", "cuts text, never a number");
            section.refuse(
                    "format",
                    "cannot stand beside impliedDecimals or sign, which write the number themselves; to round, use scale");
        }
        if (!section.has("width")) {
            section.refuse("truncate", "needs a width");
            section.refuse("pad", "needs a width");
            section.refuse("align", "needs a width");
        } else if (pad.codePointCount(0, pad.length()) != 1) {
            section.refuse("pad", "is one character");
        }
        return section.number("width", 1, reader.limits().maxTextLength())
                .map(width ->
                        new FieldOptions.Width(width, pad, align == null ? null : align.equals("right"), truncate))
                .orElse(null);
    }
}
