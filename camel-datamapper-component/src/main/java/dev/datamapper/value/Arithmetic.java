package dev.datamapper.value;

import dev.datamapper.problem.Limits;
import dev.datamapper.problem.ValueException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Exact decimal arithmetic. Results keep within the digit limit and never have a negative scale. */
public final class Arithmetic {
    private static final int MAX_LONG_DIGITS = 18;

    /** With this many more decimals, the quotient of two longs still has at most 34 digits. */
    private static final int MAX_EXTRA_DECIMALS = 16;

    private Arithmetic() {}

    /** The digits of a number that has at most 18, without making a {@code BigInteger}. */
    public static long unscaled(BigDecimal number) {
        return (number.scale() == 0 ? number : number.scaleByPowerOfTen(number.scale())).longValue();
    }

    public static BigDecimal add(BigDecimal a, BigDecimal b, Limits limits) {
        return checked(a.add(b), limits);
    }

    public static BigDecimal subtract(BigDecimal a, BigDecimal b, Limits limits) {
        return checked(a.subtract(b), limits);
    }

    public static BigDecimal multiply(BigDecimal a, BigDecimal b, Limits limits) {
        return checked(a.multiply(b), limits);
    }

    /** The quotient, to 34 significant digits. */
    public static BigDecimal divide(BigDecimal a, BigDecimal b, Limits limits) {
        refuseZero(a, b);
        // Dividing with a MathContext works out all 34 digits and then strips the zeros one by one.
        int extra = fitsLong(a) && fitsLong(b) ? extraDecimals(unscaled(a), unscaled(b)) : Integer.MAX_VALUE;
        BigDecimal quotient = extra <= MAX_EXTRA_DECIMALS
                ? a.divide(b, a.scale() - b.scale() + extra, RoundingMode.UNNECESSARY)
                : a.divide(b, MathContext.DECIMAL128);
        return checked(quotient, limits);
    }

    /** The remainder, which has the sign of {@code a}. */
    public static BigDecimal remainder(BigDecimal a, BigDecimal b, Limits limits) {
        refuseZero(a, b);
        if (a.scale() == b.scale() && fitsLong(a) && fitsLong(b)) {
            return checked(BigDecimal.valueOf(unscaled(a) % unscaled(b), a.scale()), limits);
        }
        return checked(a.remainder(b), limits);
    }

    /** The number with exactly so many decimals. A negative count rounds to tens, hundreds and so on. */
    public static BigDecimal round(BigDecimal number, int decimals, RoundingMode mode, Limits limits) {
        if (Math.abs((long) decimals) > limits.maxDigits()) {
            throw new ValueException(limits.tooManyDigits());
        }
        return checked(number.setScale(decimals, mode), limits);
    }

    /** A number from elsewhere, held to the same rules as a result. */
    public static BigDecimal checked(BigDecimal number, Limits limits) {
        limits.checkDigits(number);
        return number.scale() < 0 ? number.setScale(0, RoundingMode.UNNECESSARY) : number;
    }

    private static void refuseZero(BigDecimal dividend, BigDecimal divisor) {
        if (divisor.signum() == 0) {
            throw new ValueException("division by zero: " + Values.describe(dividend) + " cannot be divided by zero");
        }
    }

    private static boolean fitsLong(BigDecimal number) {
        return number.precision() <= MAX_LONG_DIGITS;
    }

    /** How many decimals the quotient of two integers has; {@link Integer#MAX_VALUE} when they never end. */
    private static int extraDecimals(long dividend, long divisor) {
        int twos = Long.numberOfTrailingZeros(divisor);
        long rest = divisor >> twos;
        long remaining = dividend;
        int fives = 0;
        for (; rest % 5 == 0; rest /= 5) {
            if (remaining % 5 == 0) {
                remaining /= 5;
            } else {
                fives++;
            }
        }
        return dividend % rest == 0 ? Math.max(fives, twos - Long.numberOfTrailingZeros(dividend)) : Integer.MAX_VALUE;
    }
}
