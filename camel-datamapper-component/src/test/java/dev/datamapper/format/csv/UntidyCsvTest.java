package dev.datamapper.format.csv;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.format.Input;
import dev.datamapper.format.table.Tables;
import dev.datamapper.problem.Limits;
import java.io.ByteArrayInputStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Titles, totals, notes and slips, each beside the ordinary file that looks like it. */
class UntidyCsvTest {
    private static final String LONG_TABLE = "Depot,Note,N\n" + "South,x,0.10\n".repeat(70) + "North,x,1\n,x,2\n";

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/tables/csv.txt", delimiter = '¦', quoteCharacter = '´')
    void readsOrRefuses(String kind, String options, String names, String file, String expected) {
        for (String lineBreak : new String[] {"\n", "\r\n"}) {
            String outcome = outcome(options, names, file.replace("↵", lineBreak));
            if (expected.startsWith("!")) {
                assertThat(outcome).startsWith("!").contains(expected.substring(1));
            } else {
                assertThat(outcome).as(kind).isEqualTo(expected);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"*", "Note", ""})
    void judgesLaterRowsAlikeWhateverIsRead(String names) {
        assertThat(outcome("", names, LONG_TABLE + "Total,,10\n\nAll figures are provisional.\n"))
                .endsWith(" + 1 total + 1 note");
        assertThat(outcome("", names, LONG_TABLE + "North Total,,4\n")).endsWith(" + rejects line 74");
        assertThat(outcome("", names, LONG_TABLE + "Colgate Total,,4\n")).doesNotContain("+");
        assertThat(outcome("", names, LONG_TABLE + "Id,Depot,Note,N\n")).contains("line 1", "on line 74");
    }

    @ParameterizedTest
    @ValueSource(strings = {"array", "stream", "reader"})
    void addsUpALargeTableWhetherOrNotItCanBeReadAgain(String body) {
        byte[] file = ("Stock\n# a\nK,N\n" + "a,0.10\n# b\n".repeat(30_000) + "Total,3000\nb,5\n# c\nTotal,5\nEnd\n")
                .getBytes(StandardCharsets.UTF_8);
        Input input = switch (body) {
            case "array" -> Input.of(file);
            case "stream" -> Input.of(new ByteArrayInputStream(file));
            default ->
                Input.of(new Input.Text(() -> new StringReader(new String(file, StandardCharsets.UTF_8)), false));
        };
        CsvFormatReader reader = new CsvFormatReader(Tables.options("comment: '#', skipLast: 1"), Limits.DEFAULT);

        assertThat(Tables.outcome(reader, input, "K"))
                .isEqualTo("a/".repeat(30_000) + "b + 1 title + 30002 comments + 2 totals + 1 skipped row");
    }

    @ParameterizedTest
    @ValueSource(strings = {" \"x,y\"", "\"x,y\" "})
    void readsSpacesAroundQuotesThatFirstComeLate(String cell) {
        assertThat(outcome("", "K", "K,N\n" + "a,1\n".repeat(70_000) + cell + ",2\nb,3\nTotal,70005"))
                .isEqualTo("a/".repeat(70_000) + "x,y/b + 1 total");
    }

    @Test
    void findsAStatedHeaderBelowManyTitles() {
        String file = "a,title\n".repeat(60) + "Id;Pay\n1;2\n";
        assertThat(outcome("headerRow: 61", "Pay", file)).isEqualTo("2 + 60 titles");
        assertThat(outcome("", "Pay", file)).contains("source.headerRow");
    }

    @Test
    void keepsOneColumnWholeBeyondItsFirstRows() {
        assertThat(outcome("", "*", "Name\n" + "a\n".repeat(60) + "Lee, Ann\n")).endsWith("a/Lee, Ann");
    }

    private static String outcome(String options, String names, String file) {
        CsvFormatReader reader =
                new CsvFormatReader(Tables.options(Objects.requireNonNullElse(options, "")), Limits.DEFAULT);
        return Tables.outcome(reader, Input.of(file), Objects.requireNonNullElse(names, ""));
    }
}
