package dev.datamapper.format.table;

import dev.datamapper.format.Chunks;
import dev.datamapper.format.ElementSink;
import dev.datamapper.format.LeftOut;
import dev.datamapper.format.ReadingPass;
import dev.datamapper.format.Selection;
import dev.datamapper.parallel.NeedsSequence;
import dev.datamapper.problem.Wording;
import dev.datamapper.spill.HeapSizes;
import dev.datamapper.value.Struct;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One reading of the rows below a header. Each becomes a record, a record error, or is counted as left out. */
final class TablePass {
    private static final String TOTAL_ROWS_OPTION = ": set source.totalRows: skip to leave it out, or data to read it";

    private static final String NOTE_OR_RECORD = "the row could be a record, or a note below the table:"
            + " source.skipLast leaves it out, and without the empty row above it, it is a record";

    private final TableOptions options;
    private final TableReader.Cells cells;
    private final @Nullable Header header;
    private final @Nullable Worksheet sheet;
    private final RowSource rest;
    private final ReadingPass reading;
    private final Selection document;
    private final List<Row> firstRows;
    private final boolean keepsEmptyText;

    /** A figure in this column is enough to tell a row from the header. */
    private final int telltale;

    private final ColumnSums sums;
    private final ShiftedCellsCheck shiftedCells;
    private final @Nullable TotalFinder totals;
    private final @Nullable FootNotes notes;
    private final @Nullable MergedCells merged;
    private final List<@Nullable Object> kept = new ArrayList<>();
    private Columns columns;

    /** Rows that wait for those below to show whether they are records. The sums do not hold them. */
    private final List<Row> possibleTotals = new ArrayList<>(0);

    private final FirstRows sample;
    private long rowsPastSample;
    private long line;

    /**
     * @param header null where the mapping declares the columns
     * @param rest the rows after the sample
     */
    TablePass(
            TableOptions options,
            TableReader.Cells cells,
            Columns columns,
            @Nullable Header header,
            FirstRows sample,
            @Nullable Worksheet sheet,
            RowSource rest,
            ReadingPass reading,
            Selection document) {
        this.options = options;
        this.cells = cells;
        this.columns = columns;
        this.header = header;
        this.rest = rest;
        this.reading = reading;
        this.document = document;
        this.sheet = sheet;
        this.sample = sample;
        firstRows = header == null ? sample.rows() : header.rowsBelow(sample);
        // A file that quotes only where it must means something by two quotes; one that quotes all its text does not.
        keepsEmptyText = header != null && header.row().isBare() && columns.width() > 1;
        telltale = firstRows.isEmpty() ? -1 : columns.repeats().telltaleColumn(firstRows.get(0));
        sums = new ColumnSums(columns.width(), rest.canStartOver() ? this::replay : null);
        shiftedCells = new ShiftedCellsCheck(firstRows, columns.width());
        boolean isMadeByPeople = cells != TableReader.Cells.CUT && !options.verbatim();
        totals = isMadeByPeople && options.totalRows() != TableOptions.TotalRows.DATA
                ? new TotalFinder(sums, columns, firstRows, reading.nulls(), options.totalRows())
                : null;
        List<Row> titles = sample.rows().subList(0, header == null ? 0 : header.index());
        notes = isMadeByPeople && columns.width() > 1 ? new FootNotes(titles, firstRows) : null;
        merged = sheet != null && isMadeByPeople && options.sheets().merged() != TableOptions.Merged.FIRST
                ? new MergedCells(sheet, options.sheets().merged())
                : null;
    }

    /** Gives the records that do not only stream. */
    List<@Nullable Object> read() throws IOException {
        if (merged != null && header != null && header.rows().size() == 1 && !firstRows.isEmpty()) {
            merged.refuseStackedNames(header.row(), firstRows.get(0));
        }
        for (Row row : firstRows) {
            take(row);
        }
        Chunks chunks = document.streams() && !document.kept() ? reading.chunks() : Chunks.NONE;
        for (Row row = rest.next(); row != null; row = rest.next()) {
            rowsPastSample++;
            line = row.line();
            take(row);
            if (chunks.isOn()) {
                skipChunks(chunks);
            }
        }
        dropNotes(false);
        return kept;
    }

