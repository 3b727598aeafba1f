package dev.datamapper.target;

import dev.datamapper.context.Progress;
import dev.datamapper.conversion.Conversions;
import dev.datamapper.spill.Spool;
import dev.datamapper.step.RecordConsumer;
import dev.datamapper.step.Redaction;
import dev.datamapper.step.StepContext;
import dev.datamapper.value.Struct;
import java.io.IOException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A target during one run. */
public interface TargetOutput extends RecordConsumer {
    static TargetOutput start(
            TargetPlan target,
            OutputForm form,
            StepContext context,
            BooleanSupplier sourceIsWholeDocument,
            Progress progress,
            Redaction redaction) {
        // The objects of a file are made only when they are asked for.
        OutputForm own = target.template != null
                ? OutputForm.BYTES
                : target.givesFiles() && form == OutputForm.OBJECTS ? OutputForm.ITERABLE : form;
        TargetContext shared = new TargetContext(target, own, context, sourceIsWholeDocument, progress, redaction);
        return target.split != null ? new SplitOutput(target.split, shared) : shared.newFile();
    }

    /** The records that it has taken and not rejected. It may still reject some when it is completed. */
    long records();

    long rejected();

    /** For an output that has no records: a table then has the columns of this one. */
    default void takeColumnsOf(Struct blank) {}

    /** Rejects now what it would reject when completed. If that is nothing, it takes no further record. */
    default void rejectMisfits() throws IOException {}

    /** Writes what it held back and what comes after the records, and validates the output. */
    Written complete(boolean anyRejected) throws IOException;

    /** Frees what it has written. */
    void discard();

    /** For records that come after those written so far. Null while only this output itself can write them. */
    default @Nullable EncodedRecords newPart() {
        return null;
    }

    /** @param totals those of its records, which have passed {@link #checkTotals}; null for a target that has none */
    default void append(EncodedRecords part, Object @Nullable [] totals) {
        throw new IllegalStateException("this output gives out no parts");
    }

    /** As {@link #append}, for records that were encoded elsewhere. Their bytes belong at the end of the spool that it gives. */
    default Spool makeWayFor(long records, Object @Nullable [] totals) throws IOException {
        throw new IllegalStateException("this output gives out no parts");
    }

    /** Throws unless the {@link PartialOutputTotals} of a partition can stand for its records. Changes nothing. */
    default void checkTotals(Object[] partial, Conversions trial) {}

    /** @param writing gives it the records that are behind the totals, which it is free to add up itself */
    default void mergeTotals(Object[] partial, Runnable writing) {
        writing.run();
    }
}
