package dev.datamapper.field;

import dev.datamapper.conversion.DatePattern;
import dev.datamapper.definition.Positioned;
import dev.datamapper.definition.ValueType;
import dev.datamapper.expression.CompileSettings;
import dev.datamapper.expression.compiler.ExpressionCompiler;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.Money;
import dev.datamapper.value.SpeltText;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The options {@code type} and {@code parse}, of fields and of parameters. */
public final class TypeConversions {
    private TypeConversions() {}

    /** Empty where neither is given. */
    public static Optional<FieldConversion> conversion(
            @Nullable ValueType type, @Nullable Positioned<String> parse, ExpressionCompiler compiler) {
        Optional<FieldConversion> typed = Optional.ofNullable(type).map(TypeConversions::conversion);
        if (parse == null) {
            return typed;
        }
        try {
            CompileSettings settings = compiler.declarations().settings();
            DatePattern pattern = DatePattern.of(parse.value(), settings.firstYear(), settings.sourceLocale());
            FieldConversion parsed = (value, conversions) -> pattern.read(value, conversions);
            return Optional.of(typed.map(parsed::then).orElse(parsed));
        } catch (ValueException e) {
            compiler.problem(parse.position(), e.reason());
            return typed;
        }
    }

    public static FieldConversion conversion(ValueType type) {
        return switch (type) {
            case STRING ->
                (value, conversions) -> value == null || value instanceof SpeltText ? value : Values.text(value);
            case INTEGER -> (value, conversions) -> conversions.integer(value);
            case DECIMAL -> (value, conversions) -> conversions.number(value);
            case DOUBLE -> (value, conversions) -> nearestDouble(conversions.number(value));
            case BOOLEAN -> (value, conversions) -> conversions.bool(value);
            case DATE -> (value, conversions) -> conversions.date(value);
            case DATETIME -> (value, conversions) -> conversions.dateTime(value);
            case BINARY -> (value, conversions) -> Values.isEmpty(value) ? null : conversions.binary(value);
            case OBJECT, MIXED, UNKNOWN -> throw new IllegalArgumentException("no value converts to " + type);
        };
    }

    private static @Nullable BigDecimal nearestDouble(@Nullable BigDecimal number) {
        if (number == null) {
            return null;
        }
        double nearest = number.doubleValue();
        if (Double.isInfinite(nearest)) {
            throw new ValueException(Values.describe(number) + " is too large for a double");
        }
        BigDecimal shortest = BigDecimal.valueOf(nearest).stripTrailingZeros();
        return Money.like(shortest.scale() < 1 ? shortest.setScale(1, RoundingMode.UNNECESSARY) : shortest, number);
    }
}