    private void skipChunks(Chunks chunks) {
        if (chunks.isAtCut() && isIdle()) {
            rest.skipChunks(false);
        } else if (chunks.wantsFormat(0) && isIdle()) {
            rest.cutIntoChunks(new LaterRows());
        }
    }

    /** Whether the next rows can be told apart without those above them, unless they ask for sums. */
    private boolean isIdle() {
        return (totals == null || !sums.isRunning()) && (notes == null || notes.isIdle());
    }

    private void readChunk() throws IOException {
        sums.lackEarlierRows();
        rest.narrowTo(columns);
        for (Row row = rest.next(); row != null; row = rest.next()) {
            rowsPastSample++;
            take(row);
        }
        if (!isIdle()) {
            throw new NeedsSequence("the last rows may be notes");
        }
    }

    /** Gives each chunk a pass of its own. In a sheet, a row may widen the table, and a merged cell may reach into a chunk. */
    private final class LaterRows implements RowSource.ChunkReader {
        private final Columns known = columns;
        private final @Nullable Worksheet shared = sheet == null ? null : sheet.forChunks();

        @Override
        public @Nullable Object read(RowSource rows, ElementSink sink) throws IOException {
            TablePass chunk =
                    new TablePass(options, cells, known, header, sample, shared, rows, reading.ofChunk(sink), document);
            chunk.readChunk();
            return shared == null ? null : chunk;
        }

