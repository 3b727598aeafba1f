package dev.datamapper.run;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.problem.RecordError;
import dev.datamapper.spill.Spool;
import dev.datamapper.spill.Workspace;
import dev.datamapper.step.RecordConsumer;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Notes the number of each record that goes into a target, for an {@link dev.datamapper.snapshot.OutputTrail}. */
final class TrailRecorder implements RecordConsumer {
    private final RecordConsumer target;
    private final Workspace workspace;
    private final boolean bySourceRecord;
    private final Spool numbers;
    private final DataOutputStream out;
    private final BitSet rejected = new BitSet();

    /** @param bySourceRecord whether the number is that of the source's record, else that of the change */
    TrailRecorder(RecordConsumer target, Workspace workspace, boolean bySourceRecord) {
        this.target = target;
        this.workspace = workspace;
        this.bySourceRecord = bySourceRecord;
        this.numbers = workspace.newSpool();
        this.out = new DataOutputStream(numbers);
    }

    @Override
    public void accept(@Nullable Object record, RecordOrigin origin) {
        try {
            out.writeLong(bySourceRecord ? origin.number() : origin.change());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        target.accept(record, origin);
    }

    @Override
    public void finish() {
        target.finish();
    }

    void rejected(RecordError error) {
        long number = bySourceRecord ? error.record() : error.change();
        if (number < Integer.MAX_VALUE) {
            rejected.set((int) number);
        }
    }

    /** The numbers of the records that were written, to outlive the run; null where those cannot be told. */
    @Nullable
    Spool finish(long written, boolean numbersDiffer) {
        Spool kept = numbers.size() > written * Long.BYTES && numbersDiffer ? withoutRejected() : numbers;
        if (kept.size() != written * Long.BYTES) {
            return null;
        }
        workspace.handOver(kept);
        return kept;
    }

    private Spool withoutRejected() {
        Spool kept = workspace.newSpool();
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(numbers.open()))) {
            DataOutputStream rest = new DataOutputStream(kept);
            for (long left = numbers.size() / Long.BYTES; left > 0; left--) {
                long number = in.readLong();
                if (number >= Integer.MAX_VALUE || !rejected.get((int) number)) {
                    rest.writeLong(number);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return kept;
    }
}
