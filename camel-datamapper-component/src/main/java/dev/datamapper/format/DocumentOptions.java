package dev.datamapper.format;

import dev.datamapper.definition.FormatOption;
import dev.datamapper.definition.FormatSection;
import dev.datamapper.definition.NodeReader;
import dev.datamapper.definition.WriteOptions;
import dev.datamapper.definition.yaml.Node;
import dev.datamapper.expression.syntax.PathSegment;
import java.util.List;

/**
 * The target options that formats with one tree share.
 *
 * @param records the path at which the records stand; empty for the format's default
 */
public record DocumentOptions(List<String> records, boolean pretty) {
    public static final FormatOption RECORDS = FormatOption.text(
            "records", "JSON: the path at which the list stands. XML: the path of the record element below the root.");
    public static final FormatOption PRETTY = FormatOption.flag("pretty", "Indents JSON and XML.", false);

    private static final DocumentOptions DEFAULT = new DocumentOptions(List.of(), false);

    public static DocumentOptions of(WriteOptions options) {
        return options.values().get(DocumentOptions.class, DEFAULT);
    }

    public static void read(FormatSection target) {
        NodeReader reader = target.reader();
        List<String> records = target.keys()
                .node("records")
                .filter(node -> reader.text(node).isPresent())
                .map(node -> reader.targetName((Node.Scalar) node).stream()
                        .map(PathSegment.Member::name)
                        .toList())
                .orElse(List.of());
        target.put(
                DocumentOptions.class,
                new DocumentOptions(records, target.keys().flag("pretty", false)));
    }
}
