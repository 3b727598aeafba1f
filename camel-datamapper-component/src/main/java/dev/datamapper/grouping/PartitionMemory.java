package dev.datamapper.grouping;

import dev.datamapper.parallel.NeedsSequence;
import dev.datamapper.spill.HeapSizes;
import org.jspecify.annotations.Nullable;

/** Counts all that one partition holds, which cannot move to disk. Past its limit, the partition gives up. */
public final class PartitionMemory extends CountedMemory {
    private final long limit;
    private long held;

    public PartitionMemory(long limit) {
        this.limit = limit;
    }

    @Override
    public boolean isPartial() {
        return true;
    }

    @Override
    public long sizeOf(@Nullable Object value) {
        return HeapSizes.estimate(value);
    }

    @Override
    public void hold(long bytes) {
        held += bytes;
        if (held > limit) {
            throw NeedsSequence.tooLarge();
        }
    }

    @Override
    public boolean postpones(Postponed receiver, String key, Object value) {
        hold(sizeInSet(key));
        return false;
    }

    public long held() {
        return held;
    }
}
