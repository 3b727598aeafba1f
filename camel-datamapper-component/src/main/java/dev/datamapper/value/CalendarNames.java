package dev.datamapper.value;

import java.time.DayOfWeek;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The names of months and weekdays in one language and in English, whatever their letter case. Immutable. */
public final class CalendarNames {
    public static final int NO_MONTH = -1;

    private static final int BEGINNINGS = 512;

    static final CalendarNames ENGLISH = new CalendarNames(Locale.ENGLISH);

    private final Map<String, Integer> months = new HashMap<>(Map.of("sept", 9));
    private final Set<String> weekdays = new HashSet<>();

    /** For each pair of first letters, a bit for each length that a name has. It rules out most text at a glance. */
    private final long[] lengths = new long[BEGINNINGS];

    CalendarNames(Locale locale) {
        add(Locale.ENGLISH);
        add(locale);
        if (locale.getLanguage().equals("de")) {
            // As spreadsheets write it.
            months.put("mrz", 3);
        }
        Stream.concat(months.keySet().stream(), weekdays.stream())
                .filter(name -> name.length() > 1)
                .forEach(name -> lengths[beginning(name)] |= 1L << name.length());
    }

    /** @param word in lower case */
    public int month(String word) {
        return months.getOrDefault(word, NO_MONTH);
    }

    /** @param word in lower case */
    public boolean isWeekday(String word) {
        return weekdays.contains(word);
    }

    /** The month of which the whole text is the name, with or without a closing point. */
    public int monthNamed(String text) {
        int length = text.endsWith(".") ? text.length() - 1 : text.length();
        return mayStartWithName(text, length) ? month(text.substring(0, length).toLowerCase(Locale.ROOT)) : NO_MONTH;
    }

    /** False where the first so many characters are surely no name. */
    public boolean mayStartWithName(String text, int length) {
        return length > 1 && length < Long.SIZE && (lengths[beginning(text)] & 1L << length) != 0;
    }

    private static int beginning(String text) {
        return (Character.toLowerCase(text.charAt(0)) * 31 + Character.toLowerCase(text.charAt(1))) % BEGINNINGS;
    }

    private void add(Locale locale) {
        for (TextStyle style :
                List.of(TextStyle.FULL, TextStyle.FULL_STANDALONE, TextStyle.SHORT, TextStyle.SHORT_STANDALONE)) {
            for (Month month : Month.values()) {
                spellings(month.getDisplayName(style, locale), locale)
                        .forEach(name -> months.put(name, month.getValue()));
            }
            for (DayOfWeek day : DayOfWeek.values()) {
                weekdays.addAll(spellings(day.getDisplayName(style, locale), locale));
            }
        }
    }

    private static List<String> spellings(String name, Locale locale) {
        String bare = name.replace(".", "");
        return List.of(bare.toLowerCase(Locale.ROOT), bare.toUpperCase(locale).toLowerCase(Locale.ROOT));
    }
}
