package dev.datamapper.expression.aggregate;

import org.jspecify.annotations.Nullable;

/** For totals whose size something else bounds. */
record UncountedMemory(boolean isPartial) implements GroupMemory {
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
