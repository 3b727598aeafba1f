package dev.datamapper.spark.task;

import dev.datamapper.context.RunValues;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.RunContext;
import dev.datamapper.parallel.NeedsSequence;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.RecordError;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.snapshot.SnapshotUpdate;
import dev.datamapper.spill.Workspace;
import dev.datamapper.step.ChangeContext;
import dev.datamapper.step.InputRecords;
import dev.datamapper.step.KeyShare;
import dev.datamapper.step.NamedInput;
import dev.datamapper.step.PlannedStep;
import dev.datamapper.step.RecordConsumer;
import dev.datamapper.step.RejectTally;
import dev.datamapper.step.RunningChanges;
import dev.datamapper.step.RunningStep;
import dev.datamapper.step.Spreading;
import dev.datamapper.value.Struct;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A step, as one machine would run it, on the records that one bucket of a shuffle has brought. */
public final class KeyedRun extends TaskContext implements KeyShare, ChangeContext {
    private static final long STARTING = 0;
    private static final long TAKING_RECORDS = 1;
    private static final long FINISHING = 2;

    private final KeyedSpec spec;
    private final PieceWriter pieces;
    private final ReceivedRecords received;
    private final @Nullable RunValues ofRows;
    private long phase = STARTING;
    private long latestPlace;
    private long ignoredRows;
    private boolean anyRowMatched;
    private boolean anyRecordMissed;
    private List<Long> changes = List.of();

    private KeyedRun(CompiledJob job, KeyedSpec spec, ReceivedRecords received) {
        super(job, spec.branch());
        this.spec = spec;
        this.received = received;
        this.pieces = new PieceWriter(job, true);
        this.ofRows = spec.other() == null ? null : spec.other().restore(job);
    }

    /** Null for a bucket that has nothing to do. The first runs even so, since a total of no records is a record. */
    public static @Nullable KeyedResult run(CompiledJob job, KeyedSpec spec, int bucket, Iterator<byte[]> blocks)
            throws IOException {
        try (Workspace workspace = job.plan().newWorkspace()) {
            ReceivedRecords received = new ReceivedRecords(workspace, blocks);
            if (received.isEmpty() && bucket > 0) {
                return null;
            }
            try (KeyedRun run = new KeyedRun(job, spec, received)) {
                return run.result();
            }
        }
    }

    private KeyedResult result() {
        List<Long> counts = List.of();
        boolean inDoubt = false;
        try {
            RunningStep.Counts all = runStep();
            counts = List.of(all.out(), all.rejected(), all.added(), all.filtered(), all.merged());
        } catch (FirstError told) {
            // The driver fails the run with the earliest of all buckets.
        } catch (SourceException e) {
            tell(latestPlace, new Object[] {TaskEvent.FAILED.number(), String.valueOf(e.getMessage()), e.quotesInput()
            });
        } catch (NeedsSequence e) {
            inDoubt = true;
        }
        return new KeyedResult(
                Stream.of(values, ofRows)
                        .filter(Objects::nonNull)
                        .map(Learned::of)
                        .toList(),
                counts,
                changes,
                ignoredRows,
                anyRowMatched,
                anyRecordMissed,
                pieces.cut(),
                events.finish(),
                inDoubt);
    }

    private RunningStep.Counts runStep() {
        PlannedStep planned = spec.planned(job);
        RunningStep.Wiring wiring = wiring(
                planned,
                (record, origin) -> pieces.add(PieceWriter.NO_KEY, record, origin.change(), origin.asChange(0)));
        RunningStep step = spec.onPartials()
                ? ((Spreading.Combined) spec.spreading(job)).startOnPartials(wiring)
                : planned.step().start(wiring);
        if (step instanceof RunningChanges comparing) {
            comparing.comeAfter(() -> new RejectTally(spec.rejectedBefore(), spec.mixedAt()));
        }
        // Partial groups are closed as they come, but a run closes its groups last.
        phase = spec.onPartials() ? FINISHING : TAKING_RECORDS;
        received.giveRecords((record, origin) -> {
            latestPlace = origin.change();
            step.acceptAt(latestPlace, record, origin);
        });
        phase = FINISHING;
        step.finish();
        return step.counts();
    }

    @Override
    void tell(long place, @Nullable Object[] event) {
        events.add(phase, place, event);
    }

    @Override
    public KeyShare share() {
        return this;
    }

    @Override
    public @Nullable Struct firstRecord() {
        return (Struct) spec.firstRecord().values()[0];
    }

    @Override
    public RecordOrigin placeOf(RecordOrigin row) {
        return RecordOrigin.NONE.asChange(row.change());
    }

    @Override
    public void noteJoin(boolean rowMatched, boolean recordMissed) {
        anyRowMatched = rowMatched;
        anyRecordMissed = recordMissed;
    }

    @Override
    public ChangeContext changes() {
        return this;
    }

    @Override
    public @Nullable SnapshotUpdate snapshot(String name) {
        throw new IllegalStateException("only the driver has snapshots");
    }

    @Override
    public boolean stoppedEarly() {
        return false;
    }

    @Override
    public void compared(ChangeContext.Counts found) {
        changes = List.of(found.added(), found.changed(), found.removed(), found.unchanged(), found.notRemoved());
    }

    @Override
    public InputRecords input(NamedInput input) {
        return new Rows();
    }

    @Override
    @SuppressWarnings("try") // It is only closed.
    public void close() throws IOException {
        try (pieces;
                RunValues rows = ofRows) {
            super.close();
        }
    }

    /** The bucket's share of the other input. */
    private final class Rows implements InputRecords {
        @Override
        public void read(RecordConsumer receiver) {
            received.giveRows((row, origin) -> {
                latestPlace = origin.change();
                receiver.accept(row, origin);
            });
        }

        @Override
        public RunContext run() {
            return Objects.requireNonNull(ofRows);
        }

        @Override
        public void reject(@Nullable Object row, RecordOrigin origin, Position position, ValueException cause) {
            reject(TaskEvent.ROW_REJECTED, row, origin, position, cause);
        }

        @Override
        public void rejectUnused(@Nullable Object row, RecordOrigin origin, Position position, ValueException cause) {
            reject(TaskEvent.ROW_UNUSED, row, origin, position, cause);
        }

        private void reject(
                TaskEvent kind, @Nullable Object row, RecordOrigin origin, Position position, ValueException cause) {
            RecordError error =
                    origin.error(position, RecordError.INPUTS + origin.input(), cause.field(), cause.reason());
            if (cause.failsRun()) {
                throw new SourceException(error.toString());
            }
            KeyedRun.this.reject(kind, error, row);
        }

        @Override
        public void ignored(long count) {
            ignoredRows += count;
        }

        @Override
        public long rejected() {
            return spec.rejectedRows();
        }

        @Override
        public RejectTally rejectsOnItsWay() {
            throw new IllegalStateException("only the driver knows the rejects of an input");
        }
    }
}
