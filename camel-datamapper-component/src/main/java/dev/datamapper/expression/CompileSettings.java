package dev.datamapper.expression;

import dev.datamapper.problem.Limits;
import dev.datamapper.problem.ValueException;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a mapping fixes for all its expressions.
 *
 * @param firstYear the first of the hundred years that a two-digit year can mean
 * @param sourceLocale the language of month names that a pattern reads from the source
 * @param targetLocale the locale in which patterns write numbers and dates
 * @param targetLocalesDiffer whether the records go on to targets that have different locales
 */
public record CompileSettings(
        Limits limits,
        int firstYear,
        @Nullable Locale sourceLocale,
        @Nullable Locale targetLocale,
        boolean targetLocalesDiffer,
        XmlTextParser xml) {
    public static final int DEFAULT_FIRST_YEAR = 1950;

    /** Dates of nothing but digits, and whole numbers without grouping. */
    private static final Pattern SAME_IN_ALL_LOCALES = Pattern.compile("(?:[yYdDHhmsST':/ .-]|MM?(?!M))*+|[0#]+");

    /** @throws ValueException where no one locale is right for all targets */
    public @Nullable Locale localeToWrite(String pattern) {
        if (targetLocalesDiffer && !SAME_IN_ALL_LOCALES.matcher(pattern).matches()) {
            throw new ValueException("the targets have different locales, and this pattern depends on the locale:"
                    + " format the value in the steps of each target");
        }
        return targetLocale;
    }
}
