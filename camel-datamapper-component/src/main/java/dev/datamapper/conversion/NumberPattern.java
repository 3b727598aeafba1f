package dev.datamapper.conversion;

import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.Arithmetic;
import dev.datamapper.value.FormattedText;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A {@code DecimalFormat} pattern that rounds half away from zero. */
final class NumberPattern implements FormatPattern {
    private static final Pattern QUOTED = Pattern.compile("'[^']*+'");
    private static final Pattern DATE_LETTERS = Pattern.compile("yy|YY|MM|dd|DD|HH");
    private static final Pattern EXPONENT = Pattern.compile("[0#.]E0");

    /** Never used itself, since a DecimalFormat is not safe for threads: each use takes a copy. */
    private final DecimalFormat prototype;

    private final @Nullable MathContext significantDigits;
    private final int leastDecimals;
    private final int mostDecimals;

    NumberPattern(String pattern, @Nullable Locale locale) {
        try {
            prototype =
                    new DecimalFormat(pattern, DecimalFormatSymbols.getInstance(locale == null ? Locale.ROOT : locale));
        } catch (IllegalArgumentException e) {
            throw new ValueException(Wording.quote(pattern) + " is not a valid number pattern: write it like #,##0.00,"
                    + " with a point before the decimals whatever the locale");
        }
        prototype.setRoundingMode(RoundingMode.HALF_UP);
        int shift = (int) Math.log10(prototype.getMultiplier());
        leastDecimals = prototype.getMinimumFractionDigits() + shift;
        mostDecimals = prototype.getMaximumFractionDigits() + shift;
        significantDigits = EXPONENT.matcher(unquoted(pattern)).find()
                ? new MathContext(prototype.getMaximumIntegerDigits() + prototype.getMaximumFractionDigits())
                : null;
    }

    /** A zero may also be a fixed part of a date, as in {@code yyyy-MM-01}. */
    static boolean isOne(String pattern) {
        String bare = unquoted(pattern);
        return bare.contains("#")
                || (bare.contains("0") && !DATE_LETTERS.matcher(bare).find());
    }

    private static String unquoted(String pattern) {
        return QUOTED.matcher(pattern).replaceAll("");
    }

    @Override
    public FormattedText format(Object value, Conversions conversions) {
        BigDecimal number = conversions.number(value);
        if (number == null) {
            return FormattedText.BLANK;
        }
        int decimals = Math.max(leastDecimals, Math.min(number.scale(), mostDecimals));
        BigDecimal rounded = significantDigits != null
                ? Arithmetic.checked(number.round(significantDigits), conversions.limits())
                : Arithmetic.round(number, decimals, RoundingMode.HALF_UP, conversions.limits());
        return new FormattedText(((DecimalFormat) prototype.clone()).format(rounded), rounded);
    }
}
