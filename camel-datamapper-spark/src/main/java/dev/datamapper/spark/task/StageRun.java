package dev.datamapper.spark.task;

import dev.datamapper.grouping.PartitionMemory;
import dev.datamapper.spill.Workspace;
import dev.datamapper.step.PlannedStep;
import dev.datamapper.step.RecordConsumer;
import dev.datamapper.step.RunningStep;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The steps of a {@link StageSpec} in one task. Whether a fault is one, and which comes first, may depend on earlier records. So
 * where anything goes wrong there is no result, and the driver maps the task's records itself.
 */
public final class StageRun implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(StageRun.class);

    /** For totals, which cannot move to disk here. */
    private static final long MAX_BYTES_OF_TOTALS = Runtime.getRuntime().maxMemory() / 32;

    final TaskContext context;
    final PartitionMemory memory = new PartitionMemory(MAX_BYTES_OF_TOTALS);
    private final Deque<RunningStep> steps = new ArrayDeque<>();
    private @Nullable Collector collector;
    private @Nullable OutputEncoder output;
    private RecordConsumer first = RecordConsumer.NONE;

    @FunctionalInterface
    interface Feeding {
        /** Gives the stage its records, and tells what the reading has shown. */
        Packed feed(StageRun stage) throws IOException;
    }

    private StageRun(CompiledJob job, StageSpec spec) {
        this.context = new TaskContext(job, spec.branch());
    }

    static @Nullable StageResult attempt(CompiledJob job, StageSpec spec, Feeding feeding) {
        try (StageRun stage = new StageRun(job, spec)) {
            stage.wire(spec);
            return stage.result(feeding.feed(stage));
        } catch (StorageFailure e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // The message may quote data.
            LOG.info(
                    "A task leaves its records to the driver, after a {}",
                    e.getClass().getSimpleName());
            return null;
        }
    }

    /** For a first step that reads the records' positions. */
    public static @Nullable StageResult ofPiece(CompiledJob job, StageSpec spec, Piece piece) {
        return attempt(job, spec, stage -> {
            try (Piece.Cursor entries = piece.open(job.storage())) {
                for (Piece.Entry entry = entries.next(); entry != null; entry = entries.next()) {
                    stage.steps.element().acceptAt(entry.position(), entry.record(), entry.origin());
                }
            }
            return Packed.of();
        });
    }

    /** For one range of a sort. */
    public static @Nullable StageResult ofBucket(CompiledJob job, StageSpec spec, Iterator<byte[]> blocks) {
        try (Workspace workspace = job.plan().newWorkspace()) {
            ReceivedRecords records = new ReceivedRecords(workspace, blocks);
            return attempt(job, spec, stage -> {
                records.giveRecords((record, origin) -> stage.first.accept(record, origin));
                return Packed.of();
            });
        }
    }

    RecordConsumer first() {
        return first;
    }

    private void wire(StageSpec spec) {
        List<PlannedStep> planned = context.input().steps().steps();
        if (spec.collects() != null) {
            PlannedStep step = spec.to() < planned.size() ? planned.get(spec.to()) : null;
            collector = step == null
                    ? Collector.ofRows(context, context.job)
                    : Collector.of(
                            spec.collects(),
                            step.step().spreading(),
                            context.wiring(step, RecordConsumer.NONE),
                            context.job);
            steps.push(collector);
            first = collector;
        } else if (spec.primer() != null) {
            output = new OutputEncoder(context, spec.primer(), memory);
            first = output;
        } else {
            first = (record, origin) -> context.events.add(TaskEvent.PASSED.number(), record, origin);
        }
        for (int index = spec.to() - 1; index >= spec.from(); index--) {
            PlannedStep step = planned.get(index);
            steps.push(step.step().startInPartition(context.wiring(step, first), memory));
            first = steps.element();
        }
    }

    private StageResult result(Packed source) throws IOException {
        List<Piece> pieces = collector == null ? List.of() : collector.cut();
        StageResult.OutputPart written = output == null ? null : output.complete();
        return new StageResult(
                Learned.of(context.run()),
                Packed.of(steps.stream().map(RunningStep::partial).toArray()),
                Packed.of(context.updates.partial().toArray()),
                source,
                pieces,
                context.events.finish(),
                written);
    }

    @Override
    @SuppressWarnings("try") // They are only closed.
    public void close() throws IOException {
        try (context;
                Collector collecting = collector;
                OutputEncoder encoding = output) {
            steps.clear();
        }
    }
}
