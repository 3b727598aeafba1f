package dev.datamapper.format.xlsx;

import dev.datamapper.format.OutputFields;
import dev.datamapper.format.RecordWriter;
import dev.datamapper.format.WriterPlan;
import dev.datamapper.format.table.OutputColumns;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.spill.ValueSpool;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.io.IOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Objects;
import java.util.function.Supplier;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;

/** One sheet being written. Its rows wait in a spool, because a sheet starts with the column names and widths. */
final class SheetOutput implements RecordWriter {
    private static final int MAX_ROWS = 1_048_576;
    private static final int MAX_COLUMNS = 16_384;
    private static final int CELLS_PER_FLUSH = 20_000;
    private static final int CHARACTERS_PER_CELL = 50;
    private static final int MEASURED_ROWS = 1_000;
    private static final int MIN_WIDTH = 10;
    private static final int MAX_WIDTH = 60;

    private final WriterPlan plan;
    private final Supplier<Worksheet> newSheet;
    private final boolean endsWorkbook;
    private final ValueSpool rows;
    private final OutputColumns columns;
    private final int maxRecords;
    private int rowNumber;
    private long unflushed;

    SheetOutput(WriterPlan plan, Supplier<Worksheet> newSheet, boolean endsWorkbook, ValueSpool rows) {
        this.plan = plan;
        this.newSheet = newSheet;
        this.endsWorkbook = endsWorkbook;
        this.rows = rows;
        columns = new OutputColumns(plan.records(), plan.limits());
        maxRecords = MAX_ROWS
                - (XlsxWriteOptions.of(plan.options()).columnNames() ? 1 : 0)
                - (plan.header() == null ? 0 : 1)
                - (plan.trailer() == null ? 0 : 1);
    }

    @Override
    public void write(@Nullable Object record) {
        if (rows.size() == maxRecords) {
            throw tooMany(MAX_ROWS, "rows");
        }
        @Nullable Object[] cells = cellsOf(record, columns);
        columns.accept();
        @Nullable Object[] row = new Object[columns.width()];
        for (int index = 0; index < cells.length; index++) {
            if (cells[index] != null) {
                row[columns.slot(index)] = cells[index];
            }
        }
        rows.add(Arrays.asList(row));
    }

    @Override
    public void takeColumnsOf(Struct blank) {
        columns.spread(blank);
        columns.accept();
    }

    @Override
    public void finish(@Nullable Struct header, @Nullable Struct trailer) throws IOException {
        OutputColumns.Arrangement arrangement = columns.finish();
        if (arrangement.names().size() > MAX_COLUMNS) {
            throw tooMany(MAX_COLUMNS, "columns");
        }
        Worksheet sheet = newSheet.get();
        setWidths(sheet, arrangement);
        boolean named = XlsxWriteOptions.of(plan.options()).columnNames();
        sheet.freezePane(0, named ? (header == null ? 1 : 2) : 0);

        writeLine(sheet, header);
        if (named) {
            for (int column = 0; column < arrangement.names().size(); column++) {
                sheet.style(rowNumber, column).bold().set();
            }
            writeRow(sheet, arrangement.names().stream().map(SheetCells::cellOf).toArray());
        }
        try (rows) {
            for (Object row : rows) {
                @Nullable Object[] cells = arrange(row, arrangement);
                if (Arrays.stream(cells).allMatch(Objects::isNull)) {
                    // A row without any cell is not stored, and its record would be lost to the next endpoint.
                    sheet.style(rowNumber, 0).format("General").set();
                }
                writeRow(sheet, cells);
            }
        }
        writeLine(sheet, trailer);
        sheet.finish();
        if (endsWorkbook) {
            sheet.getWorkbook().finish();
        }
    }

    private void writeLine(Worksheet sheet, @Nullable Struct fields) throws IOException {
        if (fields != null) {
            writeRow(sheet, cellsOf(fields, new OutputColumns(OutputFields.UNKNOWN, plan.limits())));
        }
    }

    private void writeRow(Worksheet sheet, @Nullable Object[] cells) throws IOException {
        for (int column = 0; column < cells.length; column++) {
            SheetCells.write(sheet, rowNumber, column, cells[column]);
            unflushed += 1 + (cells[column] instanceof String text ? text.length() / CHARACTERS_PER_CELL : 0);
        }
        rowNumber++;
        if (unflushed >= CELLS_PER_FLUSH) {
            sheet.flush();
            unflushed = 0;
        }
    }

    /** A date or a number that is wider than its column shows as {@code ####}. */
    private void setWidths(Worksheet sheet, OutputColumns.Arrangement arrangement) {
        int[] widths = arrangement.names().stream().mapToInt(String::length).toArray();
        Iterator<@Nullable Object> measured = rows.iterator();
        for (int count = 0; count < MEASURED_ROWS && measured.hasNext(); count++) {
            @Nullable Object[] cells = arrange(measured.next(), arrangement);
            Arrays.setAll(
                    widths,
                    column ->
                            Math.max(widths[column], Values.text(cells[column]).length()));
        }
        for (int column = 0; column < widths.length; column++) {
            sheet.width(column, Math.min(MAX_WIDTH, Math.max(MIN_WIDTH, widths[column] + 3)));
        }
    }

    private static @Nullable Object[] cellsOf(@Nullable Object record, OutputColumns columns) {
        @Nullable Object[] cells = new Object[columns.spread(record)];
        for (int index = 0; index < cells.length; index++) {
            try {
                if (columns.bringsNews()) {
                    SheetCells.cellOf(columns.name(index));
                }
                cells[index] = SheetCells.cellOf(columns.value(index));
            } catch (ValueException e) {
                throw e.inField(columns.name(index));
            }
        }
        return cells;
    }

    private static @Nullable Object[] arrange(@Nullable Object row, OutputColumns.Arrangement arrangement) {
        return arrangement.arrange(Values.elements(row).toArray());
    }

    private static DataMapperException tooMany(int limit, String things) {
        return new DataMapperException(
                "an xlsx sheet holds at most " + limit + " " + things + ": write CSV instead, or split the records");
    }
}
