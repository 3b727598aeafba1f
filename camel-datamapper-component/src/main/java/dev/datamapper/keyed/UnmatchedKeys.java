package dev.datamapper.keyed;

import dev.datamapper.spill.ExternalSort;
import dev.datamapper.spill.SortKey;
import dev.datamapper.spill.Workspace;
import dev.datamapper.value.DecimalKeys;
import dev.datamapper.value.MatchKey;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes the keys of two sides that found no partner, and fails where one has a number that the other has as text. */
final class UnmatchedKeys {
    private final Workspace workspace;
    private final String place;
    private @Nullable ExternalSort unmatched;

    /** @param place where the mapping has the key */
    UnmatchedKeys(Workspace workspace, String place) {
        this.workspace = workspace;
        this.place = place;
    }

    /** @param near the same for all spellings of the key's numbers */
    void add(SortKey near, @Nullable Object[] key, boolean ofRecord) {
        unmatched = unmatched != null ? unmatched : workspace.newSort();
        unmatched.add(near, new Object[] {key, ofRecord});
    }

    void verify() {
        if (unmatched == null) {
            return;
        }
        try (ExternalSort keys = unmatched) {
            // The spellings of one number, each once.
            Map<List<String>, Object[]> ofRecords = new LinkedHashMap<>();
            Map<List<String>, Object[]> ofRows = new LinkedHashMap<>();
            for (ExternalSort.Cursor cursor = keys.sorted(); cursor.next(); ) {
                if (!cursor.sameKeyAsPrevious()) {
                    ofRecords.clear();
                    ofRows.clear();
                }
                Object[] entry = (Object[]) Objects.requireNonNull(cursor.value());
                Object[] key = (Object[]) entry[0];
                List<String> spelling = Arrays.stream(key).map(MatchKey::text).toList();
                if (((Boolean) entry[1] ? ofRecords : ofRows).putIfAbsent(spelling, key) == null) {
                    ofRecords.values().forEach(ours -> ofRows.values().forEach(theirs -> compare(ours, theirs)));
                }
            }
        }
    }

    private void compare(Object[] ours, Object[] theirs) {
        if (DecimalKeys.matchAsRead(ours, theirs)) {
            throw KeySpelling.oneNumber(ours, theirs, place);
        }
    }
}
