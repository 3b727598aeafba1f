package dev.datamapper.keyed;

import dev.datamapper.spill.SortKey;
import dev.datamapper.spill.Workspace;
import dev.datamapper.value.Characters;
import dev.datamapper.value.MatchKey;
import java.math.BigDecimal;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds a record and a row that both stay unmatched, though their keys differ only as the number {@code 7} does from the
 * text {@code '007'}. It holds keys only where one side has numbers and the other such texts.
 */
final class PaddedKeyCheck {
    private static final int NUMBER = 1;
    private static final int PADDED = 2;

    private final KeySlots slots;
    private final SortKey sortKey = new SortKey();
    private final UnmatchedKeys unmatched;
    private int kindsOfRows;
    private int kindsOfRecords;

    PaddedKeyCheck(KeySlots slots, Workspace workspace) {
        this.slots = slots;
        this.unmatched = new UnmatchedKeys(workspace, KeySpelling.IN_JOIN);
    }

    void noteRow(@Nullable Object[] key) {
        kindsOfRows |= kindsOf(key);
    }

    /** A record that may miss must be noted before any orphan. */
    void noteRecord(@Nullable Object[] key) {
        kindsOfRecords |= kindsOf(key);
    }

    /** Once all rows are noted, any thread may ask. */
    boolean concerns(@Nullable Object[] keyOfRecord) {
        return faces(keyOfRecord, kindsOfRows);
    }

    void addMiss(@Nullable Object[] key) {
        noteRecord(key);
        add(key, true);
    }

    void addOrphan(@Nullable Object[] key) {
        if (faces(key, kindsOfRecords)) {
            add(key, false);
        }
    }

    private void add(@Nullable Object[] key, boolean ofRecord) {
        Object[] unpadded = Arrays.stream(key)
                .map(MatchKey::text)
                .map(PaddedKeyCheck::unpadded)
                .toArray();
        unmatched.add(slots.sortKey(unpadded, sortKey), key, ofRecord);
    }

    void verify() {
        unmatched.verify();
    }

    private static boolean faces(@Nullable Object[] key, int otherKinds) {
        int wanted = ((otherKinds & NUMBER) != 0 ? PADDED : 0) | ((otherKinds & PADDED) != 0 ? NUMBER : 0);
        return wanted != 0 && (kindsOf(key) & wanted) != 0;
    }

    private static int kindsOf(@Nullable Object[] key) {
        int kinds = 0;
        for (Object part : key) {
            if (part instanceof BigDecimal) {
                kinds |= NUMBER;
            } else if (isPadded(MatchKey.text(part))) {
                kinds |= PADDED;
            }
        }
        return kinds;
    }

    private static boolean isPadded(String text) {
        return text.length() > 1 && text.charAt(0) == '0' && Characters.digitsAt(text, 0) == text.length();
    }

    static String unpadded(String text) {
        int start = 0;
        for (int last = isPadded(text) ? text.length() - 1 : 0; start < last && text.charAt(start) == '0'; ) {
            start++;
        }
        return text.substring(start);
    }
}
