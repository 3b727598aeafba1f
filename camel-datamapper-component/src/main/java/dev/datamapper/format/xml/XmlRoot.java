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
import javax.xml.stream.XMLStreamConstants;
import org.jspecify.annotations.Nullable;

/** What the start of a document says of it: the name of its root element, which no path can read, and a SOAP Fault. */
public final class XmlRoot {
    private static final XmlParsers PARSERS = new XmlParsers(Limits.DEFAULT);

    private XmlRoot() {}

    /** Empty when the input, which may be only the start of a document, has none. */
    public static String nameOf(Input input, @Nullable Charset encoding) throws IOException {
        StringBuilder name = new StringBuilder();
        try {
            PARSERS.parse(input, encoding, (parser, names) -> name.append(parser.getLocalName()));
        } catch (SourceException afterTheStartTag) {
            // Only the start tag matters here.
        }
        return name.toString();
    }

    /** Whether the first element in the body of this SOAP envelope, which may be only its start, is a fault. */
    public static boolean holdsFault(Input envelope, @Nullable Charset encoding) throws IOException {
        List<String> opened = new ArrayList<>();
        try {
            PARSERS.parse(envelope, encoding, (parser, names) -> {
                while (parser.hasNext()) {
                    if (parser.next() == XMLStreamConstants.START_ELEMENT && parser.getDepth() <= 3) {
                        opened.add(parser.getLocalName());
                    }
                }
                return opened;
            });
        } catch (SourceException whereTheStartEnds) {
            // Only the elements before that matter here.
        }
        return Collections.indexOfSubList(opened, List.of("Body", "Fault")) >= 0;
    }
}
