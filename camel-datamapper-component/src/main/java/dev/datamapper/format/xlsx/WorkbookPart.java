package dev.datamapper.format.xlsx;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import dev.datamapper.format.xml.ElementCuts;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.Wording;
import java.io.CharConversionException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UnsupportedEncodingException;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLInputFactory2;
import org.codehaus.stax2.XMLStreamReader2;
import org.jspecify.annotations.Nullable;

/** One XML part of a workbook, read element by element. Names are local, so the strict dialect reads as well. */
final class WorkbookPart implements Closeable {
    /** Thirty times what a cell can hold. */
    static final int MAX_TEXT = 1_000_000;

    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");
    private static final XMLInputFactory FACTORY = newFactory();

    private final String name;
    private final TokenGuard bytes;
    private final Limits limits;
    private final XMLStreamReader2 xml;
    private final AttributeChars attribute = new AttributeChars();
    private final StringBuilder text = new StringBuilder();
    private int depth;

    /** @param depth how many elements stand around the root: none, except for a chunk */
    WorkbookPart(String name, InputStream content, int depth, Limits limits) throws IOException {
        this.name = name;
        this.bytes = new TokenGuard(content);
        this.depth = depth;
        this.limits = limits;
        try {
            xml = (XMLStreamReader2) FACTORY.createXMLStreamReader(bytes);
        } catch (XMLStreamException e) {
            throw malformed(e);
        }
    }

    static SourceException tooLong() {
        return new SourceException(
                "a text in the xlsx file is longer than the limit of " + MAX_TEXT + " characters for a cell");
    }

    /** Moves to the next element at any depth; false at the end of the part, whose checksum then has been verified. */
    boolean nextElement() throws IOException {
        return nextWithin(0);
    }

    /** Moves to the next element inside the one at this {@linkplain #depth() depth}; false at that one's end. */
    boolean nextWithin(int outerDepth) throws IOException {
        while (true) {
            int event = nextEvent();
            if (event == XMLStreamConstants.START_ELEMENT) {
                return true;
            } else if (event == XMLStreamConstants.END_DOCUMENT || depth < outerDepth) {
                return false;
            }
        }
    }

    /** The namespaces that are bound in the current element. */
    Map<String, String> namespaces(Map<String, String> outer) {
        return ElementCuts.namespacesAt(xml, outer);
    }

    /** For elements like the current one. Null where a piece of this part would not read alike on its own. */
    @Nullable
    ElementCuts cuts(Map<String, String> namespaces) {
        return "UTF-8".equalsIgnoreCase(xml.getEncoding()) && !"1.1".equals(xml.getVersion())
                ? new ElementCuts(xml.getPrefixedName(), namespaces)
                : null;
    }

    int depth() {
        return depth;
    }

    boolean isAt(String element) {
        return xml.getLocalName().equals(element);
    }

    @Nullable
    String attribute(String local) {
        for (int index = 0; index < attributeCount(); index++) {
            if (attributeName(index).equals(local)) {
                return xml.getAttributeValue(index);
            }
        }
        return null;
    }

    int attributeCount() {
        return xml.getAttributeCount();
    }

    String attributeName(int index) {
        return xml.getAttributeLocalName(index);
    }

    /** Valid until the next call. */
    AttributeChars attributeChars(int index) throws IOException {
        try {
            xml.getAttributeAs(index, attribute);
        } catch (XMLStreamException e) {
            throw malformed(e);
        }
        return attribute;
    }

    String requiredAttribute(String local) {
        String value = attribute(local);
        if (value == null) {
            throw damaged("lacks an attribute " + local);
        }
        return value;
    }

    /** A count or an index, as the part spells it. */
    int wholeNumber(String digits) {
        try {
            int number = Integer.parseInt(digits.strip());
            if (number >= 0) {
                return number;
            }
        } catch (NumberFormatException e) {
            throw damaged("has " + Wording.quote(digits) + " in place of a number");
        }
        throw damaged("has the negative index " + Wording.quote(digits));
    }

    /** The text of the current element, up to whose end it reads. */
    String text() throws IOException {
        // Nearly always it comes in one piece, which needs no copy in between.
        int outer = depth;
        int event = nextEvent();
        if (event == XMLStreamConstants.END_ELEMENT) {
            return "";
        }
        String start = isText(event) ? xml.getText() : "";
        event = nextEvent();
        if (depth < outer && start.length() <= MAX_TEXT) {
            return start;
        }
        text.setLength(0);
        text.append(start);
        append(event);
        appendText(outer);
        return text.toString();
    }

    /** The text of a string element, from all its runs, but without the phonetic guide that Japanese text may have. */
    String richText() throws IOException {
        text.setLength(0);
        int outer = depth;
        while (nextWithin(outer)) {
            if (isAt("t")) {
                appendText(depth);
            } else if (isAt("rPh")) {
                skipElement();
            }
        }
        return unescape(text.toString());
    }

    /** Control characters, which XML cannot hold, are written as {@code _x000D_}. */
    static String unescape(String stored) {
        if (!stored.contains("_x")) {
            return stored;
        }
        return ESCAPE.matcher(stored)
                .replaceAll(code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
    }

    /** Protects text that a reader would take for such a code. */
    static String escape(String text) {
        return text.contains("_x") ? text.replaceAll("_(?=x\\p{XDigit}{4}_)", "_x005F_") : text;
    }

    SourceException damaged(String fault) {
        return WorkbookArchive.damaged("its part " + Wording.quote(name) + " " + fault);
    }

    @Override
    public void close() throws IOException {
        try (bytes) {
            xml.close();
        } catch (XMLStreamException e) {
            throw malformed(e);
        }
    }

    private void skipElement() throws IOException {
        for (int outer = depth; depth >= outer; ) {
            nextEvent();
        }
    }

    private void appendText(int outer) throws IOException {
        while (depth >= outer) {
            append(nextEvent());
        }
    }

    private void append(int event) {
        if (isText(event)) {
            text.append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
        }
        if (text.length() > MAX_TEXT) {
            throw tooLong();
        }
    }

    private static boolean isText(int event) {
        return event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA;
    }

    private int nextEvent() throws IOException {
        bytes.nextEvent();
        int event;
        try {
            event = xml.next();
        } catch (XMLStreamException e) {
            throw malformed(e);
        }
        if (event == XMLStreamConstants.START_ELEMENT && ++depth > limits.maxDepth()) {
            throw new SourceException(limits.tooDeep());
        } else if (event == XMLStreamConstants.END_ELEMENT) {
            depth--;
        } else if (event == XMLStreamConstants.DTD || event == XMLStreamConstants.ENTITY_REFERENCE) {
            throw new SourceException("the xlsx file declares a DOCTYPE or entities in its part " + Wording.quote(name)
                    + ", which no spreadsheet does");
        }
        return event;
    }

    /** A disk that fails is not the file's fault. */
    private SourceException malformed(XMLStreamException e) throws IOException {
        if (e.getCause() instanceof IOException failure
                && !(failure instanceof CharConversionException)
                && !(failure instanceof UnsupportedEncodingException)) {
            throw failure;
        }
        return damaged("is not well-formed XML");
    }

    private static XMLInputFactory newFactory() {
        InputFactoryImpl factory = new InputFactoryImpl();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
        return factory;
    }
}
