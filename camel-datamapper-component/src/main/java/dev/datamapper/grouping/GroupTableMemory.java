package dev.datamapper.grouping;

import dev.datamapper.keyed.KeyedTable;

/** The memory of many groups that are open at once. It never refuses a contribution, but their table may become full. */
public final class GroupTableMemory extends CountedMemory {
    private final KeyedTable<Group> table;

    public GroupTableMemory(KeyedTable<Group> table) {
        this.table = table;
    }

    @Override
    public void hold(long bytes) {
        table.hold(bytes);
    }

    @Override
    public boolean postpones(Postponed receiver, String key, Object value) {
        hold(sizeInSet(key));
        return false;
    }
}
