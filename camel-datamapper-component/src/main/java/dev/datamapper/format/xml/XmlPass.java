package dev.datamapper.format.xml;

import static javax.xml.stream.XMLStreamConstants.CDATA;
import static javax.xml.stream.XMLStreamConstants.CHARACTERS;
import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import dev.datamapper.format.ReadingPass;
import dev.datamapper.format.Selection;
import dev.datamapper.format.StructBuilder;
import dev.datamapper.format.xml.parser.ParserNameLimit;
import dev.datamapper.parallel.NeedsSequence;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.InlineMarkup;
import dev.datamapper.value.PathName;
import dev.datamapper.value.Struct;
import java.util.ArrayList;
import java.util.List;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLStreamReader2;
import org.jspecify.annotations.Nullable;

/** Builds the selected values of one XML document. Each method starts on a start tag and ends on its end tag. */
final class XmlPass {
    private final XMLStreamReader2 parser;
    private final ParserNameLimit names;
    private final ReadingPass reading;
    private final Limits limits;
    private final @Nullable XmlChunkSkipper chunks;
    private final MixedContentTracker trail = new MixedContentTracker();

    /** The text of the element that was read last, if it has no children and was trimmed. */
    private @Nullable String padded;

    private String latestBlank = "";

    /** Whether an open element has shown text beside its children. */
    private boolean inText;

    XmlPass(
            XMLStreamReader2 parser,
            ParserNameLimit names,
            ReadingPass reading,
            Limits limits,
            @Nullable XmlChunkSkipper chunks) {
        this.chunks = chunks;
        this.parser = parser;
        this.names = names;
        this.reading = reading;
        this.limits = limits;
    }

    /** Reads an element: its text, or an object where it has child elements or selected attributes. */
    @Nullable
    Object element(XmlNamePredictor place, int depth) throws XMLStreamException {
        checkDepth(depth);
        if (chunks != null && place.selection().leadsToStream()) {
            chunks.enter(depth);
        }
        StructBuilder attributes = null;
        boolean nil = false;
        boolean hasData = false;
        if (parser.getAttributeCount() > 0) {
            hasData = hasDataAttribute();
            attributes = attributes(place);
            nil = isNil();
        }
        String raw = textUpToNextTag().toString();
        String text = raw.trim();
        boolean hasChildren = parser.getEventType() == START_ELEMENT;
        if (hasChildren || (text.isEmpty() && !nil && place.holdsLists)) {
            XmlNamePredictor parent = hasChildren ? place.forChildren() : place;
            Struct element = children(parent, parent.startingWith(attributes, place), raw, depth);
            padded = null;
            return element;
        }
        padded = raw.length() == text.length() ? null : raw;
        Object value = nil && text.isEmpty() ? null : reading.weighedText(text);
        if (attributes == null && hasData) {
            // What kind of value it is must not depend on whether anybody reads its attributes.
            attributes = place.selection().newStruct();
        }
        return attributes == null
                ? value
                : place.withDistinctNames(reading.kept().addObject(attributes.buildAround(value)));
    }

    /** Reads the children of a chunk's root, which stands in for their parent. */
    void streamOnly(XmlChunks.Place place) throws XMLStreamException {
        StructBuilder parent = place.parent().selection().newStruct();
        XmlNamePredictor child = place.element();
        while (nextTag() == START_ELEMENT) {
            child = place.parent()
                    .child(
                            parser.getLocalName(),
                            place.parent().mindsNamespaces() ? parser.getNamespaceURI() : "",
                            child);
            if (child == place.element()) {
                child(child, parent, place.depth());
            } else if (child.member.selection() == null
                    && !place.parent().selection().listsNames()) {
                skip(place.depth());
            } else {
                throw new NeedsSequence("another element stands among the records");
            }
        }
    }

    private static boolean onlyStreams(XmlNamePredictor place) {
        return place.selection().streams() && !place.selection().kept();
    }

