package dev.datamapper.expression.aggregate;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.expression.Scope;

/** {@code any} and {@code all}. */
final class BooleanAccumulator extends ValueAccumulator {
    private final boolean all;
    private boolean overturned;

    BooleanAccumulator(boolean all) {
        this.all = all;
    }

    @Override
    public long handOver(Scope scope) {
        return 0;
    }

    @Override
    void addValue(Object value, Conversions conversions, GroupMemory memory) {
        overturned |= !value.equals(all);
    }

    @Override
    public Object partial(Scope scope) {
        return result(scope);
    }

    @Override
    public Object result(Scope scope) {
        return all != overturned;
    }

    @Override
    public Runnable checkpoint() {
        boolean before = overturned;
        return () -> overturned = before;
    }
}
