package dev.datamapper.expression;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.problem.ValueException;
import java.math.BigDecimal;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A side of {@code <} or its kin that comes from parameters, headers or variables alone. Were it empty, the comparison would
 * be false for every record.
 */
public record ComparisonBound(Evaluator side, Map<String, Evaluator> givenValues) implements Evaluator {
    @Override
    public @Nullable Object evaluate(Scope scope) {
        Object value = side.single(scope);
        if (!(value instanceof BigDecimal) && Conversions.isBlank(value)) {
            givenValues.forEach((name, given) -> {
                if (Conversions.isBlank(given.evaluate(scope))) {
                    throw ValueException.ofSource(name + " is empty, so no record could pass the comparison with it:"
                            + " give it a value, or write '" + name + " is null or ...' before the comparison");
                }
            });
        }
        return value;
    }
}
