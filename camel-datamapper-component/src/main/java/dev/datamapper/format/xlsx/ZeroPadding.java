package dev.datamapper.format.xlsx;

import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The format of a code that is stored as a number, such as a postcode.
 *
 * @param mask zeros for the digits, perhaps with dashes between them: {@code 00000-0000}
 */
record ZeroPadding(String mask) implements CellFormat {
    private static final Pattern DECORATION = Pattern.compile("[\\\\\"]|;[;@]*$|^\\[\\$-\\w++]");
    private static final Pattern MASK = Pattern.compile("0[0 -]{0,40}0");

    /** Null for any other format. */
    static @Nullable ZeroPadding of(String format) {
        String mask = DECORATION.matcher(format).replaceAll("");
        return MASK.matcher(mask).matches() ? new ZeroPadding(mask) : null;
    }

    @Override
    public Object valueOf(BigDecimal stored, boolean from1904) {
        BigDecimal number = (BigDecimal) NumberStyle.NUMBER.valueOf(stored, from1904);
        if (number.signum() < 0 || number.scale() > 0) {
            return number;
        }
        String digits = number.toPlainString();
        char[] shown = mask.toCharArray();
        int left = digits.length();
        for (int at = shown.length - 1; at >= 0 && left > 0; at--) {
            if (shown[at] == '0') {
                shown[at] = digits.charAt(--left);
            }
        }
        return digits.substring(0, left) + new String(shown);
    }
}
