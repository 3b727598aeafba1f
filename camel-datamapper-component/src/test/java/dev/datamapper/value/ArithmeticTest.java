package dev.datamapper.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.problem.Limits;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ArithmeticTest {
    private static final Limits LIMITS = Limits.DEFAULT;

    private static BigDecimal random(Random random) {
        long digits = random.nextBoolean()
                ? random.nextLong() >> random.nextInt(64)
                : ((long) Math.pow(5, random.nextInt(10)) * random.nextInt(-3, 4)) << random.nextInt(30);
        return BigDecimal.valueOf(digits, random.nextInt(5));
    }

    private static BigDecimal withoutExponent(BigDecimal number) {
        return new BigDecimal(number.toPlainString());
    }

    @Test
    void divisionGivesWhatBigDecimalGives() {
        Random random = new Random(1);
        for (int i = 0; i < 50_000; i++) {
            BigDecimal a = random(random);
            BigDecimal b = random(random);
            if (b.signum() != 0) {
                assertThat(Arithmetic.divide(a, b, LIMITS))
                        .isEqualTo(withoutExponent(a.divide(b, MathContext.DECIMAL128)));
                assertThat(Arithmetic.remainder(a, b, LIMITS)).isEqualByComparingTo(a.remainder(b));
            }
        }
    }

    @Test
    void refusesDivisionByZeroAndTooManyDigits() {
        BigDecimal large = new BigDecimal("9".repeat(600));
        assertThatThrownBy(() -> Arithmetic.divide(BigDecimal.TEN, new BigDecimal("0.0"), LIMITS))
                .hasMessageContaining("division by zero");
        assertThatThrownBy(() -> Arithmetic.multiply(large, large, LIMITS)).hasMessageContaining("maxDigits");
        assertThatThrownBy(() -> Arithmetic.round(large, Integer.MIN_VALUE, RoundingMode.UP, LIMITS))
                .hasMessageContaining("maxDigits");
    }

    @Test
    void roundsToHundredsWithoutAnExponent() {
        assertThat(Arithmetic.round(new BigDecimal("1250"), -2, RoundingMode.HALF_UP, LIMITS))
                .isEqualTo("1300");
    }
}
