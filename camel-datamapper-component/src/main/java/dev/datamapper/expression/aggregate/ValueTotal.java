package dev.datamapper.expression.aggregate;

import dev.datamapper.expression.Constant;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.PathStepChain;
import dev.datamapper.expression.Scope;
import dev.datamapper.value.MultipleValues;
import dev.datamapper.value.RichText;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.time.temporal.Temporal;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An aggregate over the values that an expression gives.
 *
 * @param option the aggregate's second argument
 */
public record ValueTotal(Aggregate aggregate, Evaluator values, Evaluator option, boolean distinct) implements Total {
    private static final int SHORT_TEXT = 32;
    private static final int VALUES_AT_ONCE = 1024;

    /** While a total gathers texts, it holds each once more. */
    private static final int BYTES_PER_TEXT = 112;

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
            return found instanceof Object[] subtotal ? subtotal : read(found, scope);
        }
        MultipleValues contributions = new MultipleValues();
        long madeTexts = 0;
        for (Object element : elements) {
            Object contribution = read(element, scope);
            if (contribution != null) {
                contributions.add(contribution);
                scope.limits().checkHeldList(contributions.size());
                madeTexts += contribution instanceof String && !(element instanceof String) ? 1 : 0;
                scope.limits().checkHeldBytes(BYTES_PER_TEXT * madeTexts);
            }
        }
        return contributions;
    }

    /** The total of what {@link #values} gave. A long list is read in parts, so that there is never a copy of all of it. */
    public @Nullable Object resultOf(@Nullable Object found, Scope scope) {
        List<? extends @Nullable Object> elements = Values.asList(found);
        if (distinct || elements == null || elements.size() <= VALUES_AT_ONCE) {
            return ofContribution(contributionOf(found, scope), scope);
        }
        Accumulator accumulator = start();
        for (int from = 0; from < elements.size(); from += VALUES_AT_ONCE) {
            Object part =
                    contributionOf(elements.subList(from, Math.min(elements.size(), from + VALUES_AT_ONCE)), scope);
            accumulator.add(Objects.requireNonNull(part), scope.conversions(), UncountedMemory.OF_ONE_RECORD);
        }
        return accumulator.result(scope);
    }

    /** The same total, to which a long list that many records reach is not added value by value for each of them. */
    public ValueTotal condensingLongLists() {
        if (!distinct && (aggregate.kind() == Aggregate.Kind.LIST || aggregate.kind() == Aggregate.Kind.GATHER)) {
            return this;
        }
        Evaluator condensed = PathStepChain.of(
                values, (found, scope) -> PathStepChain.isLong(found) ? condensed(found, scope) : found);
        return new ValueTotal(aggregate, condensed, option, distinct);
    }

    private @Nullable Object condensed(@Nullable Object longList, Scope scope) {
        List<?> all = Values.elements(contributionOf(longList, scope));
        if (all.isEmpty()) {
            return null;
        } else if (aggregate.kind() == Aggregate.Kind.COMPARE
                || (aggregate.kind() == Aggregate.Kind.PICK && !distinct)) {
            return Collections.singletonList(ofContribution(all, scope));
        } else if (distinct) {
            Object result = aggregate.kind() == Aggregate.Kind.FOLD ? ofContribution(all, scope) : null;
            return new Subtotal(all.size(), result, all).packed();
        }
        Total folding = aggregate.name().equals(Aggregates.AVERAGE) ? of(Aggregates.SUM, values) : this;
        return new Subtotal(all.size(), folding.ofContribution(all, scope), List.of()).packed();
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
                ? new DistinctAccumulator(accumulator, aggregate.kind() != Aggregate.Kind.FOLD)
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
