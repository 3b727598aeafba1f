package dev.datamapper.format.xml;

import dev.datamapper.format.Envelope;
import dev.datamapper.format.Frame;
import dev.datamapper.format.xml.XmlNames.Kind;
import dev.datamapper.format.xml.XmlNames.Tag;
import dev.datamapper.format.xml.XmlNames.Tags;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes values as elements into a buffer. A value that XML cannot hold raises a {@link ValueException}. */
final class XmlElementWriter {
    /** In place of a level of indentation: for compact output, and beside text, where white space would be data. */
    static final int INLINE = -1;

    private static final byte[] NOTHING = new byte[0];
    private static final byte[] INDENT = {' ', ' '};

    private final XmlNames names;
    private final byte[] newline;
    private final XmlBuffer out;

    XmlElementWriter(XmlNames names, byte[] newline, XmlBuffer out) {
        this.names = names;
        this.newline = newline;
        this.out = out;
    }

    /** Writes a record, which is there even when it holds nothing. */
    void record(Tag tag, @Nullable Object value, int level) {
        always(tag, NOTHING, value, level);
    }

    /** Writes an element even when it holds nothing, with these namespace declarations. */
    void always(Tag tag, byte[] declarations, @Nullable Object value, int level) {
        start(tag, level);
        out.add(declarations);
        if (value instanceof Struct object) {
            content(tag, object, level);
        } else if (Values.asList(value) != null) {
            throw listInList();
        } else {
            text(tag, Values.text(value));
        }
    }

    void attribute(Tag tag, String value) {
        start(tag, INLINE);
        out.add(value, XmlEscaping.DOUBLE_QUOTED);
        out.add(tag.end());
    }

    private void field(Tag tag, Object value, int level) {
        if (value instanceof String text) {
            start(tag, level);
            text(tag, text);
        } else if (value instanceof Struct object) {
            int before = out.length();
            start(tag, level);
            if (!content(tag, object, level)) {
                out.truncate(before);
            }
        } else if (value == Envelope.RECORDS) {
            out.add(Frame.RECORDS_MARK);
        } else {
            List<? extends @Nullable Object> list = Values.asList(value);
            if (list == null) {
                start(tag, level);
                text(tag, Values.text(value));
            } else {
                repeat(tag, list, level);
            }
        }
    }

    private void repeat(Tag tag, List<? extends @Nullable Object> list, int level) {
        for (Object element : list) {
            if (Values.asList(element) != null) {
                throw listInList();
            } else if (element != null) {
                field(tag, element, level);
            }
        }
    }

    /** Completes an element whose start tag is still open, and tells whether it holds anything but nulls. */
    private boolean content(Tag tag, Struct object, int level) {
        Tags tags = names.of(object.shape());
        int beforeAttributes = out.length();
        if (tags.hasAttributes()) {
            fields(object, tags, true, INLINE);
        }
        int beforeContent = out.length();
        out.add('>');
        boolean holdsText = tags.hasText() && holdsText(object, tags);
        boolean inline = level == INLINE || holdsText;
        fields(object, tags, false, inline ? INLINE : level + 1);
        if (out.length() == beforeContent + 1) {
            out.truncate(beforeContent);
            endEmpty();
            return beforeContent > beforeAttributes || holdsText;
        }
        indent(inline ? INLINE : level);
        out.add(tag.end());
        return true;
    }

    private void fields(Struct object, Tags tags, boolean attributes, int level) {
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
                } else if (attributes) {
                    attribute(tag, Values.text(value));
                } else {
                    out.add(Values.text(value), XmlEscaping.TEXT);
                }
            } catch (ValueException e) {
                throw e.inField(object.shape().name(slot));
            }
        }
    }

    private static boolean holdsText(Struct object, Tags tags) {
        for (int slot = 0; slot < object.size(); slot++) {
            if (tags.bySlot()[slot].kind() == Kind.TEXT && object.get(slot) != null) {
                return true;
            }
        }
        return false;
    }

    private void text(Tag tag, String text) {
        if (text.isEmpty()) {
            endEmpty();
        } else {
            out.add('>');
            out.add(text, XmlEscaping.TEXT);
            out.add(tag.end());
        }
    }

    private void start(Tag tag, int level) {
        String fault = tag.fault();
        if (fault != null) {
            throw new ValueException(fault);
        }
        indent(level);
        out.add(tag.start());
    }

    private void endEmpty() {
        out.add('/');
        out.add('>');
    }

    private void indent(int level) {
        if (level != INLINE) {
            out.add(newline);
            for (int i = 0; i < level; i++) {
                out.add(INDENT);
            }
        }
    }

    private static ValueException listInList() {
        return new ValueException(
                "XML cannot hold a list directly inside a list: give the inner one a name with fields");
    }
}
