package dev.datamapper.conversion;

import dev.datamapper.value.CalendarNames;
import dev.datamapper.value.Money;
import dev.datamapper.value.MultipleValues;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * The largest or smallest of the values that it is offered. Comparing each with the best so far is not enough: the
 * currency may have come with one that lost, and {@code May} and {@code June} are months only until {@code Karl} comes.
 */
public final class Extremum {
    private final byte direction;
    private @Nullable Object best;
    private @Nullable String currency;

    /** The best by code point, from the first comparison of two values that could as well be names. */
    private @Nullable Object bestAsText;

    private boolean hasText;

    /** @param direction 1 for the largest, -1 for the smallest */
    public Extremum(int direction) {
        this.direction = (byte) direction;
    }

    public Extremum copy() {
        Extremum copy = new Extremum(direction);
        copy.best = best;
        copy.currency = currency;
        copy.bestAsText = bestAsText;
        copy.hasText = hasText;
        return copy;
    }

    /** Throws what {@link #offer} would, but changes nothing. */
    public void rehearse(Iterable<?> values, Conversions conversions) {
        Extremum trial = copy();
        values.forEach(value -> trial.offer(value, conversions));
    }

    /** Throws unless offering the {@link ExtremumCandidates} of a partition does what offering all its values would. */
    public void rehearseContenders(MultipleValues contenders, Conversions conversions) {
        ExtremumCandidates.checkAfter(best, contenders, conversions);
        String kind = bestAsText == null ? null : ExtremumCandidates.kindOf(contenders.get(0), conversions);
        if (kind != null && !kind.equals(ExtremumCandidates.TEXT)) {
            throw ExtremumCandidates.dependOnOrder();
        }
        rehearse(contenders, conversions);
    }

    public int direction() {
        return direction;
    }

    /**
     * @param value not {@linkplain Conversions#isBlank blank}
     * @return whether it leads now
     */
    public boolean offer(Object value, Conversions conversions) {
        Object leader = best;
        if (leader == null) {
            best = value;
            return true;
        }
        Object inner = Conversions.inner(value);
        Object leaderInner = Conversions.inner(leader);
        BigDecimal number = conversions.asNumber(inner);
        BigDecimal leading = conversions.asNumber(leaderInner);
        int order = Ordering.compare(value, number, leader, leading, conversions);
        boolean numbers = number != null && leading != null;
        boolean mayBeNames = numbers
                ? Money.mayBeText(number) && Money.mayBeText(leading)
                : isMonth(inner, leaderInner) && isMonth(leaderInner, inner);
        if (number == null || leading == null) {
            hasText |= !mayBeNames;
        } else if (mayBeNames && (hasText || Money.areNames(number, leading))) {
            hasText = true;
        } else {
            currency = Money.oneCurrency(Money.oneCurrency(currency, leading), number);
        }
        if (mayBeNames || bestAsText != null) {
            Object asText = bestAsText != null ? bestAsText : leader;
            bestAsText = wins(Ordering.compareCodePoints(Values.text(value), Values.text(asText))) ? value : asText;
        }
        best = wins(order) ? value : leader;
        return wins(order);
    }

    /** Null when there was no value. */
    public @Nullable Object best() {
        return hasText && bestAsText != null ? bestAsText : best;
    }

    private boolean wins(int order) {
        return Integer.signum(order) == direction;
    }

    private static boolean isMonth(@Nullable Object value, @Nullable Object beside) {
        return Conversions.asMonth(value, beside) != CalendarNames.NO_MONTH;
    }
}
