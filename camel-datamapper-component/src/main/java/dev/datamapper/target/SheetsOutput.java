package dev.datamapper.target;

import dev.datamapper.definition.WriteOptions;
import dev.datamapper.expression.CurrentFile;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.format.WorkbookWriter;
import dev.datamapper.problem.ValueException;
import dev.datamapper.spill.Spool;
import dev.datamapper.spill.Workspace;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One workbook being written with {@code sheetBy}. Each sheet has its own header and trailer. */
final class SheetsOutput implements TargetOutput, RecordsByKey.Receiver {
    private final OutputKey sheetKey;
    private final TargetContext shared;
    private final Scope scope;
    private final RecordsByKey held;
    private final OutputTotals ofWorkbook;
    private final Spool bytes;
    private final WorkbookWriter.Sheets sheets;

    private @Nullable RecordOutput sheet;
    private @Nullable WrittenOutput lastSheet;
    private boolean lostDetail;
    private long received;
    private long rejected;

    SheetsOutput(OutputKey sheetKey, WorkbookWriter writer, TargetContext shared) {
        Workspace workspace = shared.run().workspace();
        this.sheetKey = sheetKey;
        this.shared = shared;
        this.scope = new Scope(shared.run().run());
        this.held = new RecordsByKey(sheetKey.slots(), workspace);
        this.ofWorkbook = new OutputTotals(shared.plan().message.summaries(), shared.run());
        this.bytes = workspace.newSpool();
        this.sheets = writer.openSheets(bytes, workspace);
    }

    @Override
    public long records() {
        return received - rejected;
    }

    @Override
    public long rejected() {
        return rejected;
    }

    @Override
    public void accept(@Nullable Object record, RecordOrigin origin) {
        try {
            held.add(sheetKey.of(scope.atRecord(record, ++received, origin)), record, origin);
        } catch (ValueException e) {
            shared.reject(record, origin, e);
            rejected++;
        }
    }

    @Override
    public void startKey(@Nullable Object key) throws IOException {
        endSheet(false);
        if (shared.plan().split == null) {
            CurrentFile.of(scope.run()).set(key, 1);
        }
        sheet = new RecordOutput(shared, sheets.next(OutputKey.label(key)));
    }

    @Override
    public void add(@Nullable Object record, RecordOrigin origin) {
        RecordOutput open = Objects.requireNonNull(sheet);
        try {
            ofWorkbook.prepare(record, origin);
            long before = open.records();
            open.accept(record, origin);
            if (open.records() > before) {
                ofWorkbook.commit();
            }
        } catch (ValueException e) {
            shared.reject(record, origin, e);
            rejected++;
        }
    }

    private void endSheet(boolean evenEmpty) throws IOException {
        RecordOutput ending = sheet;
        sheet = null;
        if (ending != null) {
            if (evenEmpty || ending.records() > 0) {
                ending.finishWriter();
                lastSheet = ending.layout(true);
                lostDetail |= lastSheet.lost() != null;
            }
            rejected += ending.rejected();
            ending.discard();
        }
    }

    @Override
    public Written complete(boolean anyRejected) throws IOException {
        TargetPlan target = shared.plan();
        try {
            held.drain(this);
            endSheet(false);
            if (lastSheet == null) {
                // Excel opens no workbook without a sheet.
                startKey(null);
                endSheet(true);
            }
            sheets.finish();
            if (target.split == null) {
                CurrentFile.of(scope.run()).set(null, 1);
            }
            WriteOptions options = target.definition.options();
            return new Written(
                    bytes,
                    null,
                    null,
                    null,
                    false,
                    options.format(),
                    options.encoding(),
                    target.message.headers(ofWorkbook),
                    target.message.fileName(ofWorkbook, scope.run()),
                    layout(),
                    null);
        } catch (ValueException e) {
            throw shared.failure(e);
        }
    }

    /** What a record lost is found again by its number, which depends on the sheets that the next mapping reads. */
    private @Nullable WrittenOutput layout() {
        return lastSheet == null || lostDetail
                ? null
                : new WrittenOutput(
                        shared.plan(), true, false, records(), lastSheet.header(), lastSheet.trailer(), null);
    }

    @Override
    public void discard() {
        bytes.close();
    }
}
