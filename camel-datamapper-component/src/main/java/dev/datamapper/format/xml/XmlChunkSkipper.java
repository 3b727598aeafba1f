package dev.datamapper.format.xml;

import dev.datamapper.format.Chunks;
import dev.datamapper.format.ReadingPass;
import dev.datamapper.format.xml.parser.XmlParsers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.codehaus.stax2.XMLStreamReader2;
import org.jspecify.annotations.Nullable;

/** Follows a pass down to its records, and lets it pass over those that other threads have read. */
final class XmlChunkSkipper {
    /** An element on the way to the records, while its children are read. */
    final class Parent {
        private final XmlNamePredictor place;
        private final Map<String, String> namespaces;
        private final long start = chunks.position();
        private long children;

        private Parent(XmlNamePredictor place, Map<String, String> namespaces) {
            this.place = place;
            this.namespaces = namespaces;
        }

        /** To be called on the end tag of each child of which nothing stays. */
        void afterStreamed(XmlNamePredictor child, int depth) {
            if (chunks.isAtCut()) {
                long line = chunks.linesSkipped()
                        + parser.getLocationInfo().getCurrentLocation().getLineNumber();
                chunks.skip(new XmlChunks.Place(place, child, depth, namespaces), line);
            } else if (++children > 1 && chunks.wantsFormat(start)) {
                XmlChunks.Place cut = new XmlChunks.Place(place, child, depth, namespaces);
                chunks.cutBy(cut, new XmlChunks(parsers, reading, cut, parser.getPrefixedName()));
            }
        }
    }

    private final XMLStreamReader2 parser;
    private final XmlParsers parsers;
    private final ReadingPass reading;
    private final Chunks chunks;

    /** The namespaces that are bound in each open element on the way to the records, outermost first. */
    private final List<Map<String, String>> bound = new ArrayList<>();

    private XmlChunkSkipper(XMLStreamReader2 parser, XmlParsers parsers, ReadingPass reading) {
        this.parser = parser;
        this.parsers = parsers;
        this.reading = reading;
        this.chunks = reading.chunks();
    }

    /** Null for an input that is not cut. A chunk is parsed as XML 1.0, whose line ends differ from those of 1.1. */
    static @Nullable XmlChunkSkipper of(XMLStreamReader2 parser, XmlParsers parsers, ReadingPass reading) {
        return reading.chunks().isOn() && !"1.1".equals(parser.getVersion())
                ? new XmlChunkSkipper(parser, parsers, reading)
                : null;
    }

    /** To be called on the start tag of each element that leads to a stream. */
    void enter(int depth) {
        bound.subList(depth - 1, bound.size()).clear();
        bound.add(ElementCuts.namespacesAt(parser, depth > 1 ? bound.get(depth - 2) : Map.of()));
    }

    /** For the element that was entered last. Null where more than its streamed children is read of it. */
    @Nullable
    Parent parent(XmlNamePredictor place, int depth) {
        return place.mixedText != null || place.selection().whole() ? null : new Parent(place, bound.get(depth - 1));
    }
}
