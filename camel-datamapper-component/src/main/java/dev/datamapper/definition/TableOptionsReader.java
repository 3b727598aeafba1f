package dev.datamapper.definition;

import dev.datamapper.definition.yaml.Node;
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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the source options of CSV, fixed width and xlsx. */
final class TableOptionsReader {
    private static final int MAX_ROWS_APART = 10_000;
    private static final int MAX_HEADER_ROWS = 10;

    private final NodeReader reader;
    private final OptionSection section;
    private final FormatOptions common;

    TableOptionsReader(NodeReader reader, OptionSection section, FormatOptions common) {
        this.reader = reader;
        this.section = section;
        this.common = common;
    }

    ReadOptions.Table read(List<Name> recordPath) {
        refuseIdleOptions();
        int headerRow = section.number("headerRow", 1, MAX_ROWS_APART).orElse(0);
        int skipFirst = section.number("skipFirst", 0, MAX_ROWS_APART).orElse(0);
        if (headerRow > 0 && headerRow <= skipFirst) {
            section.refuse(
                    "skipFirst", "counts lines from the top, and would leave out the header on line " + headerRow);
        }
        return new ReadOptions.Table(
                dialect(),
                sheets(),
                new ReadOptions.HeaderPlace(
                        headerRow,
                        section.number("headerRows", 1, MAX_HEADER_ROWS).orElse(1)),
                section.flag("trim", true),
                skipFirst,
                section.number("skipLast", 0, MAX_ROWS_APART).orElse(0),
                comment(),
                section.flag("ragged", false),
                section.get("totalRows", node -> reader.choice(node, List.of(ReadOptions.TotalRows.values()))),
                section.node("columns").map(this::columns).orElse(List.of()),
                layouts(recordPath),
                section.number("recordLength", 1, reader.limits().maxTextLength())
                        .orElse(0),
                common.widthsInBytes(),
                false);
    }

    private void refuseIdleOptions() {
        if (section.has("layouts")) {
            section.refuse("columns", "belong inside each of the layouts");
            Stream.of("headerRow", "headerRows", "totalRows")
                    .forEach(key -> section.refuse(key, "has no effect beside layouts"));
        } else if (section.has("columns")) {
            Stream.of("headerRow", "headerRows")
                    .forEach(key -> section.refuse(
                            key,
                            "has no effect beside columns, which says that there is no header row:"
                                    + " skipFirst leaves out lines at the top"));
        }
    }

    private ReadOptions.Dialect dialect() {
        String separator = common.separator();
        Character quote = common.quote();
        Character escape = common.character("escape", ", such as '\\'");
        if (escape != null && escape.equals(quote)) {
            section.refuse("escape", "has no effect: a doubled quote is always read as one");
        } else if (escape != null && separator != null && separator.indexOf(escape) >= 0) {
            section.refuse("escape", "must differ from the separator");
        }
        return new ReadOptions.Dialect(separator, quote, section.has("quote"), escape);
    }

    private @Nullable String comment() {
        return section.get(
                "comment",
                node -> reader.text(node)
                        .flatMap(text -> !text.isBlank() && FormatOptions.isOneLine(text)
                                ? Optional.of(text)
                                : reader.refuse(node, "comment is what such a line starts with, as in '#'")));
    }

    private ReadOptions.Sheets sheets() {
        List<String> names = section.node("sheet").map(this::distinctTexts).orElse(List.of());
        if (section.items("sheet").isEmpty() || (names.size() > 1 && names.contains(ReadOptions.Sheets.ALL))) {
            section.refuse("sheet", "takes a name, a list of names, or '*'");
        }
        return new ReadOptions.Sheets(
                names, section.get("merged", node -> reader.choice(node, List.of(ReadOptions.Merged.values()))));
    }

    private List<String> distinctTexts(Node node) {
        Set<String> seen = new HashSet<>();
        List<String> texts = new ArrayList<>();
        for (Node item : reader.items(node)) {
            reader.text(item)
                    .flatMap(text -> seen.add(text)
                            ? Optional.of(text)
                            : reader.refuse(item, Wording.quote(text) + " is given twice"))
                    .ifPresent(texts::add);
        }
        return texts;
    }

    static boolean hasWidths(ReadOptions.Table table) {
        List<ReadOptions.Column> columns = Stream.concat(
                        table.columns().stream(), table.layouts().stream().flatMap(layout -> layout.columns().stream()))
                .toList();
        return !columns.isEmpty() && columns.stream().allMatch(column -> column.width() > 0);
    }

    private List<ReadOptions.Column> columns(Node node) {
        if (!(node instanceof Node.Table table)) {
            return distinctTexts(node).stream()
                    .map(name -> new ReadOptions.Column(name, 0, 0))
                    .toList();
        }
        List<ReadOptions.Column> columns = new ArrayList<>();
        int longest = reader.limits().maxTextLength();
        int next = 0;
        for (Node.Entry entry : table.entries()) {
            int width;
            if (entry.value() instanceof Node.Table) {
                OptionSection column = new OptionSection(reader, entry.value());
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
        Map<String, String> containers = new HashMap<>();
        List<ReadOptions.Layout> layouts = new ArrayList<>();
        for (Node.Entry entry : entries) {
            String name = entry.key().text();
            OptionSection layout = new OptionSection(reader, entry.value());
            String startsWith = layout.text("startsWith");
            String in = layout.get("in", node -> reader.choice(node, names));
            List<ReadOptions.Column> columns =
                    layout.node("columns").map(this::columns).orElse(List.of());
            if (layout.refuseOthers("a layout", "") && !layout.has("startsWith")) {
                reader.problem(entry.key().position(), "a layout needs startsWith");
            }
            if (Stream.iterate(in, Objects::nonNull, containers::get).anyMatch(name::equals)) {
                layout.refuse("in", "puts the layout " + name + " inside itself");
                in = null;
            } else if (in != null) {
                containers.put(name, in);
            }
            boolean givesRecords = !recordPath.isEmpty()
                    && recordPath.get(recordPath.size() - 1).match(Key.read(name)) != Name.Match.NONE;
            layouts.add(new ReadOptions.Layout(
                    name, Objects.requireNonNullElse(startsWith, ""), in, columns, givesRecords));
        }
        return layouts;
    }
}
