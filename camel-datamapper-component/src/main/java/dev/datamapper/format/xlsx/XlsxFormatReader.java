package dev.datamapper.format.xlsx;

import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.FormatReader;
import dev.datamapper.format.LeftOut;
import dev.datamapper.format.ReadingPass;
import dev.datamapper.format.Selection;
import dev.datamapper.format.table.TableOptions;
import dev.datamapper.format.table.TableReader;
import dev.datamapper.problem.Limits;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the sheets of a workbook as tables, row by row. */
final class XlsxFormatReader implements FormatReader {
    private final TableOptions options;
    private final Limits limits;
    private final TableReader table;

    XlsxFormatReader(ReadOptions options, Limits limits) {
        this.options = TableOptions.of(options);
        this.limits = limits;
        table = new TableReader(this.options, TableReader.Cells.ADDRESSED);
    }

    @Override
    public Object read(ReadingPass reading, Selection document) throws IOException {
        WorkbookArchive archive = WorkbookArchive.open(reading, limits);
        if (archive == null) {
            return NO_DOCUMENT;
        }
        try (archive;
                OpenWorkbook book = new OpenWorkbook(archive, reading.workspace())) {
            SheetChoice choice = new SheetChoice(book, options, table.headerFinder(document), limits);
            List<OpenWorkbook.Sheet> sheets = choice.sheets();
            if (choice.passedOver(sheets) > 0) {
                reading.sink().leftOut(LeftOut.SHEET, choice.passedOver(sheets));
            }
            List<@Nullable Object> kept = new ArrayList<>();
            boolean isEmpty = true;
            for (OpenWorkbook.Sheet sheet : sheets) {
                try (SheetRows rows = new SheetRows(book, sheet, options.trim(), limits, reading.chunks())) {
                    if (table.read(rows, rows, reading, document) instanceof List<?> records) {
                        kept.addAll(records);
                        isEmpty = false;
                    }
                }
            }
            return isEmpty ? NO_DOCUMENT : kept;
        }
    }
}
