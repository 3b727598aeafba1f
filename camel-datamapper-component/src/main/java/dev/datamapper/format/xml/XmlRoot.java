package dev.datamapper.format.xml;

import dev.datamapper.format.Input;
import dev.datamapper.format.xml.parser.XmlParsers;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import javax.xml.stream.XMLStreamConstants;
import org.jspecify.annotations.Nullable;

/** What the start of a document says of it: its root element, which no path can read, and a SOAP Fault. */
public final class XmlRoot {
    private static final XmlParsers PARSERS = new XmlParsers(Limits.DEFAULT);

    private XmlRoot() {}

    /** Empty when the input, which may be only the start of a document, has none. */
    public static String nameOf(Input input, @Nullable Charset encoding) throws IOException {
        StringBuilder name = new StringBuilder();
        readStart(input, encoding, (parser, names) -> name.append(parser.getLocalName()));
        return name.toString();
    }

    /** Empty when the root has no such attribute. */
    public static String attributeOf(Input input, String name) throws IOException {
        StringBuilder value = new StringBuilder();
        readStart(
                input,
                null,
                (parser, names) -> value.append(Objects.requireNonNullElse(parser.getAttributeValue(null, name), "")));
        return value.toString();
    }

    /** Whether the first element in the body of this SOAP envelope, which may be only its start, is a fault. */
    public static boolean holdsFault(Input envelope, @Nullable Charset encoding) throws IOException {
        List<String> opened = new ArrayList<>();
        readStart(envelope, encoding, (parser, names) -> {
            while (parser.hasNext()) {
                if (parser.next() == XMLStreamConstants.START_ELEMENT && parser.getDepth() <= 3) {
                    opened.add(parser.getLocalName());
                }
            }
            return opened;
        });
        return Collections.indexOfSubList(opened, List.of("Body", "Fault")) >= 0;
    }

    private static void readStart(Input input, @Nullable Charset encoding, XmlParsers.RootReader reader)
            throws IOException {
        try {
            PARSERS.parse(input, encoding, reader);
        } catch (SourceException whereTheStartEnds) {
            // Only what comes before that matters here.
        }
    }
}
