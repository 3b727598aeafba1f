package dev.datamapper.lookup;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.keyed.KeyIndex;
import dev.datamapper.keyed.KeySlots;
import dev.datamapper.keyed.KeyedEntry;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.spill.HeapSizes;
import dev.datamapper.spill.MemoryBudget;
import dev.datamapper.value.DecimalKeys;
import dev.datamapper.value.MatchKey;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a lookup by key. Text that faces a number is read as one, as {@code =} does, and then keys match as everywhere.
 * So rows are filed under their key's number where it has one, and the few under one number are told apart after the probe.
 */
final class LookupIndex {
    /** The first row that is filed under a key is the entry for them all. */
    private static final class FiledRow extends KeyedEntry {
        final @Nullable Object[] key;
        final @Nullable Object value;

        @Nullable
        FiledRow earlier;

        /** Of an entry. */
        FiledRow latest = this;

        /** The last long result among the rows from this one back. Runs share it. */
        volatile @Nullable Found found;

        FiledRow(@Nullable Object[] filing, @Nullable Object[] key, @Nullable Object value) {
            super(filing);
            this.key = key;
            this.value = value;
        }
    }

    /** The same list is given again, since what is computed from a list is remembered by its identity. */
    private record Found(List<@Nullable Object> key, List<@Nullable Object> rows) {}

    private static final int LONG_RESULT = 32;
    private static final int BYTES_PER_ROW = 80;

    private final String name;
    private final boolean many;
    private final KeySlots slots;
    private final KeyIndex<FiledRow> rows;
    private long bytes;

    LookupIndex(String name, int keyParts, boolean many) {
        this.slots = KeySlots.all(keyParts);
        this.rows = new KeyIndex<>(slots);
        this.name = name;
        this.many = many;
    }

    void add(@Nullable Object[] key, @Nullable Object value, long line, Conversions conversions) {
        bytes += BYTES_PER_ROW + HeapSizes.measure(value) + (key.length > 1 ? HeapSizes.measure(key) : 0);
        if (bytes > MemoryBudget.maxUnspillable()) {
            throw SourceException.atLine(
                    line,
                    "the lookup " + Wording.quote(name) + " needs more than " + (MemoryBudget.maxUnspillable() >> 20)
                            + " MB, which this heap cannot spare: move it under inputs and use a join step, which has no such limit, or read fewer of its rows or fields");
        }
        @Nullable Object[] filing = DecimalKeys.asNumbers(key, conversions.limits());
        FiledRow row = new FiledRow(filing, key, value);
        int hash = slots.hash(filing);
        FiledRow first = rows.find(filing, hash);
        if (first == null) {
            rows.add(row, hash);
        } else {
            row.earlier = first.latest;
            first.latest = row;
        }
        for (FiledRow other = row.earlier; !many && other != null; other = other.earlier) {
            if (DecimalKeys.matchAsRead(other.key, key)) {
                throw SourceException.atLine(
                        line,
                        "the key " + MatchKey.describe(key) + " is in the lookup " + Wording.quote(name) + " twice; "
                                + (Arrays.stream(key).allMatch(Objects::isNull)
                                        ? "check that its rows have the field that key names; "
                                        : "")
                                + "to get all rows of a key, set many: true");
            }
        }
    }

    @Nullable
    Object find(@Nullable Object[] key, Conversions conversions) {
        FiledRow first = rows.find(DecimalKeys.asNumbers(key, conversions.limits()));
        FiledRow latest = first == null ? null : first.latest;
        Found known = many && latest != null ? latest.found : null;
        if (known != null && known.key().equals(Arrays.asList(key))) {
            return known.rows();
        }
        List<@Nullable Object> all = many ? new ArrayList<>() : null;
        FiledRow found = null;
        for (FiledRow row = latest; row != null; row = row.earlier) {
            if (!DecimalKeys.matchAsRead(row.key, key)) {
                continue;
            }
            if (all != null) {
                all.add(row.value);
            } else if (found != null) {
                throw ValueException.ofSource(
                        "the key " + MatchKey.describe(key) + " matches two rows of the lookup " + Wording.quote(name)
                                + ": " + MatchKey.describe(row.key) + " and " + MatchKey.describe(found.key));
            }
            found = row;
        }
        if (all == null) {
            return found == null ? null : found.value;
        }
        Collections.reverse(all);
        if (latest != null && all.size() >= LONG_RESULT) {
            latest.found = new Found(Arrays.asList(key.clone()), all);
        }
        return all;
    }
}
