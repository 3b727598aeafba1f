package dev.datamapper.format.table;

import dev.datamapper.value.Characters;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Currency;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The rough value of a cell that is a number in some locale. It tells rows apart and never reaches a record, so it takes
 * {@code 1,234} both ways. Many cells pass here, so one object is filled again.
 */
final class RoughNumber {
    private static final long MAX_DIGITS = 100_000_000_000_000_000L;
    private static final int CODE_LENGTH = 3;
    private static final int MAX_QUANTITY_LENGTH = 32;
    private static final Pattern WITH_UNIT =
            Pattern.compile("(?:\\p{Lu}{1,2}(?=\\$)|\\p{L}{1,3}\\.?(?=\\h))?(\\P{L}++)(?:\\p{L}{1,12}+\\.?)?");
    private static final Pattern DURATION = Pattern.compile("(-?)(\\d{1,6}):([0-5]\\d)(?::([0-5]\\d))?");
    private static final double[] TENTHS = new double[32];

    static {
        for (int decimals = 0; decimals < TENTHS.length; decimals++) {
            TENTHS[decimals] = Math.pow(10, -decimals);
        }
    }

    private static final class CurrencyMarks {
        static final Set<String> CODES = Currency.getAvailableCurrencies().stream()
                .map(Currency::getCurrencyCode)
                .collect(Collectors.toUnmodifiableSet());
    }

    private double withPoint;
    private double withComma;
    private int decimals;
    private boolean negative;
    private boolean percentage;

    /** Whether the cell is a number, which this then is. */
    boolean read(@Nullable Object cell) {
        if (cell instanceof String text) {
            return scan(text);
        } else if (cell instanceof UnreadText text) {
            return scan(text);
        } else if (cell instanceof BigDecimal number) {
            withPoint = number.doubleValue();
            withComma = withPoint;
            decimals = number.scale();
            percentage = false;
            return true;
        }
        return false;
    }

    /** The same, but also for {@code 12 kg}, {@code R$ 5} and {@code 7:30}, which could as well be text. */
    boolean readQuantity(@Nullable Object cell) {
        if (read(cell)) {
            return true;
        }
        if (!(cell instanceof CharSequence text) || text.length() > MAX_QUANTITY_LENGTH || !startsOrEndsInDigit(text)) {
            return false;
        }
        Matcher duration = DURATION.matcher(text);
        if (duration.matches()) {
            long seconds = Long.parseLong(duration.group(2)) * 3_600
                    + Long.parseLong(duration.group(3)) * 60
                    + (duration.group(4) == null ? 0 : Long.parseLong(duration.group(4)));
            return scan(duration.group(1) + seconds);
        }
        Matcher withUnit = WITH_UNIT.matcher(text);
        return withUnit.matches() && scan(withUnit.group(1));
    }

    private static boolean startsOrEndsInDigit(CharSequence text) {
        return !text.isEmpty()
                && (isDigit(text.charAt(0)) || text.charAt(0) == '-' || isDigit(text.charAt(text.length() - 1)));
    }

    /** Its value where a point starts the decimals. */
    double withPoint() {
        return withPoint;
    }

    /** Its value where a comma does. */
    double withComma() {
        return withComma;
    }

    int decimals() {
        return decimals;
    }

    /** How many digits it has, without the zeros at either end. */
    int significantDigits() {
        return withPoint == 0
                ? 0
                : new BigDecimal(withPoint, MathContext.DECIMAL32)
                        .stripTrailingZeros()
                        .precision();
    }

    boolean isPercentage() {
        return percentage;
    }

    private boolean scan(CharSequence text) {
        int end = text.length();
        if (end == 0 || (text.charAt(0) >= 'A' && end > 1 && text.charAt(1) >= 'a' && text.charAt(1) <= 'z')) {
            return false;
        }
        negative = false;
        percentage = false;
        int at = isDigit(text.charAt(0)) ? 0 : skipAffixes(text, 0);
        long digits = 0;
        int group = 0;
        int separators = 0;
        char first = 0;
        char last = 0;
        for (; at < end; at++) {
            char c = text.charAt(at);
            if (isDigit(c)) {
                if (digits < MAX_DIGITS && group < TENTHS.length - 1) {
                    digits = digits * 10 + (c - '0');
                    group++;
                } else if (separators == 0) {
                    return false;
                }
            } else if (isSeparator(c) && at + 1 < end && isDigit(text.charAt(at + 1))) {
                if (separators > 0 && group != 3 && (group != 2 || last != ',')) {
                    return false;
                }
                first = separators++ == 0 ? c : first;
                last = c;
                group = 0;
            } else {
                break;
            }
        }
        boolean fraction = (last == '.' || last == ',') && (separators == 1 || last != first);
        if (group == 0 || (separators > 0 && !fraction && group != 3) || (at < end && skipAffixes(text, at) < end)) {
            return false;
        }
        decimals = fraction ? group : 0;
        double whole = negative ? -digits : digits;
        boolean doubtful = decimals == 3 && separators == 1;
        withPoint = doubtful && last == ',' ? whole : whole * TENTHS[decimals];
        withComma = doubtful && last == '.' ? whole : whole * TENTHS[decimals];
        return true;
    }

    /** Passes over signs, spaces and currencies. */
    private int skipAffixes(CharSequence text, int from) {
        int at = from;
        for (; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c >= 'A' && c <= 'Z') {
                if (!isCurrencyCode(text, at)) {
                    break;
                }
                at += CODE_LENGTH - 1;
            } else if (c == '-' || c == '(' || c == '\u2212' || c == '\u2013') {
                negative = true;
            } else if (c == '%') {
                percentage = true;
            } else if (isDigit(c)
                    || !(c == '+'
                            || c == ')'
                            || Characters.isSpace(c)
                            || Character.getType(c) == Character.CURRENCY_SYMBOL)) {
                break;
            }
        }
        return at;
    }

    static boolean isCurrencyCode(String text) {
        return text.length() == CODE_LENGTH && CurrencyMarks.CODES.contains(text);
    }

    private static boolean isCurrencyCode(CharSequence text, int at) {
        int end = at + CODE_LENGTH;
        boolean standsApart = at > 0
                ? end == text.length() || (end < text.length() && text.charAt(end) == ' ')
                : end < text.length() && Characters.isSpace(text.charAt(end));
        return standsApart
                && text.charAt(end - 1) <= 'Z'
                && CurrencyMarks.CODES.contains(text.subSequence(at, end).toString());
    }

    private static boolean isSeparator(char c) {
        return c == '.' || c == ',' || c == '\'' || c == ' ' || c == '\u00A0' || c == '\u202F' || c == '\u2019';
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
