package dev.datamapper.handover;

import dev.datamapper.definition.Format;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.definition.WriteOptions;
import dev.datamapper.expression.outline.MadeField;
import dev.datamapper.expression.outline.Outline;
import dev.datamapper.problem.SourceException;
import dev.datamapper.target.WrittenOutput;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The options by which a table that a mapping wrote is read back. Those that the reading mapping states come first. */
final class WrittenTables {
    private WrittenTables() {}

    static ReadOptions.Table optionsFor(WrittenOutput output, ReadOptions reading) {
        ReadOptions.Table own = reading.table();
        WriteOptions.Table written = output.options().table();
        Format format = output.options().format();
        if (!format.isTable()) {
            return own;
        }
        ReadOptions.Dialect dialect = format != Format.CSV
                ? own.dialect()
                : new ReadOptions.Dialect(
                        String.valueOf(Objects.requireNonNullElse(written.separator(), ',')),
                        written.quote(),
                        true,
                        null);
        boolean isOneTable = own.layouts().isEmpty();
        boolean hasNames = format != Format.FIXED && written.columnNames() && !written.lines();
        int above = isOneTable && output.header() != null ? 1 : 0;
        int below = isOneTable && output.trailer() != null ? 1 : 0;
        List<ReadOptions.Column> columns =
                hasNames || !isOneTable || !own.columns().isEmpty() ? own.columns() : columnsOf(output);
        boolean findsHeader = isOneTable && columns.isEmpty() && own.header().equals(ReadOptions.HeaderPlace.DEFAULT);
        return new ReadOptions.Table(
                dialect,
                own.sheets(),
                findsHeader ? new ReadOptions.HeaderPlace(above + 1, 1) : own.header(),
                own.trim() && format == Format.FIXED,
                columns.isEmpty() ? own.skipFirst() : Math.max(own.skipFirst(), above),
                Math.max(own.skipLast(), below),
                own.comment(),
                own.ragged(),
                own.totalRows(),
                columns,
                own.layouts(),
                own.recordLength(),
                own.widthsInBytes() || written.widthsInBytes(),
                own.totalRows() != ReadOptions.TotalRows.SKIP);
    }

    private static List<ReadOptions.Column> columnsOf(WrittenOutput output) {
        boolean isFixed = output.options().format() == Format.FIXED;
        Outline.Made records = Outline.Made.from(output.target().records);
        if (records.rest() != null
                || records.fields().stream()
                        .anyMatch(field -> field.repeats()
                                || field.outline() instanceof Outline.Made
                                || (isFixed && field.width() == 0))) {
            throw new SourceException(
                    "the mapping before wrote " + output.options().format()
                            + " lines without column names: describe them with source.columns or source.layouts");
        }
        List<ReadOptions.Column> columns = new ArrayList<>();
        int start = 0;
        for (MadeField field : records.fields()) {
            columns.add(new ReadOptions.Column(field.name(), start, isFixed ? field.width() : 0));
            start += isFixed ? field.width() : 0;
        }
        return columns;
    }
}
