package dev.datamapper.format.fixed;

import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.Decoding;
import dev.datamapper.format.Reading;
import dev.datamapper.format.Selection;
import dev.datamapper.format.SourceReader;
import dev.datamapper.format.table.LayoutReader;
import dev.datamapper.format.table.Row;
import dev.datamapper.format.table.Rows;
import dev.datamapper.format.table.TableReader;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Reads fixed-width text: a table by {@code columns}, or a document by {@code layouts}. */
public final class FixedSourceReader implements SourceReader {
    private final ReadOptions options;
    private final Limits limits;
    private final TableReader table;
    private final LayoutReader layouts;

    public FixedSourceReader(ReadOptions options, Limits limits) {
        this.options = options;
        this.limits = limits;
        table = new TableReader(options.table(), TableReader.Cells.CUT);
        layouts = new LayoutReader(options.table());
    }

    @Override
    public Object read(Reading reading, Selection document) throws IOException {
        ReadOptions.Table settings = options.table();
        if (settings.columns().isEmpty() && settings.layouts().isEmpty()) {
            throw new SourceException("fixed-width text needs source.columns with widths, or source.layouts");
        }
        try (Reader text = Decoding.open(reading.input(), options.encoding())) {
            Rows lines = new TextLines(text, settings.recordLength(), limits);
            LineCutter cutter = new LineCutter(reading, settings.trim());
            return settings.layouts().isEmpty()
                    ? table.read(() -> cut(lines.next(), cutter), reading, document)
                    : layouts.read(lines, cutter, reading, document);
        }
    }

    private @Nullable Row cut(@Nullable Row line, LineCutter cutter) {
        if (line == null || line.span() == 0) {
            return line;
        }
        Row cells = cutter.cells(line, options.table().columns());
        // The line is a record even if all its text lies between the columns.
        cells.add(Row.UNREAD);
        return cells;
    }
}
