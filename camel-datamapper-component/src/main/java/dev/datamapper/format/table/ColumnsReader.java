package dev.datamapper.format.table;

import dev.datamapper.conversion.NumberLayout;
import dev.datamapper.definition.FieldsReader;
import dev.datamapper.definition.NodeReader;
import dev.datamapper.definition.OptionSection;
import dev.datamapper.definition.yaml.Node;
import java.util.ArrayList;
import java.util.List;

/** Reads {@code columns}: a list of names, or names with their widths. */
final class ColumnsReader {
    private ColumnsReader() {}

    static List<TableOptions.Column> read(NodeReader reader, Node node) {
        if (!(node instanceof Node.Table table)) {
            return reader.distinctTexts(node).stream()
                    .map(name -> new TableOptions.Column(name, 0, 0))
                    .toList();
        }
        List<TableOptions.Column> columns = new ArrayList<>();
        int longest = reader.limits().maxTextLength();
        int next = 0;
        for (Node.Entry entry : table.entries()) {
            int width;
            NumberLayout number = null;
            if (entry.value() instanceof Node.Table) {
                OptionSection column = new OptionSection(reader, entry.value());
                next = column.number("start", 1, longest).orElse(next + 1) - 1;
                number = FieldsReader.numberLayout(column, reader);
                width = column.number(
                                "width",
                                1,
                                number == null ? longest : reader.limits().maxDigits())
                        .orElse(1);
                if (column.refuseOthers("a column", "") && !column.has("width")) {
                    reader.problem(column.position(), "a column needs a width");
                }
            } else {
                width = reader.whole(entry.value(), 1, longest).orElse(1L).intValue();
            }
            columns.add(new TableOptions.Column(entry.key().text(), next, width, number));
            next = Math.min(longest, next + width);
        }
        return columns;
    }
}
