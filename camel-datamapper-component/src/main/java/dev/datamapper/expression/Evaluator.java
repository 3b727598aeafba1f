package dev.datamapper.expression;

import dev.datamapper.problem.ValueException;
import dev.datamapper.value.MultipleValues;
import dev.datamapper.value.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A compiled expression. Immutable and shared by all threads; a fault in the data is a {@link ValueException}. */
@FunctionalInterface
public interface Evaluator {
    /** The result as found: it may be {@link MultipleValues} values, or an XML element that stands for its text. */
    @Nullable
    Object evaluate(Scope scope);

    /** The one value that an operator or function works on. */
    default @Nullable Object single(Scope scope) {
        return Values.single(evaluate(scope));
    }

    default List<? extends @Nullable Object> elements(Scope scope) {
        return Values.elements(evaluate(scope));
    }
}
