package dev.datamapper.format.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.Mappings;
import dev.datamapper.engine.Request;
import dev.datamapper.format.Input;
import dev.datamapper.problem.DataMapperException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Damages and respells the statements of the cookbook. In the tables, {@code ~} is a line break. */
class BankStatementsTest {
    private static String block(String format, String kind) throws IOException {
        String page = Files.readString(Path.of("../docs/cookbook-banks.md"));
        int start = page.indexOf(kind + "\n", page.indexOf(format + " statement\n")) + kind.length() + 1;
        return page.substring(start, page.indexOf("```", start));
    }

    private static String input(String format) throws IOException {
        return block(format, "```text input");
    }

    private static String run(String format, String input) throws IOException {
        return Mappings.run(block(format, "```yaml mapping"), input);
    }

    private static String changed(String format, String old, String replacement) throws IOException {
        assertThat(input(format)).contains(old.replace('~', '\n'));
        return input(format).replace(old.replace('~', '\n'), replacement.replace('~', '\n'));
    }

    @ParameterizedTest
    @ValueSource(strings = {"BAI2", "MT940"})
    void noCutPassesAsWhole(String format) throws IOException {
        String whole = input(format).stripTrailing();
        Mapping mapping = Mappings.load(block(format, "```yaml mapping"));
        for (int length = 0; length < whole.length(); length++) {
            String cut = whole.substring(0, length);
            assertThatThrownBy(
                            () -> Mappings.run(mapping, new Request(Input.of(cut.getBytes(StandardCharsets.UTF_8)))),
                            "%s",
                            cut)
                    .isInstanceOf(DataMapperException.class);
        }
    }

    @Test
    void noLineOfBai2CanBeLost() throws IOException {
        List<String> lines = input("BAI2").lines().toList();
        for (int lost = 0; lost < lines.size(); lost++) {
            List<String> others = new ArrayList<>(lines);
            String line = others.remove(lost);
            assertThatThrownBy(() -> run("BAI2", String.join("\n", others)), "%s", line)
                    .isInstanceOf(DataMapperException.class);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            BAI2  | 16,475,37500      | 16,475,37501        | AccountEnd.Total
            BAI2  | 98,1375000,1,10   | 98,1375000,2,10     | GroupEnd.Accounts
            BAI2  | 49,1375000,8/~    | ''                  | the Account that starts on line 3 has no line of layout AccountEnd
            BAI2  | D,2,0             | D,x,0               | 'x', which is no count
            BAI2  | D,2,0             | D,9,0               | announces more of Part
            BAI2  | 49,1375000,8/     | 49,1375000,8/~88,1/ | follows one of layout AccountEnd
            BAI2  | 01,021            | 88,021              | before any line that it could continue
            BAI2  | 1,12/             | 1,12                | does not end in '/'
            MT940 | C250,5            | D250,5              | Closing
            MT940 | ary, with thanks  | :NS:22extra         | fits no layout
            MT940 | :28C:42/1         | stray text          | fits no layout
            MT940 | :20:ST260301      | :86:early           | before any line of layout Entry or Statement
            """)
    void refusesDamage(String format, String old, String replacement, String cause) throws IOException {
        String input = changed(format, old, replacement);
        assertThatThrownBy(() -> run(format, input)).hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            BAI2  | /~               | '/     ~'                  | Co invoice 1042 of 02/14
            BAI2  | /~               | ~                          | Check paid
            BAI2  | & Co~            | '& Co      ~'              | Co invoice
            BAI2  | Smith, Jones     | "Smith ,, Jones            | ""Smith ,, Jones & Co
            BAI2  | 02/14            | 02/14, late/               | 02/14, late"
            BAI2  | ,,/~88,100,      | ,,,100/~88,                | Check paid
            BAI2  | ,B773,5510/~88,  | /~88,B773,5510,            | 5510,Check paid
            MT940 | ary, with thanks | - ary                      | Febru- ary
            MT940 | ary, with thanks | :ary: 1                    | Febru:ary: 1
            MT940 | ary, with thanks | {ary}                      | Febru{ary}
            MT940 | :20:             | :940:~:20:                 | Direct debit returned
            MT940 | :60F:            | :13D:2603010900+0100~:60F: | Direct debit returned
            MT940 | ~-~              | ~-XXX~                     | Direct debit returned
            MT940 | Febru~           | 'Febru ~'                  | Febru ary
            MT940 | ~-~              | ~-}{5:{CHK:123456789ABC}}~ | Direct debit returned
            MT940 | :20:             | {1:F01BANK}{2:I940}{4:~:20: | Direct debit returned
            """)
    void readsOtherSpellings(String format, String old, String replacement, String expected) throws IOException {
        assertThat(run(format, changed(format, old, replacement)))
                .contains(expected)
                .hasLineCount(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"BAI2", "MT940"})
    void readsJoinedFilesWithCarriageReturns(String format) throws IOException {
        assertThat(run(format, input(format).repeat(2).replace("\n", "\r\n"))).hasLineCount(7);
    }

    @Test
    void readsADayWithoutEntries() throws IOException {
        assertThat(run(
                        "BAI2",
                        "01,A,B,260302,0600,1,,,2/\n02,B,A,1,260301,,,/\n03,1,,,,,/\n49,0,2/\n98,0,1,4/\n99,0,1,6/"))
                .hasLineCount(1);
        assertThat(run("MT940", ":20:A\n:25:1\n:60F:D260228EUR1,\n:62F:D260301EUR1,00\n-"))
                .hasLineCount(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s ", "%s   ", "%-65s", "%-80s"})
    void spacesAfterEveryLineChangeNothing(String padded) throws IOException {
        for (String format : List.of("BAI2", "MT940")) {
            String input = input(format).lines().map(padded::formatted).collect(Collectors.joining("\n"));
            assertThat(run(format, input)).isEqualTo(run(format, input(format)));
        }
    }

    @Test
    void aSpaceAtTheWrapStaysAmongPadding() throws IOException {
        String input = changed("MT940", "Febru~ary,", "February, ~all");
        assertThat(run("MT940", input.replace("\n", "  \n"))).contains("February, all with");
    }

    @Test
    void noCutWithinAnEnvelopePassesAsAQuietDay() throws IOException {
        String envelope = "{1:F01BANK}{2:I940}{4:\n";
        for (int length = 1; length <= envelope.length(); length++) {
            String cut = envelope.substring(0, length);
            assertThatThrownBy(() -> run("MT940", cut), "%s", cut).isInstanceOf(DataMapperException.class);
        }
    }
}
