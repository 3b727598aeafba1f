package dev.datamapper.value;

import dev.datamapper.problem.ValueException;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.Temporal;
import org.jspecify.annotations.Nullable;

/**
 * Gives the sort values of one key, record after record. {@code 20260301} and {@code 2026} read as numbers and as dates,
 * and a value once given cannot be taken back. So the first of them, or the first date, chooses the scale on which all
 * later dates are placed.
 */
public final class SortColumn {
    private static final int FIRST_LIKELY_YEAR = 1900;
    private static final int LAST_LIKELY_YEAR = 2099;
    private static final int NANO_DIGITS = 9;

    /** A year has fewer seconds than this many digits can count. */
    private static final int SECOND_DIGITS = 8;

    private enum Scale {
        UNDECIDED,
        INSTANTS,
        /** Noon on 1 March 2026 is a little over 20260301. */
        DAYS,
        /** 1 March 2026 is a little over 2026. */
        YEARS,
        /** Numbers of both kinds have been given, so no date has a place among them. */
        NONE
    }

    private final Conversions conversions;
    private Scale scale = Scale.UNDECIDED;
    private boolean hasDates;

    public SortColumn(Conversions conversions) {
        this.conversions = conversions;
    }

    /** Like {@link Ordering#sortValue}, but in step with the values before it. */
    public @Nullable Object sortValue(@Nullable Object value) {
        Object sortValue = Ordering.sortValue(value, conversions);
        if (sortValue instanceof Instant moment) {
            if (scale == Scale.NONE) {
                throw ValueException.ofSource(Values.describe(Values.single(value))
                        + " is sorted with numbers that could be dates too: sort by date(x) or datetime(x)");
            }
            hasDates = true;
            scale = scale == Scale.UNDECIDED ? Scale.INSTANTS : scale;
            return onScale(moment);
        }
        if (sortValue instanceof BigDecimal number && asDate(number) instanceof LocalDate date) {
            if (hasDates) {
                return onScale(conversions.instant(date));
            }
            Scale own = number.precision() == 4 ? Scale.YEARS : Scale.DAYS;
            scale = scale == Scale.UNDECIDED || scale == own ? own : Scale.NONE;
        }
        return sortValue;
    }

    /** The date that a number may well stand for. */
    private static @Nullable Temporal asDate(BigDecimal number) {
        boolean likely = number.scale() == 0
                && (number.precision() == 8
                        || (number.precision() == 4
                                && number.intValue() >= FIRST_LIKELY_YEAR
                                && number.intValue() <= LAST_LIKELY_YEAR));
        return likely ? DateText.read(number.toPlainString(), null) : null;
    }

    private Object onScale(Instant moment) {
        if (scale == Scale.INSTANTS) {
            return moment;
        }
        LocalDate day = LocalDate.ofInstant(moment, conversions.zone());
        boolean years = scale == Scale.YEARS;
        long whole = years ? day.getYear() : day.getYear() * 10_000L + day.getMonthValue() * 100L + day.getDayOfMonth();
        Duration since = Duration.between(conversions.instant(years ? day.withDayOfYear(1) : day), moment);
        return BigDecimal.valueOf(whole).add(BigDecimal.valueOf(since.toNanos(), SECOND_DIGITS + NANO_DIGITS));
    }
}
