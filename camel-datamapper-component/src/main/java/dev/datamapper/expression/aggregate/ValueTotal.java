package dev.datamapper.expression.aggregate;

import dev.datamapper.expression.Constant;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Scope;
import dev.datamapper.value.Several;
import dev.datamapper.value.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An aggregate over the values that an expression gives.
 *
 * @param option the aggregate's second argument
 */
public record ValueTotal(Aggregate aggregate, Evaluator values, Evaluator option, boolean distinct) implements Total {
    public static ValueTotal of(Aggregate aggregate, Evaluator values) {
        return new ValueTotal(aggregate, values, new Constant(null), false);
    }

    @Override
    public @Nullable Object share(Scope scope) {
        Object found = values.evaluate(scope);
        List<? extends @Nullable Object> elements = Values.asList(found);
        if (elements == null) {
            return read(found, scope);
        }
        Several shares = new Several();
        for (Object element : elements) {
            Object share = read(element, scope);
            if (share != null) {
                shares.add(share);
            }
        }
        return shares;
    }

    private @Nullable Object read(@Nullable Object value, Scope scope) {
        return value == null || Values.isEmpty(value)
                ? null
                : aggregate.reading().read(scope.conversions(), value);
    }

    @Override
    public Accumulator start() {
        Accumulator accumulator = aggregate.start().apply(option);
        return distinct ? new Accumulators.Distinct(accumulator) : accumulator;
    }

    @Override
    public boolean grows() {
        return distinct || aggregate.kind() == Aggregate.Kind.LIST || aggregate.kind() == Aggregate.Kind.GATHER;
    }

    @Override
    public boolean mayRefuse() {
        return aggregate.kind() == Aggregate.Kind.COMPARE;
    }
}
