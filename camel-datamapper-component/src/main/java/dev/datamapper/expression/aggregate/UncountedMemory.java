package dev.datamapper.expression.aggregate;

import org.jspecify.annotations.Nullable;

/** For totals whose size something else bounds. */
public enum UncountedMemory implements GroupMemory {
    /** Holds no more than the record does. */
    OF_ONE_RECORD,
    /** Holds no more than the partition's records do. */
    OF_PARTITION;

    @Override
    public boolean isPartial() {
        return this == OF_PARTITION;
    }

    @Override
    public long sizeOf(@Nullable Object value) {
        return 0;
    }

    @Override
    public void hold(long bytes) {}

    @Override
    public boolean postpones(Postponed receiver, String key, Object value) {
        return false;
    }
}
