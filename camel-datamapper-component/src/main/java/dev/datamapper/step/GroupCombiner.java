package dev.datamapper.step;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.aggregate.GroupMemory;
import dev.datamapper.grouping.GroupAggregator;
import dev.datamapper.keyed.KeyIndex;
import dev.datamapper.problem.ValueException;
import dev.datamapper.spill.SortKey;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds up some of the records of a {@code group} by key, in memory. */
public final class GroupCombiner {

    @FunctionalInterface
    public interface Receiver {
        /**
         * @param partial the one contribution that stands for all records of a group
         * @param position that of its first record
         */
        void accept(SortKey key, Object partial, long position, RecordOrigin origin);
    }

    private final GroupAggregator aggregator;
    private final KeyIndex<PartialGroup> table;
    private final GroupMemory memory;

    GroupCombiner(GroupAggregator aggregator, GroupMemory memory) {
        this.aggregator = aggregator;
        this.memory = memory;
        this.table = new KeyIndex<>(aggregator.key());
    }

    /** Tells whether the record joined an earlier one. */
    public boolean add(Scope record) {
        @Nullable Object[] contribution = aggregator.contribution(record);
        int hash = aggregator.key().hash(contribution);
        PartialGroup group = table.find(contribution, hash);
        boolean joins = group != null;
        if (group == null) {
            group = new PartialGroup(aggregator.start(contribution), hash, record.position(), record.origin());
            table.add(group, hash);
            memory.hold(aggregator.sizeOfGroup(contribution));
        }
        try {
            aggregator.add(group.state(), contribution, record.conversions(), memory);
        } catch (ValueException e) {
            // Which record is at fault, and why, depends on those before the partition.
            throw ValueException.ofSource(e.reason());
        }
        return joins;
    }

    List<PartialGroup> groups() {
        return table.entries();
    }

    /** Ends it, and gives its groups in the order of their first records. */
    public void drain(Scope scope, Receiver receiver) {
        SortKey key = new SortKey();
        for (PartialGroup group : groups()) {
            receiver.accept(
                    aggregator.key().sortKey(group.state(), key),
                    aggregator.partial(group.state(), scope),
                    group.position(),
                    group.origin().withoutParents());
        }
    }
}
