package dev.datamapper.step;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.expression.OriginOffset;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.aggregate.GroupMemory;
import dev.datamapper.field.GroupFields;
import dev.datamapper.grouping.Group;
import dev.datamapper.grouping.GroupAggregator;
import dev.datamapper.grouping.SingleGroupMemory;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.Struct;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What all ways of grouping share: adding a record to its group, and making the group's record. */
abstract class RunningGroup extends RunningStep {

    protected final GroupAggregator aggregator;

    /** Whether a contribution can still be refused by its group, so that the record must be at hand until then. */
    protected final boolean checksContributions;

    /** For the one group that takes records until it is closed. */
    protected final SingleGroupMemory memory;

    private final GroupFields grouping;
    private final Conversions conversions;

    RunningGroup(GroupFields grouping, Wiring wiring) {
        super(wiring);
        this.grouping = grouping;
        this.aggregator = grouping.aggregator();
        this.checksContributions = context.keepsRejects() && aggregator.mayRefuse();
        this.memory = new SingleGroupMemory(context.workspace());
        this.conversions = context.run().conversions();
    }

    /** A new group of this one record. */
    protected final Group open(
            @Nullable Object[] contribution, long position, RecordOrigin origin, GroupMemory counted) {
        Group group = new Group(aggregator.start(contribution), position, origin.withoutParents());
        aggregator.add(group.state(), contribution, conversions, counted);
        return group;
    }

    protected final void join(Group group, @Nullable Object[] contribution, GroupMemory counted) {
        if (checksContributions) {
            aggregator.check(group.state(), contribution, conversions);
        }
        aggregator.add(group.state(), contribution, conversions, counted);
        merged++;
    }

    /** The open group to which a partial result belongs, if there is one. */
    protected abstract @Nullable Group find(@Nullable Object[] partial);

    /** Keeps a group that a partial result has opened. */
    protected abstract void keep(Group group);

    /** What counts the memory of the open groups. */
    protected abstract GroupMemory openMemory();

    @Override
    protected final boolean canMerge(Counts counts, @Nullable Object gathered, Conversions trial) {
        if (!wantsPartials()) {
            return false;
        }
        for (Object packed : (List<?>) Objects.requireNonNull(gathered)) {
            Object[] partial = PartialGroups.Entry.of(packed).contribution();
            Group group = find(partial);
            aggregator.checkPartial(group == null ? null : group.state(), partial, trial);
        }
        return true;
    }

    @Override
    protected final void mergeGathered(Object gathered, OriginOffset offset) {
        for (Object packed : (List<?>) gathered) {
            PartialGroups.Entry entry = PartialGroups.Entry.of(packed);
            RecordOrigin origin = offset.of(entry.origin());
            Group group = find(entry.contribution());
            try {
                if (group == null) {
                    keep(open(entry.contribution(), in() + entry.position(), origin, openMemory()));
                } else {
                    aggregator.add(group.state(), entry.contribution(), conversions, openMemory());
                    merged++;
                }
            } catch (ValueException tooLarge) {
                throw new SourceException(error(origin, tooLarge).toString());
            }
        }
    }

    /** The group's record; null when it was rejected. */
    protected final @Nullable Struct close(Group group) {
        try {
            memory.complete(aggregator, group.state(), conversions);
            return grouping.result(group.state(), context.run());
        } catch (ValueException e) {
            reject(e.failsRun() ? null : aggregator.describe(group.state(), context.run()), group.origin(), e);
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
