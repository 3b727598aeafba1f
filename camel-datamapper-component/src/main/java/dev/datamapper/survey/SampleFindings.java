package dev.datamapper.survey;

import dev.datamapper.definition.Format;
import dev.datamapper.definition.FormatTrait;
import dev.datamapper.definition.TargetDefinition;
import dev.datamapper.format.DocumentOptions;
import dev.datamapper.format.sample.SampleTree;
import dev.datamapper.value.PathName;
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
public record SampleFindings(
        Format format, SampleTree document, @Nullable QName root, SampleOptions options, Set<String> partialColumns) {

    SampleFindings(Format format, SampleTree document, @Nullable QName root, SampleOptions options) {
        this(format, document, root, options, Set.of());
    }

    /**
     * Reads a sample to its end, in bounded memory, or reads a schema.
     *
     * @throws DataMapperException when the file cannot be read in that format
     */
    public static SampleFindings read(Path file, SampleOptions given) throws IOException {
        return new SampleReader(file, given).read(false);
    }

    /** The same for a table whose first row is known to be a record. */
    public static SampleFindings readWithoutHeader(Path file, SampleOptions given) throws IOException {
        return new SampleReader(file, given).read(true);
    }

    static SampleFindings of(Format format, RowFindings rows, SampleOptions options) {
        SampleOptions told = rows.faults.stream()
                .findFirst()
                .map(row ->
                        options.remark("Line " + row.line() + " of the sample must be mended, or set aside by running"
                                + " with --rejects: " + row.reason()))
                .orElse(options);
        return new SampleFindings(format, rows.tree(), rows.tree().root(), told, rows.partialColumns());
    }

    /** The document that a mapping writes, known by the fields of its records alone. */
    public static SampleFindings ofOutput(TargetDefinition target, SampleTree record) {
        Format format = target.options().format();
        // Without a path, the next endpoint is told where the records are.
        String path = DocumentOptions.of(target.options()).records().stream()
                .map(name -> PathName.spell(
                        format.has(FormatTrait.XML_SYNTAX) ? name.substring(name.indexOf(':') + 1) : name))
                .collect(Collectors.joining("."));
        boolean hasPath = !path.isEmpty() && format.has(FormatTrait.DOCUMENT);
        record.markRepeating();
        return new SampleFindings(format, record, null, SampleOptions.NONE.with("records", hasPath ? path : null));
    }

    /** The lines under {@code source} that say what was assumed of the sample. */
    public List<String> assumptions() {
        return options.lines().stream()
                .filter(line -> line.startsWith("# ") || line.contains("  # "))
                .toList();
    }
}
