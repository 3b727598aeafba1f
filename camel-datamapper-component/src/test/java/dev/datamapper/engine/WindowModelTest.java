package dev.datamapper.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.format.Input;
import dev.datamapper.problem.RecordException;
import dev.datamapper.spill.MemoryBudget;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares windows on seeded feeds with a model that keeps each key's records in a list. */
class WindowModelTest {
    private static final long[] BUDGETS = {1, 200_000, 1L << 30};

    /** @param amount in cents; null where it is empty */
    private record Row(int id, String key, @Nullable Integer amount, String tag, int weight, Fault fault) {
        String csv() {
            String cents = fault == Fault.AMOUNT ? "n/a" : money(amount);
            return String.join(
                    ",", "" + id, key, cents, tag, "" + weight, money(cost()), fault == Fault.DIVISOR ? "0" : "1");
        }

        int cost() {
            return key.hashCode() % 1000 * 37 - 9000;
        }
    }

    /** One fails before it is added to a total, the other after it. */
    private enum Fault {
        NONE,
        AMOUNT,
        DIVISOR
    }

    private record Column(String expression, BiFunction<List<Row>, Integer, Object> model) {}

    private static final List<Column> LOOKING_BACK = List.of(
            new Column("running(count())", (rows, at) -> at + 1),
            new Column(
                    "running(count(Amount > 0))",
                    (rows, at) -> amounts(upTo(rows, at)).filter(a -> a > 0).count()),
            new Column("round(running(avg(Weight) * count()))", (rows, at) -> weights(upTo(rows, at))),
            new Column(
                    "running(max(Amount))",
                    (rows, at) ->
                            money(amounts(upTo(rows, at)).max(Integer::compare).orElse(null))),
            new Column("running(last(Tag))", (rows, at) -> tags(upTo(rows, at)).reduce("", (a, b) -> b)),
            new Column(
                    "running(count(distinct Tag))",
                    (rows, at) -> tags(upTo(rows, at)).distinct().count()),
            new Column(
                    "running(join(distinct Tag, '-'))",
                    (rows, at) -> tags(upTo(rows, at)).distinct().collect(Collectors.joining("-"))),
            new Column(
                    "previous(running(list(distinct Tag)))[-1]",
                    (rows, at) -> tags(upTo(rows, at - 1)).distinct().reduce("", (a, b) -> b)),
            new Column(
                    "running(any(Weight = 9))",
                    (rows, at) -> upTo(rows, at).stream().anyMatch(row -> row.weight() == 9)),
            new Column(
                    "previous(Tag)",
                    (rows, at) -> at < 1 ? "" : rows.get(at - 1).tag()),
            new Column(
                    "previous(Id, 3)",
                    (rows, at) -> at < 3 ? "" : rows.get(at - 3).id()),
            new Column("previous(running(sum(Weight)))", (rows, at) -> at < 1 ? "" : weights(upTo(rows, at - 1))),
            new Column("$position", (rows, at) -> rows.get(at).id()));
    private static final List<Column> LOOKING_AHEAD = List.of(
            new Column("count()", (rows, at) -> rows.size()),
            new Column("sum(Weight) - running(sum(Weight))", (rows, at) -> weights(rows.subList(at + 1, rows.size()))),
            new Column(
                    "count(distinct Id % 1000)",
                    (rows, at) ->
                            rows.stream().map(row -> row.id() % 1000).distinct().count()),
            new Column(
                    "min(Amount)",
                    (rows, at) -> money(amounts(rows).min(Integer::compare).orElse(null))),
            new Column(
                    "join(distinct Tag, '-')",
                    (rows, at) -> tags(rows).distinct().collect(Collectors.joining("-"))),
            new Column(
                    "next(Tag)",
                    (rows, at) -> at + 1 < rows.size() ? rows.get(at + 1).tag() : ""),
            new Column(
                    "next(Id, 2)",
                    (rows, at) -> at + 2 < rows.size() ? rows.get(at + 2).id() : ""),
            new Column("if(sum(Weight) = 0, 'none', allocate(Cost, Weight, 2))", WindowModelTest::part));

    private static List<Row> upTo(List<Row> rows, int at) {
        return rows.subList(0, at + 1);
    }

    private static Stream<Integer> amounts(List<Row> rows) {
        return rows.stream().map(Row::amount).filter(Objects::nonNull);
    }

    private static Stream<String> tags(List<Row> rows) {
        return rows.stream().map(Row::tag).filter(tag -> !tag.isEmpty());
    }

    private static int weights(List<Row> rows) {
        return rows.stream().mapToInt(Row::weight).sum();
    }

    private static String money(@Nullable Integer cents) {
        return cents == null ? "" : BigDecimal.valueOf(cents, 2).toString();
    }

