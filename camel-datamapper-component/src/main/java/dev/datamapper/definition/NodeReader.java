package dev.datamapper.definition;

import dev.datamapper.definition.yaml.Node;
import dev.datamapper.expression.syntax.Parser;
import dev.datamapper.expression.syntax.PathSegment;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.expression.syntax.SyntaxException;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.Problems;
import dev.datamapper.problem.Wording;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads YAML nodes as what their place calls for. What does not fit is reported, and reading goes on without it. */
public final class NodeReader {

    private static final Pattern TARGET_NAME_PART = Pattern.compile("\\G(?:`((?:[^`]++|``)*+)`|([^.`]++))(?:\\.|\\z)");

    private final Resource file;
    private final Limits limits;
    private final Problems problems;

    public NodeReader(Resource file, Limits limits, Problems problems) {
        this.file = file;
        this.limits = limits;
        this.problems = problems;
    }

    public Limits limits() {
        return limits;
    }

    public void problem(Position position, String message) {
        problems.add(position, message);
    }

    public <T> Optional<T> refuse(Node node, String message) {
        problem(node.position(), message);
        return Optional.empty();
    }

    public List<Node.Entry> entries(Node node) {
        if (node instanceof Node.Table table) {
            return table.entries();
        }
        if (!isNull(node)) {
            problem(node.position(), "expected names with values here, as in name: value");
        }
        return List.of();
    }

    /** One item may stand alone. */
    public List<Node> items(Node node) {
        return node instanceof Node.Sequence sequence ? sequence.items() : isNull(node) ? List.of() : List.of(node);
    }

    static boolean isNull(Node node) {
        return node instanceof Node.Scalar scalar && scalar.isNull();
    }

    public Optional<String> text(Node node) {
        if (node instanceof Node.Scalar scalar) {
            return scalar.plain() && scalar.text().isEmpty()
                    ? refuse(node, "a value is missing here; text that starts with # needs quotes")
                    : Optional.of(scalar.text());
        }
        return refuse(node, "expected text here; what starts with { or [ must be in quotes");
    }

    /** A list of texts, none of which may come twice. */
    public List<String> distinctTexts(Node node) {
        Set<String> seen = new HashSet<>();
        List<String> texts = new ArrayList<>();
        for (Node item : items(node)) {
            text(item)
                    .flatMap(text ->
                            seen.add(text) ? Optional.of(text) : refuse(item, Wording.quote(text) + " is given twice"))
                    .ifPresent(texts::add);
        }
        return texts;
    }

    public Optional<Positioned<String>> placedText(Node node) {
        return text(node).map(text -> new Positioned<>(node.position(), text));
    }

    public Optional<Boolean> flag(Node node) {
        return text(node)
                .flatMap(text -> YamlLiterals.flag(text)
                        .or(() -> refuse(node, "expected true or false, not " + Wording.quote(text))));
    }

    public Optional<Long> whole(Node node, long min, long max) {
        return text(node)
                .flatMap(text -> Optional.of(text)
                        .filter(digits -> digits.matches("-?\\d{1,18}"))
                        .map(Long::parseLong)
                        .filter(number -> number >= min && number <= max)
                        .or(() -> refuse(
                                node,
                                "expected a whole number from " + min + (max == Long.MAX_VALUE ? "" : " to " + max)
                                        + ", not " + Wording.quote(text))));
    }

    public <T> Optional<T> choice(Node node, List<T> choices) {
        return text(node)
                .flatMap(text -> choices.stream()
                        .filter(choice -> choice.toString().equalsIgnoreCase(text))
                        .findFirst()
                        .or(() -> refuse(
                                node,
                                Wording.quote(text) + " is not one of "
                                        + Wording.list(choices.stream()
                                                .map(T::toString)
                                                .toList())
                                        + Wording.didYouMean(
                                                text,
                                                choices.stream()
                                                        .map(T::toString)
                                                        .toList()))));
    }

    public Optional<FileReference> file(Node node) {
        return text(node).flatMap(reference -> {
            try {
                return Optional.of(new FileReference(node.position(), file.resolve(reference)));
            } catch (IllegalArgumentException e) {
                return refuse(node, Wording.quote(reference) + " is no path or URI: " + e.getMessage());
            }
        });
    }

    @Nullable
    Object value(Node node) {
        return YamlLiterals.of(node, limits);
    }

    public Syntax expression(Node node) {
        return text(node).map(text -> expression((Node.Scalar) node, text)).orElse(new Syntax.Invalid(node.position()));
    }

    /** @param text the scalar's text, or the start of it */
    public Syntax expression(Node.Scalar node, String text) {
        List<Position> positions = node.positions();
        try {
            return Parser.parse(text, positions::get, limits);
        } catch (SyntaxException e) {
            problem(positions.get(e.offset()), e.reason());
            return new Syntax.Invalid(node.position());
        }
    }

    public List<Syntax> expressions(Node node) {
        if (items(node).isEmpty()) {
            problem(node.position(), "expected at least one expression");
        }
        return items(node).stream().map(this::expression).toList();
    }

    /** A path of nothing but names. */
    public Optional<Syntax.Path> plainPath(Node node) {
        Syntax syntax = expression(node);
        if (syntax instanceof Syntax.Path path && path.isPlain()) {
            return Optional.of(path);
        }
        return syntax instanceof Syntax.Invalid
                ? Optional.empty()
                : refuse(node, "expected a path of names, such as Address.City");
    }

    /** A target name: dots nest it, and backticks keep a part whole. */
    public List<PathSegment.Member> targetName(Node.Scalar node) {
        List<PathSegment.Member> parts = new ArrayList<>();
        Matcher part = TARGET_NAME_PART.matcher(node.text());
        while (part.find()) {
            boolean quoted = part.group(1) != null;
            if (!quoted
                    && !parts.isEmpty()
                    && Character.isWhitespace(part.group(2).charAt(0))) {
                // A dot before a space ends an abbreviation, as in No. of items.
                break;
            }
            parts.add(new PathSegment.Member(
                    node.position(), quoted ? part.group(1).replace("``", "`") : part.group(2), quoted));
            if (part.end() == node.text().length() && !part.group().endsWith(".")) {
                return parts;
            }
        }
        problem(
                node.position(),
                Wording.quote(node.text())
                        + " is not a name: a dot nests, so a name that holds one stands in backticks");
        return List.of(new PathSegment.Member(node.position(), node.text(), true));
    }
}
