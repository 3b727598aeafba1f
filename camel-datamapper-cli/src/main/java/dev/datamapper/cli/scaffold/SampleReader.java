package dev.datamapper.cli.scaffold;

import dev.datamapper.cli.tree.DeclaredTrees;
import dev.datamapper.cli.tree.FieldTree;
import dev.datamapper.definition.Format;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.definition.Resource;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.FormatDetection;
import dev.datamapper.format.Input;
import dev.datamapper.format.Reading;
import dev.datamapper.format.SelectionBuilder;
import dev.datamapper.format.SourceReader;
import dev.datamapper.format.registry.Formats;
import dev.datamapper.format.schema.Structure;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.spill.Workspace;
import dev.datamapper.value.Spelling;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import javax.xml.XMLConstants;
import javax.xml.namespace.QName;

/** Reads one sample file or schema. */
final class SampleReader {

    private final Path file;
    private final Input input;
    private final SampleOptions given;
    private final List<String> options;

    SampleReader(Path file, SampleOptions given) {
        this.file = file;
        this.input = Input.of(file);
        this.given = given;
        this.options = given.lines();
    }

    Sample read() throws IOException {
        Format format = given.format() != null
                ? given.format()
                : FormatDetection.detect(input).format();
        Sample sample = switch (format) {
            case JSON, XML -> document(format);
            case CSV, XLSX, JSONL -> rows(format);
            case FIXED, NONE ->
                throw new SourceException(
                        "the format " + format + " has no names to start from: list the columns under source.columns");
        };
        return given.format() == null && isSchema(sample) ? schema(format) : sample;
    }

    private Sample document(Format format) throws IOException {
        // A first pass that keeps nothing refuses a faulty document in the same words as a run.
        pass(format, ReadOptions.Table.DEFAULT, new SelectionBuilder(), ElementSink.NONE);
        FieldTree document = FieldTree.of(format);
        if (format == Format.XML) {
            return new Sample(format, document, DocumentSurvey.ofXml(input, given.encoding(), document), options);
        }
        DocumentSurvey.ofJson(input, given.encoding(), document);
        return new Sample(format, document, null, options);
    }

    private Sample rows(Format format) throws IOException {
        RowSurvey rows = rows(format, List.of());
        if (format.isTable() && rows.headerIsData()) {
            List<String> names = IntStream.rangeClosed(1, rows.width())
                    .mapToObj(number -> "Column" + number)
                    .toList();
            options.add("columns: " + names + "  # the sample has no header row");
            rows = rows(format, names);
        }
        options.addAll(rows.finish());
        return new Sample(format, rows.tree(), null, options);
    }

    private RowSurvey rows(Format format, List<String> names) throws IOException {
        List<ReadOptions.Column> columns =
                names.stream().map(name -> new ReadOptions.Column(name, 0, 0)).toList();
        RowSurvey rows = new RowSurvey(format);
        pass(
                format,
                ReadOptions.Table.of(
                        ReadOptions.Dialect.DEFAULT.withSeparator(given.separator()),
                        new ReadOptions.Sheets(given.sheet() == null ? List.of() : List.of(given.sheet()), null),
                        ReadOptions.HeaderPlace.DEFAULT,
                        columns),
                new SelectionBuilder().whole(),
                rows);
        return rows;
    }

    private void pass(Format format, ReadOptions.Table table, SelectionBuilder selection, ElementSink sink)
            throws IOException {
        ReadOptions read = new ReadOptions(
                new Position("", 1, 1), format, given.encoding(), null, Set.of(), Map.of(), List.of(), table);
        try (Workspace workspace = Workspace.standard()) {
            Object document = Formats.reader(format, read, Limits.DEFAULT)
                    .read(
                            new Reading(input, sink, Spelling.ofSource(null), Set.of(), workspace),
                            selection.streaming(0).build());
            if (document == SourceReader.NO_DOCUMENT) {
                throw new SourceException("the sample is empty");
            }
        }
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
                            options))
                    .max(Comparator.comparingLong(sample -> sample.document().weight()))
                    .orElseGet(() -> new Sample(format, DeclaredTrees.of(structure), null, options));
        } catch (ValueException e) {
            throw new SourceException(e.reason());
        }
    }
}
