package dev.datamapper.conversion;

import dev.datamapper.value.FormattedText;
import java.time.temporal.Temporal;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A pattern that turns a date or a number into text. Immutable. */
public interface FormatPattern {
    /** The value, which must not be empty, as text. Text is first read as what the pattern is for. */
    FormattedText format(Object value, Conversions conversions);

    /**
     * A {@code DecimalFormat} pattern if it has a place for digits, else a {@code java.time} one.
     *
     * @param locale null for English names, a decimal point and commas between thousands
     */
    static FormatPattern of(String pattern, @Nullable Locale locale) {
        if (NumberPattern.isOne(pattern)) {
            return new NumberPattern(pattern, locale);
        }
        return of(DatePattern.of(pattern, 0, locale));
    }

    static FormatPattern of(DatePattern pattern) {
        return (value, conversions) -> {
            Temporal date = conversions.temporal(value);
            return date == null
                    ? FormattedText.BLANK
                    : new FormattedText(pattern.format(date, conversions.zone()), date);
        };
    }
}
