package dev.datamapper.conversion;

import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.CalendarNames;
import dev.datamapper.value.Characters;
import dev.datamapper.value.LocaleConventions;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Month;
import java.time.Year;
import java.time.ZoneId;
import java.time.temporal.IsoFields;
import java.time.temporal.Temporal;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a date, with or without a time, in any spelling that needs no pattern. */
final class DateText {
    private static final int MAX_LENGTH = 80;
    private static final int FIRST_LONE_YEAR = 1000;
    private static final int LEAP_YEAR = 2000;
    private static final Set<String> ORDINAL_ENDINGS = Set.of("st", "nd", "rd", "th", "er", "º");

    /** What stands between the parts in {@code 1st of March 2026} and {@code 1 de marzo de 2026}. */
    private static final List<String> LINKING_WORDS = List.of("of ", "de ", "del ");

    /** As Java and Unix print a moment: {@code Wed Jul 01 10:00:00 BST 2026}. */
    private static final Pattern YEAR_AFTER_TIME = Pattern.compile("(.*?\\d) (\\d\\d?:\\d\\d.*) (\\d{4})");

    private static final Pattern DATE_SHAPE = Pattern.compile(
            "(?:YEAR[-/.]\\d\\d?[-/.]\\d\\d?|\\d\\d?[-/.] ?\\d\\d?[-/.] ?YEAR|DAY[-/. ]+MONTH[-/., ]+YEAR|MONTH\\.? DAY,? YEAR)(?:[T, ]+\\d\\d?:.*|Z|[+-]\\d\\d:\\d\\d)?"
                    .replace("YEAR", "(?:(?:19|20)\\d\\d|0000|9999)")
                    .replace("MONTH", "\\p{L}{3,10}")
                    .replace("DAY", "\\d\\d?(?:st|nd|rd|th)?"));

    private final String text;
    private final TextCursor cursor;
    private final @Nullable LocaleConventions habits;
    private final ZoneId zone;

    /** Why the date cannot be trusted. It is held back until the rest of the text has turned out to fit a date. */
    private @Nullable ValueException doubt;

    private DateText(String text, @Nullable LocaleConventions habits, ZoneId zone) {
        this.text = text;
        this.cursor = new TextCursor(text);
        this.habits = habits;
        this.zone = zone;
    }

    /** The date or date-time that the text spells, or null when it spells none. */
    static @Nullable Temporal read(String text, @Nullable LocaleConventions habits, ZoneId zone) {
        String trimmed = Characters.trim(text);
        return trimmed.length() > MAX_LENGTH || !hasDigit(trimmed) ? null : new DateText(trimmed, habits, zone).read();
    }

    /** Whether the text is laid out as a day, a month and a year, be there such a day or not. */
    static boolean hasDateShape(String text) {
        return text.length() <= MAX_LENGTH
                && DATE_SHAPE.matcher(Characters.trim(text)).matches();
    }

