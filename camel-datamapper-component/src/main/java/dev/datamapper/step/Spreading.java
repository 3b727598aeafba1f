package dev.datamapper.step;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.aggregate.GroupMemory;
import dev.datamapper.spill.SortKey;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How a step that needs other records can be run on several machines. */
public sealed interface Spreading {

    /** Its records are ordered by these keys, and that is all that it does. */
    record Sorted(Function<Conversions, SortKeys> keys) implements Spreading {}

    /**
     * Only records of one key affect each other, and each record that it gives has the origin of one that it got. So the
     * step itself can run on the records of some keys, as a {@link KeyShare}.
     */
    non-sealed interface ByKey extends Spreading {
        /**
         * Records that may affect each other have equal ones.
         *
         * @return null for a record that affects no other
         * @throws ValueException where the step will reject the record
         */
        @Nullable
        SortKey keyOf(Scope record, SortKey reused);

        /** The input whose rows it matches with the records, if any. */
        default @Nullable NamedInput other() {
            return null;
        }

        /** As {@link #keyOf}, for a row of the {@link #other} input. */
        default @Nullable SortKey keyOfRow(Scope row, SortKey reused) {
            return null;
        }

        /** Throws a {@code ValueException} where the shares together, with so many rows, must fail the run. */
        default void verify(RunningStep.Counts ofAll, long rows) {}
    }

    /** A step by key whose records can be added up in part before they meet. */
    interface Combined extends ByKey {
        GroupCombiner combiner(GroupMemory memory);

        /** Takes what combiners gave, in the order of keys and then of positions, and gives what the step would. */
        RunningStep startOnPartials(RunningStep.Wiring wiring);
    }
}
