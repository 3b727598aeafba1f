package dev.datamapper.spark.driver;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.plan.SpreadPlan;
import dev.datamapper.run.Distribution;
import dev.datamapper.spark.task.Packed;
import dev.datamapper.spill.HeapSizes;
import dev.datamapper.step.RecordConsumer;
import dev.datamapper.target.TargetOutput;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Passes on the records that leave the driver's steps, and keeps the first ones that were written: they show a task's writer the columns. */
final class OutputPrimer implements RecordConsumer {
    private static final int MAX_RECORDS = 1000;
    private static final long MAX_BYTES = 1 << 20;

    private final RecordConsumer next;
    private final SpreadAttempt attempt;

    /** Null where only the driver writes. */
    private final @Nullable TargetOutput target;

    private final List<Object> written = new ArrayList<>();
    private long bytes;

    OutputPrimer(Distribution.Branch branch, SpreadAttempt attempt) {
        this.next = branch.end();
        this.attempt = attempt;
        this.target = SpreadPlan.whyWrittenInOrder(attempt.job.plan()) == null ? branch.target() : null;
    }

    @Override
    public void accept(@Nullable Object record, RecordOrigin origin) {
        long before = target == null ? 0 : target.records();
        next.accept(record, origin);
        if (target != null && written.size() < MAX_RECORDS && bytes < MAX_BYTES && target.records() > before) {
            written.add(new @Nullable Object[] {record, origin});
            bytes += HeapSizes.estimate(record);
        }
    }

    @Override
    public void finish() {
        attempt.checkNumbersAgree();
        next.finish();
    }

    /** Whether tasks might encode records, once the driver has written one. */
    boolean awaitsFirstRecord() {
        return target != null && written.isEmpty();
    }

    /** Null while tasks cannot encode records. */
    @Nullable
    Packed primer() {
        return target == null || target.newPart() == null ? null : Packed.of(written.toArray());
    }
}
