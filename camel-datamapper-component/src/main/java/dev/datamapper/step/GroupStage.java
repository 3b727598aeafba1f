package dev.datamapper.step;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.aggregate.GroupMemory;
import dev.datamapper.field.Group;
import dev.datamapper.field.Grouping;
import dev.datamapper.field.SingleGroupMemory;
import dev.datamapper.field.Tally;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.Conversions;
import dev.datamapper.value.Struct;
import org.jspecify.annotations.Nullable;

/** What all ways of grouping share: adding a record to its group, and making the group's record. */
abstract class GroupStage extends Stage {

    protected final Tally tally;

    /** Whether a share can still be refused by its group, so that the record must be at hand until then. */
    protected final boolean checksShares;

    /** For the one group that takes records until it is closed. */
    protected final SingleGroupMemory memory;

    private final Grouping grouping;
    private final Conversions conversions;

    GroupStage(Grouping grouping, Wiring wiring) {
        super(wiring);
        this.grouping = grouping;
        this.tally = grouping.tally();
        this.checksShares = context.setsAside() && tally.mayRefuse();
        this.memory = new SingleGroupMemory(context.workspace());
        this.conversions = context.run().conversions();
    }

    /** A new group of this one record. */
    protected final Group open(@Nullable Object[] share, long position, RecordOrigin origin, GroupMemory counted) {
        Group group = new Group(tally.start(share), position, origin.withoutParents());
        tally.add(group.state(), share, conversions, counted);
        return group;
    }

    protected final void join(Group group, @Nullable Object[] share, GroupMemory counted) {
        if (checksShares) {
            tally.check(group.state(), share, conversions);
        }
        tally.add(group.state(), share, conversions, counted);
        merged++;
    }

    /** The group's record; null when it was rejected. */
    protected final @Nullable Struct close(Group group) {
        try {
            memory.complete(tally, group.state(), conversions);
            return grouping.result(group.state(), context.run());
        } catch (ValueException e) {
            reject(e.failsRun() ? null : tally.describe(group.state(), context.run()), group.origin(), e);
            return null;
        }
    }

    protected final void give(Group group) {
        Struct record = close(group);
        if (record != null) {
            emit(record, group.origin());
        }
    }
}
