package dev.datamapper.lookup;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.spill.MemoryBudget;
import dev.datamapper.spill.Sizes;
import dev.datamapper.value.CompoundKey;
import dev.datamapper.value.Formatted;
import dev.datamapper.value.MatchKey;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a lookup by key. Text matches the same text, and a number also matches text that spells it. So rows are filed
 * under their key's number where it has one, and the few under one number are told apart after the single probe.
 */
final class LookupIndex {
    private static final class Row {
        final @Nullable Object[] key;
        final @Nullable Object value;

        @Nullable
        Row earlier;

        /** The last long result among the rows from this one back. Runs share it. */
        volatile @Nullable Found found;

        Row(@Nullable Object[] key, @Nullable Object value) {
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
    private final Map<Object, Row> latestRows = new HashMap<>();
    private long bytes;

    LookupIndex(String name, boolean many) {
        this.name = name;
        this.many = many;
    }

    void add(@Nullable Object[] key, @Nullable Object value, long line, Conversions conversions) {
        bytes += BYTES_PER_ROW + Sizes.measure(value) + (key.length > 1 ? Sizes.measure(key) : 0);
        if (bytes > MemoryBudget.maxUnspillable()) {
            throw SourceException.atLine(
                    line,
                    "the lookup " + Wording.quote(name) + " needs more than " + (MemoryBudget.maxUnspillable() >> 20)
                            + " MB, which this heap cannot spare: read fewer of its rows or fields, or give Java more"
                            + " memory with -Xmx");
        }
        Row row = new Row(key, value);
        row.earlier = latestRows.put(filing(key, conversions), row);
        for (Row other = row.earlier; !many && other != null; other = other.earlier) {
            if (matches(other.key, key)) {
                throw SourceException.atLine(
                        line,
                        "the key " + describe(key) + " is in the lookup " + Wording.quote(name) + " twice; "
                                + (Arrays.stream(key).allMatch(Objects::isNull)
                                        ? "check that its rows have the field that key names; "
                                        : "")
                                + "to get all rows of a key, set many: true");
            }
        }
    }

    @Nullable
    Object find(@Nullable Object[] key, Conversions conversions) {
        Row latest = latestRows.get(filing(key, conversions));
        Found known = many && latest != null ? latest.found : null;
        if (known != null && known.key().equals(Arrays.asList(key))) {
            return known.rows();
        }
        List<@Nullable Object> all = many ? new ArrayList<>() : null;
        Row found = null;
        for (Row row = latest; row != null; row = row.earlier) {
            if (!matches(row.key, key)) {
                continue;
            }
            if (all != null) {
                all.add(row.value);
            } else if (found != null) {
                throw ValueException.ofSource("the key " + describe(key) + " matches two rows of the lookup "
                        + Wording.quote(name) + ": " + describe(row.key) + " and " + describe(found.key));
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

    /** Of keys that are filed together. */
    private static boolean matches(@Nullable Object[] key, @Nullable Object[] other) {
        for (int i = 0; i < key.length; i++) {
            if (!(key[i] instanceof BigDecimal)
                    && !(other[i] instanceof BigDecimal)
                    && !MatchKey.text(key[i]).equals(MatchKey.text(other[i]))) {
                return false;
            }
        }
        return true;
    }

    private static Object filing(@Nullable Object[] key, Conversions conversions) {
        if (key.length == 1) {
            return filing(key[0], conversions);
        }
        String[] parts = new String[key.length];
        Arrays.setAll(parts, i -> filing(key[i], conversions));
        return new CompoundKey(parts);
    }

    private static String filing(@Nullable Object part, Conversions conversions) {
        String text = MatchKey.text(part);
        if (part instanceof BigDecimal || part instanceof Formatted || !spellsDecimal(text, conversions.limits())) {
            return text;
        }
        // The locale plays no part here, or the same text from two files would be filed apart.
        return MatchKey.text(new BigDecimal(text.replace(',', '.')));
    }

    /** Digits with a decimal point or an unmistakable decimal comma, and no leading zero that would make them a code. */
    private static boolean spellsDecimal(String text, Limits limits) {
        int start = text.startsWith("-") ? 1 : 0;
        int comma = text.indexOf(',');
        int point = comma >= 0 && comma != text.length() - 4 ? comma : text.indexOf('.');
        if (point <= start
                || point == text.length() - 1
                || text.length() > limits.maxDigits()
                || (text.charAt(start) == '0' && point > start + 1)) {
            return false;
        }
        for (int i = start; i < text.length(); i++) {
            if (i != point && (text.charAt(i) < '0' || text.charAt(i) > '9')) {
                return false;
            }
        }
        return true;
    }

    private static String describe(@Nullable Object[] key) {
        return Arrays.stream(key).map(Values::describe).collect(Collectors.joining(", "));
    }
}
