package dev.datamapper.field;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.aggregate.Accumulator;
import dev.datamapper.expression.aggregate.GroupMemory;
import dev.datamapper.expression.aggregate.Total;
import dev.datamapper.grouping.Group;
import dev.datamapper.grouping.GroupAggregator;
import dev.datamapper.keyed.KeyIndex;
import java.util.ArrayList;
import java.util.List;

/** The origin {@code group}: the subgroups of a group's records, in the order in which they first appear. */
record Subgroups(GroupFields grouping) implements Total {
    @Override
    public Object contribution(Scope scope) {
        return grouping.aggregator().contribution(scope);
    }

    @Override
    public Accumulator start() {
        return new Gathered(grouping, new KeyIndex<>(grouping.aggregator().key()));
    }

    @Override
    public boolean mayGrow(Object contribution) {
        return true;
    }

    @Override
    public boolean mayRefuse() {
        return grouping.aggregator().mayRefuse();
    }

    /** A contribution is that of a record to its subgroup, or a list of those of the subgroups of a partition. */
    private record Gathered(GroupFields grouping, KeyIndex<Group> table) implements Accumulator {
        @Override
        public void check(Object value, Conversions conversions) {
            GroupAggregator aggregator = grouping.aggregator();
            Object[] contribution = (Object[]) value;
            Group group = table.find(contribution);
            aggregator.check(group != null ? group.state() : aggregator.start(contribution), contribution, conversions);
        }

        @Override
        public Object partial(Scope scope) {
            List<Object> partials = new ArrayList<>(table.entries().size());
            table.entries().forEach(group -> partials.add(grouping.aggregator().partial(group.state(), scope)));
            return partials;
        }

        @Override
        public void checkPartial(Object partial, Conversions conversions) {
            for (Object subgroup : (List<?>) partial) {
                Object[] contribution = (Object[]) subgroup;
                Group group = table.find(contribution);
                grouping.aggregator().checkPartial(group == null ? null : group.state(), contribution, conversions);
            }
        }

        @Override
        public boolean mayConflict() {
            for (Group group : table.entries()) {
                if (grouping.aggregator().mayConflict(group.state())) {
                    return true;
                }
            }
            return false;
        }

        @Override
        public void add(Object value, Conversions conversions, GroupMemory memory) {
            if (value instanceof Object[] contribution) {
                addToSubgroup(contribution, conversions, memory);
            } else {
                ((List<?>) value).forEach(subgroup -> addToSubgroup((Object[]) subgroup, conversions, memory));
            }
        }

        private void addToSubgroup(Object[] contribution, Conversions conversions, GroupMemory memory) {
            GroupAggregator aggregator = grouping.aggregator();
            int hash = aggregator.key().hash(contribution);
            Group group = table.find(contribution, hash);
            if (group == null) {
                memory.hold(aggregator.sizeOfGroup(contribution));
                group = new Group(aggregator.start(contribution), 0, RecordOrigin.NONE);
                table.add(group, hash);
            }
            aggregator.add(group.state(), contribution, conversions, memory);
        }

        @Override
        public void holdUnpacked(GroupMemory memory) {
            table.entries().forEach(group -> grouping.aggregator().holdUnpacked(group.state(), memory));
        }

        @Override
        public Object result(Scope scope) {
            List<Object> results = new ArrayList<>(table.entries().size());
            for (Group group : table.entries()) {
                results.add(grouping.result(group.state(), scope.run()));
            }
            return results;
        }
    }
}
