package dev.datamapper.conversion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.problem.Limits;
import dev.datamapper.problem.Masking;
import dev.datamapper.problem.ValueException;
import dev.datamapper.problem.Wording;
import dev.datamapper.value.Spelling;
import dev.datamapper.value.SpeltText;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConversionsTest {
    private final Conversions conversions = new Conversions(ZoneId.of("Europe/Berlin"), Limits.DEFAULT);

    private static Object spelt(String locale, String text) {
        return Spelling.ofSource(locale == null ? null : Locale.forLanguageTag(locale))
                .mark(text);
    }

    private static void assertFailsRun(ThrowingCallable reading, String text) {
        assertThatThrownBy(reading)
                .hasMessageContainingAll("'" + text + "'", "locale")
                .isInstanceOfSatisfying(
                        ValueException.class, e -> assertThat(e.failsRun()).isTrue());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            | 1234.5 | 1234.5
            | +7 | 7
            | 007 | 7
            | -0.50 | -0.50
            | .5 | 0.5
            | 1e3 | 1000
            | 1.234E-2 | 0.01234
            | 12,5 | 12.5
            | 0,125 | 0.125
            | 1234,567 | 1234.567
            | 1.234 | 1.234
            | 1,234.50 | 1234.50
            | 1.234,50 | 1234.50
            | 1 234,50 | 1234.50
            | 1\u00A0234\u202F567,5 | 1234567.5
            | 1'234.50 | 1234.50
            | 1’234 | 1234
            | 1,234,567 | 1234567
            | 1.234.567 | 1234567
            | 12,34,567.80 | 1234567.80
            | (12.50) | -12.50
            | ($1,234.50) | -1234.50
            | 12.50- | -12.50
            | −3 | -3
            | $12.50 | 12.50
            | -$12.50 | -12.50
            | 12,50 € | 12.50
            | "  5 " | 5
            | 12345678901234567890.123456789 | 12345678901234567890.123456789
            de-DE | 1.234 | 1234
            de-DE | 1,234 | 1.234
            de-DE | -1.234,50 € | -1234.50
            de-AT | 1.234 | 1234
            en-US | 1,234 | 1234
            en-US | 1.234 | 1.234
            fr-FR | 1 234,5 | 1234.5
            de-CH | 1'234.50 | 1234.50
            """)
    void readsNumbers(String locale, String text, String expected) {
        assertThat(conversions.number(spelt(locale, text))).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "N/A", "-", ".", "e", "1e", "e5", "1e+", "1..2", "1.2.3", "1,23,4", "12 34", "1,234.5.6", "1.234,567.8",
                "--1", "-1-", "(1", "1)", "(-1)", "$1$", "12%", "0x10", "NaN", "1_000", "0,123,456", "12 EUX", "1,234,"
            })
    void refusesWhatIsNoNumber(String text) {
        assertThatThrownBy(() -> conversions.number(text)).hasMessage(Wording.quote(text) + " is not a number");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            | 1,234
            | $-12,345
            de-DE | 12.50
            de-DE | 1,234.50
            de-DE | 1,234,567
            en-US | 12,5
            en-US | 1.234,50
            fr-FR | 1.234
            """)
    void failsTheRunOnAnAmbiguousOrContradictingNumber(String locale, String text) {
        assertFailsRun(() -> conversions.number(spelt(locale, text)), Masking.value(text));
    }

    @Test
    void aPointIsAmbiguousBesideADecimalCommaInEitherOrder() {
        conversions.number("1.234");
        assertFailsRun(() -> conversions.number("12,5"), "1.234");
        Conversions other = new Conversions(ZoneOffset.UTC, Limits.DEFAULT);
        other.number("12,5");
        assertThat(other.number("0.125")).isEqualTo("0.125");
        assertThat(other.number("1234.567")).isEqualTo("1234.567");
        assertThat(other.number(Spelling.apart("other", null).mark("1.234"))).isEqualTo("1.234");
        assertFailsRun(() -> other.number("-1.234"), "-1.234");
    }

    @Test
    void aPointIsAmbiguousInASemicolonFile() {
        Spelling spelling = Spelling.ofSource(null).withSemicolons();
        assertThat(spelling.mark("12.50")).isEqualTo("12.50");
        assertFailsRun(() -> conversions.number(spelling.mark("1.234")), "1.234");
    }

    @Test
    void aPartOfATextKeepsItsSpelling() {
        assertThat(conversions.number(SpeltText.like("1.234", spelt("de-DE", "EUR 1.234"))))
                .isEqualTo("1234");
        assertThat(spelt("de-DE", "Jürgen Groß")).isEqualTo("Jürgen Groß");
    }

    @Test
    void aNumberAtTheEndOfACutOffLineIsAnError() {
        Object cut = Spelling.ofSource(null).markCutOff("0012");
        assertThatThrownBy(() -> conversions.number(cut)).hasMessageContainingAll("'0012'", "cut off");
        assertThatThrownBy(() -> conversions.number(SpeltText.like("12", cut))).hasMessageContaining("cut off");
        assertThat(conversions.number(SpeltText.like("00", cut))).isZero();
    }

    @Test
    void refusesTooManyDigits() {
        for (String text : List.of("1e999999999", "1e-99999999999999", "1e1000", "9".repeat(1_000_000))) {
            assertThatThrownBy(() -> conversions.number(text)).hasMessageContaining("maxDigits");
        }
        assertThat(conversions.number("1e999").precision()).isEqualTo(1000);
    }

    @Test
    void readsIntegersBooleansAndBinary() {
        assertThat(conversions.integer("12.0")).isEqualTo("12");
        assertThatThrownBy(() -> conversions.integer("12.5")).hasMessage("'12.5' is not an integer");
        assertThat(List.of("TRUE", " yes", "Y", "1", BigDecimal.ONE)).allMatch(conversions::bool);
        assertThat(List.of("False", "NO", "n", "0")).noneMatch(conversions::bool);
        assertThatThrownBy(() -> conversions.bool("2")).hasMessage("'2' is not a boolean");
        assertThat(conversions.binary("AQID\r\n_w==")).containsExactly(1, 2, 3, -1);
        assertThatThrownBy(() -> conversions.binary("a?b")).hasMessage("'a?b' is not Base64");
    }

    @Test
    void blankTextIsNull() {
        for (String blank : List.of("", " ", "\u00A0\t")) {
            assertThat(Arrays.asList(
                            conversions.number(blank),
                            conversions.integer(blank),
                            conversions.bool(blank),
                            conversions.date(blank),
                            conversions.binary(blank)))
                    .containsOnlyNulls();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            | 2026-03-01 | 2026-03-01
            | 2026-03-01T08:30 | 2026-03-01T08:30:00
            | 2026-03-01 08:30:15.250 | 2026-03-01T08:30:15.25
            | 2026-03-01T08:30:15.1234567891Z | 2026-03-01T08:30:15.123456789Z
            | 2026-03-01T08:30:00+0100 | 2026-03-01T08:30:00+01:00
            | 2026-03-01 08:30:00 -05 | 2026-03-01T08:30:00-05:00
            | 2026-03-01T08:30:00+01:00[Europe/Paris] | 2026-03-01T08:30:00+01:00
            | 2026-03-01T24:00:00 | 2026-03-02T00:00:00
            | 1960-01-01-07:00 | 1960-01-01
            | 2026-W09-7 | 2026-03-01
            | 2026/03/01 | 2026-03-01
            | 20260301 | 2026-03-01
            | 20260301T083000Z | 2026-03-01T08:30:00Z
            | 20260301083000 | 2026-03-01T08:30:00
            | 2026-03 | 2026-03-01
            | 2026 | 2026-01-01
            | 1.3.2026 | 2026-03-01
            | 01.03.2026 8:30 | 2026-03-01T08:30:00
            | 1 Mar 2026 | 2026-03-01
            | 01-APR-2026 | 2026-04-01
            | 01MAR2026 | 2026-03-01
            | March 1, 2026 | 2026-03-01
            | Sept. 3rd, 2026, 12:05\u202FAM | 2026-09-03T00:05:00
            | Sun, 1 Mar 2026 08:30:00 GMT | 2026-03-01T08:30:00Z
            | 13/02/2026 | 2026-02-13
            | 02/13/2026 3:04 pm | 2026-02-13T15:04:00
            | 2/2/2026 | 2026-02-02
            en-US | 01/02/2026 | 2026-01-02
            en-GB | 01-02-2026 | 2026-02-01
            de-DE | 01/02/2026 | 2026-02-01
            de-DE | 1. März 2026 | 2026-03-01
            fr-FR | 1 févr. 2026 | 2026-02-01
            en-US | 2026-02-01 | 2026-02-01
            """)
    void readsDates(String locale, String text, String expected) {
        assertThat(Values.text(conversions.temporal(spelt(locale, text)))).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2026-02-30",
                "2026-13-01",
                "31/31/2026",
                "2.13.2026",
                "2026-03-01T25:00",
                "2026-03-01 noon",
                "45000",
                "2026-03-01T08:30+25:00",
                "2026-03-01-07",
                "2026-03-011",
                "01/02/2026 apples",
                "Room 12",
                "0000-00-00"
            })
    void refusesWhatIsNoDate(String text) {
        assertThatThrownBy(() -> conversions.date(text)).hasMessage("'" + text + "' is not a date");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            | 01/02/2026
            | 01-02-2026 08:30
            en-US | 13/02/2026
            en-US | 1.3.2026
            de-DE | 02/13/2026
            sv-SE | 01/02/2026
            """)
    void failsTheRunOnAnAmbiguousOrContradictingDate(String locale, String text) {
        assertFailsRun(() -> conversions.date(spelt(locale, text)), text);
    }

    @Test
    void aTwoDigitYearNeedsAPattern() {
        assertThatThrownBy(() -> conversions.date("13/02/26")).hasMessageContainingAll("'13/02/26'", "parse");
    }

    @Test
    void readsNumbersAsDatesAndLocalTimesInTheZone() {
        assertThat(conversions.date(new BigDecimal("20260301"))).isEqualTo("2026-03-01");
        assertThat(conversions.dateTime(new BigDecimal("2026.0"))).isEqualTo(LocalDateTime.of(2026, 1, 1, 0, 0));
        assertThat(conversions.instant(LocalDate.of(2026, 7, 1))).isEqualTo("2026-06-30T22:00:00Z");
    }

    @Test
    void anyTextReadsOrIsRefusedInOurWords() {
        String[] parts = "0|1|12|123|2026|,|.|-|/| |:|T|e|+|(|)|$|'|Z|W|Mar|PM|00".split("\\|", -1);
        Random random = new Random(1);
        for (int i = 0; i < 200_000; i++) {
            String text = random.ints(1 + random.nextInt(9), 0, parts.length)
                    .mapToObj(index -> parts[index])
                    .collect(Collectors.joining());
            try {
                Object sorted = Ordering.sortValue(text, new Conversions(ZoneOffset.UTC, Limits.DEFAULT));
                if (sorted instanceof BigDecimal number && text.matches("[-+]?\\d+(\\.\\d+)?(e-?\\d+)?")) {
                    assertThat(number).isEqualByComparingTo(text);
                }
            } catch (ValueException e) {
                assertThat(e.reason())
                        .containsAnyOf(
                                Masking.value(text), Masking.value(text.strip()).strip());
            }
        }
    }
}
