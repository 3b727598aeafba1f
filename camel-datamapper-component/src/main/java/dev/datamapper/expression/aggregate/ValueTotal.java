package dev.datamapper.expression.aggregate;

import dev.datamapper.expression.Constant;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Scope;
import dev.datamapper.value.RichText;
import dev.datamapper.value.Several;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.time.temporal.Temporal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An aggregate over the values that an expression gives.
 *
 * @param option the aggregate's second argument
 */
public record ValueTotal(Aggregate aggregate, Evaluator values, Evaluator option, boolean distinct) implements Total {
    private static final int SHORT_TEXT = 32;

    public static ValueTotal of(Aggregate aggregate, Evaluator values) {
        return new ValueTotal(aggregate, values, new Constant(null), false);
    }

    @Override
    public @Nullable Object contribution(Scope scope) {
        return contributionOf(values.evaluate(scope), scope);
    }

    /** The contribution of what {@link #values} gave. */
    public @Nullable Object contributionOf(@Nullable Object found, Scope scope) {
        List<? extends @Nullable Object> elements = Values.asList(found);
        if (elements == null) {
            return read(found, scope);
        }
        Several contributions = new Several();
        for (Object element : elements) {
            Object contribution = read(element, scope);
            if (contribution != null) {
                contributions.add(contribution);
            }
        }
        return contributions;
    }

    private @Nullable Object read(@Nullable Object value, Scope scope) {
        return value == null || (Values.isEmpty(value) && !takesElement(value))
                ? null
                : aggregate.reading().read(scope.conversions(), value);
    }

    private boolean takesElement(Object withoutText) {
        return Values.isAttributesAlone(withoutText)
                && !distinct
                && (aggregate.kind() == Aggregate.Kind.PICK || aggregate.name().equals(Aggregates.COUNT));
    }

    @Override
    public Accumulator start() {
        Accumulator accumulator = aggregate.start().apply(option);
        // Repeats change no minimum or maximum, so those need no keys.
        return distinct && aggregate.kind() != Aggregate.Kind.COMPARE
                ? new Accumulators.Distinct(accumulator, aggregate.kind() != Aggregate.Kind.FOLD)
                : accumulator;
    }

    @Override
    public boolean mayGrow(Object contribution) {
        return switch (aggregate.kind()) {
            case FOLD -> distinct;
            case PICK, COMPARE -> distinct || !isSmall(contribution);
            case LIST, GATHER -> true;
        };
    }

    /** Whether taking it in place of another changes the memory too little to count. */
    static boolean isSmall(Object value) {
        if (value instanceof String text) {
            return text.length() <= SHORT_TEXT;
        }
        return value instanceof BigDecimal
                || (value instanceof RichText rich ? isSmall(rich.text()) : value instanceof Temporal);
    }

    @Override
    public boolean mayRefuse() {
        return aggregate.kind() == Aggregate.Kind.COMPARE;
    }
}
