package dev.datamapper.expression.aggregate;

import dev.datamapper.expression.Scope;
import org.jspecify.annotations.Nullable;

/** Something that is added up over records. It takes two calls, so that a record that fails leaves no trace. */
public interface Total {
    /** What this record adds, as a value that can be spilled; null for nothing. Nearly all faults show here. */
    @Nullable
    Object contribution(Scope scope);

    Accumulator start();

    /** The total of just this one record: an aggregate over a list within it. */
    default @Nullable Object within(Scope scope) {
        return ofContribution(contribution(scope), scope);
    }

    default @Nullable Object ofContribution(@Nullable Object contribution, Scope scope) {
        Accumulator accumulator = start();
        if (contribution != null) {
            accumulator.add(contribution, scope.conversions(), UncountedMemory.OF_ONE_RECORD);
        }
        return accumulator.result(scope);
    }

    /** Whether adding this contribution can make an accumulator take much more memory. */
    boolean mayGrow(Object contribution);

    /** Whether {@link Accumulator#check} can fail. */
    boolean mayRefuse();
}
