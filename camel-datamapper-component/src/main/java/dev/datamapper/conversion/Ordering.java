package dev.datamapper.conversion;

import dev.datamapper.problem.ValueException;
import dev.datamapper.value.CalendarNames;
import dev.datamapper.value.Money;
import dev.datamapper.value.SpeltText;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.Temporal;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Equality and order of values. */
public final class Ordering {

    private Ordering() {}

    /** The rules of {@code =}. Text beside a number, date or boolean is read as one, and is an error if it is none. */
    public static boolean equal(@Nullable Object a, @Nullable Object b, Conversions conversions) {
        return equal(a, b, conversions, true);
    }

    /** Like {@link #equal}, but text that does not read is simply unequal. That is the rule for a literal text. */
    public static boolean equalIfReadable(@Nullable Object a, @Nullable Object b, Conversions conversions) {
        return equal(a, b, conversions, false);
    }

    /**
     * The rules of {@code <}, {@code min} and {@code max}, for values that are not {@linkplain Conversions#isBlank blank}.
     * Values of different kinds are an error.
     */
    public static int compare(Object a, Object b, Conversions conversions) {
        if (a instanceof BigDecimal x && b instanceof BigDecimal y) {
            return compareNumbers(x, y);
        }
        return compare(
                a,
                conversions.asNumber(Conversions.inner(a)),
                b,
                conversions.asNumber(Conversions.inner(b)),
                conversions);
    }

    /** The same, where each value has been tried as a number. */
    static int compare(
            Object a,
            @Nullable BigDecimal leftNumber,
            Object b,
            @Nullable BigDecimal rightNumber,
            Conversions conversions) {
        if (leftNumber != null && rightNumber != null) {
            return Values.isText(a) && Values.isText(b) && Money.areNames(leftNumber, rightNumber)
                    ? compareCodePoints(Values.text(a), Values.text(b))
                    : compareNumbers(leftNumber, rightNumber);
        }
        Object left = Conversions.inner(a);
        Object right = Conversions.inner(b);
        if (left instanceof Boolean || right instanceof Boolean) {
            Boolean x = conversions.asBoolean(left);
            Boolean y = conversions.asBoolean(right);
            if (x != null && y != null) {
                return x.compareTo(y);
            }
            throw acrossKinds(a, b, x == null, "a boolean");
        }
        Temporal leftDate = conversions.asTemporal(left);
        Temporal rightDate = conversions.asTemporal(right);
        if (leftDate != null && rightDate != null) {
            return compareDates(leftDate, rightDate, conversions);
        }
        if ((leftDate != null && leftNumber == null) || (rightDate != null && rightNumber == null)) {
            throw acrossKinds(a, b, leftDate == null, "a date");
        }
        BigDecimal number = leftNumber != null ? leftNumber : rightNumber;
        if (number != null && !Money.mayBeText(number)) {
            throw acrossKinds(a, b, leftNumber == null, "a number");
        }
        Instant leftTime = conversions.asTime(left);
        Instant rightTime = conversions.asTime(right);
        if (leftTime != null && rightTime != null) {
            return leftTime.compareTo(rightTime);
        } else if (leftTime != null || rightTime != null) {
            throw acrossKinds(a, b, leftTime == null, "a time");
        }
        Measure leftMeasure = Measure.of(left, conversions);
        Measure rightMeasure = Measure.of(right, conversions);
        Measure measure = leftMeasure != null ? leftMeasure : rightMeasure;
        if (leftMeasure != null && rightMeasure != null && leftMeasure.kind().equals(rightMeasure.kind())) {
            return leftMeasure.amount().compareTo(rightMeasure.amount());
        } else if (measure != null) {
            throw acrossKinds(a, b, leftMeasure == null, measure.kind());
        }
        int leftMonth = Conversions.asMonth(left, right);
        int rightMonth = leftMonth == CalendarNames.NO_MONTH ? leftMonth : Conversions.asMonth(right, left);
        if (MonthText.dependsOnReading(leftMonth, rightMonth)) {
            throw MonthText.ambiguous(Values.text(MonthText.isDoubtful(leftMonth) ? left : right));
        }
        return rightMonth != CalendarNames.NO_MONTH
                ? Integer.compare(leftMonth, rightMonth)
                : compareCodePoints(orderedText(left), orderedText(right));
    }

    private static int compareNumbers(BigDecimal a, BigDecimal b) {
        Money.oneCurrency(Money.currencyOf(b), a);
        return a.compareTo(b);
    }

    /** What a value sorts by: null if it is empty, else a {@code BigDecimal}, an {@code Instant} or a {@code String}. */
    public static @Nullable Object sortValue(@Nullable Object value, Conversions conversions) {
        Object inner = Conversions.inner(value);
        if (Conversions.isBlank(inner)) {
            return null;
        }
        BigDecimal number = conversions.asNumber(inner);
        if (number != null) {
            return number;
        }
        Temporal date = conversions.asTemporal(inner);
        if (date != null) {
            return conversions.instant(date);
        }
        Measure measure = Measure.of(inner, conversions);
        return measure != null ? measure.sortValue() : orderedText(inner);
    }

