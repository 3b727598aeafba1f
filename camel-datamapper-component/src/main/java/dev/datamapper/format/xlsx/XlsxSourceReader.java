package dev.datamapper.format.xlsx;

import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.Reading;
import dev.datamapper.format.Selection;
import dev.datamapper.format.SourceReader;
import dev.datamapper.format.table.HeaderFinder;
import dev.datamapper.format.table.Sample;
import dev.datamapper.format.table.TableReader;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.Wording;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;

/** Reads one sheet of a workbook as a table, row by row. */
public final class XlsxSourceReader implements SourceReader {
    private final ReadOptions.Table options;
    private final Limits limits;
    private final TableReader table;

    public XlsxSourceReader(ReadOptions options, Limits limits) {
        this.options = options.table();
        this.limits = limits;
        table = new TableReader(this.options, TableReader.Cells.ADDRESSED);
    }

    @Override
    public Object read(Reading reading, Selection document) throws IOException {
        Archive archive = Archive.open(reading, limits);
        if (archive == null) {
            return NO_DOCUMENT;
        }
        try (archive;
                Book book = new Book(archive, reading.workspace())) {
            Book.Sheet sheet = !options.sheets().names().isEmpty()
                    ? named(options.sheets().names().get(0), book.sheets())
                    : withColumns(book, table.headerFinder(document));
            try (SheetRows rows = new SheetRows(book, sheet, options.trim(), limits)) {
                return table.read(rows, reading, document);
            }
        }
    }

    private static Book.Sheet named(String name, List<Book.Sheet> sheets) {
        List<String> names = sheets.stream().map(Book.Sheet::name).toList();
        return sheets.stream()
                .filter(sheet -> sheet.name().equals(name))
                .findFirst()
                .or(() -> sheets.stream()
                        .filter(sheet -> sheet.name().strip().equalsIgnoreCase(name.strip()))
                        .findFirst())
                .orElseThrow(() -> new SourceException(
                        "the workbook has no sheet " + Wording.quote(name) + Wording.alternatives(name, names)));
    }

    /** The first sheet that holds the columns, hidden ones last; failing that, the one that comes nearest. */
    private Book.Sheet withColumns(Book book, HeaderFinder finder) throws IOException {
        List<Book.Sheet> sheets = book.sheets().stream()
                .sorted(Comparator.comparing(Book.Sheet::hidden))
                .toList();
        Book.Sheet nearest = sheets.get(0);
        if (sheets.size() == 1) {
            return nearest;
        }
        HeaderFinder.Header nearestHeader = null;
        for (Book.Sheet sheet : sheets) {
            HeaderFinder.Header header;
            try (SheetRows rows = new SheetRows(book, sheet, options.trim(), limits)) {
                header = finder.find(Sample.of(rows));
            }
            if (header == null) {
                continue;
            }
            if (!options.columns().isEmpty() || (finder.isComplete(header) && header.matches() > 0)) {
                return sheet;
            } else if (nearestHeader == null || header.matches() > nearestHeader.matches()) {
                nearest = sheet;
                nearestHeader = header;
            }
        }
        try {
            if (nearestHeader != null) {
                finder.columnsOf(nearestHeader);
            }
            return nearest;
        } catch (SourceException missing) {
            throw missing.within("no sheet has the mapping's columns; in sheet " + Wording.quote(nearest.name()));
        }
    }
}
