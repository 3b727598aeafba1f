package dev.datamapper.format.csv;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.StringArrayHandler;
import dev.datamapper.format.FormatWriter;
import dev.datamapper.format.OutputFields;
import dev.datamapper.format.RecordWriter;
import dev.datamapper.format.WriterPlan;
import dev.datamapper.format.table.LinePlan;
import dev.datamapper.format.table.LineWriter;
import dev.datamapper.format.table.OutputColumns;
import dev.datamapper.format.table.TextOutput;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.spill.Spool;
import dev.datamapper.spill.Workspace;
import dev.datamapper.value.Struct;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes CSV: a table, or with {@code lines} a line for each object in a record. */
final class CsvFormatWriter implements FormatWriter {

    private final WriterPlan plan;
    private final CsvWriteOptions options;
    private final char separator;
    private final char quote;
    private final String newline;
    private final CellText cellText;

    private final LinePlan lines;

    CsvFormatWriter(WriterPlan plan) {
        this.plan = plan;
        options = CsvWriteOptions.of(plan.options());
        separator = options.separator();
        quote = Objects.requireNonNullElse(options.quote(), CsvRows.NO_QUOTE);
        newline = Objects.requireNonNullElse(plan.options().newline(), "\r\n");
        cellText = new CellText(plan.options());

        lines = LinePlan.of(plan);
        if (!options.lines()) {
            OutputColumns.checkNoLists(plan.records(), plan.problems());
        }
    }

    @Override
    public RecordWriter open(Spool output, Workspace workspace, boolean single, boolean goesOnAfterErrors) {
        return options.lines()
                ? new LinesOutput(output)
                : new TableOutput(output, workspace, new OutputColumns(plan.records(), plan.limits()));
    }

    private String writable(String cell) {
        if (options.quote() == null && cell.chars().anyMatch(c -> c == separator || c == '\n' || c == '\r')) {
            throw new ValueException(Wording.quote(cell) + " holds the separator or a line break, which needs quotes,"
                    + " but the target has quote: none");
        }
        return cell;
    }

    private class LinesOutput extends LineWriter {

        private final List<String> cells = new ArrayList<>();

        LinesOutput(Spool output) {
            super(lines, new TextOutput(output, plan.options()));
        }

        @Override
        public Continuation continuation() {
            return LinesOutput::new;
        }

        @Override
        protected void startRecord() {
            super.startRecord();
            cells.clear();
        }

        @Override
        public void cell(@Nullable Object value, OutputFields.@Nullable OutputField declared) {
            String cell = writable(cellText.of(value));
            text().check(cell);
            cells.add(cell);
        }

        @Override
        public void endLine() {
            writeRow(cells.toArray(new String[0]));
            cells.clear();
        }

        void writeRow(@Nullable String[] row) {
            for (int index = 0; index < row.length; index++) {
                writeCell(Objects.requireNonNullElse(row[index], ""), index, row.length);
            }
            if (row.length == 0) {
                text().write(newline);
            }
        }

        /** A row of one empty cell gets quotes, because a blank line is no row to any reader. */
        final void writeCell(String cell, int index, int width) {
            TextOutput text = text();
            if (options.quote() == null) {
                text.write(cell);
            } else if (options.quoteAll()
                    || (width == 1 && cell.isEmpty())
                    || !text.tryWriteWithout(cell, separator, quote)) {
                text.writeQuoted(cell, quote);
            }
            if (index < width - 1) {
                text.write(separator);
            } else {
                text.write(newline);
            }
        }
    }

    /** Writes each row at once, and repairs the earlier ones at the end if the columns changed on the way. */
    private final class TableOutput extends LinesOutput {
        private final Spool output;
        private final Workspace workspace;
        private final OutputColumns columns;
        private @Nullable String[] row;
        private List<String> names = List.of();
        private boolean cellsAreExact;

