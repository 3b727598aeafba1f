package dev.datamapper.format.table;

import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.FormatReader;
import dev.datamapper.format.Input;
import dev.datamapper.format.ReadingPass;
import dev.datamapper.format.Selection;
import dev.datamapper.format.object.JavaValues;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import java.io.Closeable;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a table that is already split into lists of cells, as camel-csv gives it. */
public final class CellListReader implements FormatReader {
    private final TableOptions options;
    private final Limits limits;
    private final TableReader table;
    private final LayoutReader layouts;

    public CellListReader(ReadOptions options, Limits limits) {
        this.options = TableOptions.of(options);
        this.limits = limits;
        table = new TableReader(this.options, TableReader.Cells.COUNTED);
        layouts = new LayoutReader(this.options, limits);
    }

    @Override
    public Object read(ReadingPass reading, Selection document) throws IOException {
        Object body = ((Input.Objects) reading.input().content()).value();
        Iterator<?> lists = body instanceof Iterable<?> iterable ? iterable.iterator() : (Iterator<?>) body;
        Closeable resource = lists instanceof Closeable closeable ? closeable : null;
        try (resource) {
            Row row = new Row();
            RowSource rows = () -> lists.hasNext() ? fill(row, lists.next()) : null;
            return options.layouts().isEmpty()
                    ? table.read(rows, reading, document)
                    : layouts.read(rows, new SeparatedLines(options, ","), reading, document);
        }
    }

    private Row fill(Row row, @Nullable Object list) {
        row.start(row.line() + 1);
        if (!(list instanceof List<?> cells)) {
            throw SourceException.atLine(row.line(), "the rows of a table must all be lists of cells");
        }
        if (cells.size() > limits.maxColumns()) {
            throw SourceException.atLine(row.line(), limits.tooManyColumns());
        }
        for (Object cell : cells) {
            row.add(valueOf(cell, row.line()));
        }
        String comment = options.comment();
        if (comment != null && row.text(0).startsWith(comment)) {
            row.markAsComment();
        }
        return row;
    }

    private @Nullable Object valueOf(@Nullable Object cell, long line) {
        if (cell instanceof String text) {
            if (text.length() > limits.maxTextLength()) {
                throw SourceException.atLine(line, limits.tooLong());
            }
            return CellTrimming.cellOf(text, options.trim());
        }
        try {
            return JavaValues.toValue(cell, limits);
        } catch (ValueException e) {
            throw SourceException.atLine(line, e.reason());
        }
    }
}
