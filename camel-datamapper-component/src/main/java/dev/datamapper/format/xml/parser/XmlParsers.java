package dev.datamapper.format.xml.parser;

import com.fasterxml.aalto.UncheckedStreamException;
import com.fasterxml.aalto.stax.InputFactoryImpl;
import dev.datamapper.format.Chunks;
import dev.datamapper.format.FormatReader;
import dev.datamapper.format.Input;
import dev.datamapper.format.ParserInput;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLStreamReader2;
import org.codehaus.stax2.io.Stax2ByteArraySource;
import org.jspecify.annotations.Nullable;

/** Parses whole documents, leaving the root element to the caller. Aalto fetches no DTD and expands no declared entity. */
public final class XmlParsers {
    /** Reads from the root's start tag to its end tag, moving on by {@link ParserNameLimit#next}. */
    @FunctionalInterface
    public interface RootReader {
        @Nullable
        Object read(XMLStreamReader2 parser, ParserNameLimit names) throws XMLStreamException;
    }

    private static final int STRETCH = 16 * 1024;

    private final XMLInputFactory factory = new InputFactoryImpl();
    private final Limits limits;

    public XmlParsers(Limits limits) {
        this.limits = limits;
    }

    public Limits limits() {
        return limits;
    }

    /**
     * @return what the root's reader gave, or {@link FormatReader#NO_DOCUMENT}
     * @throws SourceException when the input is malformed or cut short
     */
    public @Nullable Object parse(Input input, @Nullable Charset encoding, RootReader root) throws IOException {
        return parse(input, encoding, Chunks.NONE, root);
    }

    /** The same for a reader that may skip chunks. */
    public @Nullable Object parse(Input input, @Nullable Charset encoding, Chunks chunks, RootReader root)
            throws IOException {
        try (ParserInput content = ParserInput.ofXml(input, encoding, chunks)) {
            TokenLimit tokenLimit = new TokenLimit(limits, chunks);
            XMLStreamReader2 parser = open(content, tokenLimit);
            ParserNameLimit names = new ParserNameLimit(parser, limits, chunks);
            tokenLimit.watch(names);
            try {
                return parse(parser, names, chunks, root);
            } catch (XMLStreamException | UncheckedStreamException e) {
                throw XmlFaults.explain(e, parser, chunks.linesSkipped());
            } catch (OutOfMemoryError e) {
                throw tokenLimit.explain(e);
            } finally {
                parser.close();
            }
        } catch (XMLStreamException | CharacterCodingException e) {
            throw XmlFaults.explain(e, 1);
        }
    }

    private XMLStreamReader2 open(ParserInput input, TokenLimit tokenLimit) throws XMLStreamException {
        if (input instanceof ParserInput.Utf8Array array
                && array.length() <= limits.maxTextLength()
                && hasOnlyShortTags(array)) {
            return (XMLStreamReader2) factory.createXMLStreamReader(
                    new Stax2ByteArraySource(array.bytes(), array.offset(), array.length()));
        }
        return tokenLimit.open(factory, input);
    }

    /** No tag holds a {@code <}, so one in every stretch shows that none can have very many attributes. */
    private static boolean hasOnlyShortTags(ParserInput.Utf8Array array) {
        byte[] bytes = array.bytes();
        for (int end = STRETCH; end <= bytes.length && end > 0; end += STRETCH) {
            int at = end - STRETCH;
            while (at < end && bytes[at] != '<') {
                at++;
            }
            if (at == end) {
                return false;
            }
        }
        return true;
    }

    private static @Nullable Object parse(
            XMLStreamReader2 parser, ParserNameLimit names, Chunks chunks, RootReader root) throws XMLStreamException {
        if (!findRoot(parser, names)) {
            return FormatReader.NO_DOCUMENT;
        }
        Object content = root.read(parser, names);
        try {
            while (parser.hasNext()) {
                names.next();
            }
        } catch (XMLStreamException e) {
            throw XmlFaults.afterTheRoot(e, chunks.linesSkipped());
        }
        return content;
    }

    /** Moves to the root's start tag; false when there is nothing but white space. */
    private static boolean findRoot(XMLStreamReader2 parser, ParserNameLimit names) throws XMLStreamException {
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
            event = names.next();
        }
        return true;
    }
}
