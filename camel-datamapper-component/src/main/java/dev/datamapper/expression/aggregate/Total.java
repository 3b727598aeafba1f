package dev.datamapper.expression.aggregate;

import dev.datamapper.expression.Scope;
import org.jspecify.annotations.Nullable;

/** Something that is added up over records. It takes two moves, so that a record that fails leaves no trace. */
public interface Total {
    /** What this record adds, as a value that can be spilled; null for nothing. Nearly all faults show here. */
    @Nullable
    Object share(Scope scope);

    Accumulator start();

    /** The total of just this one record: an aggregate over a list within it. */
    default @Nullable Object within(Scope scope) {
        Accumulator accumulator = start();
        Object share = share(scope);
        if (share != null) {
            accumulator.add(share, scope.conversions());
        }
        return accumulator.result(scope);
    }

    /** Whether its accumulator holds on to the shares, so that memory grows with them. */
    boolean grows();

    /** Whether {@link Accumulator#check} can fail. */
    boolean mayRefuse();
}
