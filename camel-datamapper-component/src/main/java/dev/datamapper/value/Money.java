package dev.datamapper.value;

import dev.datamapper.problem.ValueException;
import java.math.BigDecimal;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A number that was written with a currency. It is a number like any other, and equals one; the currency only keeps it
 * from being added to or compared with an amount in another.
 */
public final class Money extends BigDecimal {
    private final String currency;
    private final boolean mayBeText;

    /** @param mayBeText whether the spelling could as well be a name or an id, as {@code TOP 10} could */
    public Money(BigDecimal amount, String currency, boolean mayBeText) {
        super(amount.unscaledValue(), amount.scale());
        this.currency = currency;
        this.mayBeText = mayBeText;
    }

    /** The number in a currency, or without any. */
    public static BigDecimal of(BigDecimal number, @Nullable String currency) {
        if (currency != null) {
            return new Money(number, currency, false);
        }
        return number instanceof Money ? new BigDecimal(number.unscaledValue(), number.scale()) : number;
    }

    /** A result in the currency, if any, of the number that it was made from. */
    public static BigDecimal like(BigDecimal result, BigDecimal source) {
        return source instanceof Money money ? of(result, money.currency) : result;
    }

    /** The product of an amount and a factor, which is in the amount's currency unless the factor may be a rate. */
    public static BigDecimal product(BigDecimal result, BigDecimal amount, BigDecimal factor, FactorKind kind) {
        if (factor instanceof Money || kind == FactorKind.RATE) {
            return result;
        } else if (kind == FactorKind.QUANTITY || factor.scale() <= 0) {
            return like(result, amount);
        }
        return kind == FactorKind.FIXED && amount instanceof Money money
                ? of(result, Currencies.scaled(money.currency, factor))
                : result;
    }

    /** A code such as {@code EUR}, a sign that several share, or a {@linkplain Currencies#scaled scaled} one; null for a plain number. */
    public static @Nullable String currencyOf(@Nullable BigDecimal number) {
        return number instanceof Money money ? money.currency : null;
    }

    /**
     * The one currency of the amounts so far and one more.
     *
     * @throws ValueException when that is in another
     */
    public static @Nullable String oneCurrency(@Nullable String soFar, BigDecimal number) {
        if (!(number instanceof Money money)) {
            return soFar;
        }
        String same = soFar == null ? money.currency : Currencies.same(soFar, money.currency);
        if (same == null) {
            String reason = "an amount in %s cannot be added to or compared with one in %s: group by currency(x),"
                    + " or multiply each by its rate, from a lookup or a field named FxRate";
            throw ValueException.ofSource(reason.formatted(
                            Currencies.unscaled(money.currency), Currencies.unscaled(Objects.requireNonNull(soFar))))
                    .withoutData(reason.formatted("one currency", "another"));
        }
        return same;
    }

    public static boolean differInCurrency(BigDecimal one, BigDecimal other) {
        return one instanceof Money a && other instanceof Money b && Currencies.same(a.currency, b.currency) == null;
    }

    /** Whether these are more likely two ids, as {@code PEN100} and {@code CUP200} are. */
    public static boolean areNames(BigDecimal one, BigDecimal other) {
        return mayBeText(one) && mayBeText(other) && differInCurrency(one, other);
    }

    public static boolean mayBeText(@Nullable BigDecimal number) {
        return number instanceof Money money && money.mayBeText;
    }
}
