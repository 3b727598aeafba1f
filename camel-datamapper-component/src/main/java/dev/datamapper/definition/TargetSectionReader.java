package dev.datamapper.definition;

import dev.datamapper.definition.yaml.Node;
import dev.datamapper.expression.syntax.Syntax;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the {@code target} section. */
public final class TargetSectionReader {
    private static final Map<String, String> NEWLINES = Map.of("lf", "\n", "crlf", "\r\n", "cr", "\r");

    private static final Pattern BARE_FILE_NAME = Pattern.compile("[\\w./-]+");

    private TargetSectionReader() {}

    /** @param override the format to use whatever the section says */
    public static TargetDefinition read(
            NodeReader reader, OptionSection section, FormatCatalog formats, @Nullable Format override) {
        FieldsReader fields = new FieldsReader(reader);
        WriteOptions options = writeOptions(reader, section, formats.targets(), override);
        TargetDefinition target = new TargetDefinition(
                options,
                section.get("single", reader::flag),
                section.node("header").map(fields::fields).orElse(List.of()),
                section.node("trailer").map(fields::fields).orElse(List.of()),
                section.flag("omitEmpty", false),
                section.get("schema", reader::file),
                section.get("template", reader::file),
                section.get("split", node -> split(reader, node)),
                section.get("fileName", node -> fileName(reader, node)),
                section.node("sheetBy").map(reader::expressions).orElse(List.of()));
        if (section.has("sheetBy")) {
            section.refuse("sheet", "has no effect beside sheetBy, whose keys name the sheets");
        }
        section.refuseOthers("target");
        return target;
    }

    private static Optional<FileSplit> split(NodeReader reader, Node node) {
        if (!(node instanceof Node.Table)) {
            return reader.refuse(node, "split takes by, maxRecords or both, as in split: {by: Company}");
        }
        OptionSection section = new OptionSection(reader, node);
        List<Syntax> by = section.node("by").map(reader::expressions).orElse(List.of());
        long maxRecords = section.node("maxRecords")
                .flatMap(count -> reader.whole(count, 1, Long.MAX_VALUE))
                .orElse(FileSplit.UNLIMITED);
        List<Syntax.Path> dropped = new ArrayList<>();
        if (section.flag("dropKey", false)) {
            for (Syntax key : by) {
                if (key instanceof Syntax.Path path && path.isPlain()) {
                    dropped.add(path);
                }
            }
            if (by.isEmpty() || dropped.size() < by.size()) {
                section.refuse("dropKey", "needs fields under by; compute a key with set, in a step before");
            }
        }
        if (section.refuseOthers("split", "") && !section.has("by") && !section.has("maxRecords")) {
            reader.problem(node.position(), "split needs by, maxRecords or both");
        }
        return Optional.of(new FileSplit(node.position(), by, maxRecords, List.copyOf(dropped)));
    }

    private static Optional<Syntax> fileName(NodeReader reader, Node node) {
        if (node instanceof Node.Scalar name
                && BARE_FILE_NAME.matcher(name.text()).matches()) {
            return reader.refuse(
                    node,
                    "fileName is an expression: write a fixed name as \"'" + name.text()
                            + "'\", and read a field with $key or an aggregate such as first()");
        }
        return Optional.of(reader.expression(node));
    }

    private static WriteOptions writeOptions(
            NodeReader reader, OptionSection section, List<Format> formats, @Nullable Format override) {
        FormatSection forFormats = new FormatSection(reader, section);
        Format declared = section.get("format", node -> reader.choice(node, formats));
        Format own = Objects.requireNonNullElse(declared, Format.JSON);
        Charset encoding = Objects.requireNonNullElse(forFormats.encoding(), StandardCharsets.UTF_8);
        if (!encoding.canEncode()) {
            section.refuse("encoding", encoding + " can only be read");
        }
        FormatKeys keys = FormatKeys.ofTargets(formats);
        section.expect(keys.all());
        own.description().readTargetOptions(forFormats);
        if (override != null && !override.equals(own)) {
            override.description().readTargetOptions(forFormats);
        }
        WriteOptions options = new WriteOptions(
                section.position(),
                Objects.requireNonNullElse(override, own),
                forFormats.values().get(Charset.class, encoding),
                section.flag("bom", false),
                section.get(
                        "newline",
                        node -> reader.choice(node, List.of("lf", "crlf", "cr")).map(NEWLINES::get)),
                forFormats.locale(),
                forFormats.values());
        if (section.has("template")) {
            Stream.concat(keys.all().stream(), Stream.of("header", "trailer", "split"))
                    .filter(key -> formats.stream()
                            .noneMatch(format ->
                                    format.description().keysBesideTemplate().contains(key)))
                    .forEach(key -> section.refuse(key, "has no place in a template"));
        } else if (declared != null || override == null) {
            keys.refuseForeign(section, List.of(own));
        }
        return options;
    }
}
