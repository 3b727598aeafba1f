package dev.datamapper.expression.function;

import dev.datamapper.expression.Evaluator;
import dev.datamapper.value.Arithmetic;
import dev.datamapper.value.Currencies;
import dev.datamapper.value.Money;
import dev.datamapper.value.Powers;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Functions of numbers. */
final class NumberFunctions {
    private NumberFunctions() {}

    static FunctionFamily family() {
        FunctionFamily family = new FunctionFamily("Numbers");
        family.define(
                        "round(x[, decimals])",
                        "Rounded half away from zero to so many decimals, none by default. -2 rounds to hundreds.")
                .example("round(2.345, 2)", "2.35")
                .example("round(-2.5)", "-3")
                .binds(arguments -> rounding(arguments, RoundingMode.HALF_UP));
        family.define("round_even(x[, decimals])", "Like `round`, but a half goes to the even digit.")
                .example("round_even(2.345, 2)", "2.34")
                .binds(arguments -> rounding(arguments, RoundingMode.HALF_EVEN));
        family.define("trunc(x[, decimals])", "Cut off after so many decimals, none by default.")
                .example("trunc(-2.99, 1)", "-2.9")
                .binds(arguments -> rounding(arguments, RoundingMode.DOWN));
        family.define("floor(x)", "The largest integer that is not above `x`.")
                .example("floor(-2.1)", "-3")
                .binds(arguments -> rounding(arguments, RoundingMode.FLOOR));
        family.define("ceil(x)", "The smallest integer that is not below `x`.")
                .example("ceil(2.1)", "3")
                .binds(arguments -> rounding(arguments, RoundingMode.CEILING));
        family.define("abs(x)", "Without its sign.")
                .example("abs(-1.50)", "1.50")
                .computes((value, scope) -> {
                    BigDecimal number = scope.conversions().number(value);
                    return number == null ? null : Money.like(number.abs(), number);
                });
        family.define(
                        "power(x, n)",
                        "`x` to the power of `n`: exact for whole numbers, else to 34 significant digits, or 30 where `n` is a fraction.")
                .example("power(1.05, 2)", "1.1025")
                .example("power(1000, 1 / 3)", "10")
                .binds(arguments -> {
                    Evaluator second = arguments.get(1);
                    return (value, scope) -> {
                        BigDecimal base = scope.conversions().number(value);
                        BigDecimal exponent = scope.conversions().number(second.single(scope));
                        return base == null || exponent == null ? null : Powers.power(base, exponent, scope.limits());
                    };
                });
        family.define(
                        "currency(x)",
                        "The currency with which an amount is written: its code, or a sign that several share.")
                .textExample("currency('12,50 €')", "EUR")
                .computes((value, scope) -> {
                    String currency = Money.currencyOf(scope.conversions().number(value));
                    return currency == null || Currencies.isScaled(currency) ? null : currency;
                });
        return family;
    }

    private static FunctionFamily.Body rounding(Arguments arguments, RoundingMode mode) {
        Arguments.Argument<Integer> places = arguments.integer(1, 0);
        return (value, scope) -> {
            BigDecimal number = scope.conversions().number(value);
            Integer decimals = places.in(scope);
            return number == null || decimals == null
                    ? null
                    : Money.like(Arithmetic.round(number, decimals, mode, scope.limits()), number);
        };
    }
}
