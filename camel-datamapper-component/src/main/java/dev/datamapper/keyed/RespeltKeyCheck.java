package dev.datamapper.keyed;

import dev.datamapper.problem.Limits;
import dev.datamapper.spill.SortKey;
import dev.datamapper.spill.Workspace;
import dev.datamapper.value.MatchKey;
import java.math.BigDecimal;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Finds a key that is new in a feed and one that has gone from it, which are one key written in two ways. */
public final class RespeltKeyCheck {
    private final UnmatchedKeys unmatched;
    private final Limits limits;
    private final SortKey near = new SortKey();
    private final SortKey exact = new SortKey();
    private @Nullable Object @Nullable [] firstNew;
    private @Nullable Object @Nullable [] firstGone;

    public RespeltKeyCheck(Workspace workspace, Limits limits) {
        this.unmatched = new UnmatchedKeys(workspace, KeySpelling.IN_CHANGES);
        this.limits = limits;
    }

    public void addNew(@Nullable Object[] key) {
        firstNew = firstNew != null ? firstNew : key;
        add(key, true);
    }

    public void addGone(@Nullable Object[] key) {
        firstGone = firstGone != null ? firstGone : key;
        add(key, false);
    }

    private void add(@Nullable Object[] key, boolean isNew) {
        JoinTable.nearKey(Arrays.stream(key).map(MatchKey::text).toArray(), limits, near);
        if (Arrays.stream(key).anyMatch(BigDecimal.class::isInstance)
                || near.compareTo(KeySlots.all(key.length).sortKey(key, exact)) != 0) {
            unmatched.add(near, key, isNew);
        }
    }

    /** Needs only the keys that are {@linkplain JoinTable#nearKey near} each other. */
    public void verifyNumbers() {
        unmatched.verify();
    }

    /** For two whole feeds that have no key in common. */
    public void verifyKeysCanMatch() {
        if (firstNew != null && firstGone != null) {
            KeySpelling.verifyAlike(firstNew, firstGone, KeySpelling.IN_CHANGES);
        }
    }
}
