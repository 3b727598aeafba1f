package dev.datamapper.expression.aggregate;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.conversion.Extremum;
import dev.datamapper.conversion.ExtremumCandidates;
import dev.datamapper.expression.Scope;
import dev.datamapper.value.MultipleValues;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code min} and {@code max}. */
final class ExtremumAccumulator extends OneValueAccumulator {
    private Extremum extremum;
    private @Nullable ExtremumCandidates contenders;

    ExtremumAccumulator(int direction) {
        this.extremum = new Extremum(direction);
    }

    @Override
    public void check(Object contribution, Conversions conversions) {
        extremum.rehearse(contribution instanceof MultipleValues values ? values : List.of(contribution), conversions);
    }

    @Override
    void addValue(Object value, Conversions conversions, GroupMemory memory) {
        if (memory.isPartial()) {
            contenders = contenders != null ? contenders : new ExtremumCandidates(extremum.direction());
            contenders.offer(value, conversions);
        } else if (extremum.offer(value, conversions)) {
            count(value, memory);
        }
    }

    @Override
    public @Nullable Object partial(Scope scope) {
        return contenders == null ? null : contenders.values();
    }

    @Override
    public void checkPartial(Object partial, Conversions conversions) {
        extremum.rehearseContenders((MultipleValues) partial, conversions);
    }

    @Override
    public @Nullable Object result(Scope scope) {
        return extremum.best();
    }

    @Override
    public Runnable checkpoint() {
        Extremum before = extremum.copy();
        return () -> extremum = before;
    }
}
