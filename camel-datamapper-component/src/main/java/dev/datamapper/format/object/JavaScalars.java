package dev.datamapper.format.object;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.Money;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.time.temporal.Temporal;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Gives a value as the number, date, boolean or text class that Java code asks for, read as a mapping reads it. Jackson and
 * Camel would take a German 1.234 for a fraction and 20260301 for a count of days, and wrap a large number around.
 */
public final class JavaScalars {
    private interface Reading extends BiFunction<Object, Conversions, @Nullable Object> {}

    private static final Map<Class<?>, Reading> READINGS = new HashMap<>();
    private static final Map<Class<?>, Reading> DATES = new HashMap<>();

    static {
        add((value, conversions) -> Values.text(value), String.class);
        add((value, conversions) -> character(value), Character.class, char.class);
        add((value, conversions) -> conversions.bool(value), Boolean.class, boolean.class);
        add(number(number -> Money.of(number, null)), BigDecimal.class);
        add(number(BigDecimal::doubleValue), Double.class, double.class);
        add(number(BigDecimal::floatValue), Float.class, float.class);
        add(whole(BigDecimal::toBigIntegerExact), BigInteger.class);
        add(whole(BigDecimal::longValueExact), Long.class, long.class);
        add(whole(BigDecimal::intValueExact), Integer.class, int.class);
        add(whole(BigDecimal::shortValueExact), Short.class, short.class);
        add(whole(BigDecimal::byteValueExact), Byte.class, byte.class);

        addDate(LocalDate.class, (date, conversions) -> LocalDate.from(date));
        addDate(LocalDateTime.class, (date, conversions) -> local(date));
        addDate(
                OffsetDateTime.class,
                (date, conversions) -> zoned(date, conversions).toOffsetDateTime());
        addDate(ZonedDateTime.class, JavaScalars::zoned);
        addDate(Instant.class, (date, conversions) -> conversions.instant(date));
        addDate(Date.class, (date, conversions) -> Date.from(conversions.instant(date)));
        addDate(Calendar.class, (date, conversions) -> GregorianCalendar.from(zoned(date, conversions)));
        // JDBC's classes hold what the database is to show, placed in the machine's zone.
        addDate(java.sql.Date.class, (date, conversions) -> java.sql.Date.valueOf(LocalDate.from(date)));
        addDate(
                Timestamp.class,
                (date, conversions) -> date instanceof OffsetDateTime time
                        ? Timestamp.from(time.toInstant())
                        : Timestamp.valueOf(local(date)));
        READINGS.putAll(DATES);
    }

    private JavaScalars() {}

    public static boolean has(Class<?> type) {
        return READINGS.containsKey(type);
    }

    public static boolean isDate(Class<?> type) {
        return DATES.containsKey(type);
    }

    /**
     * Null for blank text, unless text is asked for.
     *
     * @param type one that it {@link #has}
     * @throws ValueException when the value is none of that class, or would lose something by becoming one
     */
    public static @Nullable Object read(Object value, Class<?> type, Conversions conversions) {
        return Objects.requireNonNull(READINGS.get(type)).apply(value, conversions);
    }

    private static void add(Reading reading, Class<?>... types) {
        for (Class<?> type : types) {
            READINGS.put(type, reading);
        }
    }

    private static <T> void addDate(Class<T> type, BiFunction<Temporal, Conversions, T> make) {
        DATES.put(type, (value, conversions) -> {
            Temporal date = conversions.temporal(value);
            return date == null ? null : make.apply(date, conversions);
        });
    }

    private static Reading number(Function<BigDecimal, Object> make) {
        return (value, conversions) -> {
            BigDecimal number = conversions.number(value);
            return number == null ? null : make.apply(number);
        };
    }

    private static Reading whole(Function<BigDecimal, Object> make) {
        return (value, conversions) -> {
            BigDecimal number = conversions.integer(value);
            try {
                return number == null ? null : make.apply(number);
            } catch (ArithmeticException e) {
                throw new ValueException(Values.describe(value) + " is too large");
            }
        };
    }

    private static @Nullable Character character(Object value) {
        String text = Values.text(value);
        if (text.length() > 1) {
            throw new ValueException(Values.describe(value) + " is more than one character");
        }
        return text.isEmpty() ? null : text.charAt(0);
    }

    private static LocalDateTime local(Temporal date) {
        if (date instanceof OffsetDateTime) {
            throw new ValueException(Values.describe(date) + " would lose its offset");
        }
        return date instanceof LocalDate day ? day.atStartOfDay() : (LocalDateTime) date;
    }

    private static ZonedDateTime zoned(Temporal date, Conversions conversions) {
        return date instanceof OffsetDateTime time
                ? time.toZonedDateTime()
                : conversions.instant(date).atZone(conversions.zone());
    }
}
