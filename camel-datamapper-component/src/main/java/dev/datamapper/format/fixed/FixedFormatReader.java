package dev.datamapper.format.fixed;

import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.Chunks;
import dev.datamapper.format.Decoding;
import dev.datamapper.format.FormatReader;
import dev.datamapper.format.ReadingPass;
import dev.datamapper.format.Selection;
import dev.datamapper.format.table.KeptRows;
import dev.datamapper.format.table.LayoutReader;
import dev.datamapper.format.table.TableOptions;
import dev.datamapper.format.table.TableReader;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import dev.datamapper.value.WidthUnit;
import java.io.IOException;
import java.io.Reader;
import java.util.function.IntPredicate;

/** Reads fixed-width text: a table by {@code columns}, or a document by {@code layouts}. */
final class FixedFormatReader implements FormatReader {
    private final ReadOptions options;
    private final TableOptions settings;
    private final FixedReadOptions own;
    private final Limits limits;
    private final TableReader table;
    private final LayoutReader layouts;

    FixedFormatReader(ReadOptions options, Limits limits) {
        this.options = options;
        this.limits = limits;
        settings = TableOptions.of(options);
        own = FixedReadOptions.of(options.values());
        table = new TableReader(settings, TableReader.Cells.CUT);
        layouts = new LayoutReader(settings, limits);
    }

    @Override
    public Object read(ReadingPass reading, Selection document) throws IOException {
        if (settings.columns().isEmpty() && settings.layouts().isEmpty()) {
            throw new SourceException("fixed-width text needs source.columns with widths, or source.layouts");
        }
        Chunks chunks = settings.layouts().isEmpty() && own.recordLength() == 0 ? reading.chunks() : Chunks.NONE;
        try (Reader text = Decoding.open(reading.input(), options.encoding(), chunks)) {
            WidthUnit bytes = WidthUnit.bytesOf(Decoding.charsetOf(text, options.encoding()));
            WidthUnit unit = own.widthsInBytes() ? bytes : WidthUnit.CHARACTERS;
            TextLines lines = new TextLines(text, settings, own.recordLength(), unit, limits, chunks);
            LineCutter cutter = new LineCutter(
                    reading,
                    settings,
                    unit,
                    lines::lacksLineEnd,
                    new LineChecks(settings, own.recordLength() == 0, unit, bytes));
            if (!settings.layouts().isEmpty()) {
                return layouts.read(lines, cutter, reading, document);
            }

            IntPredicate isRead = column -> document.reads(
                    document.column(settings.columns().get(column).name()));
            return table.readKept(
                    new FixedRows(new KeptRows(lines, settings, reading.sink()), cutter, isRead),
                    null,
                    reading,
                    document);
        }
    }
}
