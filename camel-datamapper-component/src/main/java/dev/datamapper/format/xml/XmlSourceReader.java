package dev.datamapper.format.xml;

import com.fasterxml.aalto.UncheckedStreamException;
import com.fasterxml.aalto.stax.InputFactoryImpl;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.ParserInput;
import dev.datamapper.format.Reading;
import dev.datamapper.format.Selection;
import dev.datamapper.format.SourceReader;
import dev.datamapper.problem.Limits;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLStreamReader2;
import org.codehaus.stax2.io.Stax2ByteArraySource;
import org.jspecify.annotations.Nullable;

/** Reads one XML document as the content of its root element. Aalto fetches no DTD and expands no declared entity. */
public final class XmlSourceReader implements SourceReader {
    private final XMLInputFactory factory = new InputFactoryImpl();
    private final ReadOptions options;
    private final Limits limits;
    private final ListRules lists;

    public XmlSourceReader(ReadOptions options, Limits limits) {
        this.options = options;
        this.limits = limits;
        lists = new ListRules(options.lists());
    }

    @Override
    public @Nullable Object read(Reading reading, Selection document) throws IOException {
        XmlPlace root = document.notesOf(this, selection -> new XmlPlace(selection, options.namespaces(), lists));
        try (ParserInput input = ParserInput.ofXml(reading.input(), options.encoding())) {
            XMLStreamReader2 parser = open(input);
            try {
                return read(parser, reading, root);
            } catch (XMLStreamException | UncheckedStreamException e) {
                throw XmlFaults.explain(
                        e, parser.getLocationInfo().getCurrentLocation().getLineNumber());
            } finally {
                parser.close();
            }
        } catch (XMLStreamException | CharacterCodingException e) {
            throw XmlFaults.explain(e, 1);
        }
    }

    private XMLStreamReader2 open(ParserInput input) throws XMLStreamException {
        if (input instanceof ParserInput.Utf8Array array && array.length() <= limits.maxTextLength()) {
            return (XMLStreamReader2) factory.createXMLStreamReader(
                    new Stax2ByteArraySource(array.bytes(), array.offset(), array.length()));
        }
        return new TokenLimit(limits).open(factory, input);
    }

    private @Nullable Object read(XMLStreamReader2 parser, Reading reading, XmlPlace root) throws XMLStreamException {
        if (!findRoot(parser)) {
            return NO_DOCUMENT;
        }
        Object content = new XmlPass(parser, reading, limits).element(root, 1);
        try {
            while (parser.hasNext()) {
                parser.next();
            }
        } catch (XMLStreamException e) {
            throw XmlFaults.afterTheRoot(e);
        }
        return content;
    }

    /** Moves to the root's start tag; false when there is nothing but white space. */
    private static boolean findRoot(XMLStreamReader2 parser) throws XMLStreamException {
        int event;
        try {
            event = parser.next();
        } catch (XMLStreamException e) {
            if (parser.getVersion() == null && XmlFaults.isEndBeforeAnyTag(e)) {
                return false;
            }
            throw e;
        }
        while (event != XMLStreamConstants.START_ELEMENT) {
            event = parser.next();
        }
        return true;
    }
}
