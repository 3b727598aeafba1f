package dev.datamapper.spark.task;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.step.RecordConsumer;
import dev.datamapper.step.Redaction;
import dev.datamapper.step.RunningStep;
import dev.datamapper.step.Spreading;
import dev.datamapper.step.StepContext;
import dev.datamapper.value.Struct;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Stands in the place of a step that needs other records, in tasks and on the driver alike. It does what can be done for a
 * record alone, and writes the rest into {@link Piece}s. On the driver it also has the step's counts.
 */
public class Collector extends RunningStep implements Closeable {

    public enum Kind {
        RECORDS,
        SORT_KEYS,
        PARTIAL_GROUPS
    }

    /** What the driver does with all that was collected. */
    public interface Completion {
        void complete() throws IOException;

        default @Nullable Struct blankRecord(@Nullable Struct before) {
            return before;
        }
    }

    final PieceWriter pieces;
    private Completion completion = () -> {};

    Collector(Wiring wiring, PieceWriter pieces) {
        super(wiring);
        this.pieces = pieces;
    }

    /** @param spreading that of the step, where the kind needs one */
    public static Collector of(Kind kind, @Nullable Spreading spreading, Wiring wiring, CompiledJob job) {
        return switch (kind) {
            case RECORDS -> new Collector(wiring, new PieceWriter(job, false));
            case SORT_KEYS -> new SortCollector((Spreading.Sorted) Objects.requireNonNull(spreading), wiring, job);
            case PARTIAL_GROUPS ->
                new GroupCollector((Spreading.Combined) Objects.requireNonNull(spreading), wiring, job);
        };
    }

    /** For the records that leave a named input. */
    public static Collector ofRows(StepContext context, CompiledJob job) {
        Position nowhere = new Position(job.plan().definition().name(), 1, 1);
        return new Collector(
                new Wiring("rows", nowhere, context, Redaction.NONE, RecordConsumer.NONE), new PieceWriter(job, false));
    }

    public final void completeBy(Completion value) {
        completion = value;
    }

    @Override
    protected void process(Scope record) {
        pieces.add(PieceWriter.NO_KEY, record.current(), record.position(), record.origin());
    }

    /** Gives what it has collected since the last call. */
    public List<Piece> cut() {
        return pieces.cut();
    }

    /** Whether late values have changed what it made of early ones. */
    public boolean isOutdated() {
        return false;
    }

    @Override
    protected final void flush() {
        try {
            completion.complete();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public final @Nullable Struct blankRecord(@Nullable Struct before) {
        return completion.blankRecord(before);
    }

    /** Fails the run for a fault of the step that no single record has. */
    public final void fail(ValueException cause) {
        throw new SourceException(error(RecordOrigin.NONE, cause).toString());
    }

    @Override
    public final void close() throws IOException {
        pieces.close();
    }
}
