package dev.datamapper.spill;

/** The part of a budget that one sort, table or buffer has. One thread uses it at a time. */
final class Reservation {
    private final MemoryBudget budget;
    private final MemoryBudget.Use use;
    private final long step;
    private long size;
    private long taken;

    Reservation(MemoryBudget budget, MemoryBudget.Use use) {
        this.budget = budget;
        this.use = use;
        this.step = budget.step();
    }

    long size() {
        return size;
    }

    boolean tryGrow(long bytes) {
        long more = shortfall(bytes);
        if (more > 0 && !budget.tryTake(use, taken, more)) {
            return false;
        }
        taken += more;
        size += bytes;
        return true;
    }

    /** For the least memory that work can go on with: it is counted, but never refused. */
    void grow(long bytes) {
        long more = shortfall(bytes);
        if (more > 0) {
            budget.take(use, taken, more);
        }
        taken += more;
        size += bytes;
    }

    void release() {
        if (taken > 0) {
            budget.giveBack(use, taken);
        }
        taken = 0;
        size = 0;
    }

    private long shortfall(long bytes) {
        long missing = size + bytes - taken - step;
        return missing <= 0 ? 0 : Math.max(missing, step);
    }
}
