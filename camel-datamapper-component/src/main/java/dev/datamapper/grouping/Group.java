package dev.datamapper.grouping;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.keyed.KeyedEntry;
import org.jspecify.annotations.Nullable;

/** A group in the making. */
public class Group extends KeyedEntry {
    protected long position;
    protected RecordOrigin origin;

    /** The position, as it entered the step, and the origin are those of its first record. */
    public Group(@Nullable Object[] state, long position, RecordOrigin origin) {
        super(state);
        this.position = position;
        this.origin = origin;
    }

    /** A key's value or a total's accumulator in each slot. */
    public final @Nullable Object[] state() {
        return values;
    }

    public final long position() {
        return position;
    }

    public final RecordOrigin origin() {
        return origin;
    }
}
