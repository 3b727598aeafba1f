package dev.datamapper.step;

import dev.datamapper.expression.Scope;
import dev.datamapper.expression.aggregate.GroupMemory;
import dev.datamapper.grouping.GroupAggregator;

/** Adds up the groups of one partition. */
final class PartialGroups extends RunningStep {
    private final GroupAggregator aggregator;
    private final GroupCombiner combiner;

    PartialGroups(GroupAggregator aggregator, Wiring wiring, GroupMemory memory) {
        super(wiring);
        this.aggregator = aggregator;
        this.combiner = new GroupCombiner(aggregator, memory);
    }

    @Override
    protected void process(Scope record) {
        merged += combiner.add(record) ? 1 : 0;
    }

    @Override
    protected Object gathered() {
        Scope scope = new Scope(context.run());
        combiner.groups().forEach(group -> group.complete(aggregator, scope));
        return new PartialGroup.AsValues(combiner.groups(), aggregator, scope);
    }
}
