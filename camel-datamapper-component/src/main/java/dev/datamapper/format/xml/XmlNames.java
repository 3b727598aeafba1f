package dev.datamapper.format.xml;

import com.fasterxml.aalto.out.WName;
import com.fasterxml.aalto.out.WNameFactory;
import dev.datamapper.format.DocumentEncoding;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.Shape;
import dev.datamapper.value.ShapeCache;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/** The names of one XML target: checked, and encoded once for each shape. */
final class XmlNames {
    private static final String NAME_START = "A-Z_a-z\\xC0-\\xD6\\xD8-\\xF6\\xF8-\\u02FF\\u0370-\\u037D\\u037F-\\u1FFF"
            + "\\u200C\\u200D\\u2070-\\u218F\\u2C00-\\u2FEF\\u3001-\\uD7FF\\uF900-\\uFDCF\\uFDF0-\\uFFFD\\x{10000}-\\x{EFFFF}";
    private static final String PART =
            "[" + NAME_START + "][" + NAME_START + "\\-.0-9\\xB7\\u0300-\\u036F\\u203F\\u2040]*";
    private static final Pattern NAME = Pattern.compile("(?:(" + PART + "):)?" + PART);

    enum Kind {
        ELEMENT,
        ATTRIBUTE,
        TEXT
    }

    /**
     * How a field is written.
     *
     * @param fault why XML cannot have this name, which matters only once it has a value
     */
    record Tag(Kind kind, @Nullable WName encoded, @Nullable String fault) {
        WName name() {
            if (encoded == null) {
                throw new ValueException(String.valueOf(fault));
            }
            return encoded;
        }
    }

    /** The markup of a shape's fields, by slot. */
    @SuppressWarnings("ArrayRecordComponent")
    record Tags(Tag[] bySlot, boolean hasAttributes, boolean hasText) {}

    private final Map<String, String> namespaces;
    private final DocumentEncoding encoding;
    private final WNameFactory encoder = XmlElementWriter.aalto(OutputStream.nullOutputStream());
    private final Tag nil = tag(Kind.ATTRIBUTE, MarkedFields.NIL_PREFIX + ":nil", null);
    private final ShapeCache<Tags> tags = new ShapeCache<>(this::tagsOf);

    XmlNames(Map<String, String> namespaces, DocumentEncoding encoding) {
        this.namespaces = namespaces;
        this.encoding = encoding;
    }

    Tags of(Shape shape) {
        return tags.get(shape);
    }

    /** The markup of an element that the target's options name. */
    Tag element(String name) {
        return tag(Kind.ELEMENT, name, faultOf(name));
    }

    Tag of(FieldName key) {
        if (key.name().equals(FieldName.TEXT)) {
            return new Tag(Kind.TEXT, null, null);
        }
        if (!key.name().startsWith("@")) {
            return element(inTargetNamespace(key, key.name(), key.local(), true));
        }
        String name =
                inTargetNamespace(key, key.name().substring(1), key.local().substring(1), false);
        return tag(Kind.ATTRIBUTE, name, faultOf(name));
    }

    Tag nil() {
        return nil;
    }

    /** The attribute that declares a prefix. */
    Tag declaration(String prefix) {
        String attribute = prefix.isEmpty() ? "xmlns" : "xmlns:" + prefix;
        boolean allowed = NAME.matcher(attribute).matches() && !prefix.equals(XMLConstants.XMLNS_ATTRIBUTE);
        return tag(
                Kind.ATTRIBUTE, attribute, allowed ? null : Wording.quote(prefix) + " is not a prefix that XML allows");
    }

    /** A name that is copied from the source keeps its namespace where the target declares that too. */
    private String inTargetNamespace(FieldName key, String name, String local, boolean mayBeDefault) {
        if (XMLConstants.XML_NS_URI.equals(key.namespace())) {
            return XMLConstants.XML_NS_PREFIX + ":" + local;
        }
        return namespaces.entrySet().stream()
                .filter(declared -> declared.getValue().equals(key.namespace()))
                .map(Map.Entry::getKey)
                .filter(prefix -> mayBeDefault || !prefix.isEmpty())
                .map(prefix -> prefix.isEmpty() ? local : prefix + ":" + local)
                .findFirst()
                .orElse(name);
    }

    private Tags tagsOf(Shape shape) {
        Tag[] bySlot = shape.keys().stream().map(this::of).toArray(Tag[]::new);
        return new Tags(
                bySlot,
                Arrays.stream(bySlot).anyMatch(tag -> tag.kind() == Kind.ATTRIBUTE),
                Arrays.stream(bySlot).anyMatch(tag -> tag.kind() == Kind.TEXT));
    }

    private Tag tag(Kind kind, String name, @Nullable String fault) {
        int colon = name.indexOf(':');
        try {
            WName encoded = fault != null
                    ? null
                    : colon < 0
                            ? encoder.constructName(name)
                            : encoder.constructName(name.substring(0, colon), name.substring(colon + 1));
            return new Tag(kind, encoded, fault);
        } catch (XMLStreamException e) {
            return new Tag(kind, null, notAllowed(name));
        }
    }

    private @Nullable String faultOf(String name) {
        Matcher parts = NAME.matcher(name);
        if (!parts.matches()) {
            return notAllowed(name);
        }
        String prefix = parts.group(1);
        if (XMLConstants.XMLNS_ATTRIBUTE.equals(prefix != null ? prefix : name)) {
            return Wording.quote(name) + " cannot be a field: declare namespaces in target.namespaces";
        }
        if (prefix != null && !prefix.equals(XMLConstants.XML_NS_PREFIX) && !namespaces.containsKey(prefix)) {
            return "the prefix of " + Wording.quote(name) + " is not declared in target.namespaces";
        }
        try {
            encoding.check(name);
            return null;
        } catch (ValueException e) {
            return e.reason();
        }
    }

    private static String notAllowed(String name) {
        return Wording.quote(name) + " is not a name that XML allows";
    }
}
