package dev.datamapper.spill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.problem.DataMapperException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExternalSortTest {
    @TempDir
    Path folder;

    private final SortKey key = new SortKey();

    @ParameterizedTest
    @CsvSource({"1, 0", "1, 1", "1, 150000", "2000000, 100000", "500000000, 30", "500000000, 100000"})
    void sortsStablyUnderAnyBudget(long bytes, int count) throws IOException {
        Random random = new Random(count);
        List<String> keys = IntStream.range(0, count)
                .mapToObj(i -> "customer-".repeat(random.nextInt(4)) + random.nextInt(1 + count / 10))
                .toList();
        MemoryBudget budget = new MemoryBudget(bytes);
        try (Workspace workspace = new Workspace(budget, folder)) {
            ExternalSort sort = workspace.newSort();
            for (int i = 0; i < count; i++) {
                sort.add(key.clear().addText(keys.get(i)), (long) i);
            }
            assertThat(sort.isEmpty()).isEqualTo(count == 0);
            ExternalSort.Cursor cursor = sort.sorted();
            assertThat(OpenFiles.under(folder)).isLessThanOrEqualTo(1);

            String previous = null;
            for (int i : IntStream.range(0, count)
                    .boxed()
                    .sorted(Comparator.comparing(keys::get))
                    .toList()) {
                assertThat(cursor.next()).isTrue();
                assertThat(cursor.value()).isEqualTo((long) i);
                assertThat(cursor.sameKeyAsPrevious()).isEqualTo(keys.get(i).equals(previous));
                previous = keys.get(i);
            }
            assertThat(cursor.next()).isFalse();
            assertThat(workspace.spilledBytes() > 0).isEqualTo(count > 0 && bytes < 100_000_000);
            assertThat(budget.used()).isZero();
            assertThat(OpenFiles.under(folder)).isZero();
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 500_000_000})
    void takesEntriesLargerThanAnyBuffer(long bytes) {
        String start = "x".repeat(300_000);
        try (Workspace workspace = new Workspace(new MemoryBudget(bytes), folder)) {
            ExternalSort sort = workspace.newSort();
            "dbfaceg".chars().forEach(c -> sort.add(key.clear().addText(start + (char) c), "" + (char) c));
            sort.add(key.clear(), "-");
            StringBuilder order = new StringBuilder();
            for (ExternalSort.Cursor cursor = sort.sorted(); cursor.next(); ) {
                order.append(cursor.value());
            }
            assertThat(order).hasToString("-abcdefg");
        }
    }

    @Test
    void eightRunsShareOneBudgetAndLeaveNothing() throws IOException {
        MemoryBudget budget = new MemoryBudget(8 << 20);
        List<Workspace> runs =
                Stream.generate(() -> new Workspace(budget, folder)).limit(8).toList();
        List<ExternalSort> sorts = runs.stream().map(Workspace::newSort).toList();
        long most = 0;
        for (long i = 0; i < 60_000; i++) {
            for (ExternalSort sort : sorts) {
                sort.add(key.clear().addLong(-i), i);
                most = Math.max(most, budget.used());
            }
        }
        assertThat(most).isBetween(budget.bytes() / 2, budget.bytes() * 11 / 10);
        runs.forEach(Workspace::close);
        assertThat(budget.used()).isZero();
        assertThat(OpenFiles.under(folder)).isZero();
    }

    @Test
    void tablesLeaveHalfTheBudgetToSorts() {
        MemoryBudget budget = new MemoryBudget(8 << 20);
        try (Workspace workspace = new Workspace(budget, folder)) {
            Workspace.Account first = workspace.newAccount();
            Workspace.Account second = workspace.newAccount();
            assertThat(first.tryGrow(2_000)).isTrue();
            assertThat(budget.used()).isZero();
            assertThat(first.tryGrow(3 << 20)).isTrue();
            assertThat(second.tryGrow(2 << 20)).isFalse();
            first.release();
            assertThat(second.tryGrow(2 << 20)).isTrue();
        }
        assertThat(budget.used()).isZero();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 500_000_000})
    void noticesAnInterrupt(long bytes) {
        try (Workspace workspace = new Workspace(new MemoryBudget(bytes), folder)) {
            ExternalSort sort = workspace.newSort();
            sort.add(key.addLong(1), "a");
            Thread.currentThread().interrupt();
            assertThatThrownBy(sort::sorted)
                    .isInstanceOf(DataMapperException.class)
                    .hasMessage("interrupted while sorting");
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }
}
