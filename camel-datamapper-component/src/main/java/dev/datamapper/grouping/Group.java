package dev.datamapper.grouping;

import dev.datamapper.expression.RecordOrigin;
import org.jspecify.annotations.Nullable;

/** A group in the making. */
public final class Group {
    /** A key's value or a total's accumulator in each slot. */
    public final @Nullable Object[] state;

    private final long position;
    private final RecordOrigin origin;
    private boolean unfinished;

    // A group is its own entry in a table: with millions of them, the collector's time goes by the number of objects.
    int hash;

    @Nullable
    Group nextInBucket;

    /** The position, as it entered the step, and the origin are those of its first record. */
    public Group(@Nullable Object[] state, long position, RecordOrigin origin) {
        this.state = state;
        this.position = position;
        this.origin = origin;
    }

    public @Nullable Object[] state() {
        return state;
    }

    public long position() {
        return position;
    }

    /** Whether some of its contributions wait on disk. The later ones must then join them there, to keep their order. */
    public boolean isUnfinished() {
        return unfinished;
    }

    public void markUnfinished() {
        unfinished = true;
    }

    public RecordOrigin origin() {
        return origin;
    }
}
