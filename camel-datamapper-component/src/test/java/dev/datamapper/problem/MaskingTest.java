package dev.datamapper.problem;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MaskingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            900-45-6789            | ***-**-****
            19851210-1234          | ********-****
            +44 (0)20 7946 0958    | +** (*)** **** ****
            06.12.34.56.78         | **.**.**.**.**
            GB29NWBK60161331926819 | GB**NWBK**************
            Ada <ada.q@example.org> | Ada <***@***>
            born 1985-12-10, no 7654321 | born 1985-12-10, no *******
            """)
    void masksAddressesAndLongNumbers(String value, String shown) {
        assertThat(Wording.quote(value)).isEqualTo("'" + shown + "'");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "N/A",
                "1,234.50",
                "01/02/2026",
                "2026-02-30T25:00:00.123+01:00",
                "20260230",
                "31 Feb 2026 10:15:00",
                "0000000.00",
                "@id",
                "Line.@id"
            })
    void keepsWhatNamesNoPerson(String value) {
        assertThat(Wording.quote(value)).isEqualTo("'" + value + "'");
    }

    @Test
    void masksWhatTheCutGoesThrough() {
        assertThat(Wording.quote("x ".repeat(28) + "900-45-6789")).endsWith("x ***-...'");
        assertThat(Wording.quote("x ".repeat(28) + "ada.quill@example.org")).doesNotContain("ada");
    }

    @Test
    void aQuotedValueInASentenceCountsAllItsDigits() {
        assertThat(Wording.shorten("'900_45_6789' is longer than '5'", 100))
                .isEqualTo("'***_**_****' is longer than '5'");
    }

    @Test
    void aSentenceKeepsItsShortNumbers() {
        assertThat(Wording.shorten("employee 12345 owes 250.00 on account 5001 0517 5407", 100))
                .isEqualTo("employee 12345 owes 250.00 on account **** **** ****");
    }
}
