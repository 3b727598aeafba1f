package dev.datamapper.conversion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.problem.Limits;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.FormattedText;
import dev.datamapper.value.Values;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatternsTest {
    private final Conversions conversions = new Conversions(ZoneId.of("Europe/Berlin"), Limits.DEFAULT);

    private static DatePattern pattern(String notation, String pattern) {
        return notation.equals("sql") ? DatePattern.ofSql(pattern, 1950, null) : DatePattern.of(pattern, 1950, null);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            java | MM/DD/YYYY | 12/30/2024 | 2024-12-30
            java | yyMMdd | 490301 | 2049-03-01
            java | dd.MM.yy | 01.03.50 | 1950-03-01
            java | yyyyMMddHH | 2026030108 | 2026-03-01T08:00:00
            java | yyyyDDD | 2026060 | 2026-03-01
            java | MMM yyyy | APR 2026 | 2026-04-01
            java | d/M/yyyy h:mm a | 1/3/2026 3:04 pm | 2026-03-01T15:04:00
            java | yyyy-MM-dd'T'HH:mm[:ss]XXX | 2026-03-01T08:30-05:00 | 2026-03-01T08:30:00-05:00
            java | yyyy-MM-dd HH:mm VV | 2026-07-01 08:30 Europe/Paris | 2026-07-01T08:30:00+02:00
            sql | yyyy-mm-dd | 2026-3-1 | 2026-03-01
            sql | DD-MON-YY | 01-Apr-26 | 2026-04-01
            sql | YYYYMMDDHH24MISS | 20260301083015 | 2026-03-01T08:30:15
            sql | MONTH DD, YYYY HH12:MI:SS.MS AM | March 1, 2026 03:04:05.120 PM | 2026-03-01T15:04:05.12
            sql | YYYY-MM-DD"T"HH24:MI | 2026-03-01T08:30 | 2026-03-01T08:30:00
            """)
    void reads(String notation, String pattern, String text, String expected) {
        assertThat(Values.text(pattern(notation, pattern).parse(text, ZoneOffset.UTC)))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            java | dd.MM.yyyy | 30.02.2026 | '30.02.2026' is not a date of the form 'dd.MM.yyyy'
            java | d.M.y | 1.3.26 | '1.3.26' is not a date of the form 'd.M.y'
            java | dd.MM. | 01.03. | does not give a whole date
            java | yyyy-mm-dd | x | mm is the minute
            java | yyyy-MM-dd hh:mm | x | hh counts to 12
            java | yyyy-MM-dd HH:MM | x | the minute is mm
            java | yyyy-MM-dd HH:mm:SS | x | the second is ss
            java | yyyy-MM-ddTHH | x | is not a valid date pattern
            sql | YYYY-MM-DD HH:MI | x | HH24 counts to 24
            sql | YYYY-MM-DD HH24:MM | x | the minute is MI
            java | ppdMMyyyy | x | needs a separator after it
            sql | YYYY-QQ | x | starts none of
            sql | 999.99 | x | for a number, use format
            """, quoteCharacter = '~')
    void refuses(String notation, String pattern, String text, String reason) {
        assertThatThrownBy(() -> pattern(notation, pattern).parse(text, ZoneOffset.UTC))
                .isInstanceOf(ValueException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void readsMonthNamesInTheLocaleOrInEnglish() {
        DatePattern pattern = DatePattern.of("d MMMM yyyy", 1950, Locale.GERMANY);
        assertThat(pattern.parse("1 März 2026", ZoneOffset.UTC))
                .isEqualTo(pattern.parse("1 March 2026", ZoneOffset.UTC))
                .hasToString("2026-03-01");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            | #,##0.00 | 1234.565 | 1,234.57 | 1234.57
            | 0.00 | -0.001 | 0.00 | 0.00
            | #,##0;(#,##0) | -2.5 | (3) | -3
            | 00000 | 42 | 00042 | 42
            | 0.0% | 0.12345 | 12.3% | 0.123
            | 0.00E0 | 12345 | 1.23E4 | 12300
            | 0.## 'days' | 1.5 | 1.5 days | 1.5
            | #,##0.00 | 12345678901234567890.125 | 12,345,678,901,234,567,890.13 | 12345678901234567890.13
            de-DE | #,##0.00 | 1234.5 | 1.234,50 | 1234.50
            | MM/DD/YYYY | 2024-12-30T23:30:00-05:00 | 12/30/2024 | 2024-12-30T23:30:00-05:00
            | yyyy-MM-01 | 20260319 | 2026-03-01 | 2026-03-19
            | yyMMdd HH:mmXXX | 2026-07-01 | 260701 00:00+02:00 | 2026-07-01
            | HH:mm | 2026-03-29T02:30 | 02:30 | 2026-03-29T02:30:00
            de-DE | d. MMMM yyyy | 2026-03-01 | 1. März 2026 | 2026-03-01
            """)
    void formats(String locale, String pattern, String value, String text, String behind) {
        FormattedText formatted = FormatPattern.of(pattern, locale == null ? null : Locale.forLanguageTag(locale))
                .format(value, conversions);
        assertThat(formatted.text()).isEqualTo(text);
        assertThat(Values.text(formatted.behind())).isEqualTo(behind);
    }

    @Test
    void refusesANumberPatternInALocalNotation() {
        assertThatThrownBy(() -> FormatPattern.of("#.##0,00", Locale.GERMANY))
                .hasMessageContaining("'#.##0,00' is not a valid number pattern");
    }
}
