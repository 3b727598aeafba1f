package dev.datamapper.step;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.aggregate.GroupMemory;
import dev.datamapper.field.GroupFields;
import dev.datamapper.grouping.Group;
import dev.datamapper.grouping.GroupTable;
import dev.datamapper.grouping.GroupTableMemory;
import dev.datamapper.problem.ValueException;
import dev.datamapper.spill.ExternalSort;
import dev.datamapper.spill.SortKey;
import dev.datamapper.value.Struct;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Groups records wherever they stand, and gives the groups in the order in which their keys first appeared.
 *
 * <p>Groups are added up in a table until the memory budget refuses more. From then on, each contribution that would make the
 * table grow is sorted by its key instead. In the end those contributions are added up key by key, and all groups are sorted back
 * into the order of their first records.
 */
final class KeyedGroups extends RunningGroup {
    private final GroupTableMemory tableMemory;
    private final SortKey sortKey = new SortKey();
    private GroupTable table = new GroupTable(aggregator);
    private @Nullable ExternalSort overflow;

    KeyedGroups(GroupFields grouping, Wiring wiring) {
        super(grouping, wiring);
        tableMemory = new GroupTableMemory(context.workspace());
    }

    @Override
    protected void process(Scope record) {
        @Nullable Object[] contribution = aggregator.contribution(record);
        int hash = aggregator.keyHash(contribution);
        Group group = table.find(contribution, hash);
        if (group == null) {
            tableMemory.hold(aggregator.sizeOfGroup(contribution));
        }
        if (group != null && !(tableMemory.isFull() && (group.isUnfinished() || aggregator.mayGrow(contribution)))) {
            join(group, contribution, tableMemory);
        } else if (!tableMemory.isFull()) {
            table.add(open(contribution, record.position(), record.origin(), tableMemory), hash);
        } else {
            if (group != null) {
                group.markUnfinished();
            }
            overflow = overflow != null ? overflow : context.workspace().newSort();
            overflow.add(aggregator.sortKey(contribution, sortKey), new Object[] {
                contribution,
                record.position(),
                record.origin().withoutParents(),
                checksContributions ? record.current() : null
            });
        }
    }

    /** A partial result cannot be checked against contributions that wait on disk. */
    @Override
    public boolean wantsPartials() {
        return !tableMemory.isFull();
    }

    @Override
    protected @Nullable Group find(@Nullable Object[] partial) {
        return table.find(partial, aggregator.keyHash(partial));
    }

    @Override
    protected void keep(Group group) {
        tableMemory.hold(aggregator.sizeOfGroup(group.state()));
        table.add(group, aggregator.keyHash(group.state()));
    }

    @Override
    protected GroupMemory openMemory() {
        return tableMemory;
    }

    @Override
    protected void flush() {
        if (overflow == null) {
            takeFinished(this::give);
            return;
        }
        HeldRecords results = new HeldRecords(context.workspace());
        Consumer<Group> hold = group -> {
            Struct record = close(group);
            // The table may still refer to the group.
            aggregator.discardTotals(group.state());
            if (record != null) {
                results.addAt(group.position(), record, group.origin());
            }
        };
        takeFinished(hold);
        try (ExternalSort contributions = overflow) {
            addUp(contributions.sorted(), hold);
        }
        table = new GroupTable(aggregator);
        tableMemory.release();
        results.drain(this::emit);
    }

    /** Takes the groups that no sorted contribution belongs to out of the table. */
    private void takeFinished(Consumer<Group> receiver) {
        List<Group> groups = table.groups();
        table = new GroupTable(aggregator);
        for (Group group : groups) {
            if (group.isUnfinished()) {
                table.add(group, aggregator.keyHash(group.state()));
            } else {
                receiver.accept(group);
            }
        }
        if (table.groups().isEmpty()) {
            tableMemory.release();
        }
    }

    private void addUp(ExternalSort.Cursor contributions, Consumer<Group> receiver) {
        Group group = null;
        while (contributions.next()) {
            Object[] entry = (Object[]) Objects.requireNonNull(contributions.value());
            Object[] contribution = (Object[]) entry[0];
            RecordOrigin origin = (RecordOrigin) entry[2];
            if (!contributions.sameKeyAsPrevious()) {
                if (group != null) {
                    receiver.accept(group);
                }
                group = table.groups().isEmpty() ? null : table.find(contribution, aggregator.keyHash(contribution));
                if (group != null) {
                    memory.resumeFrom(tableMemory);
                }
            }
            try {
                if (group == null) {
                    group = open(contribution, (Long) entry[1], origin, GroupMemory.UNCOUNTED);
                } else {
                    join(group, contribution, memory);
                }
            } catch (ValueException e) {
                reject(entry[3], origin, e);
            }
        }
        if (group != null) {
            receiver.accept(group);
        }
    }
}
