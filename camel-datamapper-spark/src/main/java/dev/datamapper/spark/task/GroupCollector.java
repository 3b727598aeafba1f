package dev.datamapper.spark.task;

import dev.datamapper.expression.Scope;
import dev.datamapper.grouping.PartitionMemory;
import dev.datamapper.problem.ValueException;
import dev.datamapper.step.GroupCombiner;
import dev.datamapper.step.Spreading;
import java.util.List;

/** Adds up the records of a {@code group} as far as memory allows, so that a common key leaves a task as one entry. */
final class GroupCollector extends Collector {
    /** A table that stays within the young generation costs the collector nothing. */
    private static final long MAX_BYTES =
            Math.min(32L << 20, Runtime.getRuntime().maxMemory() / 64);

    private final Spreading.Combined group;
    private final long maxBytes;
    private PartitionMemory memory = new PartitionMemory(Long.MAX_VALUE);
    private GroupCombiner combiner;

    GroupCollector(Spreading.Combined group, Wiring wiring, CompiledJob job) {
        super(wiring, new PieceWriter(job, false));
        this.group = group;
        this.maxBytes = Math.min(MAX_BYTES, 8 * job.setup().splitSize());
        this.combiner = group.combiner(memory);
    }

    @Override
    protected void process(Scope record) {
        try {
            merged += combiner.add(record) ? 1 : 0;
        } catch (ValueException e) {
            throw e.failsRun() ? new Retry(Retry.Without.PARTIAL_GROUPS) : e;
        }
        if (memory.held() > maxBytes) {
            drain();
        }
    }

    @Override
    public List<Piece> cut() {
        drain();
        return super.cut();
    }

    private void drain() {
        try {
            combiner.drain(
                    new Scope(context.run()),
                    (key, partial, position, origin) -> pieces.add(key.toBytes(), partial, position, origin));
        } catch (ValueException e) {
            throw new Retry(Retry.Without.PARTIAL_GROUPS);
        }
        memory = new PartitionMemory(Long.MAX_VALUE);
        combiner = group.combiner(memory);
    }
}
