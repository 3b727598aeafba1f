package dev.datamapper.keyed;

import dev.datamapper.problem.ValueException;
import dev.datamapper.value.MatchKey;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells keys that cannot match because one side has numbers or dates, and the other its own way to write them as text. */
final class KeySpelling {
    static final String IN_JOIN = "under by";
    static final String IN_CHANGES = "in the key";

    private static final Pattern PADDED_NUMBER = Pattern.compile("0\\d+");
    private static final Pattern LOCAL_DATE =
            Pattern.compile("(?!\\d{4}-\\d\\d-\\d\\d)(?:\\d{1,4}[-./]\\w{1,3}[-./]\\d{1,4}(?: .*)?|\\d{8})");

    private KeySpelling() {}

    /** What makes the two sides alike; null where they are. */
    private static @Nullable String remedy(@Nullable Object[] ours, @Nullable Object[] theirs) {
        for (int i = 0; i < ours.length; i++) {
            Object our = Values.plain(ours[i]);
            Object their = Values.plain(theirs[i]);
            String remedy = our instanceof String text
                    ? remedy(text, their)
                    : their instanceof String text ? remedy(text, our) : null;
            if (remedy != null) {
                return remedy;
            }
        }
        return null;
    }

    private static @Nullable String remedy(String text, @Nullable Object other) {
        if (other instanceof BigDecimal && PADDED_NUMBER.matcher(text).matches()) {
            return "put number() around the text, or text() around the number";
        }
        return Values.isDate(other) && LOCAL_DATE.matcher(text).matches()
                ? "read the text with to_date() and its pattern"
                : null;
    }

    static ValueException oneNumber(@Nullable Object[] ours, @Nullable Object[] theirs, String place) {
        return ValueException.ofSource("the key " + MatchKey.describe(ours) + " and a row's key "
                + MatchKey.describe(theirs) + " are one number, but not one text: " + place
                + ", put number() around the text, or text() around the number");
    }

    /** For the first keys of two sides of which no keys match. */
    static void verifyAlike(@Nullable Object[] ours, @Nullable Object[] theirs, String place) {
        String remedy = remedy(ours, theirs);
        if (remedy != null) {
            throw ValueException.ofSource("no record matches any row, and their keys are written differently, as "
                    + MatchKey.describe(ours) + " and " + MatchKey.describe(theirs) + " are: " + place + ", " + remedy);
        }
    }
}
