package dev.datamapper.step;

import dev.datamapper.snapshot.SnapshotUpdate;
import org.jspecify.annotations.Nullable;

/** What a run offers to its {@code changes} steps. */
public interface ChangeContext {
    /** @param notRemoved the earlier records that the feed lacks, but that stay because it may be incomplete */
    record Counts(String step, long added, long changed, long removed, long unchanged, long notRemoved) {}

    /** Null where the run keeps no state. */
    @Nullable
    SnapshotUpdate snapshot(String name);

    /** Whether the run has read only the start of its input, as a preview may. */
    boolean stoppedEarly();

    void compared(Counts counts);
}
