package dev.datamapper.step;

import org.jspecify.annotations.Nullable;

/**
 * The records that were rejected on the way to some point, which are therefore missing there.
 *
 * @param mixedAt the first step whose other records came out differently for that; null where none did
 */
public record RejectTally(long count, @Nullable String mixedAt) {
    public static final RejectTally NONE = new RejectTally(0, null);

    public RejectTally plus(long more) {
        return more == 0 ? this : new RejectTally(count + more, mixedAt);
    }

    public RejectTally plus(RejectTally other) {
        return new RejectTally(count + other.count, mixedAt != null ? mixedAt : other.mixedAt);
    }

    /** After a step that makes each record from several, or goes by its place among them. */
    public RejectTally mixedBy(String step) {
        return count == 0 || mixedAt != null ? this : new RejectTally(count, step);
    }
}
