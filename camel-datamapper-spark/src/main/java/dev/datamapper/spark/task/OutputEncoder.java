package dev.datamapper.spark.task;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.aggregate.GroupMemory;
import dev.datamapper.parallel.NeedsSequence;
import dev.datamapper.step.RecordConsumer;
import dev.datamapper.step.Redaction;
import dev.datamapper.target.EncodedRecords;
import dev.datamapper.target.OutputForm;
import dev.datamapper.target.PartialOutputTotals;
import dev.datamapper.target.TargetOutput;
import dev.datamapper.target.TargetPlan;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Objects;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Encodes records into a file that can stand in the output, anywhere behind the records that the driver began it with. */
final class OutputEncoder implements RecordConsumer, Closeable {
    private static final int BYTES_AT_ONCE = 1 << 20;

    private final CompiledJob job;
    private final TargetOutput primed;
    private final @Nullable PartialOutputTotals totals;
    private final Path file;
    private @Nullable OutputStream out;
    private EncodedRecords encoded;
    private long records;

    OutputEncoder(TaskContext context, Packed primer, GroupMemory memory) {
        TargetPlan target = context.job.plan().output().target();
        this.job = context.job;
        this.file = job.setup().work().newFile();
        this.totals = target.summaries().isEmpty() ? null : new PartialOutputTotals(target, context.run(), memory);
        this.primed = TargetOutput.start(
                target, OutputForm.BYTES, context, () -> false, context.newProgress(), Redaction.NONE);
        for (Object written : primer.values()) {
            Object[] pair = (Object[]) written;
            primed.accept(pair[0], (RecordOrigin) pair[1]);
        }
        if (primed.rejected() > 0) {
            throw new NeedsSequence("the output cannot be begun here");
        }
        this.encoded = Objects.requireNonNull(primed.newPart());
    }

    @Override
    public void accept(@Nullable Object record, RecordOrigin origin) {
        encoded.add(record);
        records++;
        if (totals != null) {
            totals.add(record, origin);
        }
        if (encoded.size() >= BYTES_AT_ONCE) {
            writeEncoded();
        }
    }

    /** Null where it got no records. */
    StageResult.@Nullable OutputPart complete() throws IOException {
        if (records == 0) {
            return null;
        }
        writeEncoded();
        close();
        Object[] partial = totals == null ? null : totals.partial();
        if (totals != null && partial == null) {
            throw new NeedsSequence("a total of the output refuses a record");
        }
        return new StageResult.OutputPart(file.toString(), records, partial == null ? null : Packed.of(partial));
    }

    private void writeEncoded() {
        try {
            out = out != null ? out : job.create(file);
            encoded.complete().writeTo(out);
        } catch (IOException e) {
            throw new StorageFailure(e);
        }
        encoded = Objects.requireNonNull(primed.newPart());
    }

    @Override
    public void close() throws IOException {
        OutputStream open = out;
        out = null;
        if (open != null) {
            open.close();
        }
    }
}
