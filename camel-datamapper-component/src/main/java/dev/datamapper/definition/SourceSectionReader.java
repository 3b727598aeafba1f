package dev.datamapper.definition;

import dev.datamapper.definition.yaml.Node;
import dev.datamapper.expression.CompileSettings;
import dev.datamapper.expression.syntax.Segment;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.Key;
import dev.datamapper.value.Name;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the {@code source} section, or a lookup's options. */
final class SourceSectionReader {
    private static final Map<String, Set<Format>> FORMATS_BY_KEY = Map.of(
            "separator", Set.of(Format.CSV),
            "quote", Set.of(Format.CSV),
            "trim", Set.of(Format.CSV, Format.FIXED, Format.XLSX),
            "skipLast", Set.of(Format.CSV, Format.FIXED, Format.XLSX),
            "columns", Set.of(Format.CSV, Format.FIXED, Format.XLSX),
            "layouts", Set.of(Format.CSV, Format.FIXED),
            "recordLength", Set.of(Format.FIXED),
            "sheet", Set.of(Format.XLSX),
            "lists", Set.of(Format.XML));

    private final NodeReader reader;
    private final Section section;
    private final FormatOptions common;
    private final Map<String, String> namespaces;

    SourceSectionReader(NodeReader reader, Section section) {
        this.reader = reader;
        this.section = section;
        this.common = new FormatOptions(reader, section);
        this.namespaces = common.namespaces();
    }

    /** @param override the format to use whatever the section says */
    SourceDefinition read(@Nullable Format override) {
        Format declared = common.format(List.of(Format.values()));
        common.refuseForeign(declared, FORMATS_BY_KEY);
        SourceDefinition.RecordPath records = section.get("records", this::recordPath);
        ReadOptions.Table table = table(records);
        Format format = override != null ? override : declared == null && hasWidths(table) ? Format.FIXED : declared;
        if (format == Format.FIXED && !hasWidths(table)) {
            reader.problem(
                    section.positionOf("format"),
                    "a fixed-width source needs columns with widths, as in columns: {Id: 6, Name: 20}, or layouts");
        }
        if (format == Format.XLSX) {
            section.refuse("layouts", "does not apply to the format xlsx");
        }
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
                section.flag("strict", false),
                section.items("checks").stream()
                        .flatMap(item -> check(item).stream())
                        .toList(),
                schema,
                section.get("sample", reader::file),
                section.flag("validate", false),
                section.number("firstYear", 1, 9900).orElse(CompileSettings.DEFAULT_FIRST_YEAR));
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
            Section check = new Section(reader, item);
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

    private ReadOptions.Table table(SourceDefinition.@Nullable RecordPath records) {
        if (section.has("layouts")) {
            section.refuse("columns", "belong inside each of the layouts");
        }
        return new ReadOptions.Table(
                common.separator(),
                common.quote(),
                section.flag("trim", true),
                section.number("skipLast", 0, 10_000).orElse(0),
                section.text("sheet"),
                section.node("columns").map(this::columns).orElse(List.of()),
                layouts(records == null ? List.of() : records.names()),
                section.number("recordLength", 1, reader.limits().maxTextLength())
                        .orElse(0));
    }

    private static boolean hasWidths(ReadOptions.Table table) {
        List<ReadOptions.Column> columns = Stream.concat(
                        table.columns().stream(), table.layouts().stream().flatMap(layout -> layout.columns().stream()))
                .toList();
        return !columns.isEmpty() && columns.stream().allMatch(column -> column.width() > 0);
    }

    private List<ReadOptions.Column> columns(Node node) {
        List<ReadOptions.Column> columns = new ArrayList<>();
        if (!(node instanceof Node.Table table)) {
            Set<String> names = new HashSet<>();
            for (Node item : reader.items(node)) {
                reader.text(item)
                        .flatMap(name -> names.add(name)
                                ? Optional.of(name)
                                : reader.refuse(item, Wording.quote(name) + " is given twice"))
                        .ifPresent(name -> columns.add(new ReadOptions.Column(name, 0, 0)));
            }
            return columns;
        }
        int longest = reader.limits().maxTextLength();
        int next = 0;
        for (Node.Entry entry : table.entries()) {
            int width;
            if (entry.value() instanceof Node.Table) {
                Section column = new Section(reader, entry.value());
                next = column.number("start", 1, longest).orElse(next + 1) - 1;
                width = column.number("width", 1, longest).orElse(1);
                if (column.refuseOthers("a column", "") && !column.has("width")) {
                    reader.problem(column.position(), "a column needs a width");
                }
            } else {
                width = reader.whole(entry.value(), 1, longest).orElse(1L).intValue();
            }
            columns.add(new ReadOptions.Column(entry.key().text(), next, width));
            next = Math.min(longest, next + width);
        }
        return columns;
    }

    private List<ReadOptions.Layout> layouts(List<Name> recordPath) {
        List<Node.Entry> entries = section.entries("layouts");
        List<String> names = entries.stream().map(entry -> entry.key().text()).toList();
        Map<String, String> holders = new HashMap<>();
        List<ReadOptions.Layout> layouts = new ArrayList<>();
        for (Node.Entry entry : entries) {
            String name = entry.key().text();
            Section layout = new Section(reader, entry.value());
            String startsWith = layout.text("startsWith");
            String in = layout.get("in", node -> reader.choice(node, names));
            List<ReadOptions.Column> columns =
                    layout.node("columns").map(this::columns).orElse(List.of());
            if (layout.refuseOthers("a layout", "") && !layout.has("startsWith")) {
                reader.problem(entry.key().position(), "a layout needs startsWith");
            }
            if (Stream.iterate(in, Objects::nonNull, holders::get).anyMatch(name::equals)) {
                layout.refuse("in", "puts the layout " + name + " inside itself");
                in = null;
            } else if (in != null) {
                holders.put(name, in);
            }
            boolean givesRecords = !recordPath.isEmpty()
                    && recordPath.get(recordPath.size() - 1).match(Key.read(name)) != Name.Match.NONE;
            layouts.add(new ReadOptions.Layout(
                    name, Objects.requireNonNullElse(startsWith, ""), in, columns, givesRecords));
        }
        return layouts;
    }
}
