package dev.datamapper.step;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.aggregate.GroupMemory;
import dev.datamapper.field.Group;
import dev.datamapper.field.GroupTable;
import dev.datamapper.field.GroupTableMemory;
import dev.datamapper.field.Grouping;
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
 * <p>Groups are added up in a table until the memory budget refuses more. From then on, each share that would make the
 * table grow is sorted by its key instead. In the end those shares are added up key by key, and all groups are sorted back
 * into the order of their first records.
 */
final class KeyedGroups extends GroupStage {
    private final GroupTableMemory tableMemory;
    private final SortKey sortKey = new SortKey();
    private GroupTable table = new GroupTable(tally);
    private @Nullable ExternalSort overflow;

    KeyedGroups(Grouping grouping, Wiring wiring) {
        super(grouping, wiring);
        tableMemory = new GroupTableMemory(context.workspace());
    }

    @Override
    protected void process(Scope record) {
        @Nullable Object[] share = tally.share(record);
        int hash = tally.keyHash(share);
        Group group = table.find(share, hash);
        if (group == null) {
            tableMemory.hold(tally.sizeOfGroup(share));
        }
        if (group != null && !(tableMemory.isFull() && (group.isUnfinished() || tally.mayGrow(share)))) {
            join(group, share, tableMemory);
        } else if (!tableMemory.isFull()) {
            table.add(open(share, record.position(), record.origin(), tableMemory), hash);
        } else {
            if (group != null) {
                group.markUnfinished();
            }
            overflow = overflow != null ? overflow : context.workspace().newSort();
            overflow.add(tally.sortKey(share, sortKey), new Object[] {
                share, record.position(), record.origin().withoutParents(), checksShares ? record.current() : null
            });
        }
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
            tally.discardTotals(group.state());
            if (record != null) {
                results.addAt(group.position(), record, group.origin());
            }
        };
        takeFinished(hold);
        try (ExternalSort shares = overflow) {
            addUp(shares.sorted(), hold);
        }
        table = new GroupTable(tally);
        tableMemory.release();
        results.drain(this::emit);
    }

    /** Takes the groups that no sorted share belongs to out of the table. */
    private void takeFinished(Consumer<Group> receiver) {
        List<Group> groups = table.groups();
        table = new GroupTable(tally);
        for (Group group : groups) {
            if (group.isUnfinished()) {
                table.add(group, tally.keyHash(group.state()));
            } else {
                receiver.accept(group);
            }
        }
        if (table.groups().isEmpty()) {
            tableMemory.release();
        }
    }

    private void addUp(ExternalSort.Cursor shares, Consumer<Group> receiver) {
        Group group = null;
        while (shares.next()) {
            Object[] entry = (Object[]) Objects.requireNonNull(shares.value());
            Object[] share = (Object[]) entry[0];
            RecordOrigin origin = (RecordOrigin) entry[2];
            if (!shares.sameKeyAsPrevious()) {
                if (group != null) {
                    receiver.accept(group);
                }
                group = table.groups().isEmpty() ? null : table.find(share, tally.keyHash(share));
                if (group != null) {
                    memory.resumeFrom(tableMemory);
                }
            }
            try {
                if (group == null) {
                    group = open(share, (Long) entry[1], origin, GroupMemory.UNCOUNTED);
                } else {
                    join(group, share, memory);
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