    /** The same, but text for a {@link Measure}, which no number may be compared with. */
    public static @Nullable Object rangeValue(@Nullable Object value, Conversions conversions) {
        Object inner = Conversions.inner(value);
        return Measure.of(inner, conversions) != null ? Values.text(inner) : sortValue(inner, conversions);
    }

    /** Numbers, then instants, then text by code point. */
    public static int compareSortValues(Object a, Object b) {
        if (a instanceof String x) {
            return b instanceof String y ? compareCodePoints(x, y) : 1;
        } else if (b instanceof String) {
            return -1;
        } else if (a instanceof BigDecimal x) {
            return b instanceof BigDecimal y ? x.compareTo(y) : -1;
        }
        return b instanceof BigDecimal ? 1 : ((Instant) a).compareTo((Instant) b);
    }

    private static boolean equal(@Nullable Object a, @Nullable Object b, Conversions conversions, boolean strict) {
        if (a instanceof String x && b instanceof String y) {
            return x.equals(y);
        }
        Object left = Values.plain(a);
        Object right = Values.plain(b);
        if (Values.isEmpty(left) || Values.isEmpty(right)) {
            return Values.isEmpty(left) && Values.isEmpty(right);
        }
        if (Values.isText(left) && Values.isText(right)) {
            return Values.text(left).equals(Values.text(right));
        }
        if (left instanceof Struct x && right instanceof Struct y) {
            return equalObjects(x, y, conversions);
        } else if (left instanceof Struct || right instanceof Struct) {
            boolean runningText = (left instanceof Struct ? left : right) instanceof Struct one && one.isRunningText();
            return runningText && equal(Values.single(left), Values.single(right), conversions, strict);
        }
        if (Values.asList(left) != null || Values.asList(right) != null) {
            return equalLists(Values.elements(left), Values.elements(right), conversions);
        }
        // The side that is no text says how both are read; a number gives way to a date or a boolean.
        boolean leftDecides = !Values.isText(left) && (Values.isText(right) || !(left instanceof BigDecimal));
        return leftDecides ? equalAs(left, right, conversions, strict) : equalAs(right, left, conversions, strict);
    }

    private static boolean equalAs(
            @Nullable Object typed, @Nullable Object other, Conversions conversions, boolean strict) {
        boolean mustRead = strict && (other instanceof String || other instanceof SpeltText);
        if (typed instanceof BigDecimal number) {
            BigDecimal read = mustRead ? conversions.number(other) : conversions.asNumber(other);
            return read != null && number.compareTo(read) == 0 && !Money.differInCurrency(number, read);
        } else if (typed instanceof Boolean) {
            return typed.equals(mustRead ? conversions.bool(other) : conversions.asBoolean(other));
        } else if (typed instanceof Temporal date) {
            Temporal read = mustRead ? conversions.temporal(other) : conversions.asTemporal(other);
            return read != null && compareDates(date, read, conversions) == 0;
        }
        return Values.text(typed).equals(Values.text(other));
    }

    private static boolean equalObjects(Struct a, Struct b, Conversions conversions) {
        Map<String, @Nullable Object> others = b.toMap();
        for (int slot = 0; slot < a.size(); slot++) {
            if (a.has(slot)
                    && !equalIfReadable(a.get(slot), others.remove(a.shape().name(slot)), conversions)) {
                return false;
            }
        }
        return others.values().stream().allMatch(Values::isEmpty);
    }

    private static boolean equalLists(
            List<? extends @Nullable Object> a, List<? extends @Nullable Object> b, Conversions conversions) {
        return a.size() == b.size()
                && IntStream.range(0, a.size()).allMatch(i -> equalIfReadable(a.get(i), b.get(i), conversions));
    }

    private static int compareDates(Temporal a, Temporal b, Conversions conversions) {
        if (a instanceof LocalDate x && b instanceof LocalDate y) {
            return x.compareTo(y);
        } else if (a instanceof LocalDateTime x && b instanceof LocalDateTime y) {
            return x.compareTo(y);
        }
        return conversions.instant(a).compareTo(conversions.instant(b));
    }

    static int compareCodePoints(String a, String b) {
        int shared = Math.min(a.length(), b.length());
        for (int i = 0; i < shared; i++) {
            if (a.charAt(i) != b.charAt(i)) {
                return Integer.compare(a.codePointAt(i), b.codePointAt(i));
            }
        }
        return Integer.compare(a.length(), b.length());
    }

    private static String orderedText(@Nullable Object value) {
        if (value instanceof Struct || value instanceof byte[]) {
            throw new ValueException(Values.describe(value) + " has no order");
        }
        return Values.text(value);
    }

    private static ValueException acrossKinds(Object a, Object b, boolean leftAtFault, String kind) {
        return new ValueException(Values.describe(leftAtFault ? a : b) + " is not " + kind
                + ", so it cannot be compared with " + Values.describe(leftAtFault ? b : a));
    }
}
