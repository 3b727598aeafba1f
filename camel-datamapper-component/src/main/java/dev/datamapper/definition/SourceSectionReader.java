package dev.datamapper.definition;

import dev.datamapper.definition.yaml.Node;
import dev.datamapper.expression.CompileSettings;
import dev.datamapper.expression.syntax.Segment;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.value.Name;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the {@code source} section, or a lookup's options. */
public final class SourceSectionReader {
    private static final Set<Format> TABLES = Set.of(Format.CSV, Format.FIXED, Format.XLSX);
    private static final Set<Format> DETECTED = Set.of(Format.JSON, Format.JSONL, Format.XML, Format.CSV, Format.XLSX);
    private static final Map<String, Set<Format>> FORMATS_BY_KEY = Map.ofEntries(
            Map.entry("encoding", Set.of(Format.JSON, Format.JSONL, Format.XML, Format.CSV, Format.FIXED)),
            Map.entry("separator", Set.of(Format.CSV)),
            Map.entry("quote", Set.of(Format.CSV)),
            Map.entry("escape", Set.of(Format.CSV)),
            Map.entry("comment", Set.of(Format.CSV, Format.FIXED)),
            Map.entry("trim", TABLES),
            Map.entry("skipFirst", TABLES),
            Map.entry("skipLast", TABLES),
            Map.entry("columns", TABLES),
            Map.entry("headerRow", Set.of(Format.CSV, Format.XLSX)),
            Map.entry("headerRows", Set.of(Format.CSV, Format.XLSX)),
            Map.entry("totalRows", Set.of(Format.CSV, Format.XLSX)),
            Map.entry("ragged", Set.of(Format.CSV, Format.FIXED)),
            Map.entry("layouts", Set.of(Format.CSV, Format.FIXED)),
            Map.entry("recordLength", Set.of(Format.FIXED)),
            Map.entry("widths", Set.of(Format.FIXED)),
            Map.entry("sheet", Set.of(Format.XLSX)),
            Map.entry("merged", Set.of(Format.XLSX)),
            Map.entry("lists", Set.of(Format.XML)));

    private final NodeReader reader;
    private final OptionSection section;
    private final FormatOptions common;
    private final Map<String, String> namespaces;

    public SourceSectionReader(NodeReader reader, OptionSection section) {
        this.reader = reader;
        this.section = section;
        this.common = new FormatOptions(reader, section);
        this.namespaces = common.namespaces();
    }

    /** @param override the format to use whatever the section says */
    public SourceDefinition read(@Nullable Format override) {
        Format declared = common.format(List.of(Format.values()));
        SourceDefinition.RecordPath records = section.get("records", this::recordPath);
        ReadOptions.Table table =
                new TableOptionsReader(reader, section, common).read(records == null ? List.of() : records.names());
        boolean hasWidths = TableOptionsReader.hasWidths(table);
        Format format = override != null ? override : declared == null && hasWidths ? Format.FIXED : declared;
        if (format == Format.FIXED && !hasWidths) {
            reader.problem(
                    section.positionOf("format"),
                    "a fixed-width source needs columns with widths, as in columns: {Id: 6, Name: 20}, or layouts");
        }
        if (override == Format.XLSX && declared != Format.XLSX) {
            section.refuse("layouts", "does not apply to the format xlsx");
        }
        refuseIdleOptions(declared, hasWidths);
        FileReference schema = section.get("schema", reader::file);
        if (!section.has("schema")) {
            section.refuse("validate", "needs a schema");
        }
        return new SourceDefinition(
                new ReadOptions(
                        section.position(),
                        format,
                        common.encoding(),
                        common.locale(),
                        nulls(),
                        namespaces,
                        lists(records),
                        table),
                records,
                section.flag("allowEmpty", false),
                section.has("strict") ? section.flag("strict", false) : null,
                section.items("checks").stream()
                        .flatMap(item -> check(item).stream())
                        .toList(),
                schema,
                section.get("sample", reader::file),
                section.flag("validate", false),
                section.number("firstYear", 1, 9900).orElse(CompileSettings.DEFAULT_FIRST_YEAR),
                sensitive());
    }

    private void refuseIdleOptions(@Nullable Format declared, boolean hasWidths) {
        if (declared == null) {
            common.refuseForeign(hasWidths ? Set.of(Format.FIXED) : DETECTED, FORMATS_BY_KEY);
            return;
        }
        common.refuseForeign(Set.of(declared), FORMATS_BY_KEY);
        if (hasWidths && (declared == Format.CSV || declared == Format.XLSX)) {
            section.refuse("columns", "has widths, which have no effect in " + declared + ": list just the names");
        } else if (declared == Format.NONE) {
            Stream.of("records", "allowEmpty", "checks", "locale", "nulls", "schema", "sample", "sensitive")
                    .forEach(key -> section.refuse(key, "does not apply to the format none, which reads nothing"));
        }
    }

    private List<SourceDefinition.RecordPath> sensitive() {
        return section.items("sensitive").stream()
                .flatMap(item -> reader.plainPath(item).stream())
                .map(path -> new SourceDefinition.RecordPath(path.position(), names(path), null))
                .toList();
    }

    private Set<String> nulls() {
        return section.items("nulls").stream()
                .flatMap(item -> reader.text(item).stream())
                .collect(Collectors.toUnmodifiableSet());
    }

    private List<List<Name>> lists(SourceDefinition.@Nullable RecordPath records) {
        List<Name> above = records == null ? List.of() : records.names();
        return section.items("lists").stream()
                .flatMap(item -> reader.plainPath(item).stream())
                .map(path -> Stream.concat(above.stream(), names(path).stream()).toList())
                .toList();
    }

    private List<Name> names(Syntax.Path path) {
        return path.leadingNames().stream()
                .map(member -> member.resolve(namespaces))
                .toList();
    }

    private Optional<SourceDefinition.RecordPath> recordPath(Node node) {
        Syntax syntax = reader.expression(node);
        if (syntax instanceof Syntax.Path path) {
            boolean fromTop =
                    path.start() instanceof Syntax.Variable top && top.kind() != Syntax.Variable.Kind.POSITION;
            Syntax.Path below = fromTop ? new Syntax.Path(path.position(), null, path.segments()) : path;
            List<Segment> rest = below.segments()
                    .subList(below.leadingNames().size(), below.segments().size());
            if (below.start() == null
                    && (rest.isEmpty() || (rest.size() == 1 && rest.get(0) instanceof Segment.Filter))) {
                Syntax filter = rest.isEmpty() ? null : ((Segment.Filter) rest.get(0)).condition();
                return Optional.of(new SourceDefinition.RecordPath(node.position(), names(below), filter));
            }
        }
        return syntax instanceof Syntax.Invalid
                ? Optional.empty()
                : reader.refuse(
                        node,
                        "expected a path of names that may end in a filter, such as Batch.Entry or entry[type = 'a']");
    }

    private Optional<SourceDefinition.Check> check(Node item) {
        SourceDefinition.RecordPath each = null;
        Node condition = item;
        if (item instanceof Node.Table) {
            OptionSection check = new OptionSection(reader, item);
            each = check.get("each", this::recordPath);
            condition = check.node("that").orElse(null);
            if (check.refuseOthers("a check", "") && condition == null) {
                reader.problem(item.position(), "a check needs its condition under that:");
            }
            if (condition == null || (each == null && check.has("each"))) {
                return Optional.empty();
            }
        }
        String text = condition instanceof Node.Scalar scalar ? scalar.text().strip() : "";
        return Optional.of(new SourceDefinition.Check(each, reader.expression(condition), text));
    }
}