    private static String part(List<Row> rows, int at) {
        int total = weights(rows);
        if (total == 0) {
            return "none";
        }
        Row own = rows.get(at);
        int cost = Math.abs(own.cost()) * Integer.signum(total);
        int divisor = Math.abs(total);
        int left = Math.abs(cost);
        int before = 0;
        for (Row row : rows) {
            left -= Math.floorDiv(cost * row.weight(), divisor);
            int order = Math.floorMod(cost * row.weight(), divisor) - Math.floorMod(cost * own.weight(), divisor);
            before += order > 0 || (order == 0 && row.id() < own.id()) ? 1 : 0;
        }
        return money(
                Integer.signum(own.cost()) * (Math.floorDiv(cost * own.weight(), divisor) + (before < left ? 1 : 0)));
    }

    private static List<Row> feed(Random random, int keys) {
        List<Row> rows = new ArrayList<>();
        for (int id = 1; id <= 2_500; id++) {
            rows.add(new Row(
                    id,
                    random.nextInt(10) == 0 ? "" : "k" + random.nextInt(keys),
                    random.nextInt(8) == 0 ? null : random.nextInt(20_000) - 5_000,
                    random.nextInt(3) == 0 ? "" : "t" + random.nextInt(9),
                    random.nextInt(12) - 2,
                    random.nextInt(20) == 0 ? Fault.values()[1 + random.nextInt(2)] : Fault.NONE));
        }
        return rows;
    }

    private static Request request(List<Row> rows) {
        return new Request(Input.of(rows.stream()
                .map(Row::csv)
                .collect(Collectors.joining("\n", "Id,Key,Amount,Tag,Weight,Cost,Divisor\n", "\n"))));
    }

    private static Mapping load(List<Column> columns, long budget, Path spill) {
        StringBuilder yaml = new StringBuilder("source: {format: csv}\nsteps:\n  - by: Key\n    window:\n");
        for (int i = 0; i < columns.size(); i++) {
            yaml.append("      C%s: \"%s\"\n".formatted(i, columns.get(i).expression()));
        }
        yaml.append("""
                      Balance: round(running(sum(Amount)) / Divisor, 2)
                  - drop: [Key, Amount, Tag, Weight, Cost, Divisor]
                target: {format: csv, newline: lf}
                """);
        return Mapping.load(
                Mappings.file(yaml.toString()),
                new LoadOptions().memoryBudget(new MemoryBudget(budget)).spillDirectory(spill));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
    void eachRecordSeesTheAcceptedRecordsOfItsKey(int seed, @TempDir Path spill) {
        Random random = new Random(seed);
        List<Row> rows = feed(random, new int[] {12, 200, 1_500}[seed % 3]);
        List<Column> columns = Stream.concat(
                        LOOKING_BACK.stream(), seed % 4 == 0 ? Stream.of() : LOOKING_AHEAD.stream())
                .filter(column -> random.nextInt(3) > 0)
                .toList();
        Map<String, List<Row>> byKey = new HashMap<>();
        List<Row> accepted =
                rows.stream().filter(row -> row.fault() == Fault.NONE).toList();
        accepted.forEach(row ->
                byKey.computeIfAbsent(row.key(), key -> new ArrayList<>()).add(row));
        List<String> expected = new ArrayList<>();
        for (Row row : accepted) {
            List<Row> ofKey = byKey.get(row.key());
            int at = ofKey.indexOf(row);
            StringJoiner line = new StringJoiner(",").add("" + row.id());
            columns.forEach(column -> line.add(column.model().apply(ofKey, at).toString()));
            expected.add(line.add(money(amounts(upTo(ofKey, at)).reduce(0, Integer::sum)))
                    .toString());
        }

        for (long budget : BUDGETS) {
            try (Result result = load(columns, budget, spill).run(request(rows).rejects(RejectLimit.UNLIMITED))) {
                assertThat(Mappings.text(result.bytes()).lines().skip(1).toList())
                        .isEqualTo(expected);
                assertThat(result.report().steps().get(0))
                        .extracting(Report.StepCounts::in, Report.StepCounts::out, Report.StepCounts::rejected)
                        .containsExactly(
                                (long) rows.size(), (long) accepted.size(), (long) rows.size() - accepted.size());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void theFirstFaultFailsTheRunWhateverTheBudget(int seed, @TempDir Path spill) {
        List<Row> rows = feed(new Random(seed), 1_500);
        Set<String> errors = new HashSet<>();
        for (long budget : BUDGETS) {
            assertThatThrownBy(() -> load(List.of(), budget, spill).run(request(rows)))
                    .isInstanceOfSatisfying(RecordException.class, error -> errors.add(error.getMessage()));
        }
        assertThat(errors).hasSize(1);
    }
}
