package dev.datamapper.step;

import dev.datamapper.expression.Scope;
import dev.datamapper.expression.aggregate.GroupMemory;
import dev.datamapper.spill.SortPart;
import dev.datamapper.spill.SortedRecords;
import java.util.List;

/** Gives the records of one partition their keys and turns them into bytes. The run sorts them with all others. */
final class PartialSort extends RunningStep {
    private final SortKeys keys;
    private final SortPart part = new SortPart();
    private final GroupMemory memory;

    PartialSort(List<SortKeys.Order> orders, Wiring wiring, GroupMemory memory) {
        super(wiring);
        this.keys = new SortKeys(orders, context.run().conversions());
        this.memory = memory;
    }

    @Override
    protected void process(Scope record) {
        memory.hold(part.add(keys.of(record), SortedRecords.entryOf(record)));
    }

    @Override
    protected Object gathered() {
        return new Object[] {keys.partial(), part.packed()};
    }
}
