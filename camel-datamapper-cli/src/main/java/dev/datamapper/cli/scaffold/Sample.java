package dev.datamapper.cli.scaffold;

import dev.datamapper.cli.tree.FieldTree;
import dev.datamapper.definition.Format;
import dev.datamapper.definition.TargetDefinition;
import dev.datamapper.engine.LoadOptions;
import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.Request;
import dev.datamapper.engine.Result;
import dev.datamapper.format.Input;
import dev.datamapper.tooling.PreviewRun;
import dev.datamapper.value.Name;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javax.xml.namespace.QName;
import org.jspecify.annotations.Nullable;

/**
 * What a sample file or a schema shows of a kind of document.
 *
 * @param root the root element, in XML
 * @param options what {@code source} must say to read it
 * @param partialColumns those that some of its sheets lack
 */
public record Sample(
        Format format, FieldTree document, @Nullable QName root, SampleOptions options, Set<String> partialColumns) {

    Sample(Format format, FieldTree document, @Nullable QName root, SampleOptions options) {
        this(format, document, root, options, Set.of());
    }

    /**
     * Reads a sample to its end, in bounded memory, or reads a schema.
     *
     * @throws DataMapperException when the file cannot be read in that format
     */
    public static Sample read(Path file, SampleOptions given) throws IOException {
        return new SampleReader(file, given).read(false);
    }

    /** The same for a table whose first row is known to be a record. */
    public static Sample readWithoutHeader(Path file, SampleOptions given) throws IOException {
        return new SampleReader(file, given).read(true);
    }

    static Sample ofRows(Format format, RowSurvey rows, SampleOptions options) {
        SampleOptions told = rows.faults.stream()
                .findFirst()
                .map(row ->
                        options.remark("Line " + row.line() + " of the sample must be mended, or set aside by running"
                                + " with --rejects: " + row.reason()))
                .orElse(options);
        return new Sample(format, rows.tree(), null, told, rows.partialColumns());
    }

    /** The records of a mapping's result, as the next endpoint gets them. */
    public static Sample ofResult(TargetDefinition target, Result result) throws IOException {
        FieldTree record = FieldTree.of(result.format());
        Input output = new Input(
                new Input.Bytes(result.bytes()::open, result.charset(), true, null, null),
                result.format().contentType(),
                null);
        new PreviewRun((step, seen) -> record.add(seen))
                .run(
                        Mapping.load(new MappingText("source: {allowEmpty: true}"), new LoadOptions()),
                        new Request(output).after(result.handover()))
                .close();
        return ofOutput(target, record);
    }

    /** The document that a mapping writes, known by the fields of its records alone. */
    public static Sample ofOutput(TargetDefinition target, FieldTree record) {
        Format format = target.options().format();
        // Without a path, the next endpoint is told where the records are.
        String path = target.options().records().stream()
                .map(name -> Name.spell(format == Format.XML ? name.substring(name.indexOf(':') + 1) : name))
                .collect(Collectors.joining("."));
        boolean hasPath = !path.isEmpty() && List.of(Format.XML, Format.JSON).contains(format);
        record.markRepeating();
        return new Sample(format, record, null, SampleOptions.NONE.with("records", hasPath ? path : null));
    }

    /** The lines under {@code source} that say what was assumed of the sample. */
    public List<String> assumptions() {
        return options.lines().stream()
                .filter(line -> line.startsWith("# ") || line.contains("  # "))
                .toList();
    }
}
