package dev.datamapper.step;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.expression.OriginOffset;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.aggregate.Accumulator;
import dev.datamapper.expression.aggregate.GroupMemory;
import dev.datamapper.field.GroupFields;
import dev.datamapper.grouping.Group;
import dev.datamapper.grouping.GroupAggregator;
import dev.datamapper.grouping.SingleGroupMemory;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.Struct;
import java.util.Arrays;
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

    /** For each group of the partial result that was checked last, the open one with its key. */
    private @Nullable Group[] known = {};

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
    protected abstract @Nullable Group find(PartialGroup partial);

    /** Keeps a group that a partial result has opened. */
    protected abstract void keep(Group group, int hash);

    /** What counts the memory of the open groups. */
    protected abstract GroupMemory openMemory();

    @Override
    protected final boolean canMerge(Counts counts, @Nullable Object gathered, Conversions trial) {
        if (!wantsPartials()) {
            return false;
        }
        List<PartialGroup> partials = PartialGroup.of(Objects.requireNonNull(gathered), aggregator);
        Scope scope = new Scope(context.run());
        known = new Group[partials.size()];
        Arrays.setAll(known, index -> find(partials.get(index)));
        for (int index = 0; index < known.length; index++) {
            Group group = known[index];
            PartialGroup partial = partials.get(index);
            if (partial.mayConflict && (group != null || partial.bytes == Accumulator.ONLY_PARTIAL)) {
                aggregator.checkPartial(
                        group == null ? null : group.state(), partial.contribution(aggregator, scope), trial);
            }
        }
        return true;
    }

    @Override
    protected final void mergeGathered(Object gathered, OriginOffset offset) {
        List<PartialGroup> partials = PartialGroup.of(gathered, aggregator);
        Scope scope = new Scope(context.run());
        for (int index = 0; index < known.length; index++) {
            PartialGroup partial = partials.get(index);
            partial.moveBy(in(), offset);
            try {
                merge(partial, known[index], scope);
            } catch (ValueException tooLarge) {
                throw new SourceException(error(partial.origin(), tooLarge).toString());
            }
        }
    }

    private void merge(PartialGroup partial, @Nullable Group group, Scope scope) {
        if (group != null) {
            aggregator.add(group.state(), partial.contribution(aggregator, scope), conversions, openMemory());
            merged++;
        } else if (partial.bytes == Accumulator.ONLY_PARTIAL) {
            @Nullable Object[] contribution = partial.contribution(aggregator, scope);
            openMemory().hold(aggregator.sizeOfGroup(contribution));
            keep(open(contribution, partial.position(), partial.origin(), openMemory()), partial.hash);
        } else {
            openMemory().hold(partial.bytes);
            keep(partial, partial.hash);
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
