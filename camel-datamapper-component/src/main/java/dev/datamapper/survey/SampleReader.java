package dev.datamapper.survey;

import dev.datamapper.definition.Format;
import dev.datamapper.definition.FormatCatalog;
import dev.datamapper.definition.FormatTrait;
import dev.datamapper.definition.Resource;
import dev.datamapper.format.FormatDetection;
import dev.datamapper.format.FormatProvider;
import dev.datamapper.format.Input;
import dev.datamapper.format.schema.Structure;
import dev.datamapper.format.xml.XmlRoot;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import javax.xml.XMLConstants;
import javax.xml.namespace.QName;

/** Reads one sample file or schema. */
final class SampleReader {

    private final Path file;
    private final Input input;
    private final SampleOptions given;

    SampleReader(Path file, SampleOptions given) {
        this.file = file;
        this.input = Input.of(file);
        this.given = given;
    }

    SampleFindings read(boolean hasNoHeader) throws IOException {
        Format format = given.format() != null
                ? given.format()
                : FormatDetection.detect(input, FormatCatalog.of(null)).format();
        if (format.has(FormatTrait.UNNAMED_COLUMNS) || format == Format.NONE) {
            throw new SourceException("the format " + format
                    + " has no names to start from: write the mapping by hand, with columns and their widths");
        }
        SampleFile content = new SampleFile(input, format);
        SampleFindings sample =
                format.isTable() ? new TableOptionFinder(content, hasNoHeader).read(given) : document(content);
        return given.format() == null && isSchema(sample) ? schema(format) : sample;
    }

    private SampleFindings document(SampleFile content) throws IOException {
        Format format = content.format();
        SampleOptions options = given.areOfMapping()
                ? given
                : given.withUnstated(FormatProvider.of(format).draftSourceOptions(input, given.load(format)));
        return SampleFindings.of(format, content.survey(options), options);
    }

    private boolean isSchema(SampleFindings sample) {
        if (sample.root() != null) {
            return sample.root().equals(new QName(XMLConstants.W3C_XML_SCHEMA_NS_URI, "schema"));
        }
        Map<String, String> top = new HashMap<>();
        sample.document().children().forEach(child -> top.put(child.name(), String.join(" ", child.samples())));
        return sample.format().has(FormatTrait.JSON_SYNTAX)
                && sample.format().has(FormatTrait.DOCUMENT)
                && !sample.document().repeats()
                && (top.getOrDefault("$schema", "").contains("json-schema.org")
                        || ("object".equals(top.get("type")) && top.containsKey("properties"))
                        || ("array".equals(top.get("type")) && top.containsKey("items")));
    }

    /** Of an XSD's global elements, the root is taken to be the one that holds the most. */
    private SampleFindings schema(Format format) throws IOException {
        try {
            Structure structure = Structure.ofSchema(Resource.of(file), Limits.DEFAULT);
            String namespace = format.has(FormatTrait.XML_SYNTAX) ? XmlRoot.attributeOf(input, "targetNamespace") : "";
            return structure.roots().stream()
                    .map(root -> new SampleFindings(
                            format,
                            DeclaredTrees.of(root.structure()),
                            new QName(namespace, root.key().local()),
                            given))
                    .max(Comparator.comparingLong(sample -> sample.document().weight()))
                    .orElseGet(() -> new SampleFindings(format, DeclaredTrees.of(structure), null, given));
        } catch (ValueException e) {
            throw new SourceException(e.reason());
        }
    }
}
