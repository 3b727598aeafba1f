package dev.datamapper.format.xml;

import com.fasterxml.aalto.out.Utf8XmlWriter;
import com.fasterxml.aalto.out.WriterConfig;
import dev.datamapper.format.DocumentEncoding;
import dev.datamapper.format.Envelope;
import dev.datamapper.format.EnvelopeBytes;
import dev.datamapper.format.xml.XmlNames.Kind;
import dev.datamapper.format.xml.XmlNames.Tag;
import dev.datamapper.format.xml.XmlNames.Tags;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.InlineMarkup;
import dev.datamapper.value.PathName;
import dev.datamapper.value.Shape;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.io.Closeable;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/**
 * Writes values as elements, in UTF-8. It drives the writer below Aalto's StAX layer, which takes names that are encoded
 * already. A value that XML cannot hold raises a {@link ValueException}.
 */
final class XmlElementWriter implements Flushable, Closeable {
    /** In place of a level of indentation: for compact output, and beside text, where white space would be data. */
    static final int INLINE = -1;

    private static final WriterConfig CONFIG = new WriterConfig();

    private static final Tag TEXT = new Tag(Kind.TEXT, null, null);

    private final XmlNames names;
    private final DocumentEncoding encoding;
    private final String newline;
    private final Utf8XmlWriter out;

    /** Whether the open element is part of a text, where all white space is data. */
    private boolean inText;

    XmlElementWriter(XmlNames names, DocumentEncoding encoding, String newline, OutputStream stream) {
        this.names = names;
        this.encoding = encoding;
        this.newline = newline;
        this.out = aalto(stream);
    }

    static Utf8XmlWriter aalto(OutputStream stream) {
        return new Utf8XmlWriter(CONFIG.createNonShared(), stream);
    }

