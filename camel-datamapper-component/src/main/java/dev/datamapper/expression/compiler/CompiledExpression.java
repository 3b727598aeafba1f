package dev.datamapper.expression.compiler;

import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.outline.Outline;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An expression ready to run, with what is known of its result.
 *
 * @param input where the result stands in the record that enters the step; null when it is not part of that record
 * @param condition whether it is a test, whose results {@code count} counts only where they are true
 */
public record CompiledExpression(
        Evaluator evaluator, Outline outline, @Nullable List<String> input, boolean condition) {
    /** Stands in where a mapping error was reported. It never runs. */
    static final CompiledExpression INVALID = computed(scope -> null);

    public static CompiledExpression computed(Evaluator evaluator) {
        return of(evaluator, Outline.computed());
    }

    public static CompiledExpression of(Evaluator evaluator, Outline outline) {
        return new CompiledExpression(evaluator, outline, null, false);
    }

    static CompiledExpression condition(Evaluator evaluator) {
        return new CompiledExpression(evaluator, Outline.computed(), null, true);
    }

    CompiledExpression evaluatedBy(Evaluator other) {
        return new CompiledExpression(other, outline, input, condition);
    }

    /** The evaluator, for a use that may look at any part of the result. */
    public Evaluator whole() {
        outline.readWhole();
        return evaluator;
    }
}
