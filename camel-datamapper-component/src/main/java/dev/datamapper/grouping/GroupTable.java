package dev.datamapper.grouping;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Groups by their keys, in the order in which they were added. */
public final class GroupTable {
    private final GroupAggregator aggregator;
    private final List<Group> groups = new ArrayList<>(4);
    private @Nullable Group[] buckets = new Group[4];

    public GroupTable(GroupAggregator aggregator) {
        this.aggregator = aggregator;
    }

    /** @param hash the contribution's {@linkplain GroupAggregator#keyHash hash} */
    public @Nullable Group find(@Nullable Object[] contribution, int hash) {
        Group group = buckets[hash & (buckets.length - 1)];
        while (group != null && !(group.hash == hash && aggregator.sameKey(group.state, contribution))) {
            group = group.nextInBucket;
        }
        return group;
    }

    public void add(Group group, int hash) {
        group.hash = hash;
        groups.add(group);
        if (groups.size() > buckets.length) {
            buckets = new Group[buckets.length * 4];
            groups.forEach(this::link);
        } else {
            link(group);
        }
    }

    public List<Group> groups() {
        return groups;
    }

    private void link(Group group) {
        int bucket = group.hash & (buckets.length - 1);
        group.nextInBucket = buckets[bucket];
        buckets[bucket] = group;
    }
}
