package dev.datamapper.step;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.aggregate.GroupMemory;
import dev.datamapper.grouping.Group;
import dev.datamapper.grouping.GroupAggregator;
import dev.datamapper.keyed.KeyIndex;
import dev.datamapper.problem.ValueException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds up the groups of one partition, and gives each as one contribution. */
final class PartialGroups extends RunningStep {
    /** @param position that of its first record, as it entered the step in the partition */
    @SuppressWarnings("ArrayRecordComponent")
    record Entry(Object[] contribution, long position, RecordOrigin origin) {
        static Entry of(Object packed) {
            Object[] parts = (Object[]) packed;
            return new Entry((Object[]) parts[0], (Long) parts[1], (RecordOrigin) parts[2]);
        }
    }

    private final GroupAggregator aggregator;
    private final KeyIndex<Group> table;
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
        Group group = table.find(contribution, hash);
        if (group == null) {
            group = new Group(aggregator.start(contribution), record.position(), record.origin());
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
        List<Object> entries = new ArrayList<>(table.entries().size());
        for (Group group : table.entries()) {
            entries.add(new Object[] {aggregator.partial(group.state(), scope), group.position(), group.origin()});
        }
        return entries;
    }
}
