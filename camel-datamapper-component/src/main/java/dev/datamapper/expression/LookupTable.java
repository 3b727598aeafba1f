package dev.datamapper.expression;

import dev.datamapper.expression.outline.Outline;
import org.jspecify.annotations.Nullable;

/** What {@code lookup(name, ...)} calls. */
public interface LookupTable {
    int keyCount();

    Outline rows();

    /** The row, or with {@code many} a list of rows. */
    @Nullable
    Object find(@Nullable Object[] key, RunContext run);
}