    /** Reads from the first child's start tag, if there is one, to the parent's end tag. */
    private Struct children(XmlNamePredictor place, StructBuilder element, String firstText, int depth)
            throws XMLStreamException {
        boolean[] listsMet = place.lists.isEmpty() ? null : new boolean[place.lists.size()];
        boolean whole = place.selection().whole();
        boolean wasInText = inText;
        int start = trail.start();
        CharSequence text = firstText.trim();
        int pieces = text.isEmpty() ? 0 : 1;
        boolean allInline = parser.getEventType() == START_ELEMENT;
        boolean interleaved = false;
        int latestSlot = 0;
        if (whole) {
            trail.text(firstText);
        }
        XmlChunkSkipper.Parent cut =
                chunks != null && place.selection().leadsToStream() ? chunks.parent(place, depth) : null;
        XmlNamePredictor child = null;
        while (parser.getEventType() == START_ELEMENT) {
            child = place.child(parser.getLocalName(), place.mindsNamespaces() ? parser.getNamespaceURI() : "", child);
            if (child.member.selection() != null) {
                inText = wasInText || (whole && pieces > 0);
                int slot = child(child, element, depth + 1);
                if (whole && slot >= 0) {
                    trail.child(slot, padded);
                    allInline &= child.inline;
                    interleaved |= slot < latestSlot;
                    latestSlot = slot;
                } else if (cut != null && onlyStreams(child)) {
                    cut.afterStreamed(child, depth + 1);
                }
            } else {
                skip(depth + 1);
                if (place.selection().listsNames()) {
                    element.skipped(child.member);
                }
            }
            if (listsMet != null && child.list != XmlNamePredictor.NO_LIST) {
                listsMet[child.list] = true;
            }
            if (place.mixedText == null) {
                nextTag();
            } else {
                String gap = textUpToNextTag().toString();
                if (!isBlank(gap)) {
                    pieces++;
                    text = mixed(text, gap.trim());
                }
                if (whole) {
                    trail.text(gap);
                }
            }
        }
        inText = wasInText;
        for (int list = 0; listsMet != null && list < listsMet.length; list++) {
            if (!listsMet[list]) {
                element.put(place.lists.get(list), new ArrayList<>());
            }
        }
        if (place.mixedText != null && pieces > 0) {
            element.put(place.mixedText, reading.weighedText(text.toString()));
        }
        Struct built = place.withDistinctNames(reading.kept().addObject(element.build()));
        boolean isText = whole
                && (pieces > 0 || allInline || (inText && !place.selection().streams()));
        if (isText || interleaved) {
            built = built.with(markup(isText, pieces, allInline, start));
        }
        trail.end(start);
        return built;
    }

    private InlineMarkup markup(boolean isText, int piecesOfText, boolean allInline, int start) {
        return isText
                ? new InlineMarkup(trail.parts(start), kindOfMarkup(piecesOfText, allInline, start), reading.spelling())
                : new InlineMarkup(trail.children(start), InlineMarkup.Kind.INTERLEAVED, reading.spelling());
    }

    private InlineMarkup.Kind kindOfMarkup(int piecesOfText, boolean allInline, int start) {
        if (piecesOfText > 0) {
            return (piecesOfText > 1 || allInline) ? InlineMarkup.Kind.INTERRUPTED : InlineMarkup.Kind.BESIDE;
        }
        return trail.hasSpacedChildren(start) ? InlineMarkup.Kind.SPACED : InlineMarkup.Kind.ELEMENTS;
    }

    /** Gives the child's slot in its parent; -1 when it has none. */
    private int child(XmlNamePredictor child, StructBuilder parent, int depth) throws XMLStreamException {
        Selection selection = child.selection();
        long line = selection.streams() ? line() : 0;
        long weightBefore = reading.kept().mark();
        Object value = element(child, depth);
        if (selection.streams()) {
            reading.sink().accept(selection, value, line);
        }
        try {
            if (onlyStreams(child)) {
                reading.kept().releaseTo(weightBefore);
                parent.put(child.member, List.of());
                return -1;
            }
            return child.list == XmlNamePredictor.NO_LIST
                    ? parent.append(child.member, value)
                    : parent.appendToList(child.member, value);
        } catch (ValueException e) {
            throw fault(e.reason());
        }
    }

    /** An element started with the selected attributes; null when it has none of them. */
    private @Nullable StructBuilder attributes(XmlNamePredictor place) {
        StructBuilder element = null;
        XmlNamePredictor attribute = null;
        for (int index = 0; index < parser.getAttributeCount(); index++) {
            attribute = place.attribute(
                    parser.getAttributeLocalName(index), parser.getAttributeNamespace(index), attribute);
            if (attribute.member.selection() != null
                    && (!attribute.isSchemaInstruction() || isAskedFor(attribute, index))) {
                element = element != null ? element : place.selection().newStruct();
                putAttribute(place, attribute.member, index, element);
            }
        }
        return element;
    }

