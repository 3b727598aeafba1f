package dev.datamapper.target;

import dev.datamapper.context.Progress;
import dev.datamapper.expression.CurrentFile;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.format.WorkbookWriter;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.RecordError;
import dev.datamapper.problem.RecordException;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.step.Redaction;
import dev.datamapper.step.StepContext;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** What the files and sheets of one target share in a run. */
record TargetContext(
        TargetPlan plan,
        OutputForm form,
        StepContext run,
        BooleanSupplier sourceIsWholeDocument,
        Progress progress,
        Redaction redaction) {

    /** Starts the whole output, or one file of a split. */
    TargetOutput newFile() {
        if (plan.sheetKey != null && form == OutputForm.BYTES && plan.writer instanceof WorkbookWriter workbook) {
            return new SheetsOutput(plan.sheetKey, workbook, this);
        }
        return plan.validator != null ? new ValidatedOutput(plan.validator, this) : new RecordOutput(this, null);
    }

    /** Keeps a record as a reject, or else fails the run. */
    void reject(@Nullable Object record, RecordOrigin origin, ValueException cause) {
        RecordError error = error(cause, origin);
        if (cause.failsRun()) {
            throw new SourceException(error.toString());
        }
        run.reject(error, redaction.record(record));
    }

    /** For a fault of one file that no one record has. Of a split, it says which file that is. */
    RecordException failure(ValueException cause) {
        if (plan.split == null) {
            return new RecordException(error(cause, RecordOrigin.NONE));
        }
        CurrentFile file = CurrentFile.of(run.run());
        String key = plan.fileKey == null ? "" : " of the key " + Wording.quote(OutputKey.label(file.key()));
        ValueException place = new ValueException((plan.split.hasParts() ? "part " + file.part() : "the file") + key);
        RecordError error = error(cause, RecordOrigin.NONE);
        return new RecordException(RecordOrigin.NONE.error(
                error.position(),
                error.step(),
                error.field(),
                error.reason() + " (in " + redaction.reason(place) + ")"));
    }

    RecordError error(ValueException cause, RecordOrigin origin) {
        Position position = cause.position() != null ? cause.position() : plan.positionOf(cause.field());
        return origin.error(position, plan.name(), redaction.field(cause), redaction.reason(cause));
    }
}