        TableOutput(Spool output, Workspace workspace, OutputColumns columns) {
            super(output);
            this.output = output;
            this.workspace = workspace;
            this.columns = columns;
            this.row = new String[columns.width()];
        }

        @Override
        public Continuation continuation() {
            OutputColumns known = columns.frozen();
            return part -> new TableOutput(part, workspace, known.frozen());
        }

        @Override
        public void write(@Nullable Object record) throws IOException {
            int count = columns.spread(record);
            cellsAreExact = true;
            startRecord();
            if (count > 0 && columns.isWholeRow()) {
                for (int index = 0; index < count; index++) {
                    writeCell(textOf(index), index, count);
                }
            } else {
                writeRow(placeInRow(count));
            }
            if (!text().tryEndRecord()) {
                checkEncodable(count);
                throw new ValueException("the encoding " + text().charset() + " cannot write the record");
            }
        }

        private @Nullable String[] placeInRow(int count) {
            if (columns.bringsNews()) {
                checkEncodable(count);
                columns.accept();
                row = new String[columns.width()];
            } else {
                Arrays.fill(row, null);
            }
            for (int index = 0; index < count; index++) {
                int slot = columns.slot(index);
                if (slot >= 0) {
                    row[slot] = textOf(index);
                } else {
                    cellsAreExact = false;
                }
            }
            return row;
        }

        @Override
        public void takeColumnsOf(Struct blank) {
            columns.spread(blank);
            columns.accept();
        }

        @Override
        public void finish(@Nullable Struct header, @Nullable Struct trailer) throws IOException {
            startRecord();
            OutputColumns.Arrangement arrangement = columns.finish();
            if (!columns.isAsWritten(arrangement)) {
                rearrange(arrangement);
            }
            names = arrangement.names();
            super.finish(header, trailer);
        }

        @Override
        public boolean mayHaveLostDetail() {
            return !cellsAreExact;
        }

        @Override
        protected void writeColumnNames() {
            if (options.columnNames() && !names.isEmpty()) {
                names.forEach(name -> cell(name, null));
                endLine();
            }
        }

        private String textOf(int index) {
            try {
                Object value = columns.value(index);
                String cell = writable(cellText.of(value));
                cellsAreExact &= cellText.isExact(value, cell);
                if (options.quote() == null && columns.width() == 1 && cell.isEmpty()) {
                    throw new ValueException("with quote: none, an empty value in the only column would be no row");
                }
                return cell;
            } catch (ValueException e) {
                throw e.inField(columns.name(index));
            }
        }

        private void checkEncodable(int count) {
            for (int index = 0; index < count; index++) {
                try {
                    text().check(options.columnNames() ? writable(columns.name(index)) : "");
                    text().check(writable(cellText.of(columns.value(index))));
                } catch (ValueException e) {
                    throw e.inField(columns.name(index));
                }
            }
        }

        private void rearrange(OutputColumns.Arrangement arrangement) throws IOException {
            text().flush();
            try (Spool written = workspace.newSpool()) {
                try (InputStream rows = output.open()) {
                    rows.transferTo(written);
                }
                output.truncate(0);
                try (CsvReader<String[]> rows = readBack(written)) {
                    for (String[] cells : rows) {
                        writeRow(arrangement.arrange(cells));
                        text().endRecord();
                    }
                } catch (UncheckedIOException e) {
                    throw e.getCause();
                }
            }
        }

        private CsvReader<String[]> readBack(Spool written) throws IOException {
            StringArrayHandler handler = StringArrayHandler.of(unlimited -> unlimited
                    .maxFields(Integer.MAX_VALUE)
                    .maxFieldSize(Integer.MAX_VALUE)
                    .maxRecordSize(Integer.MAX_VALUE));
            return CsvReader.builder()
                    .fieldSeparator(separator)
                    .quoteCharacter(quote)
                    .skipEmptyLines(false)
                    .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .maxBufferSize(Integer.MAX_VALUE)
                    .build(handler, written.open(), text().charset());
        }
    }
}
