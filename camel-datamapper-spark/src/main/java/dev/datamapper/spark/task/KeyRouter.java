package dev.datamapper.spark.task;

import dev.datamapper.context.RunValues;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.problem.DataMapperException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.spill.SortKey;
import dev.datamapper.step.Spreading;
import java.util.Objects;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Sends the records of one key to one bucket. Each takes its position along in its origin, so whatever a step makes of it can
 * be put back in order. That is the number of a change otherwise, and no step behind a snapshot is spread.
 */
public final class KeyRouter implements Routing.Router {
    /** What comes of the other input's rows stands behind all that comes of records. */
    private static final long FIRST_ROW = 1L << 50;

    private final KeyedSpec spec;
    private final Spreading.ByKey step;
    private final boolean areRows;
    private final RunValues values;
    private final Scope scope;
    private final SortKey key = new SortKey();
    private final CRC32C hash = new CRC32C();

    private KeyRouter(CompiledJob job, KeyedSpec spec, boolean areRows) {
        this.spec = spec;
        this.step = spec.spreading(job);
        this.areRows = areRows;
        this.values = (areRows ? Objects.requireNonNull(spec.other()) : spec.branch()).restore(job);
        this.scope = new Scope(values);
    }

    public static Routing route(CompiledJob job, KeyedSpec spec, Routing.Batch batch) {
        return new Routing(job, batch, spec.buckets(), new KeyRouter(job, spec, batch.areRows()));
    }

    @Override
    public int bucketOf(Piece.Entry entry, SortKey order) {
        Routing.orderOf(entry.key(), entry.position(), order);
        byte[] bytes = spec.onPartials() ? entry.key() : keyOf(entry);
        if (bytes == null) {
            return (int) (entry.position() % spec.buckets());
        }
        hash.reset();
        hash.update(bytes);
        return (int) (hash.getValue() % spec.buckets());
    }

    /** A record that the step will reject goes where all go when there are no keys, which is the first bucket. */
    private byte @Nullable [] keyOf(Piece.Entry entry) {
        scope.atRecord(entry.record(), entry.position(), entry.origin());
        try {
            SortKey found = areRows ? step.keyOfRow(scope, key) : step.keyOf(scope, key);
            return found == null ? null : found.toBytes();
        } catch (ValueException | DataMapperException metAgainByTheStep) {
            return PieceWriter.NO_KEY;
        }
    }

    @Override
    public RecordOrigin originOf(Piece.Entry entry) {
        return entry.origin().asChange((areRows ? FIRST_ROW : 0) + entry.position());
    }

    @Override
    public void close() {
        values.close();
    }
}
