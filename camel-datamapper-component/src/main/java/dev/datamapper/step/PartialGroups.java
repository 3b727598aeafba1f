package dev.datamapper.step;

import dev.datamapper.expression.Scope;
import dev.datamapper.expression.aggregate.GroupMemory;
import dev.datamapper.grouping.GroupAggregator;
import dev.datamapper.keyed.KeyIndex;
import dev.datamapper.problem.ValueException;
import org.jspecify.annotations.Nullable;

/** Adds up the groups of one partition. */
final class PartialGroups extends RunningStep {

    private final GroupAggregator aggregator;
    private final KeyIndex<PartialGroup> table;
    private final GroupMemory memory;

    PartialGroups(GroupAggregator aggregator, Wiring wiring, GroupMemory memory) {
        super(wiring);
        this.memory = memory;
        this.aggregator = aggregator;
        this.table = new KeyIndex<>(aggregator.key());
    }

    @Override
    protected void process(Scope record) {
        @Nullable Object[] contribution = aggregator.contribution(record);
        int hash = aggregator.key().hash(contribution);
        PartialGroup group = table.find(contribution, hash);
        if (group == null) {
            group = new PartialGroup(aggregator.start(contribution), hash, record.position(), record.origin());
            table.add(group, hash);
            memory.hold(aggregator.sizeOfGroup(contribution));
        } else {
            merged++;
        }
        try {
            aggregator.add(group.state(), contribution, record.conversions(), memory);
        } catch (ValueException e) {
            // Which record is at fault, and why, depends on those before the partition.
            throw ValueException.ofSource(e.reason());
        }
    }

    @Override
    protected Object gathered() {
        Scope scope = new Scope(context.run());
        table.entries().forEach(group -> group.complete(aggregator, scope));
        return new PartialGroup.AsValues(table.entries(), aggregator, scope);
    }
}
