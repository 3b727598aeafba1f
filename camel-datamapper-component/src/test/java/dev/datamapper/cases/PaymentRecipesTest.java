package dev.datamapper.cases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.engine.Mappings;
import dev.datamapper.problem.RecordException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Gives the cookbook's NACHA mapping other payments than those on its page. */
class PaymentRecipesTest {
    private static String nacha(String rows) throws IOException {
        String page = Files.readString(Path.of("../docs/cookbook-banks.md"));
        int start = page.indexOf('\n', page.indexOf("```yaml mapping", page.indexOf("## Write a NACHA")));
        return Mappings.run(
                page.substring(start, page.indexOf("```", start)), "Date,Id,Name,Routing,Account,Amount\n" + rows);
    }

    @Test
    void controlsAddUpOverBatchesWhoseHashOverflows() throws IOException {
        String twoDays = """
                2026-03-06,E1,Ann,322271627,1,10.05
                2026-03-09,E2,Bo,322271627,2,0.10
                """;
        List<String> lines = nacha(twoDays.repeat(400)).lines().toList();

        assertThat(lines).hasSize(810).allMatch(line -> line.length() == 94);
        assertThat(lines.stream().filter(line -> line.startsWith("8")).map(line -> line.substring(4, 44)))
                .containsExactly(
                        "000400" + "2890864800" + "000000000000" + "000000402000",
                        "000400" + "2890864800" + "000000000000" + "000000004000");
        assertThat(lines.get(805))
                .startsWith("9000002" + "000081" + "00000800" + "5781729600" + "000000000000" + "000000406000");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2026-03-06,E1,Ann,021000022,1,1.00                  | no routing number
            2026-03-06,E1,Ann,21000021,1,1.00                   | no routing number
            2026-03-06,E1,Ann,021000021,1,1.005                 | validate
            2026-03-06,E1,Ann,021000021,1,-1.00                 | validate
            2026-03-06,E1,Ann,021000021,1,100000000.00          | width
            2026-03-06,E1,Ann,021000021,123456789012345678,1.00 | width
            2026-03-06,E1,Ann,021000021,,1.00                   | Account
            2026-03-06,E1,李,021000021,1,1.00                    | ASCII
            ,E1,Ann,021000021,1,1.00                            | Date
            """)
    void aPaymentThatTheBankWouldReturnIsRefused(String row, String reason) {
        assertThatThrownBy(() -> nacha(row + "\n"))
                .isInstanceOf(RecordException.class)
                .hasMessageContaining(reason);
    }
}
