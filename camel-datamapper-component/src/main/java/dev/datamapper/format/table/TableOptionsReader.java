package dev.datamapper.format.table;

import dev.datamapper.definition.FormatSection;
import dev.datamapper.definition.NodeReader;
import dev.datamapper.definition.OptionSection;
import dev.datamapper.value.PathName;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the source options that CSV, fixed width and xlsx share. */
public final class TableOptionsReader {
    private static final int MAX_ROWS_APART = 10_000;
    private static final int MAX_HEADER_ROWS = 10;

    private final NodeReader reader;
    private final OptionSection section;

    private TableOptionsReader(FormatSection source) {
        this.reader = source.reader();
        this.section = source.keys();
    }

    /** Puts them into the section, unless another format has done so. */
    public static TableOptions read(FormatSection source) {
        if (!source.values().has(TableOptions.class)) {
            source.put(TableOptions.class, new TableOptionsReader(source).read(source.recordPath()));
        }
        return source.values().get(TableOptions.class, TableOptions.DEFAULT);
    }

    /** For a format that does not find its cells by their widths. */
    public static void refuseWidths(FormatSection source, String format) {
        if (read(source).hasWidths()) {
            source.keys().refuse("columns", "has widths, which have no effect in " + format + ": list just the names");
        }
    }

    public static boolean isOneLine(String text) {
        return text.indexOf('\n') < 0 && text.indexOf('\r') < 0;
    }

    private TableOptions read(List<PathName> recordPath) {
        refuseIdleOptions();
        int headerRow = section.number("headerRow", 1, MAX_ROWS_APART).orElse(0);
        int skipFirst = section.number("skipFirst", 0, MAX_ROWS_APART).orElse(0);
        if (headerRow > 0 && headerRow <= skipFirst) {
            section.refuse(
                    "skipFirst", "counts lines from the top, and would leave out the header on line " + headerRow);
        }
        return new TableOptions(
                TableOptions.Sheets.DEFAULT,
                new TableOptions.HeaderPlace(
                        headerRow,
                        section.number("headerRows", 1, MAX_HEADER_ROWS).orElse(1)),
                section.flag("trim", true),
                skipFirst,
                section.number("skipLast", 0, MAX_ROWS_APART).orElse(0),
                comment(),
                section.flag("ragged", false),
                section.get("totalRows", node -> reader.choice(node, List.of(TableOptions.TotalRows.values()))),
                section.node("columns")
                        .map(node -> ColumnsReader.read(reader, node))
                        .orElse(List.of()),
                LayoutsOption.read(reader, section, recordPath),
                terminator(),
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

    private @Nullable String comment() {
        return section.get(
                "comment",
                node -> reader.text(node)
                        .flatMap(text -> !text.isBlank() && isOneLine(text)
                                ? Optional.of(text)
                                : reader.refuse(node, "comment is what such a line starts with, as in '#'")));
    }

    private @Nullable String terminator() {
        if (!section.has("layouts")) {
            section.refuse("terminator", "has no effect without layouts");
        }
        return section.get(
                "terminator",
                node -> reader.text(node)
                        .flatMap(text -> !text.isEmpty() && text.equals(CellTrimming.trim(text)) && isOneLine(text)
                                ? Optional.of(text)
                                : reader.refuse(node, "terminator is what a line ends with, as in '/'")));
    }
}
