package dev.datamapper.target;

import dev.datamapper.definition.FileSplit;
import dev.datamapper.expression.CurrentFile;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.problem.RecordException;
import dev.datamapper.problem.ValueException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A target with {@code split} during one run. It writes one file at a time, so their number costs nothing. */
final class SplitOutput implements TargetOutput, RecordsByKey.Receiver {
    /** Each time writes and checks the whole file, which a long row of rejects must not do for each of them. */
    private static final int MAX_REFILLS = 16;

    private final TargetContext shared;

    private final TargetPlan target;
    private final long maxRecords;
    private final Scope scope;
    private final CurrentFile current;
    private final OutputTotals overall;
    private final TargetFiles files;
    private final @Nullable RecordsByKey held;

    private @Nullable TargetOutput file;
    private @Nullable Object key;
    private long part = 1;
    private int refills;
    private long received;
    private long rejected;

    SplitOutput(FileSplit split, TargetContext shared) {
        this.shared = shared;

        this.target = shared.plan();
        this.maxRecords = split.maxRecords();
        this.scope = new Scope(shared.run().run());
        this.current = CurrentFile.of(shared.run().run());
        this.overall = new OutputTotals(target.message.headerSummaries(), shared.run());
        this.files = new TargetFiles(target, shared.run().workspace());
        this.held = target.fileKey == null
                ? null
                : new RecordsByKey(target.fileKey.slots(), shared.run().workspace());
    }

    @Override
    public long records() {
        return received - rejected();
    }

    @Override
    public long rejected() {
        return rejected + (file == null ? 0 : file.rejected());
    }

    @Override
    public void accept(@Nullable Object record, RecordOrigin origin) {
        received++;
        try {
            current.set(null, part);
            overall.prepare(record, origin);
            if (held != null && target.fileKey != null) {
                held.add(target.fileKey.of(scope.atRecord(record, received, origin)), record, origin);
            } else {
                add(record, origin);
            }
            overall.commit();
        } catch (ValueException e) {
            shared.reject(record, origin, e);
            rejected++;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void startKey(@Nullable Object next) throws IOException {
        endFile();
        key = next;
        part = 1;
    }

    @Override
    public void add(@Nullable Object record, RecordOrigin origin) throws IOException {
        current.set(key, part);
        file = file != null ? file : shared.newFile();
        file.accept(record, origin);
        if (file.records() < maxRecords) {
            return;
        }
        file.rejectMisfits();
        if (file.records() == maxRecords || ++refills > MAX_REFILLS) {
            endFile();
        }
    }

    /** A file whose records were all rejected is none. */
    private void endFile() throws IOException {
        TargetOutput ending = file;
        if (ending == null) {
            return;
        }
        current.set(key, part);
        Written written = ending.records() == 0 ? null : ending.complete(true);
        if (written != null && ending.records() > 0) {
            files.add(written, key, part++, ending.records());
        }
        ending.discard();
        rejected += ending.rejected();
        file = null;
        refills = 0;
    }

    @Override
    public Written complete(boolean anyRejected) throws IOException {
        if (held != null) {
            held.drain(this);
        }
        endFile();
        current.set(null, 1);
        try {
            WrittenFiles written = new WrittenFiles(List.of(files));
            written.checkNames(shared.run().workspace());
            return Written.of(written, target, target.message.headers(overall));
        } catch (ValueException e) {
            throw new RecordException(shared.error(e, RecordOrigin.NONE));
        }
    }

    @Override
    public void discard() {
        files.close();
    }
}
