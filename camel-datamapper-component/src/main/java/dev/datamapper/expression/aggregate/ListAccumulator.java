package dev.datamapper.expression.aggregate;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.expression.Scope;
import java.util.ArrayList;
import java.util.List;

/** {@code list}. */
final class ListAccumulator extends ValueAccumulator {
    private final List<Object> values = new ArrayList<>(4);

    @Override
    void addValue(Object value, Conversions conversions, GroupMemory memory) {
        memory.hold(BYTES_PER_ELEMENT + memory.sizeOf(value));
        values.add(value);
        if (memory == UncountedMemory.OF_ONE_RECORD) {
            conversions.limits().checkHeldList(values.size());
        }
    }

    @Override
    public Object partial(Scope scope) {
        return several(values);
    }

    @Override
    public Object result(Scope scope) {
        scope.limits().checkListLength(values.size());
        return values;
    }

    @Override
    public Runnable checkpoint() {
        int before = values.size();
        return () -> values.subList(before, values.size()).clear();
    }
}
