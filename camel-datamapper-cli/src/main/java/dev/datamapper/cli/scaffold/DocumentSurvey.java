package dev.datamapper.cli.scaffold;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.datamapper.cli.tree.FieldTree;
import dev.datamapper.format.Input;
import dev.datamapper.format.ParserInput;
import dev.datamapper.format.json.JsonParsers;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.Wording;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.namespace.QName;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/**
 * Merges a well-formed document into a tree, token by token. The engine's readers cannot do that in bounded memory: they must
 * be told where the records are, which is what the tree is to show.
 */
final class DocumentSurvey {

    @FunctionalInterface
    private interface RootReader<T> {
        T read(XMLStreamReader xml) throws XMLStreamException;
    }

    private static final int MAX_NAMES_COMPARED = 10_000;

    private DocumentSurvey() {}

    static void ofJson(Input input, @Nullable Charset encoding, FieldTree document) throws IOException {
        try (ParserInput source = ParserInput.ofJson(input, encoding);
                JsonParser json = new JsonParsers(Limits.DEFAULT).open(source)) {
            json.nextToken();
            addValue(json, document);
        }
    }

    /** Gives the root element's name. */
    static QName ofXml(Input input, @Nullable Charset encoding, FieldTree document) throws IOException {
        return atRoot(input, encoding, xml -> {
            QName root = xml.getName();
            addElement(xml, document);
            markPlurals(root.getLocalPart(), document);
            return root;
        });
    }

    static String targetNamespace(Input xsd) throws IOException {
        return atRoot(xsd, null, xml -> Objects.requireNonNullElse(xml.getAttributeValue(null, "targetNamespace"), ""));
    }

    private static void addValue(JsonParser json, FieldTree place) throws IOException {
        if (json.isExpectedStartArrayToken()) {
            place.markRepeating();
            while (json.nextToken() != JsonToken.END_ARRAY) {
                if (json.isExpectedStartArrayToken()) {
                    place.markIrregular();
                }
                addValue(json, place);
            }
            return;
        }
        place.countOccurrence();
        switch (json.currentToken()) {
            case START_OBJECT -> {
                Set<String> names = new HashSet<>();
                for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
                    if (names.size() < MAX_NAMES_COMPARED && !names.add(name)) {
                        throw SourceException.atLine(
                                json.currentLocation().getLineNr(),
                                "the key " + Wording.quote(name) + " comes twice in one object");
                    }
                    json.nextToken();
                    addValue(json, place.child(name));
                }
                if (names.isEmpty()) {
                    place.markEmptyObject();
                }
            }
            case VALUE_STRING -> place.addPlain(json.getText());
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> place.addPlain(json.getDecimalValue());
            case VALUE_TRUE, VALUE_FALSE -> place.addPlain(json.getBooleanValue());
            default -> {}
        }
    }

    private static <T> T atRoot(Input input, @Nullable Charset encoding, RootReader<T> reader) throws IOException {
        XMLInputFactory factory = new InputFactoryImpl();
        try (ParserInput source = ParserInput.ofXml(input, encoding)) {
            XMLStreamReader xml = source instanceof ParserInput.Utf8Stream bytes
                    ? factory.createXMLStreamReader(bytes.stream(), "UTF-8")
                    : factory.createXMLStreamReader(((ParserInput.Characters) source).reader());
            while (!xml.isStartElement()) {
                xml.next();
            }
            return reader.read(xml);
        } catch (XMLStreamException e) {
            throw new SourceException("the XML is malformed: " + Wording.quote(String.valueOf(e.getMessage())));
        }
    }

    private static void addElement(XMLStreamReader xml, FieldTree place) throws XMLStreamException {
        place.countOccurrence();
        for (int index = 0; index < xml.getAttributeCount(); index++) {
            if (!XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI.equals(xml.getAttributeNamespace(index))) {
                FieldTree attribute = place.nextChild("@" + xml.getAttributeLocalName(index));
                attribute.add(xml.getAttributeValue(index));
                if (attribute.repeats()) {
                    place.markIrregular();
                }
            }
        }
        StringBuilder text = new StringBuilder();
        while (xml.next() != XMLStreamReader.END_ELEMENT) {
            if (xml.isStartElement()) {
                if (!text.isEmpty() && text.charAt(text.length() - 1) != ' ') {
                    text.append(' ');
                }
                addElement(xml, place.nextChild(xml.getLocalName()));
            } else if ((xml.isCharacters() || xml.getEventType() == XMLStreamReader.CDATA)
                    && !(text.isEmpty() && xml.isWhiteSpace())
                    && text.length() < Limits.DEFAULT.maxTextLength()) {
                text.append(xml.getText());
            }
        }
        place.addPlain(text.toString().trim());
    }

    /** The one {@code Line} within {@code Lines} is a list, although this sample has it only once. */
    private static void markPlurals(String name, FieldTree place) {
        for (FieldTree child : place.children()) {
            String singular = Pattern.quote(child.name().replaceFirst("y$", ""));
            if (name.matches("(?iu)" + singular + "(y?s|i?es|y?_?list)|(arrayof|listof)" + singular + "y?")) {
                child.markRepeating();
            }
            markPlurals(child.name(), child);
        }
    }
}
