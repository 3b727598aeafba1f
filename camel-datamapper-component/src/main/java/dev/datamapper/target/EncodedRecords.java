package dev.datamapper.target;

import dev.datamapper.field.EmptyFields;
import dev.datamapper.format.RecordWriter;
import dev.datamapper.parallel.NeedsSequence;
import dev.datamapper.problem.ValueException;
import dev.datamapper.spill.HeapSizes;
import dev.datamapper.spill.Spool;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Records that are written apart from their output, on any one thread, to be {@linkplain RecordOutput#append appended} to it. */
public final class EncodedRecords {
    private final TargetPlan target;
    private final RecordWriter.Continuation continuation;
    private final boolean omitEmpty;
    final Spool bytes = Spool.onHeap();

    /** The number of each record that lost a detail, from 0, and that detail. */
    final List<Object[]> lost = new ArrayList<>(0);

    long records;
    private @Nullable RecordWriter writer;
    private long bytesOfLost;

    EncodedRecords(TargetPlan target, RecordWriter.Continuation continuation) {
        this.target = target;
        this.continuation = continuation;
        this.omitEmpty = target.definition.omitEmpty();
    }

    /** @throws NeedsSequence for a record that only the output itself can write, or refuse */
    public void add(@Nullable Object found) {
        try {
            writer = writer != null ? writer : continuation.open(bytes);
            Object record = omitEmpty ? EmptyFields.omitWithin(found) : found;
            writer.write(record);
            Object detail = target.lostBy(writer, record);
            if (detail != null) {
                lost.add(new Object[] {records, detail});
                bytesOfLost += HeapSizes.CONTAINER + HeapSizes.estimate(detail);
            }
            records++;
        } catch (ValueException e) {
            throw new NeedsSequence("the target refuses a record");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public long records() {
        return records;
    }

    /** Roughly the heap that it takes. */
    public long size() {
        return bytes.size() + bytesOfLost;
    }

    /** After the last record. */
    public EncodedRecords complete() throws IOException {
        if (writer != null) {
            writer.flush();
            writer = null;
        }
        return this;
    }

    /** Once it is complete. */
    public void writeTo(OutputStream out) throws IOException {
        bytes.writeTo(out);
    }
}