        @Override
        public boolean follows(Object findings) {
            TablePass chunk = (TablePass) findings;
            try {
                return columns.width() == known.width()
                        && chunk.columns.width() == known.width()
                        && (merged == null || !merged.reachesInto(Objects.requireNonNull(chunk.merged)));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        @Override
        public void accept(Object findings, long linesBefore) {
            if (merged != null) {
                merged.takeOver(Objects.requireNonNull(((TablePass) findings).merged));
            }
        }
    }

    private void take(Row row) throws IOException {
        if (options.verbatim()) {
            takeData(row);
            return;
        } else if (notes != null) {
            notes.noteGap(row);
        }
        if (isEmpty(row) || isHeaderAgain(row) || isTotal(row)) {
            return;
        }
        boolean inSample = rowsPastSample == 0;
        if (cells != TableReader.Cells.CUT && (totals != null || inSample)) {
            // A merged number counts once, so the sums must not see the row filled in.
            sums.add(inSample && merged != null ? row.copy() : row, inSample);
        }
        if (notes != null
                && notes.holds(row, cells == TableReader.Cells.COUNTED && !options.ragged() && columns.isShort(row))) {
            return;
        }
        releaseNotes();
        takeData(row);
    }

    /** Hands over the rows between the sample and the current one, after which reading goes on. */
    private void replay(Consumer<Row> consumer) throws IOException {
        if (rowsPastSample > 1 && totals != null) {
            rest.startOver();
            long lastOfSample = sample.rows().get(sample.rows().size() - 1).line();
            for (Row row = rest.next(); row != null && row.line() < line; row = rest.next()) {
                if (row.line() > lastOfSample && !isEmpty(row)) {
                    consumer.accept(row);
                }
            }
        }
    }

    private boolean isEmpty(Row row) {
        return row.isQuotedNothing() && columns.width() != 1;
    }

    private boolean isHeaderAgain(Row row) throws IOException {
        boolean fits = cells == TableReader.Cells.CUT || row.size() <= columns.width();
        if (telltale >= 0 && row.startsWithDigit(telltale) && fits) {
            return false;
        }
        RepeatedHeaders repeats = columns.repeats();
        if (header != null && row.isAfterGap() && repeats.startsOtherTable(row, sums)) {
            throw TableReader.placed(RepeatedHeaders.changed(header.row().line(), row.line()), sheet, options);
        } else if (!repeats.mayBe(row)) {
            return false;
        } else if (!repeats.isUnchanged(row)) {
            if (header != null && repeats.isChanged(row, sums)) {
                throw TableReader.placed(RepeatedHeaders.changed(header.row().line(), row.line()), sheet, options);
            }
            return false;
        } else if (header == null) {
            releaseNotes();
            reject(
                    row,
                    "the row holds the column names, though source.columns says that there is no header row:"
                            + " source.skipFirst leaves out lines at the top");
        } else {
            if (totals != null) {
                sums.mark();
            }
            dropNotes(true);
            reading.sink().leftOut(LeftOut.REPEATED_HEADER, 1);
        }
        return true;
    }

    private boolean isTotal(Row row) throws IOException {
        if (totals == null) {
            return false;
        } else if (!possibleTotals.isEmpty()) {
            settlePossibleTotals(totals.judgeAbove(row));
        }
        TotalFinder.Verdict verdict = totals.judge(row);
        if (verdict == TotalFinder.Verdict.DATA) {
            return false;
        } else if (verdict == TotalFinder.Verdict.WAITS) {
            takeNotesAsData();
            possibleTotals.add(row.copy());
        } else {
            leaveOutOrReject(row, verdict);
        }
        return true;
    }

    private void settlePossibleTotals(TotalFinder.Verdict verdict) throws IOException {
        if (verdict == TotalFinder.Verdict.WAITS) {
            return;
        }
        for (Row row : possibleTotals) {
            if (verdict == TotalFinder.Verdict.DATA) {
                sums.add(row, false);
                sums.mark();
                takeData(row);
            } else {
                leaveOutOrReject(row, verdict);
            }
        }
        possibleTotals.clear();
    }

    private void leaveOutOrReject(Row row, TotalFinder.Verdict verdict) {
        if (verdict == TotalFinder.Verdict.TOTAL) {
            reading.sink().leftOut(LeftOut.TOTAL, 1);
        } else {
            reject(
                    row,
                    (verdict == TotalFinder.Verdict.WRONG_SUM
                                    ? "the row is labelled as a total, but the rows above it do not add up to it"
                                    : "the row could be a record, or a total or summary of what is above it")
                            + TOTAL_ROWS_OPTION);
        }
    }

    private void dropNotes(boolean beforeHeader) throws IOException {
        if (totals != null && !possibleTotals.isEmpty()) {
            settlePossibleTotals(totals.judgeAtEnd());
        }
        if (notes != null) {
            for (Row note : notes.drop(beforeHeader)) {
                if (notes.fitsAsRecord(note)) {
                    reject(note, NOTE_OR_RECORD);
                } else {
                    reading.sink().leftOut(LeftOut.NOTE, 1);
                }
            }
        }
        releaseNotes();
    }

    private void releaseNotes() throws IOException {
        if (totals != null && !possibleTotals.isEmpty()) {
            settlePossibleTotals(totals.judgeAboveRecord());
        }
        takeNotesAsData();
    }

    private void takeNotesAsData() throws IOException {
        List<Row> released = notes == null ? List.of() : notes.release();
        for (int index = 0; index < released.size(); index++) {
            takeData(released.get(index));
        }
    }

    private void takeData(Row row) throws IOException {
        if (cells == TableReader.Cells.ADDRESSED && document.whole() && row.span() > columns.width()) {
            columns = columns.widenedTo(row.span());
        }
        if (merged != null) {
            merged.fill(row, columns);
        }
        String fault = cells == TableReader.Cells.COUNTED ? misfit(row) : columns.fault(row, reading.nulls());
        if (fault != null) {
            reject(row, fault);
        } else {
            deliver(columns.record(row, reading, keepsEmptyText), row.line());
        }
    }

    private @Nullable String misfit(Row row) {
        String fault = columns.misfit(row, options.ragged());
        return fault != null || options.ragged() || options.verbatim() ? fault : shiftedCells.doubt(row);
    }

    private void reject(Row row, String reason) {
        String place =
                sheet != null && options.sheets().areSeveral() ? "in sheet " + Wording.quote(sheet.name()) + ": " : "";
        reading.sink().malformed(columns.show(row), row.line(), place + reason);
    }

    private void deliver(Struct record, long line) {
        if (document.leadsToStream()) {
            streamCells(record, line);
        }
        if (document.streams()) {
            reading.sink().accept(document, record, line);
        }
        if (!document.streams() || document.kept()) {
            reading.kept().add(HeapSizes.MEMBER + HeapSizes.measure(record));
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
