package dev.datamapper.field;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.aggregate.Accumulator;
import dev.datamapper.expression.aggregate.GroupMemory;
import dev.datamapper.expression.aggregate.Total;
import dev.datamapper.value.Conversions;
import java.util.ArrayList;
import java.util.List;

/** The origin {@code group}: the subgroups of a group's records, in the order in which they first appear. */
record Subgroups(Grouping grouping) implements Total {
    @Override
    public Object share(Scope scope) {
        return grouping.tally().share(scope);
    }

    @Override
    public Accumulator start() {
        return new Gathered(grouping, new GroupTable(grouping.tally()));
    }

    @Override
    public boolean mayGrow(Object share) {
        return true;
    }

    @Override
    public boolean mayRefuse() {
        return grouping.tally().mayRefuse();
    }

    private record Gathered(Grouping grouping, GroupTable table) implements Accumulator {
        @Override
        public void check(Object value, Conversions conversions) {
            Tally tally = grouping.tally();
            Object[] share = (Object[]) value;
            Group group = table.find(share, tally.keyHash(share));
            tally.check(group != null ? group.state : tally.start(share), share, conversions);
        }

        @Override
        public void add(Object value, Conversions conversions, GroupMemory memory) {
            Tally tally = grouping.tally();
            Object[] share = (Object[]) value;
            int hash = tally.keyHash(share);
            Group group = table.find(share, hash);
            if (group == null) {
                memory.hold(tally.sizeOfGroup(share));
                group = new Group(tally.start(share), 0, RecordOrigin.NONE);
                table.add(group, hash);
            }
            tally.add(group.state, share, conversions, memory);
        }

        @Override
        public void holdUnpacked(GroupMemory memory) {
            table.groups().forEach(group -> grouping.tally().holdUnpacked(group.state, memory));
        }

        @Override
        public Object result(Scope scope) {
            List<Object> results = new ArrayList<>(table.groups().size());
            for (Group group : table.groups()) {
                results.add(grouping.result(group.state, scope.run()));
            }
            return results;
        }
    }
}
