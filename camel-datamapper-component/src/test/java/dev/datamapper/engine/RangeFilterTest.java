package dev.datamapper.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.problem.DataMapperException;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RangeFilterTest {
    private static final List<IntFunction<String>> KINDS = List.of(
            Integer::toString,
            n -> "\"" + n + ".50\"",
            n -> "\"" + n + " EUR\"",
            n -> "\"" + n + " USD\"",
            n -> "\"" + n + "%\"",
            n -> "\"" + LocalDate.of(2026, 1, 1).plusDays(n) + "\"",
            n -> "1.0000000000000000000" + n,
            n -> "\"k" + n + "\"",
            n -> "null");

    private static final List<String> CONDITIONS = List.of(
            "From <= $record.X and $record.X < To",
            "From > $record.X",
            "N > 20 and $record.X >= To and From >= $record.X - 9",
            "To >= $record.X and N > 20 and From < $record.X");

    @Test
    void anIndexChangesNeitherAResultNorAnError() {
        int results = 0;
        for (int seed = 0; seed < 200; seed++) {
            Random random = new Random(seed);
            IntFunction<String> usual = KINDS.get(random.nextInt(KINDS.size()));
            IntFunction<String> stray = random.nextBoolean() ? n -> "null" : KINDS.get(random.nextInt(KINDS.size()));
            IntFunction<String> value = n -> (random.nextInt(150) == 0 ? stray : usual).apply(random.nextInt(60));
            String input = document(
                    150,
                    n -> "{\"N\":" + n + ",\"From\":" + value.apply(n) + ",\"To\":" + value.apply(n) + "}",
                    20,
                    n -> "{\"X\":" + value.apply(n) + "}");
            String condition = CONDITIONS.get(seed % CONDITIONS.size());

            String indexed = outcome(condition, input);

            assertThat(indexed).as("seed " + seed).isEqualTo(outcome("(" + condition + ") or false", input));
            results += indexed.startsWith("[") ? 1 : 0;
        }
        assertThat(results).isBetween(100, 199);
    }

    @Test
    void findsTheBandOfEachOfManyRecords() {
        int count = 30_000;
        String input = document(
                count,
                n -> "{\"N\":1,\"From\":" + n * 7 % count + ",\"To\":" + (n * 7 % count + 1) + "}",
                count,
                n -> "{\"X\":" + n + "}");

        assertThat(Mappings.run("""
                        source: {records: R}
                        steps:
                          - map: {N: "$document.B[From <= $record.X and $record.X < To].N"}
                          - group: {N: sum(N)}
                        """, input)).isEqualTo("[{\"N\":30000}]");
    }

    private static String document(int bands, IntFunction<String> band, int records, IntFunction<String> record) {
        return IntStream.range(0, bands).mapToObj(band).collect(Collectors.joining(",", "{\"B\":[", "],"))
                + IntStream.range(0, records).mapToObj(record).collect(Collectors.joining(",", "\"R\":[", "]}"));
    }

    private static String outcome(String condition, String input) {
        try {
            return Mappings.run(
                    "{source: {records: R}, steps: [{map: {N: \"list($document.B[" + condition + "].N)\"}}]}", input);
        } catch (DataMapperException e) {
            return e.getMessage();
        }
    }
}
