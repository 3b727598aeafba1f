package dev.datamapper.grouping;

import dev.datamapper.spill.Workspace;

/** The memory of many groups that are open at once. It never refuses a contribution, but says when to offer no more. */
public final class GroupTableMemory extends CountedMemory {
    private final Workspace.Account account;
    private boolean full;
    private long held;

    public GroupTableMemory(Workspace workspace) {
        account = workspace.newAccount();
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
