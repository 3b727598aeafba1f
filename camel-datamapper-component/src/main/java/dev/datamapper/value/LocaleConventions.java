package dev.datamapper.value;

import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import java.text.DecimalFormatSymbols;
import java.time.chrono.IsoChronology;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.FormatStyle;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * What a locale settles about numbers and dates.
 *
 * @param decimal a point or a comma
 * @param groupsWithOther whether the other of the two is the locale's way to mark thousands
 */
public record LocaleConventions(
        String tag, char decimal, boolean groupsWithOther, DateOrder order, CalendarNames names) {
    private static final Map<Locale, LocaleConventions> KNOWN = new ConcurrentHashMap<>();

    public enum DateOrder {
        DAY_FIRST,
        MONTH_FIRST,
        /** Says nothing about a date that ends with its year. */
        YEAR_FIRST
    }

    public static LocaleConventions of(Locale locale) {
        return KNOWN.computeIfAbsent(locale, LocaleConventions::lookUp);
    }

    /** The names that text of a source with these habits, or with none, may use. */
    public static CalendarNames namesOf(@Nullable LocaleConventions habits) {
        return habits != null ? habits.names() : CalendarNames.ENGLISH;
    }

    /** The error for a spelling that this locale does not use. */
    public ValueException contradictedBy(String text, String kind) {
        return ValueException.ofSource(Wording.quote(text) + " is not how locale " + tag + " spells a " + kind);
    }

    private static LocaleConventions lookUp(Locale locale) {
        DecimalFormatSymbols symbols = DecimalFormatSymbols.getInstance(locale);
        char decimal = symbols.getDecimalSeparator() == ',' ? ',' : '.';
        char other = decimal == ',' ? '.' : ',';
        boolean groups = symbols.getGroupingSeparator() == other || symbols.getMonetaryGroupingSeparator() == other;
        return new LocaleConventions(
                locale.toLanguageTag(), decimal, groups, dateOrder(locale), new CalendarNames(locale));
    }

    private static DateOrder dateOrder(Locale locale) {
        String pattern = DateTimeFormatterBuilder.getLocalizedDateTimePattern(
                FormatStyle.SHORT, null, IsoChronology.INSTANCE, locale);
        if (pattern.indexOf('y') < pattern.indexOf('d')) {
            return DateOrder.YEAR_FIRST;
        }
        return pattern.indexOf('d') < pattern.indexOf('M') ? DateOrder.DAY_FIRST : DateOrder.MONTH_FIRST;
    }
}
