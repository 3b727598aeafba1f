package dev.datamapper.expression;

import dev.datamapper.expression.outline.Outline;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An expression ready to run, with what is known of its result.
 *
 * @param input where the result stands in the record that enters the step; null when it is not part of that record
 * @param condition whether it is a test, whose results {@code count} counts only where they are true
 */
public record Compiled(
        Evaluator evaluator, Outline outline, @Nullable List<String> input, boolean condition) {
    /** Stands in where a mapping error was reported. It never runs. */
    static final Compiled INVALID = computed(scope -> null);

    public static Compiled computed(Evaluator evaluator) {
        return of(evaluator, Outline.computed());
    }

    public static Compiled of(Evaluator evaluator, Outline outline) {
        return new Compiled(evaluator, outline, null, false);
    }

    static Compiled condition(Evaluator evaluator) {
        return new Compiled(evaluator, Outline.computed(), null, true);
    }

    Compiled evaluatedBy(Evaluator other) {
        return new Compiled(other, outline, input, condition);
    }

    /** The evaluator, for a use that may look at any part of the result. */
    public Evaluator whole() {
        outline.readWhole();
        return evaluator;
    }
}