    /**
     * Writes an element even when it holds nothing, as a record or the root.
     *
     * @param declarations namespace URIs by the attribute that declares them
     */
    void always(Tag tag, Map<Tag, String> declarations, @Nullable Object value, int level) throws IOException {
        if (Values.asList(value) != null) {
            throw listInList();
        }
        try {
            start(tag, level);
            for (Map.Entry<Tag, String> declaration : declarations.entrySet()) {
                characters(declaration.getKey(), declaration.getValue());
            }
            complete(tag, value, level);
        } catch (XMLStreamException e) {
            throw new ValueException("XML cannot hold it: " + e.getMessage());
        }
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    /** Leaves the stream open. */
    @Override
    public void close() throws IOException {
        out.close(false);
    }

    private void field(Tag tag, Object value, int level) throws IOException, XMLStreamException {
        if (value instanceof String || value instanceof BigDecimal) {
            start(tag, level);
            completeWithText(tag, Values.text(value));
            return;
        }
        List<? extends @Nullable Object> list = Values.asList(value);
        if (value == Envelope.RECORDS) {
            out.writeRaw(String.valueOf(EnvelopeBytes.RECORDS_MARK), 0, 1);
        } else if (list != null) {
            for (Object element : list) {
                if (Values.asList(element) != null) {
                    throw listInList();
                } else if (element != null) {
                    field(tag, element, level);
                }
            }
        } else if (holdsAnything(value)) {
            start(tag, level);
            complete(tag, value, level);
        }
    }

    static boolean holdsAnything(@Nullable Object value) {
        if (value instanceof Struct object) {
            for (int slot = 0; slot < object.size(); slot++) {
                if (holdsAnything(object.get(slot))) {
                    return true;
                }
            }
            return false;
        }
        List<? extends @Nullable Object> list = Values.asList(value);
        for (int i = 0; list != null && i < list.size(); i++) {
            if (holdsAnything(list.get(i))) {
                return true;
            }
        }
        return list == null && value != null;
    }

    /** Completes an element whose start tag is still open. */
    private void complete(Tag tag, @Nullable Object value, int level) throws IOException, XMLStreamException {
        if (value instanceof Struct object) {
            content(tag, object, level);
            return;
        } else if (value == MarkedFields.NIL) {
            characters(names.nil(), "true");
            out.writeStartTagEmptyEnd();
            return;
        } else if (value instanceof MarkedFields.CharacterData data) {
            out.writeStartTagEnd();
            characterData(data.text());
            out.writeEndTag(tag.name());
            return;
        }
        completeWithText(tag, Values.text(value));
    }

    private void completeWithText(Tag tag, String text) throws IOException, XMLStreamException {
        if (text.isEmpty()) {
            out.writeStartTagEmptyEnd();
        } else {
            out.writeStartTagEnd();
            characters(tag, text);
            out.writeEndTag(tag.name());
        }
    }

    private void content(Tag tag, Struct object, int level) throws IOException, XMLStreamException {
        Tags tags = names.of(object.shape());
        if (tags.hasAttributes()) {
            fields(object, tags, true, INLINE);
        }
        InlineMarkup markup = object.markup();
        if (markup != null && markup.isText() && (inText || markup.kind() != InlineMarkup.Kind.ELEMENTS)) {
            runningText(tag, markup.content(object), object, tags);
            return;
        }
        boolean holdsText = tags.hasText() && holds(Kind.TEXT, object, tags);
        if (!holdsText && !holds(Kind.ELEMENT, object, tags)) {
            out.writeStartTagEmptyEnd();
            return;
        }
        out.writeStartTagEnd();
        boolean inline = level == INLINE || holdsText;
        if (markup != null && !markup.isText() && !holdsText) {
            inOrder(markup.content(object), object, tags, inline ? INLINE : level + 1);
        } else {
            fields(object, tags, false, inline ? INLINE : level + 1);
        }
        indent(inline ? INLINE : level);
        out.writeEndTag(tag.name());
    }

    private void runningText(Tag tag, List<Object> content, Struct object, Tags tags)
            throws IOException, XMLStreamException {
        boolean wasInText = inText;
        inText = true;
        try {
            out.writeStartTagEnd();
            inOrder(content, object, tags, INLINE);
            out.writeEndTag(tag.name());
        } finally {
            inText = wasInText;
        }
    }

    private void inOrder(List<Object> content, Struct object, Tags tags, int level)
            throws IOException, XMLStreamException {
        for (Object part : content) {
            if (part instanceof InlineMarkup.Placed child) {
                try {
                    field(tags.bySlot()[child.slot()], untrimmed(child), level);
                } catch (ValueException e) {
                    throw e.inField(object.shape().name(child.slot()));
                }
            } else {
                characters(TEXT, (String) part);
            }
        }
    }

    private static Object untrimmed(InlineMarkup.Placed inline) {
        Object value = inline.value();
        if ((inline.before().isEmpty() && inline.after().isEmpty()) || Values.plain(value) instanceof Struct) {
            return value;
        }
        String text = inline.before() + Values.text(value) + inline.after();
        if (!(value instanceof Struct element)) {
            return text;
        }
        List<FieldName> keys = new ArrayList<>(element.shape().keys());
        int slot = element.shape().slotOf(PathName.exactly(FieldName.TEXT));
        if (slot < 0) {
            slot = keys.size();
            keys.add(FieldName.read(FieldName.TEXT));
        }
        @Nullable Object[] slots = element.copySlots(keys.size());
        slots[slot] = text;
        return new Struct(new Shape(keys, true), slots);
    }

    private static boolean holds(Kind kind, Struct object, Tags tags) {
        for (int slot = 0; slot < object.size(); slot++) {
            Object value = object.get(slot);
            if (tags.bySlot()[slot].kind() == kind
                    && (kind == Kind.TEXT ? !Values.isEmpty(value) : holdsAnything(value))) {
                return true;
            }
        }
        return false;
    }

    private void fields(Struct object, Tags tags, boolean attributes, int level)
            throws IOException, XMLStreamException {
        Tag[] bySlot = tags.bySlot();
        for (int slot = 0; slot < bySlot.length; slot++) {
            Tag tag = bySlot[slot];
            Object value = object.get(slot);
            if (value == null || (tag.kind() == Kind.ATTRIBUTE) != attributes) {
                continue;
            }
            try {
                if (tag.kind() == Kind.ELEMENT) {
                    field(tag, value, level);
                } else if (value instanceof MarkedFields.CharacterData data) {
                    characterData(data.text());
                } else {
                    characters(tag, Values.text(value));
                }
            } catch (ValueException e) {
                throw e.inField(object.shape().name(slot));
            }
        }
    }

    /** Writes an attribute, or else text. */
    private void characters(Tag tag, String text) throws IOException, XMLStreamException {
        try {
            if (tag.kind() == Kind.ATTRIBUTE) {
                out.writeAttribute(tag.name(), encoding.check(text));
            } else if (text.isEmpty() || text.charAt(text.length() - 1) != ']' || text.endsWith("]]")) {
                out.writeCharacters(encoding.check(text));
            } else {
                // Aalto escapes a closing bracket at the end, not knowing that a tag follows: "[a]" would read
                // "[a&#x5d;".
                out.writeCharacters(encoding.check(text.substring(0, text.length() - 1)));
                out.writeRaw("]", 0, 1);
            }
        } catch (XMLStreamException e) {
            XmlCharacters.check(text);
            throw e;
        }
    }

    /** A section cannot hold its own end, and a parser would read a carriage return in it as a line feed. */
    private void characterData(String text) throws IOException, XMLStreamException {
        XmlCharacters.check(text);
        String sections = "<![CDATA["
                + encoding.check(text).replace("]]>", "]]]]><![CDATA[>").replace("\r", "]]>&#xd;<![CDATA[") + "]]>";
        out.writeRaw(sections, 0, sections.length());
    }

    private void start(Tag tag, int level) throws IOException, XMLStreamException {
        indent(level == 0 ? INLINE : level);
        out.writeStartTagStart(tag.name());
    }

    private void indent(int level) throws IOException, XMLStreamException {
        if (level != INLINE) {
            out.writeRaw(newline, 0, newline.length());
            for (int i = 0; i < level; i++) {
                out.writeRaw("  ", 0, 2);
            }
        }
    }

    private static ValueException listInList() {
        return new ValueException(
                "XML cannot hold a list directly inside a list: give the inner one a name with fields");
    }
}
