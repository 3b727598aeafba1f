package dev.datamapper.definition.yaml;

import dev.datamapper.problem.Limits;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.Problems;
import dev.datamapper.problem.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** Builds {@link Node}s from a YAML library's events, within the limits, and names the slips that YAML invites. */
public final class YamlParser {
    private record Anchored(Node node, long size, int height) {}

    private final String file;
    private final String text;
    private final int[] codePoints;
    private final Limits limits;
    private final Problems problems;
    private final Iterator<Event> events;
    private final Map<String, Anchored> anchors = new HashMap<>();
    private long size;
    private int deepest;

    private YamlParser(String file, String text, Limits limits, Problems problems) {
        this.file = file;
        this.text = text;
        this.codePoints = text.codePoints().toArray();
        this.limits = limits;
        this.problems = problems;
        LoadSettings settings = LoadSettings.builder()
                .setCodePointLimit(Integer.MAX_VALUE)
                .setBufferSize(text.length() + 1)
                .build();
        this.events = new ParserImpl(settings, new StreamReader(settings, text));
    }

    /** The file's one document. Empty, with a problem reported, when the text is not YAML. */
    public static Optional<Node> parse(String file, String text, Limits limits, Problems problems) {
        String content = text.startsWith("\uFEFF") ? text.substring(1) : text;
        problems.addFile(file, content);
        YamlParser parser = new YamlParser(file, content, limits, problems);
        try {
            return Optional.of(parser.document());
        } catch (MarkedYamlEngineException e) {
            parser.malformed(e);
        } catch (YamlEngineException e) {
            problems.add(new Position(file, 1, 1), "this is not valid YAML: " + e.getMessage());
        } catch (Refusal e) {
            problems.add(e.position, String.valueOf(e.getMessage()));
        }
        return Optional.empty();
    }

    public static String tooLarge(Limits limits) {
        return "the mapping, with its aliases expanded, is larger than the limit of " + limits.maxMappingSize()
                + " bytes (maxMappingSize)";
    }

    private Node document() {
        Node document = null;
        while (events.hasNext()) {
            Event event = events.next();
            if (event instanceof NodeEvent) {
                Node node = node(event, 1);
                if (document != null && !(node instanceof Node.Scalar scalar && scalar.isNull())) {
                    throw new Refusal(node.position(), "a mapping file holds one YAML document");
                }
                document = Objects.requireNonNullElse(document, node);
            }
        }
        return document != null ? document : new Node.Table(new Position(file, 1, 1), List.of());
    }

    private Node node(Event event, int depth) {
        Position position = position(event.getStartMark());
        if (event instanceof AliasEvent alias) {
            Anchored anchored = anchors.get(alias.getAlias().getValue());
            if (anchored == null) {
                throw new Refusal(
                        position,
                        "no anchor is called " + Wording.quote(alias.getAlias().getValue())
                                + "; text that starts with * needs quotes");
            }
            grow(anchored.size(), depth + anchored.height(), position);
            return anchored.node();
        }
        long sizeBefore = size;
        int deepestBefore = deepest;
        deepest = 0;
        grow(event instanceof ScalarEvent scalar ? scalar.getValue().length() + 1L : 1, depth, position);
        Node node = event instanceof ScalarEvent scalar
                ? scalar(scalar, position)
                : collection((CollectionStartEvent) event, position, depth);
        ((NodeEvent) event)
                .getAnchor()
                .ifPresent(anchor ->
                        anchors.put(anchor.getValue(), new Anchored(node, size - sizeBefore, deepest - depth)));
        deepest = Math.max(deepest, deepestBefore);
        return node;
    }

    private void grow(long more, int depth, Position position) {
        size += more;
        deepest = Math.max(deepest, depth);
        if (size > limits.maxMappingSize() || depth > limits.maxDepth()) {
            throw new Refusal(position, depth > limits.maxDepth() ? limits.tooDeep() : tooLarge(limits));
        }
    }

    private Node scalar(ScalarEvent event, Position position) {
        Optional<String> tag = event.getTag();
        if (tag.isPresent() && !tag.get().startsWith("tag:yaml.org")) {
            problems.add(
                    position, "YAML reads a leading ! as a tag: write 'not' in an expression, or put text in quotes");
        }
        int start = event.getStartMark().orElseThrow().getIndex();
        String source =
                new String(codePoints, start, event.getEndMark().orElseThrow().getIndex() - start);
        return new Node.Scalar(
                position, event.getValue(), event.isPlain() && !tag.orElse("").endsWith(":str"), source);
    }

    private Node collection(CollectionStartEvent start, Position position, int depth) {
        List<Node> items = new ArrayList<>();
        for (Event event = events.next(); event instanceof NodeEvent; event = events.next()) {
            items.add(node(event, depth + 1));
        }
        if (start.isFlow()) {
            items.forEach(this::refuseSplitExpression);
        }
        return start.getEventId() == Event.ID.SequenceStart
                ? new Node.Sequence(position, items)
                : new Node.Table(position, entries(items));
    }

    private void refuseSplitExpression(Node item) {
        if (item instanceof Node.Scalar scalar
                && scalar.plain()
                && count(scalar.text(), '(') > count(scalar.text(), ')')) {
            throw new Refusal(
                    scalar.position(),
                    "a comma inside { } or [ ] splits the expression " + Wording.quote(scalar.text())
                            + ": use block style or put the expression in quotes");
        }
    }

    private static long count(String text, char wanted) {
        return text.chars().filter(c -> c == wanted).count();
    }

    private List<Node.Entry> entries(List<Node> keysAndValues) {
        Map<String, Node.Entry> entries = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.size(); i += 2) {
            if (!(keysAndValues.get(i) instanceof Node.Scalar key)) {
                throw new Refusal(
                        keysAndValues.get(i).position(),
                        "expected a name here; a template, as anything that starts with { or [, must be in quotes");
            }
            if (entries.putIfAbsent(key.text(), new Node.Entry(key, keysAndValues.get(i + 1))) != null) {
                problems.add(key.position(), Wording.quote(key.text()) + " is given twice");
            }
        }
        return List.copyOf(entries.values());
    }

    private void malformed(MarkedYamlEngineException e) {
        YamlSlip slip = YamlSlip.of(e, text);
        problems.add(position(slip.place()), "this is not valid YAML: " + slip.reason());
    }

    private Position position(Optional<Mark> mark) {
        return mark.map(at -> new Position(file, at.getLine() + 1, at.getColumn() + 1))
                .orElse(new Position(file, 1, 1));
    }

    /** A fault after which the rest of the file cannot be understood. */
    private static final class Refusal extends RuntimeException {
        private final transient Position position;

        Refusal(Position position, String message) {
            super(message, null, false, false);
            this.position = position;
        }
    }
}
