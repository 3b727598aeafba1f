package dev.datamapper.step;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.aggregate.GroupMemory;
import dev.datamapper.expression.aggregate.UncountedMemory;
import dev.datamapper.field.GroupFields;
import dev.datamapper.grouping.Group;
import dev.datamapper.grouping.GroupTableMemory;
import dev.datamapper.keyed.KeySlots;
import dev.datamapper.keyed.KeyedTable;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.Struct;
import org.jspecify.annotations.Nullable;

/** Groups records wherever they stand, and gives the groups in the order in which their keys first appeared. */
final class KeyedGroups extends RunningGroup implements KeyedTable.Folding<Group> {
    private final KeySlots key;
    private final KeyedTable<Group> table;
    private final GroupTableMemory tableMemory;

    KeyedGroups(GroupFields grouping, Wiring wiring) {
        super(grouping, wiring);
        key = aggregator.key();
        table = new KeyedTable<>(key, context.workspace());
        tableMemory = new GroupTableMemory(table);
    }

    @Override
    protected void process(Scope record) {
        @Nullable Object[] contribution = aggregator.contribution(record);
        int hash = key.hash(contribution);
        Group group = table.find(contribution, hash);
        if (group == null) {
            table.hold(aggregator.sizeOfGroup(contribution));
        }
        if (group != null && !(table.isFull() && (group.isWaiting() || aggregator.mayGrow(contribution)))) {
            join(group, contribution, tableMemory);
        } else if (!table.isFull()) {
            table.add(open(contribution, record.position(), record.origin(), tableMemory), hash);
        } else {
            table.postpone(contribution, group, new @Nullable Object[] {
                contribution,
                record.position(),
                record.origin().withoutParents(),
                checksContributions ? record.current() : null
            });
        }
    }

    @Override
    protected @Nullable RecordOrigin groupOf(Scope record) {
        @Nullable Object[] contribution = aggregator.contribution(record);
        Group group = table.find(contribution, key.hash(contribution));
        return group == null ? null : group.origin();
    }

    /** A partial result cannot be checked against contributions that wait on disk. */
    @Override
    public boolean wantsPartials() {
        return !table.isFull();
    }

    @Override
    protected @Nullable Group find(PartialGroup partial) {
        return table.find(partial.state(), partial.hash);
    }

    @Override
    protected void keep(Group group, int hash) {
        table.add(group, hash);
    }

    @Override
    protected GroupMemory openMemory() {
        return tableMemory;
    }

    @Override
    protected void flush() {
        table.drain(this, this::emit);
    }

    @Override
    public void resume(Group group) {
        memory.resumeFrom(table);
    }

    @Override
    public @Nullable Group add(@Nullable Group group, Object[] item) {
        Object[] contribution = (Object[]) item[0];
        RecordOrigin origin = (RecordOrigin) item[2];
        try {
            if (group == null) {
                return open(contribution, (Long) item[1], origin, UncountedMemory.OF_ONE_RECORD);
            }
            join(group, contribution, memory);
        } catch (ValueException e) {
            reject(item[3], origin, e);
        }
        return group;
    }

    @Override
    public void finish(Group group, KeyedTable.Results results) {
        Struct record = close(group);
        // The table may still refer to the group.
        aggregator.discardTotals(group.state());
        if (record != null) {
            results.add(group.position(), record, group.origin());
        }
    }
}
