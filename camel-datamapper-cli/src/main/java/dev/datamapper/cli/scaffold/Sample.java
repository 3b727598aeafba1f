package dev.datamapper.cli.scaffold;

import dev.datamapper.cli.tree.FieldTree;
import dev.datamapper.definition.Format;
import dev.datamapper.definition.WriteOptions;
import dev.datamapper.value.Name;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import javax.xml.namespace.QName;
import org.jspecify.annotations.Nullable;

/**
 * What a sample file or a schema shows of a kind of document.
 *
 * @param root the root element, in XML
 * @param options what {@code source} must say to read it, as YAML lines
 */
public record Sample(
        Format format, FieldTree document, @Nullable QName root, List<String> options) {

    /**
     * Reads a sample to its end, in bounded memory, or reads a schema.
     *
     * @throws DataMapperException when the file cannot be read in that format
     */
    public static Sample read(Path file, SampleOptions given) throws IOException {
        return new SampleReader(file, given).read();
    }

    /** The document that a mapping writes, known by the fields of its records alone. */
    public static Sample ofOutput(WriteOptions target, FieldTree record) {
        Format format = target.format();
        List<String> path = format == Format.XML && target.records().isEmpty() ? List.of("record") : target.records();
        List<String> options = path.isEmpty() || (format != Format.XML && format != Format.JSON)
                ? List.of()
                : List.of("records: "
                        + YamlText.scalar(path.stream().map(Name::spell).collect(Collectors.joining("."))));
        record.markRepeating();
        return new Sample(format, record, null, options);
    }
}
