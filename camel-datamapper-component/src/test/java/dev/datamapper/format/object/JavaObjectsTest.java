package dev.datamapper.format.object;

import static dev.datamapper.format.Documents.read;
import static dev.datamapper.format.Documents.show;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.datamapper.format.Documents;
import dev.datamapper.format.FormatReader;
import dev.datamapper.format.Input;
import dev.datamapper.format.SelectionBuilder;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import dev.datamapper.problem.ValueException;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import javax.sql.rowset.serial.SerialBlob;
import javax.sql.rowset.serial.SerialClob;
import org.junit.jupiter.api.Test;

class JavaObjectsTest {
    private final FormatReader reader = new JavaObjectReader(Limits.DEFAULT);
    private final Documents.Sink sink = new Documents.Sink();

    record Pay(
            @JsonProperty("Amount") BigDecimal amount,
            LocalDate day,
            @JsonFormat(pattern = "dd.MM.yyyy") LocalDate due,
            @JsonIgnore String secret,
            Optional<Float> rate,
            List<Object> more) {}

    private static Object valueOf(Object java) {
        return JavaValues.toValue(java, Limits.DEFAULT);
    }

    @Test
    void readsBeansAsJacksonSeesThemWithoutLosingTypes() {
        LocalDate day = LocalDate.of(2026, 3, 1);

        Struct pay = (Struct) valueOf(new Pay(new BigDecimal("1.50"), day, day, "x", Optional.of(0.1f), null));

        assertThat(show(pay)).isEqualTo("{'Amount':1.50,'day':'2026-03-01','due':'01.03.2026','rate':0.1,'more':null}");
        assertThat(pay.toMap()).containsEntry("day", day);
    }

    @Test
    void readsTheTypesOfJavaAndJdbc() throws SQLException {
        Object[] values = {
            Double.valueOf("2e23"),
            1e-5,
            (short) 3,
            'c',
            DayOfWeek.MONDAY,
            new UUID(0, 1),
            new int[] {1},
            Set.of(true),
            Stream.of(2L),
            java.sql.Date.valueOf("2026-03-01"),
            Timestamp.valueOf("2026-03-01 08:30:00"),
            Instant.EPOCH,
            LocalTime.NOON,
            new SerialClob("long".toCharArray()),
            new SerialBlob(new byte[] {1}),
            JsonNodeFactory.instance.objectNode().put("n", 1.1).putNull("z")
        };

        assertThat(show(valueOf(values)))
                .isEqualTo(
                        "[200000000000000000000000,0.00001,3,'c','MONDAY','00000000-0000-0000-0000-000000000001',[1],[true],[2],"
                                + "'2026-03-01','2026-03-01T08:30:00','1970-01-01T00:00:00Z','12:00:00','long','AQ==',{'n':1.1,'z':null}]");
    }

    @Test
    void refusesWhatIsNoData() {
        List<Object> cycle = new ArrayList<>();
        cycle.add(new Pay(null, null, null, null, Optional.empty(), cycle));

        assertThatThrownBy(() -> valueOf(cycle))
                .isInstanceOf(ValueException.class)
                .hasMessageContaining("maxDepth");
        assertThatThrownBy(() -> valueOf(new Object()))
                .hasMessageStartingWith("a java.lang.Object cannot be read as data");
        assertThatThrownBy(() -> read(reader, Input.ofObjects(Map.of("Rate", Double.NaN))))
                .isInstanceOf(SourceException.class)
                .hasMessage("field 'Rate': 'NaN' is not a number");
    }

    @Test
    void streamsRowsMatchesTheirKeysAsColumnsAndClosesThem() {
        AtomicBoolean closed = new AtomicBoolean();
        Stream<?> rows = Stream.of(Map.of("ORDER_DATE", "N/A", "x", new Object()), Map.of("order date", 2))
                .onClose(() -> closed.set(true));

        read(
                reader,
                Input.ofObjects(rows),
                Documents.select(new SelectionBuilder().streaming(0), "OrderDate")
                        .build(),
                sink);

        assertThat(sink.seen).containsExactly("0:{'OrderDate':null}", "0:{'OrderDate':2}");
        assertThat(closed).isTrue();
    }

    @Test
    void takesTheEmptyKeyOfAnXmlMapForItsText() {
        Map<String, Object> amount = new LinkedHashMap<>(Map.of("Ccy", "EUR"));
        amount.put("", "12.50");

        Struct document = (Struct) read(reader, Input.ofObjects(Map.of("Amt", amount)));

        assertThat(show(document)).isEqualTo("{'Amt':{'Ccy':'EUR','#text':'12.50'}}");
        assertThat(Values.plain(document.get(0))).isEqualTo("12.50");
    }

    @Test
    void givesPlainJavaValues() {
        Object java =
                JavaValues.toJava(Documents.value("{'a':[1e2,1.0,9223372036854775807,9223372036854775808,null]}"));

        assertThat(java)
                .isEqualTo(Map.of(
                        "a",
                        Arrays.asList(
                                100L,
                                new BigDecimal("1.0"),
                                Long.MAX_VALUE,
                                new BigDecimal("9223372036854775808"),
                                null)));
    }
}
