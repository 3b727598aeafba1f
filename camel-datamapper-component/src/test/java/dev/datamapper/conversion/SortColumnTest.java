package dev.datamapper.conversion;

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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SortColumnTest {
    private static List<String> sorted(List<String> texts) {
        SortColumn column = new SortColumn(new Conversions(ZoneId.of("Europe/Berlin"), Limits.DEFAULT));
        Map<Object, String> sorted = new TreeMap<>(Ordering::compareSortValues);
        texts.forEach(text -> sorted.put(column.sortValue(text), text));
        if (column.isOutdated()) {
            sorted.clear();
            texts.forEach(text -> sorted.put(column.sortValue(text), text));
        }
        return List.copyOf(sorted.values());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "9 10 20251231 2026-02-28T22:59:59Z 20260301 2026-02-28T23:00:01Z 2.3.2026 20260303 text",
                "9 2025-12-31T23:59 2026 2026-03 2026-12-31 2027",
                "5 2026 20260301 30000000",
                "5000 2025-01-01 20250301 2026 20260101103000 2026-02-01",
                "9EUR EUR9.50 100€",
                "9:30 10:15 1:05pm 23:59:59 37:30 100:00 closed",
                "Jan February MAR Sept. dec",
                "Adam April June May",
                "ALL100 Box TOP10 TOP9",
                "2026-02-30 2026-13-01 A-1"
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

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2026-02-30",
                "2026-13-01",
                "0000-00-00",
                "20260230",
                "31.04.2026",
                "30 Feb 2026",
                "February 30, 2026",
                "1 Mai 2026",
                "2026-03-01T25:00",
                "2026-03-01 10:00 XYZ"
            })
    void refusesAnImpossibleDateBeforeOrAfterADate(String impossible) {
        for (List<String> texts : List.of(List.of(impossible, "2026-03-05"), List.of("2026-03-05", impossible))) {
            assertThatThrownBy(() -> sorted(texts)).hasMessageContaining("is not a date");
        }
    }
}
