package dev.datamapper.expression.aggregate;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.function.FunctionDocumentation;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An aggregate function.
 *
 * @param reading reads a value that is not empty as the kind that is added up; null skips it
 * @param start makes an accumulator, given the second argument
 */
public record Aggregate(
        String name,
        int minArguments,
        int maxArguments,
        Kind kind,
        Reading reading,
        Function<Evaluator, Accumulator> start,
        FunctionDocumentation documentation) {

    public enum Kind {
        /** Computes a value in fixed memory. */
        FOLD,
        /** Gives one of the values. */
        PICK,
        /** Gives one of the values by comparing them, which can fail. */
        COMPARE,
        /** Gives all the values. */
        LIST,
        /** Computes a value that grows with each one. */
        GATHER
    }

    @FunctionalInterface
    public interface Reading {
        @Nullable
        Object read(Conversions conversions, Object value);
    }

    /** Whether the result is made of the values themselves. */
    public boolean givesElements() {
        return kind != Kind.FOLD && kind != Kind.GATHER;
    }
}
