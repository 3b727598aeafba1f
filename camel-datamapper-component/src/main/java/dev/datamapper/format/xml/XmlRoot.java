package dev.datamapper.format.xml;

import dev.datamapper.format.Input;
import dev.datamapper.format.xml.parser.XmlParsers;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import java.io.IOException;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** The name of a document's root element, which no path can read. */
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
}
