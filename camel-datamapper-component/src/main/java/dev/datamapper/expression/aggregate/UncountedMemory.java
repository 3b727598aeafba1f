package dev.datamapper.expression.aggregate;

import org.jspecify.annotations.Nullable;

/** For totals that hold no more than one record does. */
public enum UncountedMemory implements GroupMemory {
    OF_ONE_RECORD;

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
