package dev.datamapper.cli.scaffold;

import dev.datamapper.cli.tree.DeclaredTrees;
import dev.datamapper.cli.tree.FieldTree;
import dev.datamapper.definition.Format;
import dev.datamapper.definition.Resource;
import dev.datamapper.format.FormatDetection;
import dev.datamapper.format.Input;
import dev.datamapper.format.schema.Structure;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import java.io.IOException;
import java.nio.charset.Charset;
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

    Sample read(boolean hasNoHeader) throws IOException {
        Format format = given.format() != null
                ? given.format()
                : FormatDetection.detect(input).format();
        Sample sample = switch (format) {
            case JSON, XML -> document(format);
            case CSV, XLSX -> new TableSurvey(new SampleFile(input, format), hasNoHeader).read(given);
            case JSONL -> Sample.ofRows(format, new SampleFile(input, format).survey(given), given);
            case FIXED, NONE ->
                throw new SourceException("the format " + format
                        + " has no names to start from: write the mapping by hand, with columns and their widths");
        };
        return given.format() == null && isSchema(sample) ? schema(format) : sample;
    }

    private Sample document(Format format) throws IOException {
        new SampleFile(input, format).check(given);
        Charset encoding = given.load(format).encoding();
        FieldTree document = FieldTree.of(format);
        if (format == Format.XML) {
            return new Sample(format, document, DocumentSurvey.ofXml(input, encoding, document), given);
        }
        DocumentSurvey.ofJson(input, encoding, document);
        return new Sample(format, document, null, given);
    }

    private boolean isSchema(Sample sample) {
        if (sample.root() != null) {
            return sample.root().equals(new QName(XMLConstants.W3C_XML_SCHEMA_NS_URI, "schema"));
        }
        Map<String, String> top = new HashMap<>();
        sample.document().children().forEach(child -> top.put(child.name(), String.join(" ", child.samples())));
        return sample.format() == Format.JSON
                && !sample.document().repeats()
                && (top.getOrDefault("$schema", "").contains("json-schema.org")
                        || ("object".equals(top.get("type")) && top.containsKey("properties"))
                        || ("array".equals(top.get("type")) && top.containsKey("items")));
    }

    /** Of an XSD's global elements, the root is taken to be the one that holds the most. */
    private Sample schema(Format format) throws IOException {
        try {
            Structure structure = Structure.ofSchema(Resource.of(file), Limits.DEFAULT);
            String namespace = format == Format.XML ? DocumentSurvey.targetNamespace(input) : "";
            return structure.roots().stream()
                    .map(root -> new Sample(
                            format,
                            DeclaredTrees.of(root.structure()),
                            new QName(namespace, root.key().local()),
                            given))
                    .max(Comparator.comparingLong(sample -> sample.document().weight()))
                    .orElseGet(() -> new Sample(format, DeclaredTrees.of(structure), null, given));
        } catch (ValueException e) {
            throw new SourceException(e.reason());
        }
    }
}
