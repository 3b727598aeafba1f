package dev.datamapper.spark.task;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.expression.OriginOffset;
import dev.datamapper.expression.Scope;
import dev.datamapper.step.SortKeys;
import dev.datamapper.step.Spreading;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives each record of a {@code sort} its key. */
final class SortCollector extends Collector {
    private final SortKeys keys;

    SortCollector(Spreading.Sorted sort, Wiring wiring, CompiledJob job) {
        super(wiring, new PieceWriter(job, true));
        this.keys = sort.keys().apply(context.run().conversions());
    }

    @Override
    protected void process(Scope record) {
        pieces.add(keys.of(record).toBytes(), record.current(), record.position(), record.origin());
    }

    @Override
    public boolean isOutdated() {
        return keys.areOutdated();
    }

    @Override
    protected Object gathered() {
        return keys.partial();
    }

    @Override
    protected boolean canMerge(Counts counts, @Nullable Object gathered, Conversions trial) {
        return keys.canMerge((List<?>) Objects.requireNonNull(gathered));
    }

    @Override
    protected void mergeGathered(Object gathered, OriginOffset offset) {
        keys.merge((List<?>) gathered);
    }
}
