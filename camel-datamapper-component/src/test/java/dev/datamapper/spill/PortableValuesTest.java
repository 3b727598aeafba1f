package dev.datamapper.spill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.value.FieldName;
import dev.datamapper.value.Money;
import dev.datamapper.value.Shape;
import dev.datamapper.value.Spelling;
import dev.datamapper.value.SpeltText;
import dev.datamapper.value.Struct;
import dev.datamapper.value.Values;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class PortableValuesTest {
    /** Written by another JVM. A change of the encoding needs a new version. */
    private static final String BYTES = "000000010000001d12020f00020e06312c3501070406544f50010514000f00020109c2c002"
            + "000000200f0202610000020262000001000e060408626f6479040a64652d444502030200";

    private static final Shape SHAPE = new Shape(List.of(FieldName.column("a"), FieldName.read("b")));

    @Test
    void theBytesAreTheSameInEveryJvm() throws IOException {
        Object cutOff = Spelling.ofSource(Locale.GERMANY).markCutOff("1,5");
        ByteArrayOutputStream out = new ByteArrayOutputStream();

        PortableValues.write(
                List.of(
                        new Struct(SHAPE, new Object[] {cutOff, new Money(BigDecimal.TEN, "TOP", true)}),
                        new Struct(SHAPE, new Object[] {Struct.ABSENT, LocalDate.of(2026, 3, 1)})),
                out);

        assertThat(HexFormat.of().formatHex(out.toByteArray())).isEqualTo(BYTES);
    }

    @Test
    void shapesAndSpellingsComeWithTheValues() throws IOException {
        List<? extends @Nullable Object> read = Values.elements(read(BYTES));
        Struct first = (Struct) read.get(0);
        Struct second = (Struct) read.get(1);
        Spelling spelling = ((SpeltText) first.get(0)).spelling();

        assertThat(first.shape()).isSameAs(second.shape());
        assertThat(first.shape().keys()).isEqualTo(SHAPE.keys());
        assertThat(spelling.isCutOff()).isTrue();
        assertThat(spelling.habits().decimal()).isEqualTo(',');
        assertThat(Money.mayBeText((BigDecimal) first.get(1))).isTrue();
        assertThat(second.toMap()).isEqualTo(Map.of("b", LocalDate.of(2026, 3, 1)));
    }

    @Test
    void anotherVersionIsRefused() {
        assertThatThrownBy(() -> read("00000002" + BYTES.substring(8)))
                .hasMessage("these values were not written by this version of the mapper");
    }

    private static @Nullable Object read(String hex) throws IOException {
        return PortableValues.read(new ByteArrayInputStream(HexFormat.of().parseHex(hex)));
    }
}
