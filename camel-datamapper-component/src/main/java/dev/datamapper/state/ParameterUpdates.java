package dev.datamapper.state;

import org.jspecify.annotations.Nullable;

/** Takes the calls of {@code update} steps. It takes two calls, so that a record that fails changes no parameter. */
public interface ParameterUpdates {
    /**
     * Reads the argument of a call as the parameter's kind of value, so that {@link #update} cannot fail.
     *
     * @return null where the call changes nothing
     */
    @Nullable
    Object prepare(int slot, UpdateKind kind, @Nullable Object argument);

    void update(int slot, UpdateKind kind, Object prepared);
}
