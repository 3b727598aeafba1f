package dev.datamapper.step;

import dev.datamapper.problem.RecordLimit;
import dev.datamapper.problem.ValueException;
import dev.datamapper.snapshot.SnapshotEntry;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps a short or empty feed from removing everyone. */
final class RemovalGuard {
    private static final List<RecordLimit> DEFAULTS =
            List.of(new RecordLimit(10, BigDecimal.TEN), new RecordLimit(0, BigDecimal.valueOf(50)));

    private final @Nullable RecordLimit given;
    private long entries;
    private long removed;

    /** Without the keys that only a failed delivery added, which must not make a loss look small. */
    private long deliveredEntries;

    private long deliveredRemoved;

    RemovalGuard(@Nullable RecordLimit given) {
        this.given = given;
    }

    void count(SnapshotEntry earlier, boolean isRemoved) {
        entries++;
        removed += isRemoved ? 1 : 0;
        if (earlier.status() != SnapshotEntry.Status.MAYBE_ADDED) {
            deliveredEntries++;
            deliveredRemoved += isRemoved ? 1 : 0;
        }
    }

    void check() {
        check(deliveredRemoved, deliveredEntries);
        check(removed, entries);
    }

    /** For entries that were counted elsewhere, and were all delivered. */
    void checkTotals(long allRemoved, long allEntries) {
        removed = allRemoved;
        check(allRemoved, allEntries);
    }

    private void check(long some, long all) {
        for (RecordLimit limit : given == null ? DEFAULTS : List.of(given)) {
            if (limit.isExceeded(some, all)) {
                String reason = some + " of " + all + " records would be removed, more than maxRemoved allows (" + limit
                        + "). If the feed is complete, set maxRemoved: " + removed;
                throw ValueException.ofSource(reason).withoutData(reason);
            }
        }
    }
}
