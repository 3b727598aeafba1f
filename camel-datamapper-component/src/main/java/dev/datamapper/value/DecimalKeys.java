package dev.datamapper.value;

import dev.datamapper.problem.Limits;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * Finds the keys that differ only in that one has a number where the other has text which spells it with decimals, as
 * {@code 25} and {@code '25.00'} do. They are not one {@link MatchKey}, or else {@code '25.0'} would be {@code '25.00'}.
 */
public final class DecimalKeys {

    private DecimalKeys() {}

    /** The key with all such texts read as numbers. It is the same array where that changes nothing, as for most. */
    @SuppressWarnings("ReferenceEquality")
    public static @Nullable Object[] asNumbers(@Nullable Object[] key, Limits limits) {
        @Nullable Object[] parts = key;
        for (int i = 0; i < key.length; i++) {
            Object part = asNumber(key[i], limits);
            if (part != key[i]) {
                parts = parts == key ? key.clone() : parts;
                parts[i] = part;
            }
        }
        return parts;
    }

    /** Of two keys that are one {@link #asNumbers}: whether they match once each text that faces a number is read as one. */
    public static boolean matchAsRead(@Nullable Object[] key, @Nullable Object[] other) {
        for (int i = 0; i < key.length; i++) {
            if (!(key[i] instanceof BigDecimal)
                    && !(other[i] instanceof BigDecimal)
                    && !MatchKey.match(key[i], other[i])) {
                return false;
            }
        }
        return true;
    }

    private static String asNumber(@Nullable Object part, Limits limits) {
        String text = MatchKey.text(part);
        if (part instanceof BigDecimal || part instanceof FormattedText || !spellsDecimal(text, limits)) {
            return text;
        }
        // The locale plays no part here, or the same text from two files would be filed apart.
        return MatchKey.text(new BigDecimal(text.replace(',', '.')));
    }

    /** Digits with a decimal point or an unmistakable decimal comma, and no leading zero that would make them a code. */
    private static boolean spellsDecimal(String text, Limits limits) {
        int start = text.startsWith("-") ? 1 : 0;
        int point = start;
        while (point < text.length() && Characters.isDigit(text.charAt(point))) {
            point++;
        }
        int decimals = text.length() - point - 1;
        return point > start
                && decimals > 0
                && (text.charAt(point) == '.' || (text.charAt(point) == ',' && decimals != 3))
                && text.length() <= limits.maxDigits()
                && (text.charAt(start) != '0' || point == start + 1)
                && Characters.digitsAt(text, point + 1) == decimals;
    }
}
