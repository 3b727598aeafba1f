package dev.datamapper.value;

import dev.datamapper.problem.Limits;
import dev.datamapper.problem.ValueException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Raises decimals to powers without floating point. */
public final class Powers {
    private static final MathContext WORKING = new MathContext(60, RoundingMode.HALF_EVEN);

    /** Fewer digits than a quotient has, so that an exponent of {@code 1 / 3} finds whole roots. */
    private static final MathContext OF_ROOTS = new MathContext(30, RoundingMode.HALF_EVEN);

    private static final BigDecimal NEGLIGIBLE = BigDecimal.ONE.movePointLeft(WORKING.getPrecision());
    private static final BigDecimal TWO = BigDecimal.valueOf(2);
    private static final BigDecimal MAX_WHOLE_EXPONENT = BigDecimal.valueOf(999_999_999);
    private static final BigDecimal LN_TEN = lnNearOne(BigDecimal.TEN);

    private Powers() {}

    /** A whole power of a whole number is exact; any other has at most the digits of a quotient. */
    public static BigDecimal power(BigDecimal base, BigDecimal exponent, Limits limits) {
        if (exponent.signum() == 0) {
            return BigDecimal.ONE;
        } else if (base.signum() == 0) {
            return exponent.signum() > 0 ? BigDecimal.ZERO : Arithmetic.divide(BigDecimal.ONE, base, limits);
        }
        if (Math.abs(log10(base.abs()) * exponent.doubleValue()) > limits.maxDigits()) {
            throw new ValueException(limits.tooManyDigits());
        }
        if (exponent.stripTrailingZeros().scale() <= 0 && exponent.abs().compareTo(MAX_WHOLE_EXPONENT) <= 0) {
            int times = exponent.intValueExact();
            return Arithmetic.checked(
                    base.scale() == 0 && times > 0
                            ? base.pow(times)
                            : base.pow(times, WORKING).round(MathContext.DECIMAL128),
                    limits);
        } else if (base.signum() < 0) {
            throw new ValueException(
                    Values.describe(base) + " is negative, so it has no power of " + Values.describe(exponent));
        }
        return Arithmetic.checked(
                exp(ln(base).multiply(exponent, WORKING)).round(OF_ROOTS).stripTrailingZeros(), limits);
    }

    private static int magnitude(BigDecimal positive) {
        return positive.precision() - positive.scale() - 1;
    }

    private static double log10(BigDecimal positive) {
        int tens = magnitude(positive);
        return tens + Math.log10(positive.movePointLeft(tens).doubleValue());
    }

    private static BigDecimal ln(BigDecimal positive) {
        int tens = magnitude(positive);
        return lnNearOne(positive.movePointLeft(tens)).add(LN_TEN.multiply(BigDecimal.valueOf(tens)), WORKING);
    }

    /** Halley's method triples the correct digits of a guess, which starts with 15. */
    private static BigDecimal lnNearOne(BigDecimal number) {
        BigDecimal guess = BigDecimal.valueOf(Math.log(number.doubleValue()));
        BigDecimal power = exp(guess);
        return guess.add(TWO.multiply(number.subtract(power)).divide(number.add(power), WORKING), WORKING);
    }

    /** The series of a small fraction of the exponent, squared as often as that was halved. */
    private static BigDecimal exp(BigDecimal exponent) {
        int halvings = exponent.toBigInteger().bitLength() + 8;
        BigDecimal small = exponent.divide(TWO.pow(halvings), WORKING);
        BigDecimal sum = BigDecimal.ONE;
        BigDecimal term = small;
        for (int n = 2; term.abs().compareTo(NEGLIGIBLE) > 0; n++) {
            sum = sum.add(term, WORKING);
            term = term.multiply(small).divide(BigDecimal.valueOf(n), WORKING);
        }
        for (int i = 0; i < halvings; i++) {
            sum = sum.multiply(sum, WORKING);
        }
        return sum;
    }
}
