package dev.datamapper.step;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.expression.OriginOffset;
import dev.datamapper.expression.Scope;
import dev.datamapper.problem.ValueException;
import dev.datamapper.spill.HeldRecords;
import dev.datamapper.spill.SortedRecords;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A sort during one run. In the rare case that late values change what early ones mean, it sorts a second time. */
final class RunningSort extends RunningStep {
    private final SortKeys keys;
    private final SortedRecords held;

    RunningSort(List<SortKeys.Order> orders, Wiring wiring) {
        super(wiring);
        this.keys = new SortKeys(orders, context.run().conversions());
        this.held = new SortedRecords(context.workspace());
    }

    @Override
    protected void process(Scope record) {
        held.add(keys.of(record), SortedRecords.entryOf(record));
    }

    @Override
    public boolean wantsPartials() {
        return held.takesParts();
    }

    @Override
    protected boolean canMerge(Counts counts, @Nullable Object gathered, Conversions trial) {
        return keys.canMerge((List<?>) ((Object[]) Objects.requireNonNull(gathered))[0]);
    }

    @Override
    protected void mergeGathered(Object gathered, OriginOffset offset) {
        Object[] partial = (Object[]) gathered;
        keys.merge((List<?>) partial[0]);
        held.addPart(partial[1], offset, in());
    }

    @Override
    protected void flush() {
        if (!keys.areOutdated()) {
            held.drain((record, position, origin) -> emit(record, origin));
            return;
        }
        HeldRecords again = new HeldRecords(context.workspace());
        Scope scope = new Scope(context.run());
        held.drain((record, position, origin) -> {
            try {
                again.add(keys.of(scope.atRecord(record, position, origin)).addLong(position), record, origin);
            } catch (ValueException e) {
                reject(record, origin, e);
            }
        });
        again.drain(this::emit);
    }
}