    /** {@code @type} means {@code xsi:type} only where the element has no other attribute of that name. */
    private boolean isAskedFor(XmlNamePredictor instruction, int index) {
        PathName wanted = instruction.member.wanted();
        return wanted != null && (wanted.namespace() != null || namesakeOf(index) < 0);
    }

    private void putAttribute(XmlNamePredictor place, Selection.Member member, int index, StructBuilder element) {
        Object value = reading.weighedText(checked(parser.getAttributeValue(index)));
        String prefix = parser.getAttributePrefix(index);
        boolean needsPrefix = !prefix.isEmpty() && member.key().namespace() == null && namesakeOf(index) >= 0;
        try {
            element.append(
                    needsPrefix ? place.selection().member(XmlNamePredictor.prefixed(member.key(), prefix)) : member,
                    value);
        } catch (ValueException e) {
            throw fault(e.reason());
        }
    }

    /** Another attribute with the same local name that is data, or -1. */
    private int namesakeOf(int index) {
        String local = parser.getAttributeLocalName(index);
        for (int other = 0; other < parser.getAttributeCount(); other++) {
            if (other != index
                    && local.equals(parser.getAttributeLocalName(other))
                    && !XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI.equals(parser.getAttributeNamespace(other))) {
                return other;
            }
        }
        return -1;
    }

    private boolean hasDataAttribute() {
        for (int index = 0; index < parser.getAttributeCount(); index++) {
            if (!XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI.equals(parser.getAttributeNamespace(index))) {
                return true;
            }
        }
        return false;
    }

    private boolean isNil() {
        String nil = parser.getAttributeValue(XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI, "nil");
        return nil != null && (nil.trim().equals("true") || nil.trim().equals("1"));
    }

    /** Comments and CDATA sections may break a text into pieces. */
    private CharSequence textUpToNextTag() throws XMLStreamException {
        CharSequence text = "";
        for (int event = names.next(); event != START_ELEMENT && event != END_ELEMENT; event = names.next()) {
            if (event == CHARACTERS || event == CDATA) {
                checkLength((long) text.length() + parser.getTextLength());
                text = text.isEmpty() ? parser.getText() : builderOf(text).append(parser.getText());
            }
        }
        return text;
    }

    @SuppressWarnings("ReferenceEquality") // The parser gives one and the same text for the same indentation.
    private boolean isBlank(String gap) {
        if (gap != latestBlank && gap.trim().isEmpty()) {
            latestBlank = gap;
        }
        return gap == latestBlank;
    }

    /** The pieces of text between child elements are joined by a space. */
    private CharSequence mixed(CharSequence text, String piece) {
        if (text.isEmpty()) {
            return piece;
        }
        checkLength(text.length() + 1L + piece.length());
        return builderOf(text).append(' ').append(piece);
    }

    private static StringBuilder builderOf(CharSequence text) {
        return text instanceof StringBuilder builder ? builder : new StringBuilder(text);
    }

    private int nextTag() throws XMLStreamException {
        int event;
        do {
            event = names.next();
        } while (event != START_ELEMENT && event != END_ELEMENT);
        return event;
    }

    private void skip(int depth) throws XMLStreamException {
        checkDepth(depth);
        for (int level = depth; level >= depth; ) {
            int event = names.next();
            if (event == START_ELEMENT) {
                checkDepth(++level);
            } else if (event == END_ELEMENT) {
                level--;
            }
        }
    }

    private String checked(String text) {
        checkLength(text.length());
        return text;
    }

    private void checkLength(long length) {
        if (length > limits.maxTextLength()) {
            throw fault(limits.tooLong());
        }
    }

    private void checkDepth(int depth) {
        if (depth > limits.maxDepth()) {
            throw fault(limits.tooDeep());
        }
    }

    private long line() {
        return reading.chunks().linesSkipped() + parser.getLocation().getLineNumber();
    }

    private SourceException fault(String reason) {
        return SourceException.atLine(line(), reason);
    }
}
