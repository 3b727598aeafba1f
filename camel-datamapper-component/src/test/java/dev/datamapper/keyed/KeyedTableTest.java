package dev.datamapper.keyed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.expression.RecordOrigin;
import dev.datamapper.spill.MemoryBudget;
import dev.datamapper.spill.Workspace;
import dev.datamapper.value.FormattedText;
import dev.datamapper.value.Money;
import dev.datamapper.value.Spelling;
import dev.datamapper.value.Struct;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeyedTableTest {
    private static final KeySlots KEY = KeySlots.all(1);

    /** Lists the items of its key, the first of which is also its position. */
    private static final class Listing extends KeyedEntry {
        final List<Object> items = new ArrayList<>();

        Listing(Object key) {
            super(new Object[] {key});
        }
    }

    private static final class ListingItems implements KeyedTable.Folding<Listing> {
        @Override
        public Listing add(@Nullable Listing entry, Object[] item) {
            Listing listing = entry != null ? entry : new Listing("");
            listing.items.add(item[0]);
            return listing;
        }

        @Override
        public void finish(Listing entry, KeyedTable.Results results) {
            results.add((Long) entry.items.get(0), entry.items, RecordOrigin.NONE);
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 200_000, 1L << 30})
    void eachKeyGetsItsItemsInOrderWhateverTheBudget(long budget, @TempDir Path spill) {
        Random random = new Random(budget);
        Map<Integer, List<Object>> expected = new LinkedHashMap<>();
        List<@Nullable Object> results = new ArrayList<>();
        try (Workspace workspace = new Workspace(new MemoryBudget(budget), spill)) {
            KeyedTable<Listing> table = new KeyedTable<>(KEY, workspace);
            for (long position = 0; position < 10_000; position++) {
                int number = random.nextInt(2_000);
                expected.computeIfAbsent(number, unused -> new ArrayList<>()).add(position);
                Object[] key = {random.nextBoolean() ? String.valueOf(number) : new BigDecimal(number + ".0")};
                Listing entry = table.find(key, KEY.hash(key));
                table.hold(100);
                if (table.isFull()) {
                    table.postpone(key, entry, new Object[] {position});
                    continue;
                } else if (entry == null) {
                    entry = new Listing(key[0]);
                    table.add(entry, KEY.hash(key));
                }
                entry.items.add(position);
            }
            assertThat(table.isFull()).isEqualTo(budget < 1_000_000);

            table.drain(new ListingItems(), (record, origin) -> results.add(record));
        }

        assertThat(results).isEqualTo(List.copyOf(expected.values()));
    }

    @Test
    void keysFallIntoClassesOnWhichEqualityAndHashAgree() {
        List<List<@Nullable Object>> classes = List.of(
                Arrays.asList(null, ""),
                List.of("1", BigDecimal.ONE, new BigDecimal("1.00"), Money.of(BigDecimal.ONE, "EUR")),
                List.of("1.0", new FormattedText("1.0", BigDecimal.ONE)),
                List.of("01"),
                List.of("1.500", Spelling.markAlone("1.500")),
                List.of("1.5", new BigDecimal("1.500")),
                List.of("true", true),
                List.of("2026-03-01", LocalDate.of(2026, 3, 1)),
                List.of(List.of("1", "a"), List.of(new BigDecimal("1.0"), "a")),
                List.of(Struct.of(Map.of("a", "1")), Struct.of(Map.of("a", BigDecimal.ONE, "b", ""))));
        for (int i = 0; i < classes.size(); i++) {
            for (int j = 0; j < classes.size(); j++) {
                for (Object one : classes.get(i)) {
                    for (Object other : classes.get(j)) {
                        @Nullable Object[] left = {one};
                        @Nullable Object[] right = {other};
                        assertThat(KEY.same(left, right))
                                .as("%s and %s", one, other)
                                .isEqualTo(i == j);
                        assertThat(i != j || KEY.hash(left) == KEY.hash(right)).isTrue();
                    }
                }
            }
        }
    }
}
