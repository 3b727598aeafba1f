package dev.datamapper.expression.function;

import dev.datamapper.expression.Evaluator;
import java.util.List;
import java.util.function.Function;

/**
 * A function that is computed within one record.
 *
 * @param names its name, then its aliases
 * @param maxArguments {@link Integer#MAX_VALUE} for any number
 * @param binder does once, on loading, whatever literal arguments allow
 */
public record ScalarFunction(
        List<String> names,
        int minArguments,
        int maxArguments,
        Yield yields,
        FunctionDocumentation documentation,
        Function<CallSite, Evaluator> binder) {

    /** What planning may assume about the result. */
    public enum Yield {
        /** Anything. The arguments are read whole. */
        COMPUTED,
        /** A boolean, so {@code count} counts where it holds. The arguments are read whole. */
        CONDITION,
        /** Arguments or their elements, never looked into: only what is read of the result is read of them. */
        ARGUMENTS
    }
}
