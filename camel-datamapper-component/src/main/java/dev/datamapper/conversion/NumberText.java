package dev.datamapper.conversion;

import dev.datamapper.problem.Limits;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.Arithmetic;
import dev.datamapper.value.Characters;
import dev.datamapper.value.Currencies;
import dev.datamapper.value.Money;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** A number as people write it, taken apart: signs, a currency, groups of digits, decimals and an exponent. */
final class NumberText {
    static final char NONE = 0;

    private static final char MINUS = '\u2212';
    private static final char EN_DASH = '\u2013';
    private static final char CURLY_APOSTROPHE = '\u2019';
    private static final int MAX_EXPONENT = 1_000_000_000;
    private static final int MAX_CURRENCY_LENGTH = 3;

    private final String text;
    private int start;
    private int end;
    private boolean signed;
    private boolean negative;
    private @Nullable String currency;
    private boolean codeTouchesDigits;
    private boolean hasExponent;
    private long exponent;
    private int decimalAt = -1;
    private char grouping = NONE;

    private NumberText(String text) {
        this.text = text;
        this.end = text.length();
    }

    /** Null when the text is no number in any locale. */
    static @Nullable NumberText scan(String text) {
        NumberText number = new NumberText(text);
        return number.takeAffixes() && number.takeExponent() && number.findSeparators() ? number : null;
    }

    /** The decimal separator, or {@link #NONE}. */
    char decimal() {
        return decimalAt < 0 ? NONE : text.charAt(decimalAt);
    }

    /** What marks thousands, or {@link #NONE}. */
    char grouping() {
        return grouping;
    }

    boolean hasCurrency() {
        return currency != null;
    }

    /** Whether what looks like the decimal separator could as well mark thousands. */
    boolean isDoubtful() {
        return decimalAt >= 0 && grouping == NONE && !hasExponent && isGrouped(end, decimal());
    }

    BigDecimal value(boolean withDecimals, Limits limits) {
        StringBuilder digits = new StringBuilder();
        for (int i = start; i < end && digits.length() <= limits.maxDigits(); i++) {
            char c = text.charAt(i);
            if (Characters.isDigit(c) && (c != '0' || !digits.isEmpty())) {
                digits.append(c);
            }
        }
        long scale = (withDecimals && decimalAt >= 0 ? end - decimalAt - 1 : 0) - exponent;
        if (digits.length() > limits.maxDigits() || Math.abs(scale) > limits.maxDigits()) {
            throw new ValueException(limits.tooManyDigits() + ": " + Wording.quote(text));
        }
        BigDecimal unscaled = digits.isEmpty() ? BigDecimal.ZERO : new BigDecimal(digits.toString());
        BigDecimal number = Arithmetic.checked(unscaled.scaleByPowerOfTen((int) -scale), limits);
        BigDecimal signedNumber = negative ? number.negate() : number;
        return currency == null
                ? signedNumber
                : new Money(
                        signedNumber, currency, scale != 2 && (codeTouchesDigits || Currencies.isAlsoWord(currency)));
    }

    /** Narrows the text to its digits and separators. */
    private boolean takeAffixes() {
        boolean open = false;
        while (start < end && !isPartOfDigits(text.charAt(start))) {
            char c = text.charAt(start);
            if (Characters.isSpace(c) || takeSign(c == '(' ? '-' : c)) {
                open |= c == '(';
                start++;
            } else if (!takeLeadingCurrency()) {
                return false;
            }
        }
        if (isAbbreviation(end - 3)) {
            end--;
        }
        while (end > start && !isPartOfDigits(text.charAt(end - 1))) {
            char c = text.charAt(end - 1);
            if (c == ')' ? open : Characters.isSpace(c) || takeSign(c)) {
                open &= c != ')';
                end--;
            } else if (!takeTrailingCurrency()) {
                return false;
            }
        }
        return !open;
    }

