package dev.datamapper.format.xml;

import dev.datamapper.definition.Format;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.expression.XmlTextParser;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.Input;
import dev.datamapper.format.ReadingPass;
import dev.datamapper.format.Selection;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.spill.Workspace;
import dev.datamapper.value.Spelling;
import dev.datamapper.value.SpeltText;
import dev.datamapper.value.Values;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a document that stands in a field, with the reader and the limits of a source. */
public final class EmbeddedXml implements XmlTextParser {
    private final Limits limits;
    private final Map<String, String> namespaces;
    private volatile @Nullable XmlFormatReader reader;
    private final Selection everything = Selection.everything();

    public EmbeddedXml(Limits limits, Map<String, String> namespaces) {
        this.limits = limits;
        this.namespaces = namespaces;
    }

    @Override
    public XmlTextParser knowing(Map<String, String> others) {
        return new EmbeddedXml(limits, others);
    }

    @Override
    public @Nullable Object parse(Object xml) {
        // An element's text often has a line break before the declaration.
        Input input = xml instanceof byte[] bytes
                ? Input.of(bytes)
                : Input.of(Values.text(xml).strip());
        Spelling spelling = xml instanceof SpeltText spelt ? spelt.spelling() : Spelling.ofSource(null);
        try (Workspace workspace = Workspace.standard()) {
            return reader().read(new ReadingPass(input, ElementSink.NONE, spelling, Set.of(), workspace), everything);
        } catch (SourceException e) {
            throw new ValueException("parse_xml cannot read the text: " + e.getMessage())
                    .withoutData("parse_xml cannot read the text");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Few mappings need one. */
    private XmlFormatReader reader() {
        XmlFormatReader made = reader;
        if (made == null) {
            made = new XmlFormatReader(ReadOptions.of(Format.XML).withNamespaces(namespaces), limits);
            reader = made;
        }
        return made;
    }
}
