package dev.datamapper.conversion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.format.object.JavaValues;
import dev.datamapper.problem.Limits;
import dev.datamapper.value.Money;
import java.math.BigDecimal;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoneyTest {
    private final Conversions conversions = new Conversions(ZoneOffset.UTC, Limits.DEFAULT);

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            12.50 EUR | 12.50 | EUR
            CHF 1'007.25 | 1007.25 | CHF
            EUR12,5 | 12.5 | EUR
            -12USD | -12 | USD
            USD -12.50 | -12.50 | USD
            (12.50 GBP) | -12.50 | GBP
            12,50- EUR | -12.50 | EUR
            $12.50 CAD | 12.50 | CAD
            R$ 1.234,56 | 1234.56 | BRL
            12,50 zł | 12.50 | PLN
            12,50 kr. | 12.50 | kr
            £3 | 3 | £
            """)
    void readsAnAmountWithItsCurrency(String text, BigDecimal amount, String currency) {
        BigDecimal read = conversions.number(text);

        assertThat(read).isEqualTo(amount);
        assertThat(Money.currencyOf(read)).isEqualTo(currency);
        assertThat(JavaValues.toJava(read)).isNotInstanceOf(Money.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"EUR", "12 EURO", "12 eur", "12 PCS", "SKU 12", "PEN001", "€12 USD", "EUR 12 USD", "12 CR"})
    void aWordThatIsNoCurrencyMakesNoNumber(String text) {
        assertThatThrownBy(() -> conversions.number(text)).hasMessageEndingWith("is not a number");
    }

    @Test
    void aSharedSignFitsOneCodeOnly() {
        assertThat(largest("$5", "7 USD", "$6")).isEqualTo("7 USD");
        assertThatThrownBy(() -> largest("7 USD", "$9", "8 CAD")).hasMessageContainingAll("CAD", "USD");
        assertThatThrownBy(() -> largest("$9", "€8")).hasMessageContainingAll("$", "EUR");
    }

    @Test
    void whatMayBeANameIsOneAmongNames() {
        assertThat(largest("TOP 9", "TOP 10")).isEqualTo("TOP 10");
        assertThat(largest("TOP 9", "TOP 10", "Box")).isEqualTo("TOP 9");
        assertThat(largest("PEN100", "PEN20", "CUP200", "TOP1", "TOP2")).isEqualTo("TOP2");
        assertThat(largest("-2:00", "-0:30", "-37:30")).isEqualTo("-0:30");
        assertThat(largest("May", "June", "Karl")).isEqualTo("May");
        assertThatThrownBy(() -> largest("9 EUR", "N/A")).hasMessageContaining("'N/A' is not a number");
        assertThatThrownBy(() -> largest("9:30", "N/A")).hasMessageContaining("'N/A' is not a time");
    }

    private Object largest(String... values) {
        Extremum largest = new Extremum(1);
        List.of(values).forEach(value -> largest.offer(value, conversions));
        return largest.best();
    }
}
