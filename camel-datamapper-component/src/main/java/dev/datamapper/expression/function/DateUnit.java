package dev.datamapper.expression.function;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.time.temporal.TemporalAdjusters;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The units of date arithmetic. Days and longer ones follow the calendar; hours and shorter ones measure time. */
enum DateUnit {
    YEAR(ChronoUnit.YEARS, "YYYY|YYY|YY|Y"),
    MONTH(ChronoUnit.MONTHS, "MM|MON"),
    WEEK(ChronoUnit.WEEKS, "WW|W"),
    DAY(ChronoUnit.DAYS, "DDD|DD|D|DY"),
    HOUR(ChronoUnit.HOURS, "HH|HH12|HH24"),
    MINUTE(ChronoUnit.MINUTES, "MI"),
    SECOND(ChronoUnit.SECONDS, "SS"),
    MILLISECOND(ChronoUnit.MILLIS, "MS"),
    MICROSECOND(ChronoUnit.MICROS, "US");

    private static final int LAST_YEAR = 9999;
    private static final String OUT_OF_RANGE = " is outside the years 0 to " + LAST_YEAR;

    private final ChronoUnit unit;
    private final String sqlLetters;

    DateUnit(ChronoUnit unit, String sqlLetters) {
        this.unit = unit;
        this.sqlLetters = sqlLetters;
    }

    static DateUnit of(String text) {
        String name = text.toUpperCase(Locale.ROOT);
        for (DateUnit candidate : values()) {
            if (name.matches(candidate.name() + "S?|" + candidate.sqlLetters)) {
                return candidate;
            }
        }
        List<String> names = Stream.of(values()).map(DateUnit::word).toList();
        throw new ValueException(Wording.quote(text) + " is not a unit of time" + Wording.alternatives(text, names));
    }

    static DateUnit ofFixedLength(String text) {
        DateUnit found = of(text);
        if (found == YEAR || found == MONTH) {
            throw new ValueException(
                    "a " + found.word() + " has no fixed length: count in days, seconds or milliseconds");
        }
        return found;
    }

    Temporal add(Temporal date, BigDecimal amount, Conversions conversions) {
        try {
            long count = amount.longValueExact();
            return inRange(
                    unit.isDateBased() || date instanceof OffsetDateTime
                            ? date.plus(count, unit)
                            : LocalDateTime.ofInstant(conversions.instant(date).plus(count, unit), conversions.zone()));
        } catch (ArithmeticException | DateTimeException e) {
            throw new ValueException(
                    Values.describe(date) + " plus " + Values.describe(amount) + " " + word() + "s" + OUT_OF_RANGE);
        }
    }

    long between(Temporal earlier, Temporal later, Conversions conversions) {
        if (unit.isTimeBased()) {
            Duration elapsed = Duration.between(conversions.instant(earlier), conversions.instant(later));
            Duration length = elapsed.abs();
            return (elapsed.isNegative() ? -1 : 1) * (micros(length.toSeconds(), length.toNanosPart()) / micros());
        }
        if (earlier instanceof OffsetDateTime || later instanceof OffsetDateTime) {
            return unit.between(withOffset(earlier, conversions), withOffset(later, conversions));
        }
        return unit.between(withTime(earlier), withTime(later));
    }

    Temporal start(Temporal date) {
        Temporal day = switch (this) {
            case YEAR -> date.with(TemporalAdjusters.firstDayOfYear());
            case MONTH -> date.with(TemporalAdjusters.firstDayOfMonth());
            case WEEK -> date.with(DayOfWeek.MONDAY);
            case DAY -> date;
            default -> withTime(date);
        };
        if (day instanceof LocalDate) {
            return day;
        }
        long nanos = day.getLong(ChronoField.NANO_OF_DAY);
        return day.with(
                ChronoField.NANO_OF_DAY,
                unit.isDateBased() ? 0 : nanos - nanos % unit.getDuration().toNanos());
    }

    Temporal end(Temporal date) {
        Temporal next = start(date).plus(1, unit);
        return next.minus(1, next instanceof LocalDate ? ChronoUnit.DAYS : ChronoUnit.NANOS);
    }

    BigDecimal sinceEpoch(Instant moment) {
        return BigDecimal.valueOf(Math.floorDiv(micros(moment.getEpochSecond(), moment.getNano()), micros()));
    }

    Temporal afterEpoch(BigDecimal count, ZoneId zone) {
        BigDecimal seconds = count.multiply(BigDecimal.valueOf(micros(), 6));
        BigDecimal whole = seconds.setScale(0, RoundingMode.FLOOR);
        try {
            long nanos = seconds.subtract(whole).movePointRight(9).longValue();
            return inRange(OffsetDateTime.ofInstant(Instant.ofEpochSecond(whole.longValueExact(), nanos), zone));
        } catch (ArithmeticException | DateTimeException e) {
            throw new ValueException(Values.describe(count) + " " + word() + "s after 1970" + OUT_OF_RANGE
                    + (this == SECOND ? ": for milliseconds, give the unit 'millisecond'" : ""));
        }
    }

    private long micros() {
        return unit.getDuration().toNanos() / 1_000;
    }

    private static long micros(long seconds, int nanos) {
        return seconds * 1_000_000 + nanos / 1_000;
    }

    private String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    private static Temporal inRange(Temporal date) {
        int year = date.get(ChronoField.YEAR);
        if (year < 0 || year > LAST_YEAR) {
            throw new DateTimeException(OUT_OF_RANGE);
        }
        return date;
    }

    private static Temporal withTime(Temporal date) {
        return date instanceof LocalDate day ? day.atStartOfDay() : date;
    }

    private static Temporal withOffset(Temporal date, Conversions conversions) {
        return date instanceof OffsetDateTime
                ? date
                : OffsetDateTime.ofInstant(conversions.instant(date), conversions.zone());
    }
}