    static boolean hasDigit(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Characters.isDigit(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    private @Nullable Temporal read() {
        LocalDate date = switch (cursor.digitsAhead()) {
            case 0 -> startingWithWord();
            case 1, 2 -> endingWithYear();
            case 4 -> startingWithYear();
            case 8, 14 -> date(cursor.takeNumber(4, 4), cursor.takeNumber(2, 2), cursor.takeNumber(2, 2));
            default -> null;
        };
        Temporal result = date == null || cursor.atEnd() ? date : TimeText.readAfter(date, cursor, zone);
        if (result != null && doubt != null) {
            throw doubt;
        }
        return result == null && endsWithYearAfterTime() ? withYearBeforeTime() : result;
    }

    private boolean endsWithYearAfterTime() {
        return cursor.peek() == ':' && text.length() > 4 && Characters.digitsAt(text, text.length() - 4) == 4;
    }

    private @Nullable Temporal withYearBeforeTime() {
        Matcher parts = YEAR_AFTER_TIME.matcher(text);
        return parts.matches()
                ? read(parts.group(1) + " " + parts.group(3) + " " + parts.group(2), habits, zone)
                : null;
    }

    private @Nullable LocalDate startingWithYear() {
        int year = cursor.takeNumber(4, 4);
        if (cursor.atEnd()) {
            return year < FIRST_LONE_YEAR ? null : date(year, 1, 1);
        }
        char separator = takeSeparator();
        if (separator == TextCursor.END) {
            return null;
        }
        if (separator == '-' && cursor.take('W')) {
            return weekDate(year, cursor.takeNumber(2, 2), cursor.take('-') ? cursor.takeNumber(1, 1) : 1);
        }
        int monthDigits = cursor.digitsAhead();
        int month = monthDigits == 0 ? takeMonthName() : cursor.takeNumber(1, 2);
        if (cursor.atEnd()) {
            return separator != '.' && monthDigits != 1 ? date(year, month, 1) : null;
        }
        return cursor.take(separator) && cursor.digitsAhead() <= 2 ? date(year, month, cursor.takeNumber(1, 2)) : null;
    }

    private @Nullable LocalDate endingWithYear() {
        boolean padded = cursor.digitsAhead() == 2;
        int first = cursor.takeNumber(1, 2);
        char separator = takeSeparator();
        cursor.takeSpaces();
        if (cursor.digitsAhead() == 0) {
            takeLinkingWord();
            String word = cursor.takeWord();
            if (ORDINAL_ENDINGS.contains(word) && cursor.takeSpaces()) {
                takeLinkingWord();
                word = cursor.takeWord();
            }
            int month = month(word);
            takeGap();
            takeLinkingWord();
            return month < 0 ? null : date(takeYear(), month, first);
        }
        padded &= cursor.digitsAhead() == 2;
        int second = cursor.takeNumber(1, 2);
        if (separator == TextCursor.END || !cursor.take(separator)) {
            return null;
        }
        cursor.takeSpaces();
        boolean likeVersion = separator == '.' && !padded && cursor.digitsAhead() == 2;
        return likeVersion ? null : dayAndMonth(first, second, takeYear(), separator);
    }

    private @Nullable LocalDate dayAndMonth(int first, int second, int year, char separator) {
        LocalDate dayFirst = date(year, second, first);
        LocalDate monthFirst = date(year, first, second);
        LocalDate either = dayFirst != null ? dayFirst : monthFirst;
        if (either == null || first == second || doubt != null) {
            return either;
        }
        if (habits != null && habits.order() != LocaleConventions.DateOrder.YEAR_FIRST) {
            LocalDate settled = habits.order() == LocaleConventions.DateOrder.DAY_FIRST
                    ? dayFirst
                    : separator == '.' ? null : monthFirst;
            if (settled != null) {
                return settled;
            }
            doubt = habits.contradictedBy(text, "date");
        } else if (separator == '.') {
            return dayFirst;
        } else if (dayFirst != null && monthFirst != null) {
            doubt = ValueException.ofSource(
                    Wording.quote(text) + " is ambiguous: its day or its month could come first; "
                            + (habits == null
                                    ? "set locale, such as en-US or en-GB, or give a pattern with parse"
                                    : "locale " + habits.tag() + " does not say which, so give a pattern with parse"));
        }
        return either;
    }

    private @Nullable LocalDate startingWithWord() {
        if (!LocaleConventions.namesOf(habits).mayStartWithName(text, cursor.lettersAhead())) {
            return null;
        }
        String word = cursor.takeWord();
        int month = month(word);
        if (month < 0 && LocaleConventions.namesOf(habits).isWeekday(word)) {
            takeGap();
            if (cursor.digitsAhead() > 0) {
                return endingWithYear();
            }
            month = takeMonthName();
        }
        if (month < 0 || !takeGap()) {
            return null;
        }
        takeLinkingWord();
        if (cursor.digitsAhead() == 4) {
            return date(takeYear(), month, 1);
        }
        int day = cursor.takeNumber(1, 2);
        String ending = cursor.takeWord();
        return (ending.isEmpty() || ORDINAL_ENDINGS.contains(ending)) && takeGap()
                ? date(takeYear(), month, day)
                : null;
    }

    private char takeSeparator() {
        char c = cursor.peek();
        return (c == '-' || c == '/' || c == '.') && cursor.take(c) ? c : TextCursor.END;
    }

    /** Takes what stands beside a month's name. */
    private boolean takeGap() {
        boolean separator = takeSeparator() != TextCursor.END;
        boolean comma = cursor.take(',') || cursor.take('-');
        return cursor.takeSpaces() || separator || comma;
    }

    private void takeLinkingWord() {
        for (String word : LINKING_WORDS) {
            cursor.takeIgnoringCase(word);
        }
    }

    private int takeMonthName() {
        return month(cursor.takeWord());
    }

    private int month(String name) {
        return name.length() < 2
                ? CalendarNames.NO_MONTH
                : LocaleConventions.namesOf(habits).month(name);
    }

    private int takeYear() {
        int digits = cursor.digitsAhead();
        if (digits == 2) {
            cursor.takeNumber(2, 2);
            doubt = new ValueException(Wording.quote(text)
                    + " has a two-digit year, which no locale settles: give a pattern with parse or date(x, pattern)");
            return LEAP_YEAR;
        }
        return digits == 4 ? cursor.takeNumber(4, 4) : -1;
    }

    private static @Nullable LocalDate date(int year, int month, int day) {
        boolean exists = year >= 0
                && month >= 1
                && month <= 12
                && day >= 1
                && (day <= 28 || day <= Month.of(month).length(Year.isLeap(year)));
        return exists ? LocalDate.of(year, month, day) : null;
    }

    private static @Nullable LocalDate weekDate(int year, int week, int day) {
        LocalDate inFirstWeek = LocalDate.of(year, 1, 4);
        if (day < 1
                || day > 7
                || !inFirstWeek.range(IsoFields.WEEK_OF_WEEK_BASED_YEAR).isValidValue(week)) {
            return null;
        }
        return inFirstWeek.plusWeeks(week - 1L).with(DayOfWeek.of(day));
    }
}
