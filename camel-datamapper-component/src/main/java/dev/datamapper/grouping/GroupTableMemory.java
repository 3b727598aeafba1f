package dev.datamapper.grouping;

import dev.datamapper.spill.Workspace;

/** The memory of many groups that are open at once. It never refuses a contribution, but says when to offer no more. */
public final class GroupTableMemory extends CountedMemory {
    private final Workspace.Account account;
    private final boolean partial;
    private boolean full;
    private long held;

    public GroupTableMemory(Workspace workspace) {
        this(workspace, false);
    }

    private GroupTableMemory(Workspace workspace, boolean partial) {
        this.account = workspace.newAccount();
        this.partial = partial;
    }

    public static GroupTableMemory ofPartition(Workspace workspace) {
        return new GroupTableMemory(workspace, true);
    }

    @Override
    public boolean isPartial() {
        return partial;
    }

    /** Whether the budget has refused once. */
    public boolean isFull() {
        return full;
    }

    @Override
    public void hold(long bytes) {
        held += bytes;
        full = full || !account.tryGrow(bytes);
    }

    @Override
    public boolean postpones(Postponed receiver, String key, Object value) {
        hold(sizeInSet(key));
        return false;
    }

    long held() {
        return held;
    }

    public void release() {
        held = 0;
        account.release();
    }
}
