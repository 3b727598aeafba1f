package dev.datamapper.format.csv;

import dev.datamapper.definition.OptionValues;
import dev.datamapper.definition.WriteOptions;
import dev.datamapper.format.WriterPlan;
import dev.datamapper.format.readback.LostDetail;
import dev.datamapper.format.readback.LostInText;
import dev.datamapper.format.table.TableReadBack;

/** Reads back CSV with the separator and quote that wrote it, and without its guards against formulas. */
final class CsvReadBack extends TableReadBack {
    private final WriteOptions written;
    private final CsvDialect dialect;

    CsvReadBack(WriterPlan plan, CsvWriteOptions csv) {
        super(plan, csv.columnNames() && !csv.lines() ? ColumnMarks.NAMES : ColumnMarks.ORDER);
        written = plan.options();
        dialect = new CsvDialect(String.valueOf(csv.separator()), csv.quote(), true, null);
    }

    @Override
    public OptionValues readOptions(OptionValues stated, Contents output) {
        return super.readOptions(stated, output).with(CsvDialect.class, dialect);
    }

    @Override
    public LostDetail lostDetail(boolean hasNamespaces) {
        return new LostInText(written, new CellText(written));
    }
}
