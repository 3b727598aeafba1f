package dev.datamapper.step;

import dev.datamapper.expression.OriginOffset;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.aggregate.Accumulator;
import dev.datamapper.grouping.Group;
import dev.datamapper.grouping.GroupAggregator;
import dev.datamapper.value.LazyList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A group as a partition has gathered it. Where its key is new to the run, it can mostly go on there as it is. */
final class PartialGroup extends Group {
    final int hash;

    /** What it takes as the run's own group; {@link Accumulator#ONLY_PARTIAL} where only its contribution can go there. */
    long bytes = Accumulator.ONLY_PARTIAL;

    /** Worked out on the partition's thread, which spares the run's own a look at each subgroup. */
    boolean mayConflict = true;

    private @Nullable Object @Nullable [] contribution;

    PartialGroup(@Nullable Object[] state, int hash, long position, RecordOrigin origin) {
        super(state, position, origin);
        this.hash = hash;
    }

    /** The groups behind what a partition has gathered, also after that has been through bytes. */
    static List<PartialGroup> of(Object gathered, GroupAggregator aggregator) {
        return gathered instanceof AsValues own
                ? own.groups
                : ((List<?>) gathered)
                        .stream()
                                .map(packed -> unpack((Object[]) packed, aggregator))
                                .toList();
    }

    private static PartialGroup unpack(Object[] packed, GroupAggregator aggregator) {
        Object[] contribution = (Object[]) packed[0];
        PartialGroup group = new PartialGroup(
                contribution, aggregator.key().hash(contribution), (Long) packed[1], (RecordOrigin) packed[2]);
        group.contribution = contribution;
        return group;
    }

    /** Once the partition has given it all its records. */
    void complete(GroupAggregator aggregator, Scope scope) {
        mayConflict = aggregator.mayConflict(state());
        bytes = aggregator.handOver(state(), scope);
        if (bytes == Accumulator.ONLY_PARTIAL) {
            contribution(aggregator, scope);
        }
    }

    /** The one that stands for all its records. */
    @Nullable
    Object[] contribution(GroupAggregator aggregator, Scope scope) {
        if (contribution == null) {
            contribution = aggregator.partial(state(), scope);
        }
        return contribution;
    }

    /** Gives it its place in the whole input. */
    void moveBy(long recordsBefore, OriginOffset offset) {
        position += recordsBefore;
        origin = offset.of(origin);
    }

    /** The groups as plain values, which are made only for another JVM. */
    static final class AsValues extends LazyList {
        private final List<PartialGroup> groups;
        private final GroupAggregator aggregator;
        private final Scope scope;

        AsValues(List<PartialGroup> groups, GroupAggregator aggregator, Scope scope) {
            this.groups = groups;
            this.aggregator = aggregator;
            this.scope = scope;
        }

        @Override
        public Object get(int index) {
            PartialGroup group = groups.get(index);
            return new Object[] {group.contribution(aggregator, scope), group.position(), group.origin()};
        }

        @Override
        public int size() {
            return groups.size();
        }
    }
}
