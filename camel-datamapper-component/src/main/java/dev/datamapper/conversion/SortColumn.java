package dev.datamapper.conversion;

import dev.datamapper.problem.ValueException;
import dev.datamapper.value.CalendarNames;
import dev.datamapper.value.Money;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.temporal.Temporal;
import java.util.BitSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Gives the sort values of one key, record after record. Some values mean what the rest of the column says: among dates,
 * {@code 20260301} is a date and {@code 2026-02-30} an error, and among names {@code May} is no month and {@code NA}
 * no empty value. Each is judged by
 * the values so far. Where a later one proves that wrong, the column {@linkplain #isOutdated says so}, and a second round
 * over all values gives the same result whatever their order.
 */
public final class SortColumn {
    private static final int FIRST_LIKELY_YEAR = 1900;
    private static final int LAST_LIKELY_YEAR = 2099;
    private static final int YEAR_DIGITS = 4;
    private static final int DAY_DIGITS = 8;
    private static final int SECOND_DIGITS = 14;
    private static final Set<String> NO_VALUE =
            Set.of("N/A", "n/a", "#N/A", "NA", "n.a.", "NULL", "null", "\\N", "None", "NaN", "-", "--");

    private final Conversions conversions;
    private final BitSet months = new BitSet(0);
    private boolean hasDates;
    private boolean hasText;
    private boolean hasAmounts;

    // What was given out that later values may overturn.
    private boolean gaveWhatMayBeDates;
    private boolean gaveWhatMayBeText;
    private boolean gaveNamesAsAmounts;
    private boolean gaveAmountsAsNames;

    public SortColumn(Conversions conversions) {
        this.conversions = conversions;
    }

    /** Null for an empty value, else a {@code BigDecimal}, an {@code Instant} or a {@code String}. */
    public @Nullable Object sortValue(@Nullable Object value) {
        Object alone = Ordering.sortValue(value, conversions);
        if (alone instanceof BigDecimal number) {
            return number instanceof Money ? ofAmount(number, value) : ofNumber(number);
        } else if (alone instanceof String text) {
            return ofText(text, Conversions.inner(value));
        }
        hasDates |= alone != null;
        return alone;
    }

    /** Whether some of the values that were given out would be judged otherwise now. */
    public boolean isOutdated() {
        return overturns(this);
    }

    private boolean overturns(SortColumn given) {
        return (hasDates && given.gaveWhatMayBeDates)
                || (hasText && given.gaveWhatMayBeText)
                || (readsAmountsAsNames() ? given.gaveNamesAsAmounts : given.gaveAmountsAsNames);
    }

    /** What the values of a partition have shown, as a value. */
    public Object partial() {
        return new Object[] {
            months.toByteArray(),
            hasDates,
            hasText,
            hasAmounts,
            gaveWhatMayBeDates,
            gaveWhatMayBeText,
            gaveNamesAsAmounts,
            gaveAmountsAsNames
        };
    }

    /** Whether a partition has judged its values as this column would have. */
    public boolean canMerge(Object partial) {
        SortColumn later = new SortColumn(conversions);
        later.merge(partial);
        later.months.andNot(months);
        return later.months.isEmpty() && !overturns(later);
    }

    public void merge(Object partial) {
        Object[] shown = (Object[]) partial;
        months.or(BitSet.valueOf((byte[]) shown[0]));
        hasDates |= (Boolean) shown[1];
        hasText |= (Boolean) shown[2];
        hasAmounts |= (Boolean) shown[3];
        gaveWhatMayBeDates |= (Boolean) shown[4];
        gaveWhatMayBeText |= (Boolean) shown[5];
        gaveNamesAsAmounts |= (Boolean) shown[6];
        gaveAmountsAsNames |= (Boolean) shown[7];
    }

    private Object ofNumber(BigDecimal number) {
        if ((gaveWhatMayBeDates && !hasDates) || number.scale() != 0 || number.signum() <= 0) {
            return number;
        }
        int digits = number.precision();
        if (digits != YEAR_DIGITS && digits != DAY_DIGITS && digits != SECOND_DIGITS) {
            return number;
        }
        int year = number.movePointLeft(digits - YEAR_DIGITS).intValue();
        boolean likely = year >= FIRST_LIKELY_YEAR && year <= LAST_LIKELY_YEAR;
        if (!likely && digits == YEAR_DIGITS) {
            return number;
        } else if (!hasDates) {
            gaveWhatMayBeDates = true;
            return number;
        }
        Temporal date = conversions.asTemporal(number);
        if (date == null && likely) {
            throw impossible(number);
        }
        return date == null ? number : conversions.instant(date);
    }

    private Object ofAmount(BigDecimal amount, @Nullable Object value) {
        if (!Money.mayBeText(amount)) {
            hasAmounts = true;
            return amount;
        }
        boolean asName = readsAmountsAsNames();
        gaveAmountsAsNames |= asName;
        gaveNamesAsAmounts |= !asName;
        return asName ? Values.text(Values.single(value)) : amount;
    }

    private boolean readsAmountsAsNames() {
        return hasText && !hasAmounts;
    }

    private @Nullable Object ofText(String text, @Nullable Object value) {
        if (!hasText && NO_VALUE.contains(text.strip())) {
            gaveWhatMayBeText = true;
            return null;
        }
        Instant time = conversions.asTime(value);
        if (time != null) {
            return time;
        }
        int month = Conversions.asMonth(value, null);
        if (month != CalendarNames.NO_MONTH && !months.get(month)) {
            if (months.stream().anyMatch(other -> MonthText.dependsOnReading(month, other))) {
                throw MonthText.ambiguous(text);
            }
            months.set(month);
        }
        if (month != CalendarNames.NO_MONTH && !hasText) {
            gaveWhatMayBeText = true;
            return BigDecimal.valueOf(month);
        }
        hasText = true;
        if (!hasDates) {
            gaveWhatMayBeDates = gaveWhatMayBeDates || DateText.hasDigit(text);
        } else if (DateText.hasDateShape(text)) {
            throw impossible(text);
        }
        return text;
    }

    private static ValueException impossible(Object value) {
        return new ValueException(
                Values.describe(value)
                        + " is not a date, so it cannot be sorted among dates; if it stands for no date, list it in source.nulls");
    }
}
