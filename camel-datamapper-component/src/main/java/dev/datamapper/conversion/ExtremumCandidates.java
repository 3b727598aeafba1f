package dev.datamapper.conversion;

import dev.datamapper.problem.ValueException;
import dev.datamapper.value.CalendarNames;
import dev.datamapper.value.Money;
import dev.datamapper.value.MultipleValues;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.Temporal;
import java.util.Collections;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The values of a partition that may still prove the largest or smallest. Values of one kind are in one order, so the best
 * stands for them all. From the first of another kind, what a comparison gives depends on earlier records, and all are kept.
 */
public final class ExtremumCandidates {
    static final String TEXT = "text";

    private final int direction;
    private final MultipleValues others = new MultipleValues();
    private @Nullable Object best;
    private @Nullable String kind;
    private boolean compared;

    /** @param direction 1 for the largest, -1 for the smallest */
    public ExtremumCandidates(int direction) {
        this.direction = direction;
    }

    public void offer(Object value, Conversions conversions) {
        String own = others.isEmpty() ? kindOf(value, conversions) : null;
        if (own == null || (kind != null && !kind.equals(own))) {
            others.add(value);
        } else if (best == null) {
            best = value;
            kind = own;
        } else {
            compared = true;
            best = Integer.signum(Ordering.compare(value, best, conversions)) == direction ? value : best;
        }
    }

    /** To be offered in this order. A best that has beaten others comes twice, since a comparison shows its kind. */
    public MultipleValues values() {
        MultipleValues values = new MultipleValues();
        if (best != null) {
            values.addAll(Collections.nCopies(compared ? 2 : 1, best));
        }
        values.addAll(others);
        return values;
    }

    /** Throws unless the values that {@link #values} leaves out would have lost without an error after this leader. */
    public static void checkAfter(@Nullable Object leader, MultipleValues values, Conversions conversions) {
        String kind = kindOf(values.get(0), conversions);
        if (leader != null && kind != null && !kind.equals(kindOf(leader, conversions))) {
            throw dependOnOrder();
        }
    }

    static ValueException dependOnOrder() {
        return new ValueException("values of several kinds must be compared one by one");
    }

    /** The same for values that {@link Ordering#compare} puts in one order; null for one that it reads by its neighbour. */
    static @Nullable String kindOf(@Nullable Object value, Conversions conversions) {
        try {
            Object inner = Conversions.inner(value);
            BigDecimal number = conversions.asNumber(inner);
            if (number != null) {
                return Money.mayBeText(number) ? null : Objects.requireNonNullElse(Money.currencyOf(number), "number");
            }
            Temporal date = conversions.asTemporal(inner);
            if (date != null) {
                return date instanceof LocalDate ? "date" : date instanceof LocalDateTime ? "local time" : "moment";
            } else if (!Values.isText(inner)) {
                return inner instanceof Boolean ? "boolean" : null;
            } else if (conversions.asTime(inner) != null) {
                return "time of day";
            }
            Measure measure = Measure.of(inner, conversions);
            if (measure != null) {
                return measure.kind();
            }
            return Conversions.asMonth(inner, null) == CalendarNames.NO_MONTH ? TEXT : null;
        } catch (ValueException onlyIfItIsCompared) {
            return null;
        }
    }
}
