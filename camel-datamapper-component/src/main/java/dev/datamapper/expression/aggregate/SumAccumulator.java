package dev.datamapper.expression.aggregate;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.expression.Scope;
import dev.datamapper.value.Arithmetic;
import dev.datamapper.value.Money;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Adds amounts of one scale as a {@code long}. A new {@code BigDecimal} for each would be one more object for every group,
 * and work for the collector each time that an old group points to a new one.
 */
class SumAccumulator extends ValueAccumulator {
    private static final int MAX_DIGITS = 17;
    private static final long MAX_UNITS = Long.MAX_VALUE / 2;

    private long units;
    private int scale;
    private @Nullable BigDecimal rest;

    @Nullable
    String currency;

    @Override
    void addValue(Object value, Conversions conversions, GroupMemory memory) {
        BigDecimal number = (BigDecimal) value;
        if (number instanceof Money) {
            currency = Money.oneCurrency(currency, number);
        }
        scale = units == 0 ? Math.max(scale, number.scale()) : scale;
        if (number.scale() == scale && number.precision() <= MAX_DIGITS && Math.abs(units) < MAX_UNITS) {
            units += Arithmetic.unscaled(number);
        } else {
            rest = rest == null ? number : rest.add(number);
        }
    }

    @Override
    public Object partial(Scope scope) {
        return partial(0);
    }

    @Override
    public long handOver(Scope scope) {
        return 0;
    }

    final Object partial(long count) {
        return new Subtotal(count, Money.of(sum(), currency), List.of()).packed();
    }

    @Override
    public final void checkPartial(Object partial, Conversions conversions) {
        Object amount = Subtotal.unpack((Object[]) partial).result();
        Money.oneCurrency(currency, (BigDecimal) Objects.requireNonNull(amount));
    }

    @Override
    public final boolean mayConflict() {
        return currency != null;
    }

    final BigDecimal sum() {
        BigDecimal sum = BigDecimal.valueOf(units, scale);
        return rest == null ? sum : sum.add(rest);
    }

    @Override
    public @Nullable Object result(Scope scope) {
        return Money.of(scope.limits().checkDigits(sum()), currency);
    }

    @Override
    public Runnable checkpoint() {
        long unitsBefore = units;
        int scaleBefore = scale;
        BigDecimal restBefore = rest;
        String currencyBefore = currency;
        return () -> {
            units = unitsBefore;
            scale = scaleBefore;
            rest = restBefore;
            currency = currencyBefore;
        };
    }
}
