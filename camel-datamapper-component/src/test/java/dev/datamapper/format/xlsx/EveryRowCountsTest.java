package dev.datamapper.format.xlsx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.FormatReader;
import dev.datamapper.format.Input;
import dev.datamapper.format.LeftOut;
import dev.datamapper.format.csv.CsvFormatReader;
import dev.datamapper.format.table.TableOptions;
import dev.datamapper.format.table.Tables;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every line of a table is a record, a reject or counted as left out, or the run fails. */
class EveryRowCountsTest {
    private static final String HEADER = "Name,Town,Amount";
    private static final List<String> TITLES = List.of("Staff list", "Account:,9001", "Made today,,", "");
    private static final List<String> ODD_ROWS = List.of(
            "",
            ",,",
            HEADER,
            "Name,Amount",
            "Name,Town,Amount,Note",
            "Total,,7",
            "Total,Paris,20",
            "Colgate Total,,3.49",
            "Ann Total,,1",
            "Per,Southby,West,call",
            "Per,Southby",
            "Per,,",
            "These figures may change.",
            "# page 2",
            "item,price,grade,shelf,bin");
    private static final List<String> OPTIONS = List.of(
            "", "", "", "skipLast: 1", "skipFirst: 1", "totalRows: skip", "totalRows: data", "columns: [Name, B, C]");
    private static final List<String[]> NAMES =
            List.of(new String[] {"*"}, new String[] {}, new String[] {"Name"}, new String[] {"*", "Note?"});

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void whateverStandsInTheTable(boolean xlsx) throws IOException {
        List<ReadOptions> options = Stream.concat(
                        OPTIONS.stream(), xlsx ? Stream.of() : Stream.of("comment: '#'", "ragged: true"))
                .map(Tables::options)
                .toList();
        int passed = 0;
        for (int seed = 0; seed < 600; seed++) {
            Random random = new Random(seed * 7919L);
            List<String> lines = table(random);
            ReadOptions chosen = pick(random, options);
            FormatReader reader =
                    xlsx ? new XlsxFormatReader(chosen, Limits.DEFAULT) : new CsvFormatReader(chosen, Limits.DEFAULT);
            Tables.Result result;
            try {
                result = Tables.read(reader, inputOf(lines, xlsx), Tables.columns(pick(random, NAMES)));
            } catch (SourceException refused) {
                assertThat(refused.getMessage()).as("seed %d", seed).containsAnyOf("source.", "there is no column");
                continue;
            }
            passed++;
            verify(lines, TableOptions.of(chosen), result, "seed " + seed + ": " + lines + " gave " + result.summary());
        }
        assertThat(passed).isGreaterThan(350);
    }

    private static void verify(List<String> lines, TableOptions options, Tables.Result result, String trial) {
        long filled = lines.stream().filter(line -> !line.matches(",*")).count();
        long header = options.columns().isEmpty() && result.document != FormatReader.NO_DOCUMENT ? 1 : 0;
        long leftOut = result.leftOut.values().stream().reduce(0L, Long::sum);
        assertThat(result.records.size() + result.malformed.size() + leftOut + header)
                .as(trial)
                .isEqualTo(filled);
        if (options.skipFirst() + options.skipLast() == 0) {
            for (int index = 0; index < lines.size(); index++) {
                if (lines.get(index).startsWith("Ann,")) {
                    assertThat(result.lines).as(trial).contains(index + 1L);
                }
            }
            assertThat(result.leftOut).as(trial).doesNotContainKey(LeftOut.SKIPPED);
        }
    }

    private static List<String> table(Random random) {
        List<String> lines = new ArrayList<>();
        for (int count = random.nextInt(3); count > 0; count--) {
            lines.add(pick(random, TITLES));
        }
        lines.add(HEADER);
        int rows = random.nextInt(8) == 0 ? 70 : 1 + random.nextInt(7);
        int sum = 0;
        for (int row = 0; row < rows; row++) {
            if (random.nextInt(rows) == 0) {
                lines.add(random.nextInt(4) == 0 ? "Total,," + sum : pick(random, ODD_ROWS));
            } else {
                int amount = random.nextInt(9);
                sum += amount;
                lines.add("Ann," + (random.nextBoolean() ? "Oslo," : ",") + amount);
            }
        }
        if (lines.stream().noneMatch(line -> line.startsWith("Ann,"))) {
            lines.add("Ann,Oslo,1");
        }
        return lines;
    }

    private static Input inputOf(List<String> lines, boolean xlsx) throws IOException {
        if (!xlsx) {
            return Input.of(String.join("\n", lines));
        }
        String[] rows =
                lines.stream().map(line -> Workbooks.row(line.split(",", -1))).toArray(String[]::new);
        return Input.of(new Workbooks().sheet("Data", "visible", rows).bytes());
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
