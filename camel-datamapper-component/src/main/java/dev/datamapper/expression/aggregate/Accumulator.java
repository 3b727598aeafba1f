package dev.datamapper.expression.aggregate;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.expression.Scope;
import org.jspecify.annotations.Nullable;

/** A total in the making. */
public interface Accumulator {
    long ONLY_PARTIAL = -1;

    /** Throws what {@link #add} would, without changing anything. */
    default void check(Object contribution, Conversions conversions) {}

    void add(Object contribution, Conversions conversions, GroupMemory memory);

    /**
     * All that was added in a {@linkplain GroupMemory#isPartial partition}, as one contribution; null for nothing. Adding
     * it to the total of the earlier records does what adding its records one by one would, if {@link #checkPartial} passes.
     */
    @Nullable
    Object partial(Scope scope);

    /** Throws a {@code ValueException} unless a {@link #partial} can stand for its records here. Changes nothing. */
    default void checkPartial(Object partial, Conversions conversions) {
        check(partial, conversions);
    }

    /** Of a partition's total: false where {@link #checkPartial} would pass it whatever came before. */
    default boolean mayConflict() {
        return true;
    }

    /**
     * Readies the total of a partition to go on as the run's own, which spares a {@link #partial} where its key is new.
     *
     * @return roughly the heap that its values take; {@link #ONLY_PARTIAL} where it cannot
     */
    default long handOver(Scope scope) {
        return ONLY_PARTIAL;
    }

    /** Counts what the result will take beyond what {@link #add} has counted. */
    default void holdUnpacked(GroupMemory memory) {}

    @Nullable
    Object result(Scope scope);
}
