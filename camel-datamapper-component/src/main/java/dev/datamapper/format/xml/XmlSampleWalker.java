package dev.datamapper.format.xml;

import static javax.xml.stream.XMLStreamConstants.CDATA;
import static javax.xml.stream.XMLStreamConstants.CHARACTERS;
import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import dev.datamapper.format.ReadingPass;
import dev.datamapper.format.sample.SampleTree;
import dev.datamapper.format.xml.parser.ParserNameLimit;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import dev.datamapper.value.FieldName;
import java.util.regex.Pattern;
import javax.xml.namespace.QName;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLStreamReader2;

/** Merges one XML document into a tree, keeping none of it. */
final class XmlSampleWalker {
    private final XMLStreamReader2 parser;
    private final ParserNameLimit names;
    private final ReadingPass reading;
    private final Limits limits;

    XmlSampleWalker(XMLStreamReader2 parser, ParserNameLimit names, ReadingPass reading, Limits limits) {
        this.parser = parser;
        this.names = names;
        this.reading = reading;
        this.limits = limits;
    }

    /** From the root's start tag to its end tag. */
    SampleTree addRoot(XmlNamePredictor root, SampleTree top) throws XMLStreamException {
        QName name = parser.getName();
        top.nameRoot(name);
        addElement(root, top, 1);
        markPlurals(name.getLocalPart(), top);
        return top;
    }

    private void addElement(XmlNamePredictor place, SampleTree tree, int depth) throws XMLStreamException {
        if (depth > limits.maxDepth()) {
            throw SourceException.atLine(parser.getLocation().getLineNumber(), limits.tooDeep());
        }
        tree.countOccurrence();
        addAttributes(place, tree);
        StringBuilder text = new StringBuilder();
        XmlNamePredictor child = null;
        for (int event = names.next(); event != END_ELEMENT; event = names.next()) {
            if (event == START_ELEMENT) {
                if (!text.isEmpty() && text.charAt(text.length() - 1) != ' ') {
                    text.append(' ');
                }
                child = place.child(
                        parser.getLocalName(), place.mindsNamespaces() ? parser.getNamespaceURI() : "", child);
                addElement(child, next(tree, place, child.member.key()), depth + 1);
            } else if ((event == CHARACTERS || event == CDATA)
                    && !(text.isEmpty() && parser.isWhiteSpace())
                    && text.length() < limits.maxTextLength()) {
                text.append(parser.getText());
            }
        }
        String value = text.toString().trim();
        if (child != null || (value.isEmpty() && place.holdsLists)) {
            tree.markHoldingObjects();
            place.lists.forEach(list -> next(tree, place, list.key()).markRepeating());
        }
        tree.addPlain(reading.text(value));
    }

    private void addAttributes(XmlNamePredictor place, SampleTree tree) {
        XmlNamePredictor attribute = null;
        for (int index = 0; index < parser.getAttributeCount(); index++) {
            attribute = place.attribute(
                    parser.getAttributeLocalName(index), parser.getAttributeNamespace(index), attribute);
            if (!attribute.isSchemaInstruction()) {
                SampleTree values = next(tree, place, attribute.member.key());
                values.add(reading.text(parser.getAttributeValue(index)));
                if (values.repeats()) {
                    tree.markIrregular();
                }
            }
        }
    }

    private static SampleTree next(SampleTree tree, XmlNamePredictor place, FieldName key) {
        return tree.nextChild(key, place.withDeclaredPrefix(key));
    }

    /** The one {@code Line} within {@code Lines} is a list, although this sample has it only once. */
    private static void markPlurals(String name, SampleTree place) {
        for (SampleTree child : place.children()) {
            String singular = Pattern.quote(child.name().replaceFirst("y$", ""));
            if (name.matches("(?iu)" + singular + "(y?s|i?es|y?_?list)|(arrayof|listof)" + singular + "y?")) {
                child.markRepeating();
            }
            markPlurals(child.name(), child);
        }
    }
}
