package dev.datamapper.spill;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.value.FieldName;
import dev.datamapper.value.FormattedText;
import dev.datamapper.value.MultipleValues;
import dev.datamapper.value.Shape;
import dev.datamapper.value.Spelling;
import dev.datamapper.value.SpeltText;
import dev.datamapper.value.Struct;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ValueSpoolTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(longs = {1, 1_000_000_000})
    void everyKindOfValueComesBackTheSame(long bytes) {
        List<Object> values = Arrays.asList(
                null,
                true,
                false,
                "",
                "plain ÿ",
                "wide € \uD800 😀".repeat(9_000),
                new BigDecimal("-1.50"),
                new BigDecimal("0.000"),
                new BigDecimal("1E+30"),
                new BigDecimal("-999999999999999999"),
                new BigDecimal("9999999999999999999.10"),
                Long.MIN_VALUE,
                LocalDate.MIN,
                LocalDateTime.MAX,
                OffsetDateTime.parse("1960-01-01T00:00:00.000000001-07:30"),
                new FormattedText("1,50", new BigDecimal("1.50")),
                new SpeltText("1,5", Spelling.apart("other", Locale.GERMANY)),
                Arrays.asList("a", null, List.of()),
                new RecordOrigin(7, 9, List.of("parent")),
                RecordOrigin.NONE);
        ValueSpool spool = spooled(bytes, values);
        assertThat(spool.size()).isEqualTo(values.size());
        assertThat(spool).containsExactlyElementsOf(values);
        assertThat(spool).containsExactlyElementsOf(values);
    }

    @Test
    void objectsKeepTheirShapeAndTheirGaps() {
        Shape shape = new Shape(
                List.of(FieldName.read("@a"), FieldName.read("b"), FieldName.read("c"), FieldName.read("d")), true);
        MultipleValues several = new MultipleValues();
        several.add("x");
        Object[] slots = {Struct.ABSENT, several, List.of("x"), new byte[] {-1}};

        Object[] read = (Object[]) spooled(1, List.<Object[]>of(new Object[] {new Struct(shape, slots)}))
                .iterator()
                .next();

        Struct struct = (Struct) read[0];
        assertThat(struct.shape()).isSameAs(shape);
        assertThat(struct.copySlots(4)).isEqualTo(slots);
        assertThat(struct.get(1)).isInstanceOf(MultipleValues.class);
        assertThat(struct.get(2)).isNotInstanceOf(MultipleValues.class);
    }

    @Test
    void endlessShapesAreWrittenOutRatherThanKept() {
        List<Struct> structs = IntStream.range(0, 20_000)
                .mapToObj(i ->
                        new Shape(List.of(new FieldName("p:n" + i, "n" + i, "urn:p", FieldName.Matching.COLUMN)), true))
                .map(shape -> new Struct(shape, new Object[] {"v"}))
                .toList();
        Struct last = null;
        for (Object value : spooled(1, structs)) {
            last = (Struct) value;
        }
        Shape written = structs.get(structs.size() - 1).shape();
        assertThat(last.shape()).isNotSameAs(written);
        assertThat(last.shape().keys()).isEqualTo(written.keys());
        assertThat(last.shape().standsForText()).isTrue();
        assertThat(last.get(0)).isEqualTo("v");
    }

    @Test
    void anEstimateCoversWhatAValueHolds() {
        assertThat(HeapSizes.estimate(Struct.of(Map.of("Lines", List.of("x".repeat(1_000), new byte[1_000])))))
                .isBetween(2_000L, 4_000L);
    }

    private ValueSpool spooled(long bytes, List<?> values) {
        try (Workspace workspace = new Workspace(new MemoryBudget(bytes), folder)) {
            ValueSpool spool = workspace.newValueSpool();
            values.forEach(spool::add);
            workspace.handOver(spool);
            return spool;
        }
    }
}
