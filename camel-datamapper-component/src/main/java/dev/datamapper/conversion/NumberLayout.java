package dev.datamapper.conversion;

import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.Characters;
import dev.datamapper.value.FormattedText;
import dev.datamapper.value.Money;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How a fixed-width file writes a number without spending a character on its point or sign.
 *
 * @param impliedDecimals how many of the last digits are decimals; null where the number shows its own point
 */
public record NumberLayout(@Nullable Integer impliedDecimals, Sign sign) {
    private static final String POSITIVE_PUNCHES = "{ABCDEFGHI";
    private static final String NEGATIVE_PUNCHES = "}JKLMNOPQR";

    /** As COBOL compilers for ASCII machines write them. */
    private static final String ASCII_NEGATIVE_PUNCHES = "pqrstuvwxy";

    private static final Pattern DIGITS_AND_SEPARATORS = Pattern.compile("[\\d.,]*\\d");

    public enum Sign {
        LEADING,
        TRAILING,
        /** The last digit and the sign are one character. */
        OVERPUNCH;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * @param cell trimmed, and not empty
     * @return a number; or, where it has separators that only the file's locale can tell, its text with the sign in front
     * @throws ValueException whose reason goes on from the cell's name
     */
    public Object read(String cell, boolean hasLocale) {
        String signed = withSignInFront(cell);
        int start = signed.charAt(0) == '-' || signed.charAt(0) == '+' ? 1 : 0;
        int digits = Characters.digitsAt(signed, start);
        int rest = signed.length() - start - digits;
        if (digits > 0 && rest == 0) {
            return new BigDecimal(signed).movePointLeft(impliedDecimals == null ? 0 : impliedDecimals);
        } else if (!DIGITS_AND_SEPARATORS
                .matcher(signed)
                .region(start, signed.length())
                .matches()) {
            throw new ValueException("holds " + Wording.quote(cell) + ", which is no number with " + signAsWritten());
        } else if (impliedDecimals != null) {
            throw new ValueException("holds " + Wording.quote(cell)
                    + ", but a column with impliedDecimals has no separator: remove that option, or check the widths");
        }
        boolean isPlain = !hasLocale
                && signed.charAt(start + digits) == '.'
                && Characters.digitsAt(signed, start + digits + 1) == rest - 1
                && rest - 1 != 3;
        return isPlain ? new BigDecimal(signed) : signed;
    }

    private String signAsWritten() {
        return sign == Sign.LEADING
                ? "its sign in front: for a sign at the end, set sign: overpunch or trailing"
                : "sign: " + sign;
    }

    /** A sign that is not where it belongs ends up behind another, where it is no digit. */
    private String withSignInFront(String cell) {
        int end = cell.length() - 1;
        char last = cell.charAt(end);
        if (sign == Sign.LEADING) {
            return cell;
        } else if (sign == Sign.TRAILING) {
            return last == '-' || last == '+' ? last + cell.substring(0, end).stripTrailing() : "+" + cell;
        }
        int negative = Math.max(NEGATIVE_PUNCHES.indexOf(last), ASCII_NEGATIVE_PUNCHES.indexOf(last));
        int digit = Math.max(negative, POSITIVE_PUNCHES.indexOf(last));
        return digit < 0 ? "+" + cell : (negative < 0 ? "+" : "-") + cell.substring(0, end) + digit;
    }

    public FormattedText write(BigDecimal number) {
        String digits = digitsOf(number);
        boolean negative = number.signum() < 0;
        int end = digits.length() - 1;
        String text = switch (sign) {
            case LEADING -> negative ? "-" + digits : digits;
            case TRAILING -> digits + (negative ? '-' : '+');
            case OVERPUNCH ->
                digits.substring(0, end)
                        + (negative ? NEGATIVE_PUNCHES : POSITIVE_PUNCHES).charAt(digits.charAt(end) - '0');
        };
        return new FormattedText(
                text,
                impliedDecimals == null
                        ? number
                        : Money.like(number.setScale(impliedDecimals, RoundingMode.UNNECESSARY), number));
    }

    private String digitsOf(BigDecimal number) {
        BigDecimal magnitude = number.abs();
        if (impliedDecimals == null) {
            return magnitude.toPlainString();
        }
        try {
            return magnitude.movePointRight(impliedDecimals).toBigIntegerExact().toString();
        } catch (ArithmeticException e) {
            throw new ValueException(Values.describe(number) + " has more than " + impliedDecimals
                    + " decimals: to round it, add scale: " + impliedDecimals);
        }
    }

    /** Whether a layout may have made this text, so that it does not read as the number behind it. */
    public static boolean mayHaveWritten(FormattedText formatted) {
        if (!(formatted.behind() instanceof BigDecimal number)) {
            return false;
        }
        String text = formatted.text().stripTrailing();
        if (text.isEmpty()) {
            return false;
        }
        char last = text.charAt(text.length() - 1);
        return (number.scale() > 0 && text.indexOf('.') < 0)
                || (!Characters.isDigit(last) && ("+-" + POSITIVE_PUNCHES + NEGATIVE_PUNCHES).indexOf(last) >= 0);
    }
}
