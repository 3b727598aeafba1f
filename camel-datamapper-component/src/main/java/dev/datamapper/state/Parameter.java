package dev.datamapper.state;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.definition.ParameterDefinition;
import dev.datamapper.definition.ValueType;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.compiler.CompileScope;
import dev.datamapper.expression.compiler.ExpressionCompiler;
import dev.datamapper.expression.compiler.ExpressionDependencies;
import dev.datamapper.expression.syntax.Syntax;
import dev.datamapper.field.FieldConversion;
import dev.datamapper.field.TypeConversions;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.Position;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * A compiled parameter.
 *
 * @param from gives its value from the message; null when it has no {@code from}
 * @param fallback its value from the endpoint, else its default
 * @param mayBeNull whether it has a default, though that may be empty
 * @param reading applies {@code type} and {@code parse}
 * @param typing applies {@code type} alone, for a value in the standard spelling
 * @param scope where it is saved; null when it is not
 */
record Parameter(
        String name,
        Position position,
        @Nullable Evaluator from,
        @Nullable Object fallback,
        boolean mayBeNull,
        FieldConversion reading,
        FieldConversion typing,
        @Nullable String scope) {

    static Parameter compile(
            ParameterDefinition definition, @Nullable Object given, ZoneId zone, ExpressionCompiler compiler) {
        ValueType type = definition.type() != null || definition.parse() != null
                ? definition.type()
                : typeOf(definition.defaultValue());
        FieldConversion typing = type != null
                ? TypeConversions.conversion(type)
                : definition.parse() != null
                        ? (value, conversions) -> conversions.temporal(value)
                        : (value, conversions) -> value;
        FieldConversion reading =
                TypeConversions.conversion(type, definition.parse(), compiler).orElse(typing);
        Object fallback = null;
        try {
            Limits limits = compiler.declarations().settings().limits();
            fallback = reading.apply(given != null ? given : definition.defaultValue(), new Conversions(zone, limits));
        } catch (ValueException e) {
            compiler.problem(definition.position(), "the parameter $$" + definition.name() + ": " + e.reason());
        }
        return new Parameter(
                definition.name(),
                definition.position(),
                from(definition, compiler),
                fallback,
                definition.hasDefault(),
                reading,
                typing,
                definition.persist());
    }

    /** The argument of a call as this parameter's kind of value; null where the call changes nothing. */
    @Nullable
    Object argumentOf(UpdateKind kind, @Nullable Object argument, @Nullable Object starting, Conversions conversions) {
        if (kind == UpdateKind.COUNT) {
            conversions.number(starting);
            return BigDecimal.ONE;
        }
        Object value = Values.isEmpty(argument) ? null : typed(argument, conversions);
        return Conversions.isBlank(value) ? null : value;
    }

    private @Nullable Object typed(@Nullable Object argument, Conversions conversions) {
        try {
            return reading.apply(argument, conversions);
        } catch (ValueException unlikeThePattern) {
            return typing.apply(argument, conversions);
        }
    }

    private static @Nullable ValueType typeOf(@Nullable Object defaultValue) {
        return defaultValue instanceof BigDecimal
                ? ValueType.DECIMAL
                : defaultValue instanceof Boolean ? ValueType.BOOLEAN : null;
    }

    private static @Nullable Evaluator from(ParameterDefinition definition, ExpressionCompiler compiler) {
        Syntax from = definition.from();
        if (from == null) {
            return null;
        }
        ExpressionDependencies dependence = new ExpressionDependencies();
        Evaluator evaluator = compiler.watching(dependence, () -> compiler.value(from, CompileScope.withoutRecord()));
        if (dependence.readsDocument() || dependence.readsParameters()) {
            compiler.problem(
                    from.position(),
                    "a parameter's from reads the message's $headers and $variables, not $document or other parameters");
        }
        return evaluator;
    }
}
