package dev.datamapper.definition;

import dev.datamapper.definition.yaml.Node;
import dev.datamapper.expression.syntax.Segment;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the {@code target} section. */
public final class TargetSectionReader {
    private static final List<Format> FORMATS = Arrays.stream(Format.values())
            .filter(format -> format != Format.NONE)
            .toList();
    private static final Map<String, String> NEWLINES = Map.of("lf", "\n", "crlf", "\r\n", "cr", "\r");
    private static final Set<Format> TEXTS = Set.of(Format.JSON, Format.JSONL, Format.XML, Format.CSV, Format.FIXED);
    private static final Map<String, Set<Format>> FORMATS_BY_KEY = Map.ofEntries(
            Map.entry("separator", Set.of(Format.CSV)),
            Map.entry("quote", Set.of(Format.CSV)),
            Map.entry("quoteAll", Set.of(Format.CSV)),
            Map.entry("formulaGuard", Set.of(Format.CSV)),
            Map.entry("columnNames", Set.of(Format.CSV, Format.XLSX)),
            Map.entry("lines", Set.of(Format.CSV, Format.FIXED)),
            Map.entry("sheet", Set.of(Format.XLSX)),
            Map.entry("widths", Set.of(Format.FIXED)),
            Map.entry("root", Set.of(Format.XML)),
            Map.entry("namespaces", Set.of(Format.XML)),
            Map.entry("records", Set.of(Format.JSON, Format.XML)),
            Map.entry("pretty", Set.of(Format.JSON, Format.XML)),
            Map.entry("encoding", TEXTS),
            Map.entry("bom", TEXTS),
            Map.entry("newline", TEXTS));

    private TargetSectionReader() {}

    /** @param override the format to use whatever the section says */
    public static TargetDefinition read(NodeReader reader, OptionSection section, @Nullable Format override) {
        FormatOptions common = new FormatOptions(reader, section);
        FieldsReader fields = new FieldsReader(reader);
        Format declared = common.format(FORMATS);
        Charset encoding = Objects.requireNonNullElse(common.encoding(), StandardCharsets.UTF_8);
        if (!encoding.canEncode()) {
            section.refuse("encoding", encoding + " can only be read");
        }
        String separator = common.separator();
        if (separator != null && separator.length() > 1) {
            section.refuse("separator", "is one character in quotes, or the word tab");
        }
        WriteOptions options = new WriteOptions(
                section.position(),
                override != null ? override : Objects.requireNonNullElse(declared, Format.JSON),
                section.node("records")
                        .filter(node -> reader.text(node).isPresent())
                        .map(node -> reader.targetName((Node.Scalar) node).stream()
                                .map(Segment.Member::name)
                                .toList())
                        .orElse(List.of()),
                encoding,
                section.flag("bom", false),
                section.get(
                        "newline",
                        node -> reader.choice(node, List.of("lf", "crlf", "cr")).map(NEWLINES::get)),
                section.flag("pretty", false),
                common.locale(),
                Objects.requireNonNullElse(section.text("root"), WriteOptions.DEFAULT_ROOT),
                common.namespaces(),
                new WriteOptions.Table(
                        separator == null ? null : separator.charAt(0),
                        common.quote(),
                        section.flag("quoteAll", false),
                        section.flag("columnNames", true),
                        section.flag("formulaGuard", true),
                        section.flag("lines", false),
                        section.text("sheet"),
                        common.widthsInBytes()));
        if (section.has("template")) {
            Stream.concat(FORMATS_BY_KEY.keySet().stream(), Stream.of("header", "trailer"))
                    .filter(key -> !key.equals("root"))
                    .forEach(key -> section.refuse(key, "has no place in a template"));
        } else if (declared != null || override == null) {
            common.refuseForeign(Set.of(Objects.requireNonNullElse(declared, Format.JSON)), FORMATS_BY_KEY);
        }
        if (options.table().quoteAll() && options.table().quote() == null) {
            section.refuse("quoteAll", "has no effect beside quote: none");
        } else if (options.table().lines() && options.table().columnNames()) {
            section.refuse("columnNames", "has no effect beside lines, which have no column names");
        }
        TargetDefinition target = new TargetDefinition(
                options,
                section.get("single", reader::flag),
                section.node("header").map(fields::fields).orElse(List.of()),
                section.node("trailer").map(fields::fields).orElse(List.of()),
                section.flag("omitEmpty", false),
                section.get("schema", reader::file),
                section.get("template", reader::file));
        section.refuseOthers("target");
        return target;
    }
}
