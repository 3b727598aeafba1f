package dev.datamapper.format.object;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/** Before Java 19, a double or float may print with more digits than it needs: 2e23 as 1.9999999999999998E23. */
final class ShortestDigits {
    /** No two decimals of so few digits are the same binary number. */
    private static final int SURE_IN_A_DOUBLE = 15;

    private static final int SURE_IN_A_FLOAT = 6;

    private ShortestDigits() {}

    /** The shortest decimal that reads back as the number, given the one that it prints as. */
    static BigDecimal of(Number number, BigDecimal printed) {
        boolean isFloat = number instanceof Float;
        int sure = isFloat ? SURE_IN_A_FLOAT : SURE_IN_A_DOUBLE;
        if (printed.precision() <= sure || !(isFloat || number instanceof Double)) {
            return printed;
        }
        BigDecimal exact = new BigDecimal(number.doubleValue());
        for (int digits = sure; digits < printed.stripTrailingZeros().precision(); digits++) {
            BigDecimal shorter = exact.round(new MathContext(digits, RoundingMode.HALF_EVEN));
            String text = shorter.toString();
            if (isFloat
                    ? Float.valueOf(text).equals(number)
                    : Double.valueOf(text).equals(number)) {
                return shorter.stripTrailingZeros();
            }
        }
        return printed;
    }
}
