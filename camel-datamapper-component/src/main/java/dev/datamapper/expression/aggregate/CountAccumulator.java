package dev.datamapper.expression.aggregate;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.expression.Scope;
import java.math.BigDecimal;
import java.util.List;

/** {@code count}. */
final class CountAccumulator extends ValueAccumulator {
    private long count;

    @Override
    public long handOver(Scope scope) {
        return 0;
    }

    @Override
    void addValue(Object value, Conversions conversions, GroupMemory memory) {
        count++;
    }

    @Override
    void addSubtotal(Subtotal subtotal, Conversions conversions, GroupMemory memory) {
        count += subtotal.count();
    }

    @Override
    public Object partial(Scope scope) {
        return new Subtotal(count, null, List.of()).packed();
    }

    @Override
    public boolean mayConflict() {
        return false;
    }

    @Override
    public Object result(Scope scope) {
        return BigDecimal.valueOf(count);
    }

    @Override
    public Runnable checkpoint() {
        long before = count;
        return () -> count = before;
    }
}
