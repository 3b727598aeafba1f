package dev.datamapper.format.xml;

import dev.datamapper.format.ChunkFormat;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.Input;
import dev.datamapper.format.ReadingPass;
import dev.datamapper.format.xml.parser.XmlParsers;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;

/** Cuts a long row of like elements between two of them. A chunk starts behind an end tag. */
final class XmlChunks implements ChunkFormat {
    /**
     * Where the elements stand.
     *
     * @param depth their own
     * @param namespaces the URIs that are bound around them, by prefix
     */
    record Place(XmlNamePredictor parent, XmlNamePredictor element, int depth, Map<String, String> namespaces) {}

    private final XmlParsers parsers;
    private final ReadingPass reading;
    private final Place place;
    private final ElementCuts cuts;

    /** @param name that of the elements, with its prefix */
    XmlChunks(XmlParsers parsers, ReadingPass reading, Place place, String name) {
        this.parsers = parsers;
        this.reading = reading;
        this.place = place;
        this.cuts = new ElementCuts(name, place.namespaces());
    }

    @Override
    public int lastCut(byte[] bytes, int length) {
        return cuts.lastCut(bytes, length);
    }

    @Override
    public Summary read(byte[] bytes, int length, ElementSink sink) throws IOException {
        Input document = Input.of(cuts.enclosed(bytes, length));
        return (Summary) Objects.requireNonNull(parsers.parse(document, StandardCharsets.UTF_8, (parser, names) -> {
            new XmlPass(parser, names, reading.ofChunk(sink), parsers.limits(), null).streamOnly(place);
            return new Summary(parser.getLocationInfo().getCurrentLocation().getLineNumber() - 1L);
        }));
    }
}
