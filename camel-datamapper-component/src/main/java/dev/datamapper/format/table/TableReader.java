package dev.datamapper.format.table;

import dev.datamapper.format.FormatReader;
import dev.datamapper.format.LeftOut;
import dev.datamapper.format.ReadingPass;
import dev.datamapper.format.Selection;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.TableHeading;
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
        /** By their address in a sheet, so a row may end anywhere. */
        ADDRESSED,
        /** By their position in a line that a program wrote, which has no totals or notes. */
        CUT
    }

    private final TableOptions options;
    private final Cells cells;
    private final Object declaredColumns = new Object();

    public TableReader(TableOptions options, Cells cells) {
        this.options = options;
        this.cells = cells;
    }

    public HeaderFinder headerFinder(Selection document) {
        return document.notesOf(
                this, selection -> new HeaderFinder(selection, options.header(), cells == Cells.ADDRESSED));
    }

    /** Does the work of {@link FormatReader#read}. */
    public Object read(RowSource source, ReadingPass reading, Selection document) throws IOException {
        return read(source, null, reading, document);
    }

    /** The same for one sheet of a workbook. */
    public Object read(RowSource source, @Nullable Worksheet sheet, ReadingPass reading, Selection document)
            throws IOException {
        return readKept(new KeptRows(source, options, reading.sink()), sheet, reading, document);
    }

    /** The same for rows that have passed through {@link KeptRows}. */
    public Object readKept(RowSource rows, @Nullable Worksheet sheet, ReadingPass reading, Selection document)
            throws IOException {
        FirstRows sample = new FirstRows(options.header(), sheet).fill(rows, FirstRows.MAX_ROWS);
        Header header = options.columns().isEmpty() ? headerFinder(document).find(sample) : null;
        if (header == null && sample.rows().stream().allMatch(row -> row.span() == 0) && !hasEmptyRecords(sample)) {
            return FormatReader.NO_DOCUMENT;
        }
        if (reading.sink() instanceof FirstRowsSink watch) {
            watch.sawTop(sheet == null ? null : sheet.name(), sample, header);
        }
        Columns columns;
        try {
            columns = columnsOf(header, sample, document);
            if (header != null
                    && options.header().equals(TableOptions.HeaderPlace.DEFAULT)
                    && !(reading.sink() instanceof FirstRowsSink)) {
                HeaderlessCheck.check(header, sample);
                if (!options.verbatim()) {
                    HeaderlessCheck.checkLoneRow(header, sample, document);
                }
            }
        } catch (SourceException e) {
            throw placed(e, sheet, options);
        }
        startTable(sample, header == null ? 0 : header.index(), reading);
        if (header != null
                && columns.width() > 1
                && !options.verbatim()
                && UnitsRow.isFirstOf(header.rowsBelow(sample))) {
            sample.dropTitle(header.index() + header.rows().size());
            reading.sink().leftOut(LeftOut.TITLE, 1);
        }
        rows.narrowTo(columns);
        return new TablePass(options, cells, columns, header, sample, sheet, rows, reading, document).read();
    }

    /** Where several sheets are read, a line alone is no place. */
    static SourceException placed(SourceException fault, @Nullable Worksheet sheet, TableOptions options) {
        return sheet != null && options.sheets().areSeveral()
                ? fault.within("in sheet " + Wording.quote(sheet.name()))
                : fault;
    }

    private boolean hasEmptyRecords(FirstRows sample) {
        return (options.columns().size() == 1 || options.verbatim())
                && !sample.rows().isEmpty();
    }

    private Columns columnsOf(@Nullable Header header, FirstRows sample, Selection document) {
        if (header != null) {
            return headerFinder(document).columnsOf(header, sample);
        } else if (options.columns().isEmpty()) {
            throw new SourceException("source.headerRow is " + options.header().line() + ", but no row starts there");
        }
        return document.notesOf(declaredColumns, selection -> Columns.declared(selection, options.columns()));
    }

    private static void startTable(FirstRows sample, int rowsAbove, ReadingPass reading) {
        List<TableHeading.Title> titles = new ArrayList<>();
        for (Row row : sample.rows().subList(0, rowsAbove)) {
            List<@Nullable Object> values = new ArrayList<>();
            for (int column = 0; column < row.span(); column++) {
                values.add(Columns.valueOf(row.cell(column), reading));
            }
            if (!values.isEmpty()) {
                titles.add(new TableHeading.Title(row.line(), values));
            }
        }
        Worksheet sheet = sample.sheet();
        reading.sink().startTable(new TableHeading(sheet == null ? null : sheet.name(), titles));
        if (!titles.isEmpty()) {
            reading.sink().leftOut(LeftOut.TITLE, titles.size() + sample.titlesNotKept());
        }
    }
}
