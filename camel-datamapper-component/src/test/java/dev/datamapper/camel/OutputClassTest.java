package dev.datamapper.camel;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import java.io.IOException;
import java.math.BigDecimal;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZonedDateTime;
import java.util.Date;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OutputClassTest extends RouteFixture {
    public enum State {
        NEW,
        PAID
    }

    public enum Grade {
        HIGH,
        LOW;

        @JsonValue
        public int code() {
            return this == HIGH ? 10 : 20;
        }
    }

    public record Payment(String id, BigDecimal amount, int units, LocalDate day, boolean paid) {}

    public record Kinds(
            String text,
            Byte small,
            Boolean flag,
            State state,
            Grade grade,
            List<Long> counts,
            Object any,
            LocalDate day,
            @JsonFormat(pattern = "dd/MM/yy") LocalDate spelt,
            LocalDateTime local,
            ZonedDateTime zoned,
            Instant instant,
            Date old,
            java.sql.Date sqlDay,
            Timestamp sqlTime) {}

    @ParameterizedTest
    @ValueSource(strings = {"objects", "iterable"})
    void readsTextAsItsFileSpellsIt(String output) throws Exception {
        startBinding("source: {locale: de-DE}", output, Payment.class);

        assertThat((Iterable<?>) bodyOf(send("Id;Amount;Units;Day;Paid\n1.234;1.234;2.000;01.02.2026;Y\n")))
                .singleElement()
                .isEqualTo(new Payment("1.234", new BigDecimal("1234"), 2000, LocalDate.of(2026, 2, 1), true));
    }

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
    @JsonSubTypes(@JsonSubTypes.Type(value = Fee.class, name = "fee"))
    public interface Charge {}

    public record Fee(
            BigDecimal amount,
            @JsonDeserialize(using = Cents.class) Long cents) implements Charge {}

    public static class Cents extends JsonDeserializer<Long> {
        @Override
        public Long deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            return parser.readValueAs(Long.class) * 100;
        }
    }

    @Test
    void keepsToTheClassesOwnAnnotations() throws Exception {
        startBinding("source: {locale: de-DE}", "objects", Charge.class);

        assertThat(bodyOf(send("amount;cents;kind\n1.234;7;fee\n")))
                .isEqualTo(List.of(new Fee(new BigDecimal("1234"), 700L)));
    }

    @Test
    void refusesANumberWithTwoMeanings() throws Exception {
        startBinding("name: plain", "objects", Payment.class);

        assertThat(send("Id;Amount;Units;Paid\na;1.234;1;N\n").getException())
                .hasMessageContainingAll("field 'amount'", "'1.234' is ambiguous");
    }

    @Test
    @SuppressWarnings("JavaUtilDate")
    void givesEachClassTheValueThatWasMeant() throws Exception {
        startBinding("zone: Europe/Berlin", "objects", Kinds.class);

        Kinds bound = (Kinds) bodyOf(send("""
                {"text": 0.00000001, "state": "PAID", "grade": 20, "counts": ["1,234,567", 2.0, null], "any": {"n": 1.50},
                 "day": 20260301, "spelt": "01/02/26", "zoned": "2026-03-01T08:30+01:00[Europe/Paris]",
                 "instant": "2026-03-01T08:30:00", "old": "2026-03-01", "sqlDay": "2026-03-01",
                 "sqlTime": "2026-03-01T08:30:00.123456"}"""));

        assertThat(bound.text).isEqualTo("0.00000001");
        assertThat(bound.state).isEqualTo(State.PAID);
        assertThat(bound.grade).isEqualTo(Grade.LOW);
        assertThat(bound.counts).containsExactly(1234567L, 2L, null);
        assertThat(bound.any).isEqualTo(Map.of("n", new BigDecimal("1.50")));
        assertThat(bound.day).isEqualTo("2026-03-01");
        assertThat(bound.spelt).isEqualTo("2026-02-01");
        assertThat(bound.zoned.getZone()).hasToString("Europe/Paris");
        assertThat(bound.instant).isEqualTo("2026-03-01T07:30:00Z");
        assertThat(bound.old.toInstant()).isEqualTo("2026-02-28T23:00:00Z");
        assertThat(bound.sqlDay).hasToString("2026-03-01");
        assertThat(bound.sqlTime).hasToString("2026-03-01 08:30:00.123456");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            small   | 200                    | 200 is too large
            flag    | 2                      | 2 is not a boolean
            state   | 1                      | from number 1
            instant | 1772353800000          | is not a date
            old     | "2026-02-30"           | '2026-02-30' is not a date
            local   | "2026-03-01T23:30:00Z" | would lose its offset
            """)
    void refusesWhatWouldBecomeAnotherValue(String field, String json, String reason) throws Exception {
        startBinding("name: plain", "objects", Kinds.class);

        assertThat(send("{\"%s\": %s}".formatted(field, json)).getException())
                .hasMessageContainingAll("field '" + field + "'", reason);
    }

    @ParameterizedTest
    @ValueSource(strings = {"day", "state"})
    void showsNoSensitiveValue(String field) throws Exception {
        startBinding("source: {sensitive: [" + field + "]}", "objects", Kinds.class);

        assertThat(send(Map.of(field, "tulip")).getException())
                .hasMessageContaining("field '" + field + "'")
                .hasMessageNotContaining("tulip");
    }

    private void startBinding(String yaml, String output, Class<?> type) throws Exception {
        startThrough(mapping("bound", yaml) + "?output=" + output + "&outputClass=RAW(" + type.getName() + ")");
    }
}
