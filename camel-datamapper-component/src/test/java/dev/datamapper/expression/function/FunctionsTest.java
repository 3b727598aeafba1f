package dev.datamapper.expression.function;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.expression.Expressions;
import dev.datamapper.problem.MappingException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.Spelling;
import dev.datamapper.value.Struct;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FunctionsTest {
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '~', textBlock = """
            IIF('y', Tags, 1 / 0) => ["b","a"]
            decode(Code, 'x', 1 / 0, 7, 'seven') => "seven"
            decode('N/A', 0, 'zero') => null
            decode(Nothing, '', 'empty', 'other') => "empty"
            coalesce(Lines[Qty > 9].Sku, Tags, 1 / 0) => ["b","a"]
            null_if(Zero, 'N/A', 0) => null
            append(is_null(Lines.Sku), is_null(Lines.Missing), is_null(range(0)), is_empty(Tags)) => [false,true,false,false]
            least('2026-03-01', '', '1 Feb 2026') => "1 Feb 2026"
            upper('i') || lower('I') => "Ii"
            trim(chr(160) || 'a' || chr(9)) => "a"
            length('a😀b') || index_of('a😀b', 'b') || substring('a😀b', 2, 1) || right('a😀b', 2) => "33😀😀b"
            substring('abc', 0, 2) || substring('abc', 9) || substring('abc', -9) || left('abc', -1) => "ababc"
            substring('abc', 2, 99999999999) || right('abc', 9) => "bcabc"
            lpad('1', 6, 'ab') || lpad('long', 2) || rpad('', 2) || '.' => "ababa1long  ."
            replace('a-b', '-', Nothing) || replace('a', '', 'x') => "aba"
            append(split('', ','), split('a😀', ''), split('x, y, ', ', ')) => ["a","😀","x","y",""]
            unaccent('Ærø Straße Việt йод 한국') => "AEro Strasse Viet йод 한국"
            append(matches('ab', 'a'), extract('ab', 'x'), extract('ab', 'b'), extract('ab', '(?P<n>a)(b)', 'n')) => [false,"b","a"]
            replace_regex('a😀', '', '-') || replace_regex('aaa', '^a', 'b') => "-a-😀-baa"
            replace_regex('5', '(\\d)(x)?', '\\$$1$2${1}0 $') => "$550 $"
            matches('a', Tags[1]) => true
            append(round(1250, -2), round('1.5', 2), round_even(0.5), ceil(-0.5)) => [1300,1.50,0,0]
            TO_CHAR(ADD_TO_DATE(TO_DATE('2016-12-31','YYYY-MM-DD'),'DD',1),'YYYY-MM-DD') => "2017-01-01"
            to_char('2026-04-01', 'DD-MON-YY Month dy') => "01-APR-26 April wed"
            date(20260301, 'yyyyMMdd') || date($$Since, 'yy') || date(' ', 'yy') => "2026-03-012026-01-02"
            format(1.005, '0.00') + 1 => 2.01
            add_to_date('2026-03-01', 'hours', 8) => "2026-03-01T08:00:00"
            add_to_date('2026-03-29T01:30', 'hour', 1) => "2026-03-29T03:30:00"
            add_to_date('2026-03-01T08:00-05:00', 'MI', -90) => "2026-03-01T06:30:00-05:00"
            date_diff('2026-03-30', '2026-03-29', 'hour') || date_diff('2026-03-30', '2026-03-29', 'day') => "231"
            date_diff('2026-03-01', '2026-03-03T12:00Z', 'day') => -2
            start_of('2026-03-19T08:30:15+02:00', 'month') => "2026-03-01T00:00:00+02:00"
            end_of('2026-03-19T08:30:15', 'hour') => "2026-03-19T08:59:59.999999999"
            end_of('2026-03-01', 'week') || end_of('2026-03-01', 'year') => "2026-03-012026-12-31"
            at_zone('2026-03-01T08:30', 'UTC') => "2026-03-01T07:30:00Z"
            from_epoch(-0.5) || to_epoch('1969-12-31T23:59:59.5Z') => "1970-01-01T00:59:59.5+01:00-1"
            now() || today() => "2026-03-01T08:30:00+01:002026-03-01"
            parse_json('[1e2, 0.10, {"a": null}]') => [100,0.10,{"a":null}]
            parse_json(to_json(Address)) = Address => true
            uuid() != uuid() and length(uuid()) = 36 => true
            entries(Lines[1]).key => ["Sku","Qty"]
            reverse(Lines).Sku => ["B","A"]
            range(-1) => []
            """)
    void computes(String expression, String expected) {
        assertThat(Expressions.evaluate(expression)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '~', textBlock = """
            upper(Lines.Sku) => found 2 values
            upper(Address) => an object is not text
            left('abc', height) => 1.80 is not an integer
            lpad('a', 99999999999) => maxTextLength
            lpad('a', 5, '') => the text to pad with is empty
            replace(lpad('', 200), ' ', lpad('', 200)) => maxTextLength
            replace_regex(lpad('', 200), ' ', lpad('', 200)) => maxTextLength
            to_json(range(5000)) => maxTextLength
            range(1e30) => maxListSize
            chr(55296) => 55296 is not the number of a Unicode character
            matches('a', '(' || Name) => is not a regular expression in RE2 syntax: missing closing )
            round(1, 5000) => maxDigits
            add_to_date('2026-03-01', 'year', 9000) => is outside the years 0 to 9999
            from_epoch(1772353800000) => give the unit 'millisecond'
            parse_json('{"a": 1') => is not JSON
            parse_json('1 2') => more follows its first value
            parse_json('{"a": 1, "a": 2}') => the key 'a' comes twice
            parse_json(lpad('', 300, '[')) => maxDepth
            parse_json('1e999999999') => maxDigits
            from_base64('/w==') => does not hold UTF-8 text
            entries(Name) => is not an object
            """)
    void failsOnARecord(String expression, String reason) {
        assertThatThrownBy(() -> Expressions.evaluate(expression))
                .isInstanceOf(ValueException.class)
                .hasMessageContaining(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '~', textBlock = """
            decode(Name, 1) => takes at least 3 arguments
            substring(Name) => takes 2 to 3 arguments
            left(Name, 'two') => 'two' is not a number
            matches(Name, '(?=a)') => is not a regular expression in RE2 syntax
            matches(Name, '((a{100}){100}){100}') => is too large
            extract(Name, '(a)', 2) => has no group '2'
            replace_regex(Name, 'a', '$1') => has no group '1'
            date(Name, 'yyyy-mm-dd') => mm is the minute
            format(Name, '0.0.0') => is not a valid number pattern
            start_of(Name, 'mnth') => did you mean 'month'?
            to_epoch(Name, 'year') => a year has no fixed length
            at_zone(Name, 'Asia/Tokio') => did you mean 'Asia/Tokyo'?
            """)
    void refusesOnLoading(String expression, String reason) {
        assertThatThrownBy(() -> Expressions.compile(expression, Functions.builtIn()))
                .isInstanceOf(MappingException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void givesNullForNullUnlessThatIsItsJob() {
        List<String> others = Functions.builtIn().all().stream()
                .filter(function -> function.minArguments() > 0)
                .filter(function -> !Expressions.evaluate(function.names().get(0) + "(Nothing"
                                + ", Nothing".repeat(function.minArguments() - 1) + ")")
                        .equals("null"))
                .map(function -> function.names().get(0))
                .toList();
        assertThat(others).containsExactlyInAnyOrder("is_null", "is_empty", "concat", "zip", "append");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '~', textBlock = """
            number(trim(replace(Amount, 'EUR', ''))) => 1234
            number(split(Amount, ' ')[1]) => 1234
            number(extract(Amount, '[0-9.]+')) => 1234
            number(concat('-', right(Amount, 5))) => -1234
            number(replace(Weight, ',', '.')) => 1.234
            """)
    void textKeepsTheLocaleOfItsFile(String expression, String expected) {
        Spelling german = Spelling.ofSource(Locale.GERMANY);
        Struct record = Struct.of(Map.of("Amount", german.mark("EUR 1.234"), "Weight", german.mark("1,234")));
        assertThat(Expressions.evaluate(expression, Functions.builtIn(), record))
                .isEqualTo(expected);
    }
}
