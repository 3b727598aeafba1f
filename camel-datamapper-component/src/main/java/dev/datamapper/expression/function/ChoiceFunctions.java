package dev.datamapper.expression.function;

import dev.datamapper.conversion.Conversions;
import dev.datamapper.conversion.Ordering;
import dev.datamapper.expression.Evaluator;
import dev.datamapper.expression.Operators;
import dev.datamapper.value.MultipleValues;
import dev.datamapper.value.Values;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Functions that pick one of their arguments, and the tests for emptiness. */
final class ChoiceFunctions {
    private ChoiceFunctions() {}

    static FunctionFamily family() {
        FunctionFamily family = new FunctionFamily("Choice");
        family.define("if(c, a[, b])", "`a` where `c` is true, else `b` or null. Only the chosen one is computed.")
                .alias("iif")
                .textExample("if(2 > 1, 'yes', 'no')", "yes")
                .example("if(null, 1)", "null")
                .evaluates(ChoiceFunctions::ifThenElse);
        family.define(
                        "decode(x, v1, r1, …[, else])",
                        "The result after the first value that equals `x`, else the last argument if it stands alone,"
                                + " else null.")
                .textExample("decode('F', 'M', 'male', 'F', 'female', 'other')", "female")
                .evaluates(arguments -> decode(arguments.all()));
        family.define("coalesce(a, …)", "The first argument that is not empty.")
                .textExample("coalesce(null, '', 'none')", "none")
                .evaluates(arguments -> coalesce(arguments.all()));
        family.define("null_if(x, v, …)", "Null where `x` equals one of the values, else `x`.")
                .example("null_if('N/A', '-', 'N/A')", "null")
                .binds(arguments -> nullIf(arguments.all()));
        family.define("is_null(x)", "Whether `x` is null or `''`, like `x is null`.")
                .example("is_null('')", "true")
                .yields(ScalarFunction.Yield.CONDITION)
                .evaluates(arguments -> test(arguments.get(0), ChoiceFunctions::isNull));
        family.define("is_empty(x)", "Whether `x` is null, `''` or a list with no elements.")
                .example("is_empty(range(0))", "true")
                .yields(ScalarFunction.Yield.CONDITION)
                .evaluates(arguments -> test(arguments.get(0), ChoiceFunctions::hasNothing));
        family.define("least(a, …)", "The smallest argument that is not empty.")
                .example("least(10, 9, null)", "9")
                .evaluates(arguments -> extreme(arguments.all(), -1));
        family.define("greatest(a, …)", "The largest argument that is not empty.")
                .textExample("greatest('9', '10')", "10")
                .evaluates(arguments -> extreme(arguments.all(), 1));
        return family;
    }

    private static Evaluator ifThenElse(Arguments arguments) {
        Evaluator condition = arguments.get(0);
        Evaluator then = arguments.get(1);
        Evaluator otherwise = arguments.get(2, null);
        return scope -> Operators.holds(condition, scope) ? then.evaluate(scope) : otherwise.evaluate(scope);
    }

    private static Evaluator decode(Evaluator[] arguments) {
        return scope -> {
            Object value = arguments[0].single(scope);
            int next = 1;
            for (; next + 1 < arguments.length; next += 2) {
                if (Ordering.equalIfReadable(value, arguments[next].single(scope), scope.conversions())) {
                    return arguments[next + 1].evaluate(scope);
                }
            }
            return next < arguments.length ? arguments[next].evaluate(scope) : null;
        };
    }

    private static Evaluator coalesce(Evaluator[] arguments) {
        return scope -> {
            for (Evaluator argument : arguments) {
                Object value = argument.evaluate(scope);
                if (!isNull(value)) {
                    return value;
                }
            }
            return null;
        };
    }

    private static FunctionFamily.Body nullIf(Evaluator[] arguments) {
        return (value, scope) -> {
            for (int i = 1; i < arguments.length; i++) {
                if (Ordering.equalIfReadable(value, arguments[i].single(scope), scope.conversions())) {
                    return null;
                }
            }
            return value;
        };
    }

    private static Evaluator test(Evaluator argument, Predicate<@Nullable Object> test) {
        return scope -> test.test(argument.evaluate(scope));
    }

    private static boolean isNull(@Nullable Object value) {
        return MultipleValues.is(value)
                ? Values.elements(value).stream().allMatch(ChoiceFunctions::isNull)
                : Values.isEmpty(value);
    }

    private static boolean hasNothing(@Nullable Object value) {
        if (MultipleValues.is(value)) {
            return Values.elements(value).stream().allMatch(ChoiceFunctions::hasNothing);
        }
        List<? extends @Nullable Object> list = Values.asList(value);
        return list != null ? list.isEmpty() : Values.isEmpty(value);
    }

    private static Evaluator extreme(Evaluator[] arguments, int direction) {
        return scope -> {
            Object best = null;
            for (Evaluator argument : arguments) {
                Object value = argument.single(scope);
                if (value != null
                        && !Conversions.isBlank(value)
                        && (best == null || direction * Ordering.compare(value, best, scope.conversions()) > 0)) {
                    best = value;
                }
            }
            return best;
        };
    }
}
