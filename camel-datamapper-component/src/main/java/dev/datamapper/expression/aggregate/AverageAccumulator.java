package dev.datamapper.expression.aggregate;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.expression.Scope;
import dev.datamapper.value.Arithmetic;
import dev.datamapper.value.Money;
import java.math.BigDecimal;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code avg}. */
final class AverageAccumulator extends SumAccumulator {
    private long count;

    @Override
    void addValue(Object value, Conversions conversions, GroupMemory memory) {
        super.addValue(value, conversions, memory);
        count++;
    }

    @Override
    void addSubtotal(Subtotal subtotal, Conversions conversions, GroupMemory memory) {
        super.addValue(Objects.requireNonNull(subtotal.result()), conversions, memory);
        count += subtotal.count();
    }

    @Override
    public Object partial(Scope scope) {
        return partial(count);
    }

    @Override
    public @Nullable Object result(Scope scope) {
        return count == 0
                ? null
                : Money.of(Arithmetic.divide(sum(), BigDecimal.valueOf(count), scope.limits()), currency);
    }

    @Override
    public Runnable checkpoint() {
        Runnable sum = super.checkpoint();
        long before = count;
        return () -> {
            sum.run();
            count = before;
        };
    }
}
