package dev.datamapper.survey;

import dev.datamapper.definition.Format;
import dev.datamapper.definition.FormatCatalog;
import dev.datamapper.definition.InlineMapping;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.FormatProvider;
import dev.datamapper.format.csv.CsvDialect;
import dev.datamapper.format.table.TableOptions;
import dev.datamapper.loader.DefinitionLoader;
import dev.datamapper.loader.MappingDefinition;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.MappingException;
import dev.datamapper.problem.Problems;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The options under {@code source} by which a sample is read; those not set are found out as a run would. Immutable. */
public final class SampleOptions {

    public static final SampleOptions NONE = in(null);

    private final @Nullable Format format;
    private final Map<String, String> linesByKey;
    private final List<String> remarks;
    private final boolean ofMapping;

    private SampleOptions(
            @Nullable Format format, Map<String, String> linesByKey, List<String> remarks, boolean ofMapping) {
        this.ofMapping = ofMapping;
        this.format = format;
        this.linesByKey = linesByKey;
        this.remarks = remarks;
    }

    /** @param format with one, even a schema is read as data */
    public static SampleOptions in(@Nullable Format format) {
        return new SampleOptions(format, Map.of(), List.of(), false);
    }

    /** Those of a mapping's options that decide what its sample's fields are called. */
    public static SampleOptions of(ReadOptions source) {
        TableOptions table = TableOptions.of(source);
        CsvDialect dialect = CsvDialect.of(source);
        SampleOptions options = new SampleOptions(source.format(), Map.of(), List.of(), true)
                .with("encoding", source.encoding())
                .with("separator", dialect.separator())
                .with("quote", dialect.quote() == null ? "none" : dialect.quoteIsStated() ? dialect.quote() : null)
                .with("escape", dialect.escape())
                .with("comment", table.comment())
                .with("sheet", table.sheets().names())
                .with("headerRow", table.header().line() > 0 ? table.header().line() : null)
                .with("headerRows", table.header().rows() > 1 ? table.header().rows() : null)
                .with("skipFirst", table.skipFirst() > 0 ? table.skipFirst() : null)
                .with(
                        "columns",
                        table.columns().stream().map(TableOptions.Column::name).toList());
        for (Format format : source.formats().detected()) {
            options = options.withUnstated(FormatProvider.of(format).namingOptions(source));
        }
        return options;
    }

    /** With those of these keys that are not set yet, whose values are YAML. */
    SampleOptions withUnstated(Map<String, String> values) {
        Map<String, String> more = new LinkedHashMap<>(linesByKey);
        values.forEach((key, value) -> more.putIfAbsent(key, key + (value.startsWith("\n") ? ":" : ": ") + value));
        return new SampleOptions(format, more, remarks, ofMapping);
    }

    /** Null or an empty list sets nothing. */
    public SampleOptions with(String key, @Nullable Object value) {
        return value == null || List.of().equals(value) ? this : withLine(key, key + ": " + spell(value));
    }

    /** The same, with the reason as a comment. */
    SampleOptions with(String key, Object value, String reason) {
        return withLine(key, key + ": " + spell(value) + "  # " + YamlScalars.visible(reason));
    }

    /** Adds a comment on a line of its own. */
    SampleOptions remark(String remark) {
        List<String> more = new ArrayList<>(remarks);
        more.add("# " + remark);
        return new SampleOptions(format, linesByKey, more, ofMapping);
    }

    @Nullable
    Format format() {
        return format;
    }

    /** Whether a mapping states them, so that a draft must add none. */
    boolean areOfMapping() {
        return ofMapping;
    }

    boolean has(String key) {
        return linesByKey.containsKey(key);
    }

    SampleOptions without(String key) {
        Map<String, String> fewer = new LinkedHashMap<>(linesByKey);
        fewer.remove(key);
        return new SampleOptions(format, fewer, remarks, ofMapping);
    }

    /** As YAML lines. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        linesByKey.values().forEach(option -> lines.addAll(List.of(option.split("\n", -1))));
        lines.addAll(remarks);
        return lines;
    }

    /**
     * What the written mapping will make of these lines.
     *
     * @throws MappingException when they do not suit the format or each other
     */
    ReadOptions load(Format actual) {
        StringBuilder yaml = new StringBuilder("source:\n  format: " + actual + "\n");
        lines().stream()
                .filter(line -> !line.startsWith("#"))
                .forEach(line ->
                        yaml.append("  ").append(YamlScalars.visible(line)).append('\n'));
        Problems problems = new Problems();
        Optional<MappingDefinition> mapping = DefinitionLoader.load(
                new InlineMapping(yaml.toString()), null, null, FormatCatalog.of(null), Limits.DEFAULT, problems);
        problems.throwIfAny();
        return mapping.orElseThrow().source().options();
    }

    private SampleOptions withLine(String key, String line) {
        Map<String, String> more = new LinkedHashMap<>(linesByKey);
        more.put(key, line);
        return new SampleOptions(format, more, remarks, ofMapping);
    }

    private static String spell(Object value) {
        if (value instanceof List<?> items) {
            return items.size() == 1
                    ? spell(items.get(0))
                    : items.stream().map(SampleOptions::spell).collect(Collectors.joining(", ", "[", "]"));
        }
        return value instanceof Number || value instanceof Boolean
                ? value.toString()
                : YamlScalars.of(value.toString());
    }
}
