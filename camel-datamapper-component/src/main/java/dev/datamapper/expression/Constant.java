package dev.datamapper.expression;

import org.jspecify.annotations.Nullable;

/** An expression whose value is known on loading. */
public record Constant(@Nullable Object value) implements Evaluator {
    @Override
    public @Nullable Object evaluate(Scope scope) {
        return value;
    }
}
