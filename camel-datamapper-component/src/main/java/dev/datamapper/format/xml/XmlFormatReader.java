package dev.datamapper.format.xml;

import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.FormatReader;
import dev.datamapper.format.ReadingPass;
import dev.datamapper.format.Selection;
import dev.datamapper.format.sample.DocumentWalker;
import dev.datamapper.format.sample.SampleTree;
import dev.datamapper.format.schema.Structure;
import dev.datamapper.format.xml.parser.XmlParsers;
import dev.datamapper.problem.Limits;
import dev.datamapper.value.PathName;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.codehaus.stax2.XMLStreamReader2;
import org.jspecify.annotations.Nullable;

/** Reads one XML document as the content of its root element. */
public final class XmlFormatReader implements FormatReader, DocumentWalker {
    private final ReadOptions options;
    private final Limits limits;
    private final XmlParsers parsers;
    private final ListRules withoutSchema;
    private final Map<String, ListRules> rulesByRoot = new HashMap<>();

    /** A {@link Structure} among the options, where it comes from an XSD, says which elements are lists. */
    public XmlFormatReader(ReadOptions options, Limits limits) {
        Structure schema = options.values().get(Structure.class, Structure.UNKNOWN);
        List<List<PathName>> lists = DeclaredLists.of(options).paths();
        this.options = options;
        this.limits = limits;
        parsers = new XmlParsers(limits);
        withoutSchema = new ListRules(lists, Structure.UNKNOWN);
        for (Structure.Child root : schema.roots()) {
            rulesByRoot.put(root.key().local(), new ListRules(lists, root.structure()));
        }
    }

    @Override
    public @Nullable Object read(ReadingPass reading, Selection document) throws IOException {
        return parsers.parse(
                reading.input(),
                options.encoding(),
                reading.chunks(),
                (parser, names) -> new XmlPass(
                                parser, names, reading, limits, XmlChunkSkipper.of(parser, parsers, reading))
                        .element(rootOf(parser, document), 1));
    }

    @Override
    public @Nullable Object walk(ReadingPass reading, Selection document, SampleTree top) throws IOException {
        return parsers.parse(
                reading.input(),
                options.encoding(),
                (parser, names) ->
                        new XmlSampleWalker(parser, names, reading, limits).addRoot(rootOf(parser, document), top));
    }

    private XmlNamePredictor rootOf(XMLStreamReader2 parser, Selection document) {
        ListRules rules = rulesByRoot.getOrDefault(parser.getLocalName(), withoutSchema);
        return document.notesOf(rules, selection -> new XmlNamePredictor(selection, options.namespaces(), rules));
    }
}
