package dev.datamapper.value;

import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import java.text.DecimalFormatSymbols;
import java.time.Month;
import java.time.chrono.IsoChronology;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.FormatStyle;
import java.time.format.TextStyle;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * What a locale settles about numbers and dates.
 *
 * @param decimal a point or a comma
 * @param groupsWithOther whether the other of the two is the locale's way to mark thousands
 * @param months month numbers by name, in lower case and without a closing point; English names are always among them
 */
record LocaleHabits(String tag, char decimal, boolean groupsWithOther, DateOrder order, Map<String, Integer> months) {
    private static final Map<Locale, LocaleHabits> KNOWN = new ConcurrentHashMap<>();

    enum DateOrder {
        DAY_FIRST,
        MONTH_FIRST,
        /** Says nothing about a date that ends with its year. */
        YEAR_FIRST
    }

    static LocaleHabits of(Locale locale) {
        return KNOWN.computeIfAbsent(locale, LocaleHabits::lookUp);
    }

    /** The error for a spelling that this locale does not use. */
    ValueException contradictedBy(String text, String kind) {
        return ValueException.ofSource(Wording.quote(text) + " is not how locale " + tag + " spells a " + kind);
    }

    private static LocaleHabits lookUp(Locale locale) {
        DecimalFormatSymbols symbols = DecimalFormatSymbols.getInstance(locale);
        char decimal = symbols.getDecimalSeparator() == ',' ? ',' : '.';
        char other = decimal == ',' ? '.' : ',';
        boolean groups = symbols.getGroupingSeparator() == other || symbols.getMonetaryGroupingSeparator() == other;
        Map<String, Integer> months = new HashMap<>(Map.of("sept", 9));
        addMonths(Locale.ENGLISH, months);
        addMonths(locale, months);
        return new LocaleHabits(locale.toLanguageTag(), decimal, groups, dateOrder(locale), Map.copyOf(months));
    }

    private static DateOrder dateOrder(Locale locale) {
        String pattern = DateTimeFormatterBuilder.getLocalizedDateTimePattern(
                FormatStyle.SHORT, null, IsoChronology.INSTANCE, locale);
        if (pattern.indexOf('y') < pattern.indexOf('d')) {
            return DateOrder.YEAR_FIRST;
        }
        return pattern.indexOf('d') < pattern.indexOf('M') ? DateOrder.DAY_FIRST : DateOrder.MONTH_FIRST;
    }

    private static void addMonths(Locale locale, Map<String, Integer> months) {
        for (TextStyle style :
                List.of(TextStyle.FULL, TextStyle.FULL_STANDALONE, TextStyle.SHORT, TextStyle.SHORT_STANDALONE)) {
            for (Month month : Month.values()) {
                String name = month.getDisplayName(style, locale).replace(".", "");
                months.put(name.toLowerCase(Locale.ROOT), month.getValue());
                months.put(name.toUpperCase(locale).toLowerCase(Locale.ROOT), month.getValue());
            }
        }
    }
}
