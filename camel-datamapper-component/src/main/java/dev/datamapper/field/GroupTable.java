package dev.datamapper.field;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Groups by their keys, in the order in which they were added. */
public final class GroupTable {
    private final Tally tally;
    private final List<Group> groups = new ArrayList<>(4);
    private @Nullable Group[] buckets = new Group[4];

    public GroupTable(Tally tally) {
        this.tally = tally;
    }

    /** @param hash the share's {@linkplain Tally#keyHash hash} */
    public @Nullable Group find(@Nullable Object[] share, int hash) {
        Group group = buckets[hash & (buckets.length - 1)];
        while (group != null && !(group.hash == hash && tally.sameKey(group.state, share))) {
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
