package dev.datamapper.format.table;

import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.Reading;
import dev.datamapper.format.Selection;
import dev.datamapper.format.SourceReader;
import dev.datamapper.value.Struct;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the rows of a table as records. Made on loading and shared by all threads. */
public final class TableReader {
    /** How cells are placed in a row. */
    public enum Cells {
        /** By counting separators, so a row of another length has lost its place. */
        COUNTED,
        /** By their address or their position in the line, so a row may end anywhere. */
        ADDRESSED
    }

    private final ReadOptions.Table options;
    private final Cells cells;

    public TableReader(ReadOptions.Table options, Cells cells) {
        this.options = options;
        this.cells = cells;
    }

    public HeaderFinder headerFinder(Selection document) {
        return document.notesOf(HeaderFinder.class, HeaderFinder::new);
    }

    /** Does the work of {@link SourceReader#read}. */
    public Object read(Rows source, Reading reading, Selection document) throws IOException {
        Rows rows = source.withoutLast(options.skipLast());
        Pass pass;
        if (options.columns().isEmpty()) {
            Sample sample = Sample.of(rows);
            HeaderFinder finder = headerFinder(document);
            HeaderFinder.Header header = finder.find(sample);
            if (header == null) {
                return SourceReader.NO_DOCUMENT;
            }
            pass = new Pass(finder.columnsOf(header), reading, document);
            // A file that quotes only where it must means something by two quotes; one that quotes all its text does
            // not.
            pass.keepsEmptyText = sample.rows().get(header.index()).isBare() && pass.columns.width() > 1;
            sample.rows().subList(header.index() + 1, sample.rows().size()).forEach(pass::take);
        } else {
            pass = new Pass(
                    document.notesOf(this, selection -> Columns.declared(selection, options.columns())),
                    reading,
                    document);
        }
        rows.narrowTo(pass.columns);
        for (Row row = rows.next(); row != null; row = rows.next()) {
            pass.take(row);
        }
        return pass.tookRows || options.columns().isEmpty() ? pass.kept : SourceReader.NO_DOCUMENT;
    }

    /** One reading of the rows below the header. */
    private final class Pass {
        private final Reading reading;
        private final Selection document;
        private final List<@Nullable Object> kept = new ArrayList<>();
        private Columns columns;
        private boolean tookRows;
        private boolean keepsEmptyText;

        Pass(Columns columns, Reading reading, Selection document) {
            this.columns = columns;
            this.reading = reading;
            this.document = document;
        }

        void take(Row row) {
            int span = row.span();
            if (span == 0 && !(columns.width() == 1 && row.isQuotedNothing())) {
                return;
            }
            tookRows = true;
            if (cells == Cells.ADDRESSED
                    && document.whole()
                    && span > columns.width()
                    && row.cell(span - 1) != Row.UNREAD) {
                columns = columns.widenedTo(span);
            }
            String fault = cells == Cells.COUNTED ? columns.misfit(row) : columns.fault(row, reading.nulls());
            if (fault == null && columns.isHeader(row)) {
                fault = options.columns().isEmpty()
                        ? "the header row comes again, as it does where files were joined"
                        : "the row holds the column names, though source.columns says that there is no header row";
            }
            if (fault != null) {
                reading.sink().malformed(columns.show(row), row.line(), fault);
            } else {
                deliver(columns.record(row, reading, keepsEmptyText), row.line());
            }
        }

        private void deliver(Struct record, long line) {
            if (document.leadsToStream()) {
                streamCells(record, line);
            }
            if (document.streams()) {
                reading.sink().accept(document, record, line);
            }
            if (!document.streams() || document.kept()) {
                kept.add(record);
            }
        }

        /** For a source whose records are the cells of one column. */
        private void streamCells(Struct record, long line) {
            for (Selection.Wanted wanted : document.wanted()) {
                int slot = wanted.selection().streams() ? record.shape().slotOf(wanted.name()) : -1;
                if (slot >= 0 && record.get(slot) != null) {
                    reading.sink().accept(wanted.selection(), record.get(slot), line);
                }
            }
        }
    }
}
