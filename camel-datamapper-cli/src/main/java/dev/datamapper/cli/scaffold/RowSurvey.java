package dev.datamapper.cli.scaffold;

import dev.datamapper.cli.tree.FieldTree;
import dev.datamapper.cli.tree.FieldType;
import dev.datamapper.definition.Format;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.Selection;
import dev.datamapper.value.Struct;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Merges the rows of a table, or the lines of JSON Lines, into a tree. */
final class RowSurvey implements ElementSink {

    private static final Pattern NUMBER_OF_A_NAMESAKE = Pattern.compile(" \\(\\d+\\)$");

    private final Format format;
    private final FieldTree tree;
    private int width;
    private int shortRowsAtEnd;
    private boolean otherFaults;
    private @Nullable String firstFault;

    RowSurvey(Format format) {
        this.format = format;
        tree = FieldTree.of(format);
        tree.markRepeating();
    }

    /** A column's name as the header has it, without the number that tells it from an earlier one of that name. */
    static String headerOf(String column) {
        return NUMBER_OF_A_NAMESAKE.matcher(column).replaceFirst("");
    }

    FieldTree tree() {
        return tree;
    }

    /** The number of columns, also those with neither a name nor a value. */
    int width() {
        return width;
    }

    @Override
    public void accept(Selection place, @Nullable Object row, long line) {
        if (row instanceof List) {
            tree.markIrregular();
        } else if (row instanceof Struct cells) {
            width = Math.max(width, cells.size());
        }
        tree.add(row);
        otherFaults |= shortRowsAtEnd > 0;
        shortRowsAtEnd = 0;
    }

    @Override
    public void malformed(@Nullable Object found, long line, String reason) {
        if (firstFault == null) {
            firstFault = "# Line " + line + " of the sample will be rejected: " + reason;
        }
        if (format == Format.CSV
                && found instanceof Struct row
                && row.size() * 2 <= tree.children().size()) {
            shortRowsAtEnd++;
        } else {
            otherFaults = true;
        }
    }

    /** Whether the first row is like the others: a date above dates or an amount above amounts, and no word above either. */
    boolean headerIsData() {
        boolean alike = false;
        for (FieldTree column : tree.children()) {
            FieldTree header = FieldTree.of(Format.CSV);
            header.addPlain(headerOf(column.name()));
            FieldType type = column.type();
            if (type.isDeclarable() && type != FieldType.STRING && header.type() == FieldType.STRING) {
                return false;
            }
            alike |= header.type() == type && type != FieldType.STRING && type != FieldType.INTEGER;
        }
        return alike;
    }

    /** What {@code source} must say about the rows that could not be read. */
    List<String> finish() {
        if (firstFault == null) {
            return List.of();
        }
        return List.of(otherFaults ? firstFault : "skipLast: " + shortRowsAtEnd + "  # the sample ends with a footer");
    }
}
