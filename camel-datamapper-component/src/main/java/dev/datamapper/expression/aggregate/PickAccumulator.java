package dev.datamapper.expression.aggregate;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.expression.Scope;
import dev.datamapper.value.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code first} and {@code last}. */
final class PickAccumulator extends OneValueAccumulator {
    private final boolean last;
    private @Nullable Object chosen;

    PickAccumulator(boolean last) {
        this.last = last;
    }

    @Override
    public long handOver(Scope scope) {
        return counted;
    }

    @Override
    void addValue(Object value, Conversions conversions, GroupMemory memory) {
        // An XML element that has only attributes gives way to one with text.
        boolean yields = Values.isAttributesAlone(value);
        if (chosen == null || (yields == Values.isAttributesAlone(chosen) ? last : !yields)) {
            chosen = value;
            count(value, memory);
        }
    }

    @Override
    public @Nullable Object partial(Scope scope) {
        return chosen == null ? null : several(List.of(chosen));
    }

    @Override
    public @Nullable Object result(Scope scope) {
        return chosen;
    }

    @Override
    public Runnable checkpoint() {
        Object before = chosen;
        return () -> chosen = before;
    }
}
