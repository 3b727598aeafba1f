package dev.datamapper.target;

import dev.datamapper.definition.FileReference;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.format.Input;
import dev.datamapper.format.readback.ReadBack;
import dev.datamapper.format.schema.OutputFaults;
import dev.datamapper.format.schema.SchemaValidator;
import dev.datamapper.problem.ValueException;
import dev.datamapper.spill.ExternalSort;
import dev.datamapper.spill.SortKey;
import dev.datamapper.spill.Spool;
import dev.datamapper.spill.ValueSpool;
import dev.datamapper.spill.Workspace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One file being written for a target with a schema. It is validated whole, since rules such as {@code xs:unique} span
 * records. Records that do not fit are rejected, and the file is then written again without them, with new totals.
 */
final class ValidatedOutput implements TargetOutput {
    /** A copy of so few bytes costs less than the buffers of a stream. */
    private static final int PARSED_IN_PLACE = 16 * 1024;

    private final SchemaValidator validator;
    private final TargetContext shared;
    private final Workspace workspace;

    private RecordOutput output;

    /** Of each record in the output its origin, and the record too where the run goes on after a reject. */
    private ValueSpool kept;

    private @Nullable Written valid;
    private long rejectedBefore;

    ValidatedOutput(SchemaValidator validator, TargetContext shared) {
        this.validator = validator;
        this.shared = shared;
        this.workspace = shared.run().workspace();
        this.output = new RecordOutput(shared, null);
        this.kept = workspace.newValueSpool();
    }

    @Override
    public long records() {
        return output.records();
    }

    @Override
    public long rejected() {
        return rejectedBefore + output.rejected();
    }

    @Override
    public void accept(@Nullable Object record, RecordOrigin origin) {
        output.accept(record, origin);
        if (output.records() > kept.size()) {
            kept.add(new @Nullable Object[] {shared.run().keepsRejects() ? record : null, origin.withoutParents()});
        }
    }

    @Override
    public void rejectMisfits() throws IOException {
        Written written = output.complete(true);
        valid = rejectsAny(written) ? null : written;
    }

    @Override
    public Written complete(boolean anyRejected) throws IOException {
        Written written = valid != null ? valid : output.complete(anyRejected);
        while (valid == null && !(written.single() && records() == 0) && rejectsAny(written)) {
            if (records() == 0 && shared.plan().split != null) {
                // A split drops a file without records.
                return written;
            }
            written = output.complete(true);
        }
        kept.close();
        if (written.bytes() == null) {
            output.bytes().close();
        }
        return written;
    }

    /** Where any record does not fit, starts a new output with the others. */
    private boolean rejectsAny(Written written) {
        try (ExternalSort ofRecords = workspace.newSort()) {
            ValueException ofDocument = validate(written, ofRecords);
            ExternalSort.Cursor faults = ofRecords.sorted();
            if (faults.next()) {
                writeAgain(faults);
                return true;
            } else if (ofDocument != null) {
                FileReference schema =
                        Objects.requireNonNull(shared.plan().definition.schema());
                throw shared.failure(
                        new ValueException("the output is not valid: " + ofDocument.reason()).at(schema.position()));
            }
            return false;
        }
    }

    /** @return the first fault outside the records, which may be gone with the records that have faults */
    private @Nullable ValueException validate(Written written, ExternalSort ofRecords) {
        WrittenOutput layout = written.layout();
        ReadBack readBack = shared.plan().readBack();
        SortKey key = new SortKey();
        OutputFaults faults = new OutputFaults(
                readBack.recordsPath(written.single()).stream()
                        .map(readBack::nameAsRead)
                        .toList(),
                written.single(),
                layout != null && layout.header() != null ? 1 : 0,
                layout == null ? 0 : records(),
                (record, field, reason) ->
                        ofRecords.add(key.clear().addLong(record), new @Nullable Object[] {record, field, reason}));

        try {
            validator.validate(writtenBytes(written.charset()), written.format(), written.charset(), faults);
        } catch (ValueException unreadable) {
            return unreadable;
        }
        return faults.firstOfDocument();
    }

    /** @param faults stands on the first */
    private void writeAgain(ExternalSort.Cursor faults) {
        rejectedBefore += output.rejected();
        output.discard();
        output = new RecordOutput(shared, null);
        try (ValueSpool earlier = kept) {
            kept = workspace.newValueSpool();
            Object[] fault = (Object[]) faults.value();
            long index = 0;
            for (Object entry : earlier) {
                Object record = Objects.requireNonNull((Object[]) entry)[0];
                RecordOrigin origin = (RecordOrigin) ((Object[]) entry)[1];
                if (fault != null && (Long) fault[0] == index) {
                    ValueException cause = new ValueException((String) fault[2]);
                    shared.reject(record, origin, fault[1] instanceof String field ? cause.inField(field) : cause);
                    rejectedBefore++;
                    fault = ofNextRecord(faults);
                } else if (shared.run().keepsRejects()) {
                    accept(record, origin);
                }
                index++;
            }
        }
    }

    private static Object @Nullable [] ofNextRecord(ExternalSort.Cursor faults) {
        while (faults.next()) {
            if (!faults.sameKeyAsPrevious()) {
                return (Object[]) faults.value();
            }
        }
        return null;
    }

    @Override
    public void discard() {
        output.discard();
        kept.close();
    }

    private Input writtenBytes(@Nullable Charset charset) {
        Spool bytes = output.bytes();
        try {
            byte[] whole = bytes.size() <= PARSED_IN_PLACE ? bytes.toByteArray() : null;
            return Input.of(new Input.Bytes(bytes::open, charset, true, whole, null));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
