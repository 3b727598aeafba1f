package dev.datamapper.field;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.conversion.FormatPattern;
import dev.datamapper.conversion.NumberLayout;
import dev.datamapper.definition.FieldOptions;
import dev.datamapper.definition.Positioned;
import dev.datamapper.definition.ValueType;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.PathStepChain;
import dev.datamapper.expression.RememberedFunction;
import dev.datamapper.expression.Scope;
import dev.datamapper.expression.compiler.ExpressionCompiler;
import dev.datamapper.problem.ValueException;
import dev.datamapper.spill.PackedValues;
import dev.datamapper.value.LazyList;
import dev.datamapper.value.Money;
import dev.datamapper.value.MultipleValues;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import dev.datamapper.value.WidthUnit;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Applies a field's options, from {@code default} to {@code width}, to what its origin gives. */
final class OptionChain {
    private static final RememberedFunction SETTLING = new RememberedFunction((found, scope) -> settle(found[0]));

    private final @Nullable Object defaultValue;
    private final boolean required;
    private final boolean perElement;
    private final @Nullable FieldConversion conversion;

    /** @param perElement whether the origin always gives a list, whose elements the conversions apply to */
    OptionChain(FieldOptions options, boolean perElement, WidthUnit widths, ExpressionCompiler compiler) {
        Object fixed = options.defaultValue();
        this.defaultValue = perElement && fixed != null ? Values.elements(fixed) : fixed;
        this.required = options.required();
        this.perElement = perElement;
        this.conversion = Stream.of(
                        TypeConversions.conversion(options.type(), options.parse(), compiler),
                        Optional.ofNullable(options.scale()).map(OptionChain::rounding),
                        Optional.ofNullable(options.format()).flatMap(pattern -> formatting(pattern, compiler)),
                        Optional.ofNullable(options.layout()).map(OptionChain::layingOut),
                        Optional.ofNullable(options.width()).<FieldConversion>map(width -> new Padding(width, widths)))
                .flatMap(Optional::stream)
                .reduce(FieldConversion::then)
                .orElse(null);
    }

    /** Whether the options read text as a number. */
    static boolean readsNumber(FieldOptions options) {
        ValueType type = options.type();
        return type == ValueType.INTEGER
                || type == ValueType.DECIMAL
                || type == ValueType.DOUBLE
                || options.scale() != null
                || options.layout() != null
                || (options.format() != null && options.parse() == null);
    }

    /** Whether the value is turned into another, so that nothing is known of it any more. */
    boolean converts() {
        return conversion != null;
    }

    Evaluator around(Evaluator origin) {
        if (defaultValue == null && !required && conversion == null) {
            return origin;
        }
        return scope -> apply(settle(origin.evaluate(scope), scope), scope.conversions());
    }

    /** The one value that a field takes. XML elements that stand for their text become that text, also in a list. */
    static @Nullable Object settle(@Nullable Object found, Scope scope) {
        // Packed rows were settled as they were made, and are to be unpacked by the thread that writes them.
        if (found instanceof String || found instanceof BigDecimal || found instanceof PackedValues) {
            return found;
        }
        return PathStepChain.isLong(found) ? SETTLING.apply(scope, found) : settle(found);
    }

    private static @Nullable Object settle(@Nullable Object found) {
        Object value = Values.settled(found);
        List<? extends @Nullable Object> elements = Values.asList(value);
        if (elements != null) {
            for (Object element : elements) {
                if (element instanceof Struct object
                        ? object.shape().standsForText()
                        : element instanceof ArrayList || element instanceof LazyList) {
                    return mapped(elements, inner -> MultipleValues.is(inner) ? inner : settle(inner));
                }
            }
        }
        return value;
    }

    private @Nullable Object apply(@Nullable Object found, Conversions conversions) {
        Object value = defaultValue != null && isEmpty(found) ? defaultValue : found;
        if (required && isEmpty(value)) {
            throw new ValueException("a value is required, but it is empty");
        }
        FieldConversion convert = conversion;
        if (convert == null) {
            return value;
        }
        return perElement
                ? mapped(Values.elements(value), element -> convert.apply(Values.single(element), conversions))
                : convert.apply(Values.single(value), conversions);
    }

    private boolean isEmpty(@Nullable Object value) {
        return perElement ? Values.elements(value).isEmpty() : Values.isEmpty(value);
    }

    private static List<@Nullable Object> mapped(
            List<? extends @Nullable Object> elements, UnaryOperator<@Nullable Object> change) {
        List<@Nullable Object> changed = new ArrayList<>(elements.size());
        for (Object element : elements) {
            changed.add(change.apply(element));
        }
        return changed;
    }

    private static FieldConversion rounding(int scale) {
        return (value, conversions) -> {
            BigDecimal number = conversions.number(value);
            return number == null
                    ? null
                    : Money.like(
                            conversions.limits().checkDigits(number.setScale(scale, RoundingMode.HALF_UP)), number);
        };
    }

    private static FieldConversion layingOut(NumberLayout layout) {
        return (value, conversions) -> {
            BigDecimal number = conversions.number(value);
            return number == null ? null : layout.write(number);
        };
    }

    private static Optional<FieldConversion> formatting(Positioned<String> text, ExpressionCompiler compiler) {
        try {
            FormatPattern pattern = FormatPattern.of(
                    text.value(), compiler.declarations().settings().localeToWrite(text.value()));
            return Optional.of((value, conversions) ->
                    value == null || Conversions.isBlank(value) ? null : pattern.format(value, conversions));
        } catch (ValueException e) {
            compiler.problem(text.position(), e.reason());
            return Optional.empty();
        }
    }
}
