package dev.datamapper.conversion;

import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.CalendarNames;
import dev.datamapper.value.Characters;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Ranks the name of a month, alone or beside a short number: {@code Mar}, {@code Mar-26} as spreadsheets write a month of
 * a year, and {@code 26 Mar}; also {@code 03/2026} and {@code Q1 2026}. Ranks of one form are in the calendar's order.
 */
final class MonthText {
    private static final int FIRST_YEAR = 50;
    private static final int MAX_DAY = 31;
    private static final int PER_MONTH = 100;

    // Where the ranks of each form start.
    private static final int DAYS = 10_000;
    private static final int DAYS_OR_YEARS = 20_000;
    private static final int YEARS = 30_000;
    private static final int PERIODS = 40_000;

    private static final Pattern PERIOD = Pattern.compile("(?:(0?[1-9]|1[0-2])[-/]|Q([1-4])[-/ ]?)((?:19|20)\\d\\d)");

    private MonthText() {}

    /** {@link CalendarNames#NO_MONTH} for any other text. */
    static int rank(String text, CalendarNames names) {
        int length = text.length();
        int leading = Characters.digitsAt(text, 0);
        boolean endsInYear = length > 5 && length < 8 && Characters.digitsAt(text, length - 4) == 4;
        if (endsInYear && (leading > 0 || text.charAt(0) == 'Q')) {
            return ofPeriod(text);
        } else if (leading > 0) {
            return leading <= 2 && leading < length ? ofDayFirst(text, leading, names) : CalendarNames.NO_MONTH;
        } else if (length < "May 1".length() || !Characters.isDigit(text.charAt(length - 1))) {
            return names.monthNamed(text);
        }
        int start = Characters.isDigit(text.charAt(length - 2)) ? length - 2 : length - 1;
        int end = endOfName(text, start);
        int month = end > 0 && end < start && names.mayStartWithName(text, end)
                ? names.monthNamed(text.substring(0, end))
                : CalendarNames.NO_MONTH;
        if (month == CalendarNames.NO_MONTH) {
            return month;
        }
        int number = Integer.parseInt(text, start, length, 10);
        return start == length - 1 || (Characters.isSpace(text.charAt(start - 1)) && number > 0 && number <= MAX_DAY)
                ? DAYS_OR_YEARS + month * PER_MONTH + number
                : inYear(number, month);
    }

    /** Whether its number could be a day as well as a year, as in {@code Mar 26}. */
    static boolean isDoubtful(int rank) {
        return rank >= DAYS_OR_YEARS && rank < YEARS;
    }

    /** Whether two would change places if their numbers were years. */
    static boolean dependsOnReading(int one, int other) {
        return one >= DAYS_OR_YEARS
                && other >= DAYS_OR_YEARS
                && Integer.compare(one, other) != Integer.compare(asYear(one), asYear(other));
    }

    static ValueException ambiguous(String text) {
        return ValueException.ofSource(Wording.quote(text) + " is ambiguous: its number could be a day or a year;"
                + " order by date(x, 'MMM yy'), or by date(x || ' 2000') for days");
    }

    private static int asYear(int rank) {
        return isDoubtful(rank) ? inYear(rank % PER_MONTH, (rank - DAYS_OR_YEARS) / PER_MONTH) : rank;
    }

    private static int inYear(int year, int month) {
        return YEARS + (year + 100 - FIRST_YEAR) % 100 * 12 + month;
    }

    private static int ofPeriod(String text) {
        Matcher period = PERIOD.matcher(text);
        if (!period.matches()) {
            return CalendarNames.NO_MONTH;
        }
        int month = period.group(1) != null ? Integer.parseInt(period.group(1)) : Integer.parseInt(period.group(2)) * 3;
        return PERIODS + (Integer.parseInt(period.group(3)) - 1900) * 12 + month;
    }

    private static int ofDayFirst(String text, int digits, CalendarNames names) {
        int start = digits;
        while (start < text.length() && isGap(text.charAt(start))) {
            start++;
        }
        int day = Integer.parseInt(text, 0, digits, 10);
        int month = start < text.length() && Character.isLetter(text.charAt(start))
                ? names.monthNamed(text.substring(start))
                : CalendarNames.NO_MONTH;
        return month == CalendarNames.NO_MONTH || day > MAX_DAY
                ? CalendarNames.NO_MONTH
                : DAYS + month * PER_MONTH + day;
    }

    private static int endOfName(String text, int number) {
        int end = number;
        while (end > 0 && isGap(text.charAt(end - 1))) {
            end--;
        }
        return end;
    }

    private static boolean isGap(char c) {
        return c == '-' || c == '/' || c == '.' || c == '\'' || c == '\u2019' || Characters.isSpace(c);
    }
}
