package dev.datamapper.format.xlsx;

import dev.datamapper.format.table.Row;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.LocalDateTime;
import java.util.Locale;
import java.util.regex.Pattern;

/** The formats of numbers, dates and times. */
enum NumberStyle implements CellFormat {
    NUMBER,
    DATE,
    DATE_TIME,
    TIME,
    /** Hours that go on past a day: {@code [h]:mm}. */
    DURATION;

    private static final MathContext SHOWN_DIGITS = new MathContext(15, RoundingMode.HALF_UP);
    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|[\\\\_*].");
    private static final Pattern ELAPSED = Pattern.compile("\\[(h+|m+|s+)]");
    private static final Pattern NO_DATE_PARTS = Pattern.compile("\\[[^]]*]|general|am/pm|a/p");
    private static final int MAX_FORMAT_LENGTH = 255;
    private static final long MILLIS_PER_DAY = 86_400_000;
    private static final LocalDateTime DAY_ZERO = LocalDateTime.of(1899, 12, 30, 0, 0);
    private static final LocalDateTime DAY_ZERO_1904 = LocalDateTime.of(1904, 1, 1, 0, 0);

    /** Spreadsheets count a 29 February 1900 that never was. */
    private static final int FALSE_LEAP_DAY = 60;

    private static final int LAST_YEAR = 9999;
    private static final int MAX_DAYS = 3_000_000;

    /** The style of a format that is known by its number, East Asian and Thai ones included. */
    static NumberStyle builtIn(int id) {
        return switch (id) {
            case 14, 15, 16, 17, 27, 28, 29, 30, 31, 36, 50, 51, 52, 53, 54, 57, 58, 71, 72, 73, 74, 81 -> DATE;
            case 22, 77 -> DATE_TIME;
            case 18, 19, 20, 21, 32, 33, 34, 35, 45, 47, 55, 56, 75, 76, 78, 80 -> TIME;
            case 46, 79 -> DURATION;
            default -> NUMBER;
        };
    }

    static NumberStyle of(String format) {
        String start = format.substring(0, Math.min(format.length(), MAX_FORMAT_LENGTH));
        String code = LITERALS.matcher(start.toLowerCase(Locale.ROOT)).replaceAll("");
        if (ELAPSED.matcher(code).find()) {
            return DURATION;
        }
        String parts = NO_DATE_PARTS.matcher(code).replaceAll("");
        if (parts.contains("#") || parts.replaceAll("s[.,]0+", "s").contains("0")) {
            return NUMBER;
        }
        boolean time = parts.contains("h") || parts.contains("s");
        boolean date = parts.contains("y") || parts.contains("d") || (!time && parts.contains("m"));
        if (date) {
            return time ? DATE_TIME : DATE;
        }
        return time ? TIME : NUMBER;
    }

    /** The value of a stored number: a number, a date, a date-time, a time of day as text, or a fault. */
    @Override
    public Object valueOf(BigDecimal stored, boolean from1904) {
        if (this == NUMBER) {
            BigDecimal shown = stored.round(SHOWN_DIGITS).stripTrailingZeros();
            return shown.scale() < 0 ? shown.setScale(0) : shown;
        }
        double days = stored.doubleValue();
        long millis = Math.round(days * MILLIS_PER_DAY);
        if (Math.abs(days) > MAX_DAYS) {
            return noDate(stored);
        } else if (this == DURATION || (this == TIME && millis <= MILLIS_PER_DAY)) {
            return clockText(millis);
        }
        long day = Math.floorDiv(millis, MILLIS_PER_DAY);
        if (from1904 ? day < 0 : (day < 1 || day == FALSE_LEAP_DAY)) {
            return day == 0 && this == DATE_TIME ? clockText(millis) : noDate(stored);
        }
        LocalDateTime zero = from1904 ? DAY_ZERO_1904 : DAY_ZERO.plusDays(day < FALSE_LEAP_DAY ? 1 : 0);
        LocalDateTime time = zero.plus(Duration.ofMillis(millis));
        if (time.getYear() > LAST_YEAR) {
            return noDate(stored);
        }
        return this == DATE && millis % MILLIS_PER_DAY == 0 ? time.toLocalDate() : time;
    }

    private static String clockText(long millis) {
        Duration time = Duration.ofMillis(Math.abs(millis));
        String text = String.format(
                Locale.ROOT,
                "%s%02d:%02d:%02d",
                millis < 0 ? "-" : "",
                time.toHours(),
                time.toMinutesPart(),
                time.toSecondsPart());
        return time.toMillisPart() == 0 ? text : text + String.format(Locale.ROOT, ".%03d", time.toMillisPart());
    }

    private static Row.Fault noDate(BigDecimal stored) {
        String shown = Values.text(NUMBER.valueOf(stored, false));
        return new Row.Fault(
                shown, "is formatted as a date, but its number " + Wording.quote(shown) + " stands for no day");
    }
}