    private boolean takeLeadingCurrency() {
        if (!Currencies.mayStartAt(text, start)) {
            return false;
        }
        int after = start;
        while (after < end && after - start <= MAX_CURRENCY_LENGTH && isPartOfCurrency(text.charAt(after))) {
            after++;
        }
        if (after == end || !takeCurrency(start, after)) {
            return false;
        }
        codeTouchesDigits = Character.isLetter(text.charAt(after - 1)) && Characters.digitsAt(text, after) > 0;
        start = isAbbreviation(start) ? after + 1 : after;
        // PEN001 is an id.
        return !(codeTouchesDigits && text.charAt(after) == '0' && Characters.digitsAt(text, after) > 1);
    }

    private boolean takeTrailingCurrency() {
        int first = end;
        while (first > start && end - first <= MAX_CURRENCY_LENGTH && isPartOfCurrency(text.charAt(first - 1))) {
            first--;
        }
        boolean taken = takeCurrency(first, end);
        end = first;
        return taken;
    }

    /** A sign and a code may both be there, as in {@code $12.50 USD}. */
    private boolean takeCurrency(int from, int to) {
        String named =
                to == from || to - from > MAX_CURRENCY_LENGTH ? null : Currencies.named(text.substring(from, to));
        boolean twice = named != null && named.equals(currency) && to - from == 1;
        currency = named == null || currency == null ? named : Currencies.same(currency, named);
        return currency != null && !twice;
    }

    private boolean isAbbreviation(int at) {
        return text.startsWith("kr.", at) || text.startsWith("Rs.", at);
    }

    private static boolean isPartOfCurrency(char c) {
        return Character.isLetter(c) || Currencies.isSign(c);
    }

    private boolean takeSign(char c) {
        if (signed || !(c == '+' || isMinus(c))) {
            return false;
        }
        signed = true;
        negative = c != '+';
        return true;
    }

    private boolean takeExponent() {
        int digitsStart = end;
        while (digitsStart > start && Characters.isDigit(text.charAt(digitsStart - 1))) {
            digitsStart--;
        }
        int letter = digitsStart - 1;
        boolean minus = letter > start && isMinus(text.charAt(letter));
        if (minus || (letter > start && text.charAt(letter) == '+')) {
            letter--;
        }
        if (letter > start && digitsStart < end && Character.toLowerCase(text.charAt(letter)) == 'e') {
            for (int i = digitsStart; i < end; i++) {
                exponent = Math.min(MAX_EXPONENT, exponent * 10 + (text.charAt(i) - '0'));
            }
            exponent = minus ? -exponent : exponent;
            hasExponent = true;
            end = letter;
        }
        return start < end;
    }

    private boolean findSeparators() {
        int first = start + Characters.digitsAt(text, start);
        if (first >= end) {
            return true;
        }
        int last = end - 1;
        while (Characters.isDigit(text.charAt(last))) {
            last--;
        }
        char lastSeparator = text.charAt(last);
        if ((lastSeparator == '.' || lastSeparator == ',') && (first == last || text.charAt(first) != lastSeparator)) {
            decimalAt = last;
            if (first == last) {
                return end - start > 1;
            }
        }
        grouping = separatorAt(first);
        return grouping != NONE && isGrouped(decimalAt < 0 ? end : decimalAt, grouping);
    }

    /** Whether the digits up to an index come in threes, or in the Indian way: {@code 12,34,567}. */
    private boolean isGrouped(int limit, char separator) {
        int leading = Characters.digitsAt(text, start);
        if (leading < 1 || leading > 3 || text.charAt(start) == '0') {
            return false;
        }
        boolean indian = separator == ',' && leading < 3 && Characters.digitsAt(text, start + leading + 1) == 2;
        int at = start + leading;
        while (at < limit && separatorAt(at) == separator) {
            int size = Characters.digitsAt(text, at + 1);
            at += size + 1;
            if (size != (indian && at < limit ? 2 : 3)) {
                return false;
            }
        }
        return at == limit;
    }

    private char separatorAt(int index) {
        char c = text.charAt(index);
        return switch (c) {
            case '.', ',', '\'' -> c;
            case CURLY_APOSTROPHE -> '\'';
            default -> Character.isSpaceChar(c) ? ' ' : NONE;
        };
    }

    private static boolean isPartOfDigits(char c) {
        return Characters.isDigit(c) || c == '.' || c == ',';
    }

    private static boolean isMinus(char c) {
        return c == '-' || c == MINUS || c == EN_DASH;
    }
}
