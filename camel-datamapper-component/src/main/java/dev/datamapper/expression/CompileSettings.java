package dev.datamapper.expression;

import dev.datamapper.problem.Limits;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What a mapping fixes for all its expressions.
 *
 * @param firstYear the first of the hundred years that a two-digit year can mean
 * @param sourceLocale the language of month names that a pattern reads from the source
 * @param targetLocale the locale in which patterns write numbers and dates
 */
public record CompileSettings(
        Limits limits,
        int firstYear,
        @Nullable Locale sourceLocale,
        @Nullable Locale targetLocale) {
    public static final int DEFAULT_FIRST_YEAR = 1950;
}
