package dev.datamapper.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ShapeTest {
    @Test
    void aWideShapeMatchesNamesAsANarrowOneDoes() {
        for (Function<String, FieldName> key :
                List.<Function<String, FieldName>>of(FieldName::column, FieldName::read)) {
            Shape wide = new Shape(Stream.concat(
                            Stream.of("id", "ID", "order date"),
                            IntStream.range(3, 100).mapToObj(n -> "Item" + n))
                    .map(key)
                    .toList());
            for (int slot = 3; slot < 100; slot++) {
                assertThat(wide.slotOf(PathName.of("ITEM" + slot))).isEqualTo(slot);
            }
            assertThat(wide.slotOf(PathName.of("ID"))).isEqualTo(1);
            assertThat(wide.slotOf(PathName.exactly("item3"))).isEqualTo(-1);
            assertThat(wide.slotOf(PathName.of("OrderDate")))
                    .isEqualTo(wide.key(0).matching() == FieldName.Matching.COLUMN ? 2 : -1);
            assertThatThrownBy(() -> wide.slotOf(PathName.of("Id"))).hasMessageContaining("Id could mean 'id' or 'ID'");
        }
    }
}
