package dev.datamapper.definition;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the {@code target} section. */
public final class TargetSectionReader {
    private static final Map<String, String> NEWLINES = Map.of("lf", "\n", "crlf", "\r\n", "cr", "\r");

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
                section.get("template", reader::file));
        section.refuseOthers("target");
        return target;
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
                encoding,
                section.flag("bom", false),
                section.get(
                        "newline",
                        node -> reader.choice(node, List.of("lf", "crlf", "cr")).map(NEWLINES::get)),
                forFormats.locale(),
                forFormats.values());
        if (section.has("template")) {
            Stream.concat(keys.all().stream(), Stream.of("header", "trailer"))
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
