package dev.datamapper.format.xml;

import dev.datamapper.format.ChunkFormat;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.Input;
import dev.datamapper.format.ReadingPass;
import dev.datamapper.format.xml.parser.XmlParsers;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Cuts a long row of like elements between two of them. A chunk starts behind an end tag. */
final class XmlChunks implements ChunkFormat {
    /**
     * Where the elements stand.
     *
     * @param depth their own
     * @param namespaces the URIs that are bound around them, by prefix
     */
    record Place(XmlNamePredictor parent, XmlNamePredictor element, int depth, Map<String, String> namespaces) {}

    private static final String ROOT = "chunk";

    private final XmlParsers parsers;
    private final ReadingPass reading;
    private final Place place;
    private final byte[] startTag;
    private final byte[] endTag;
    private final String rootTag;

    /** @param name that of the elements, with its prefix */
    XmlChunks(XmlParsers parsers, ReadingPass reading, Place place, String name) {
        this.parsers = parsers;
        this.reading = reading;
        this.place = place;
        this.startTag = ("<" + name).getBytes(StandardCharsets.UTF_8);
        this.endTag = ("</" + name + ">").getBytes(StandardCharsets.UTF_8);
        this.rootTag = place.namespaces().entrySet().stream()
                .map(bound -> (bound.getKey().isEmpty() ? " xmlns" : " xmlns:" + bound.getKey()) + "=\""
                        + escaped(bound.getValue()) + '"')
                .collect(Collectors.joining("", "<" + ROOT, ">"));
    }

    @Override
    public int lastCut(byte[] bytes, int length) {
        for (int at = length - startTag.length - 1; at > 0; at--) {
            if (bytes[at] == '<' && has(startTag, bytes, at) && endsName(bytes[at + startTag.length])) {
                int end = at;
                while (end > 0 && isSpace(bytes[end - 1])) {
                    end--;
                }
                if (has(endTag, bytes, end - endTag.length)
                        || (end > 1 && bytes[end - 2] == '/' && bytes[end - 1] == '>')) {
                    return end;
                }
            }
        }
        return 0;
    }

    @Override
    public Summary read(byte[] bytes, int length, ElementSink sink) throws IOException {
        Input document = ChunkFormat.enclosed(rootTag, bytes, length, "</" + ROOT + ">");
        return (Summary) Objects.requireNonNull(parsers.parse(document, StandardCharsets.UTF_8, (parser, names) -> {
            new XmlPass(parser, names, reading.ofChunk(sink), parsers.limits(), null).streamOnly(place);
            return new Summary(parser.getLocationInfo().getCurrentLocation().getLineNumber() - 1L);
        }));
    }

    private static boolean has(byte[] tag, byte[] bytes, int at) {
        return at >= 0 && Arrays.equals(bytes, at, at + tag.length, tag, 0, tag.length);
    }

    private static boolean endsName(byte b) {
        return b == '>' || b == '/' || isSpace(b);
    }

    private static boolean isSpace(byte b) {
        return b >= 0 && b <= ' ';
    }

    private static String escaped(String uri) {
        return uri.codePoints().mapToObj(character -> "&#" + character + ";").collect(Collectors.joining());
    }
}
