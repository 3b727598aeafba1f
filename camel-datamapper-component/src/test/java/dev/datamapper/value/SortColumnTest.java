package dev.datamapper.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.problem.Limits;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SortColumnTest {
    private static List<String> sorted(List<String> texts) {
        SortColumn column = new SortColumn(new Conversions(ZoneId.of("Europe/Berlin"), Limits.DEFAULT));
        Map<Object, String> sorted = new TreeMap<>(Ordering::compareSortValues);
        texts.forEach(text -> sorted.put(column.sortValue(text), text));
        return List.copyOf(sorted.values());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "9 10 20251231 2026-02-28T22:59:59Z 20260301 2026-02-28T23:00:01Z 2.3.2026 20260303 text",
                "9 2025-12-31T23:59 2026 2026-03 2026-12-31 2027",
                "5 2026 20260301 30000000"
            })
    void givesOneOrderWhateverComesFirst(String values) {
        List<String> inOrder = List.of(values.split(" ", -1));
        List<String> shuffled = new ArrayList<>(inOrder);
        Random random = new Random(1);
        for (int i = 0; i < 200; i++) {
            Collections.shuffle(shuffled, random);
            assertThat(sorted(shuffled)).isEqualTo(inOrder);
        }
    }

    @Test
    void refusesADateAfterBothYearsAndDaysWereTakenAsNumbers() {
        assertThatThrownBy(() -> sorted(List.of("2026", "20250301", "2025-01-01")))
                .hasMessageContainingAll("'2025-01-01'", "date(x)");
    }
}
