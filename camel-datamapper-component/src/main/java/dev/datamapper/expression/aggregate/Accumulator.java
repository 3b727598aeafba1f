package dev.datamapper.expression.aggregate;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.expression.Scope;
import org.jspecify.annotations.Nullable;

/** A total in the making. */
public interface Accumulator {
    /** Throws what {@link #add} would, without changing anything. */
    default void check(Object contribution, Conversions conversions) {}

    void add(Object contribution, Conversions conversions, GroupMemory memory);

    /** Counts what the result will take beyond what {@link #add} has counted. */
    default void holdUnpacked(GroupMemory memory) {}

    @Nullable
    Object result(Scope scope);
}
