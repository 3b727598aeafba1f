package dev.datamapper.cli.studio.yaml;

import dev.datamapper.problem.Limits;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Turns the YAML library's events into {@link YamlSpan}s. */
final class YamlSpanParser {
    private final String text;
    private final Iterator<Event> events;

    /** The library counts code points. Its marks come in order, so each is found from the one before. */
    private int codePoint;

    private int offset;

    private YamlSpanParser(String text) {
        this.text = text;
        LoadSettings settings = LoadSettings.builder()
                .setCodePointLimit(Integer.MAX_VALUE)
                .setBufferSize(text.length() + 1)
                .build();
        this.events = new Parse(settings).parseString(text).iterator();
    }

    /** Empty when the text is not YAML. A text without a value gives a null at its end. */
    static Optional<YamlSpan> parse(String text) {
        try {
            return Optional.of(new YamlSpanParser(text).document());
        } catch (YamlEngineException e) {
            return Optional.empty();
        }
    }

    private YamlSpan document() {
        YamlSpan root = null;
        while (events.hasNext()) {
            if (events.next() instanceof NodeEvent event) {
                YamlSpan span = span(event, 1);
                root = root == null ? span : root;
            }
        }
        return root != null
                ? root
                : new YamlSpan(YamlSpan.Kind.SCALAR, text.length(), text.length(), "", true, false, List.of());
    }

    private YamlSpan span(NodeEvent event, int depth) {
        if (depth > Limits.DEFAULT.maxDepth()) {
            throw new YamlEngineException(Limits.DEFAULT.tooDeep());
        }
        int start = offsetOf(event.getStartMark());
        boolean anchored = event.getAnchor().isPresent();
        if (event instanceof CollectionStartEvent collection) {
            List<YamlSpan> parts = new ArrayList<>();
            Event next = events.next();
            for (; next instanceof NodeEvent part; next = events.next()) {
                parts.add(span(part, depth + 1));
            }
            int end = collection.isFlow()
                    ? offsetOf(next.getEndMark())
                    : parts.get(parts.size() - 1).end();
            YamlSpan.Kind kind = event.getEventId() == Event.ID.MappingStart ? YamlSpan.Kind.TABLE : YamlSpan.Kind.LIST;
            return new YamlSpan(kind, start, end, "", collection.isFlow(), anchored, parts);
        }
        int end = offsetOf(event.getEndMark());
        while (end > start && " \n".indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        return event instanceof ScalarEvent scalar
                ? new YamlSpan(
                        YamlSpan.Kind.SCALAR, start, end, scalar.getValue(), scalar.isPlain(), anchored, List.of())
                : new YamlSpan(YamlSpan.Kind.ALIAS, start, end, "", true, false, List.of());
    }

    private int offsetOf(Optional<Mark> mark) {
        int wanted = mark.orElseThrow().getIndex();
        offset = text.offsetByCodePoints(offset, wanted - codePoint);
        codePoint = wanted;
        return offset;
    }
}
