package dev.datamapper.format.table;

import dev.datamapper.definition.OptionValues;
import dev.datamapper.format.OutputFields;
import dev.datamapper.format.WriterPlan;
import dev.datamapper.format.readback.LostDetail;
import dev.datamapper.format.readback.LostInText;
import dev.datamapper.format.readback.ReadBack;
import dev.datamapper.problem.SourceException;
import java.util.ArrayList;
import java.util.List;

/** Reads back a table as it was written. The options that the reading mapping states come first. */
public class TableReadBack implements ReadBack {
    /** How a reader tells the columns of the output. */
    public enum ColumnMarks {
        NAMES,
        ORDER,
        WIDTHS
    }

    private final WriterPlan plan;
    private final ColumnMarks marks;

    public TableReadBack(WriterPlan plan, ColumnMarks marks) {
        this.plan = plan;
        this.marks = marks;
    }

    @Override
    public LostDetail lostDetail(boolean hasNamespaces) {
        return new LostInText(plan.options(), null);
    }

    @Override
    public OptionValues readOptions(OptionValues stated, Contents output) {
        TableOptions own = stated.get(TableOptions.class, TableOptions.DEFAULT);
        boolean isOneTable = own.layouts().isEmpty();
        int above = isOneTable && output.hasHeader() ? 1 : 0;
        int below = isOneTable ? linesBelow(output) : 0;
        List<TableOptions.Column> columns =
                marks == ColumnMarks.NAMES || !isOneTable || !own.columns().isEmpty()
                        ? own.columns()
                        : writtenColumns();
        boolean findsHeader = isOneTable && columns.isEmpty() && own.header().equals(TableOptions.HeaderPlace.DEFAULT);
        return OptionValues.EMPTY.with(
                TableOptions.class,
                new TableOptions(
                        own.sheets(),
                        findsHeader ? new TableOptions.HeaderPlace(above + 1, 1) : own.header(),
                        own.trim() && marks == ColumnMarks.WIDTHS,
                        columns.isEmpty() ? own.skipFirst() : Math.max(own.skipFirst(), above),
                        Math.max(own.skipLast(), below),
                        own.comment(),
                        own.ragged(),
                        own.totalRows(),
                        columns,
                        own.layouts(),
                        own.terminator(),
                        own.totalRows() != TableOptions.TotalRows.SKIP));
    }

    /** How many lines follow the last record. */
    protected int linesBelow(Contents output) {
        return output.hasTrailer() ? 1 : 0;
    }

    private List<TableOptions.Column> writtenColumns() {
        boolean hasWidths = marks == ColumnMarks.WIDTHS;
        OutputFields records = plan.records();
        if (!records.complete()
                || records.fields().stream()
                        .anyMatch(field ->
                                field.repeats() || field.children() != null || (hasWidths && field.width() == 0))) {
            throw new SourceException(
                    "the mapping before wrote " + plan.options().format()
                            + " lines without column names: describe them with source.columns or source.layouts");
        }
        List<TableOptions.Column> columns = new ArrayList<>();
        int start = 0;
        for (OutputFields.OutputField field : records.fields()) {
            int width = hasWidths ? field.width() : 0;
            columns.add(new TableOptions.Column(field.name(), start, width));
            start += width;
        }
        return columns;
    }
}
