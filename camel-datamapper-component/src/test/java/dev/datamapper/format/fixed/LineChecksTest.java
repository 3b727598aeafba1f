package dev.datamapper.format.fixed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.engine.Mappings;
import dev.datamapper.engine.RejectLimit;
import dev.datamapper.engine.Request;
import dev.datamapper.format.Input;
import dev.datamapper.problem.SourceException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the inputs, {@code /} stands for a line break and {@code _} for a space. */
class LineChecksTest {
    private static final String LAYOUTS = """
            records: Entry, layouts: {
                Head: {startsWith: H, columns: {Kind: 1, Name: 5}},
                Entry: {startsWith: E, columns: {Kind: 1, Id: 2, Cents: 3}},
                Trailer: {startsWith: T, columns: {Kind: 1, Count: 2}}}""";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Id: 3, Cents: 5     | 001000100020002000300030                    | 8  | 1
            Id: 3, Cents: 5     | 0010001000200020003000                      | 8  | 1
            Id: 3, Cents: 5     | 00100010/0020002000300030/0040004000500050/00600060/ | 8 | 2
            Id: 3, Name: 8      | 001Alice___002Bob/003Eve/                   | 11 | 1
            Id: 3, Name: 8      | 001Alice___002Bob_____003Eve/               | 11 | 1
            Id: 3, Name: 5      | 001AliceOslo__002Bob__Paris_003Eve__Rome__  | 14 | 1
            Id: 3               | 001Alice/002Bob__003Eve__/004Tom__/         | 8  | 2
            Id: 3, Name: 5      | 001Alice002Bob__/003Eve__004Tom__/005Ann__/ | 8  | 1
            Id: 3, Name: 5      | A01Alice102Bob__                            | 8  | 1
            Id: 3, Name: 5      | 001Alice____002Bob______003Eve              | 12 | 1
            First: 6, Last: 6   | Alice_Smith_Bob___Jones_                    | 12 | 1
            Id: 2, Name: 3      | 01😀ë_02Bob                                 | 5  | 1
            """)
    void refusesRecordsThatRunTogether(String columns, String input, int length, int line) {
        assertThatThrownBy(() -> count("columns: {" + columns + "}", input))
                .isInstanceOf(SourceException.class)
                .hasMessageContaining("source.recordLength: " + length + ";")
                .hasMessageContaining("(line " + line + ")");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Id: 3, Cents: 5   | 001000109999999999/002000209999999999/              | 2
            Id: 3, Cents: 5   | 0010001099999999/0020002099999999/00300030/         | 3
            Id: 3, Cents: 5   | 00100010Alice_Smith,_12_Main_Street/                | 1
            Id: 3             | 001Alice____00500Oslo/                              | 1
            Id: 3, Cents: 5   | 00100010________________/00200020/                  | 2
            Id: 3, Cents: 5   | 00100010/00200020_paid_late,_by_cheque/00300030/    | 3
            Id: 3, Cents: 5   | 00100010/0020002077/00300030/                       | 3
            Id: 3, Name: 8    | 001Alice___00000001/                                | 1
            Code: 2, Name: 5  | ABAliceshort/CDBob__a_much_longer_remark_here/EFEve__some_more/ | 3
            """)
    void acceptsTextPastTheColumnsThatIsNoRecord(String columns, String input, int records) {
        assertThat(count("columns: {" + columns + "}", input)).isEqualTo(records);
    }

    @ParameterizedTest
    @CsvSource({
        "HAcme_E01100E02200T02, 6",
        "HAcme___E01100__E02200__T02_____, 8",
        "HAcme_/E01100E02200/E03300/T03/, 6",
        "HAcme_E01100/E02200/T02/, 6",
        "HAcme_xx/E01100xxE02200xx/T02_____/, 8",
        "HAcme_/E01100/E02200T02/, 6"
    })
    void refusesLayoutsThatRunTogether(String input, int length) {
        assertThatThrownBy(() -> count(LAYOUTS, input)).hasMessageContaining("source.recordLength: " + length + ";");
    }

    @ParameterizedTest
    @CsvSource({
        "HAcme_Europe/E01100Export/E02200Export/T02_________/, 2",
        "HAcme_2026-03-01_weekly_run/E01100/T01/, 1",
        "HAcme_/E01100_late/E02200/T02, 2"
    })
    void acceptsLayoutsThatDeclareTheirLeadingColumns(String input, int records) {
        assertThat(count(LAYOUTS, input)).isEqualTo(records);
    }

    @Test
    void leavesCommentsAndSkippedLinesOutOfTheChecks() {
        assertThat(count(
                        "columns: {Id: 2, Name: 3}, comment: '#', skipFirst: 1, skipLast: 1",
                        "2026030120260331/01Ann/#0102030405/02Bob/03Eve/03"))
                .isEqualTo(3);
    }

    @Test
    void refusesALastLineThatWasCutOff() {
        assertThatThrownBy(() -> run("columns: {Id: 2, Name: 4, City: 4}", "City", "01Ann_Oslo/02Bob_Rome/03Ev"))
                .isInstanceOf(SourceException.class)
                .hasMessageContainingAll("'City'", "cut off", "source.ragged: true", "(line 3)");
        assertThatThrownBy(() -> run("columns: {Id: 2, Cents: 4}", "Cents", "010100/020200/0303"))
                .hasMessageContainingAll("inside the column 'Cents'", "source.ragged: true");
        assertThatThrownBy(() -> run(LAYOUTS, "Cents", "HAcme_/E01100/E02")).hasMessageContaining("'Cents'");
        assertThatThrownBy(() -> run(LAYOUTS, "$document.Trailer.Count", "HAcme_/E01100/T"))
                .hasMessageContaining("'Count'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''             | City | 01Ann_Oslo/02Bob_Rome/03Eve/
            ''             | City | 01Ann_Oslo/02Bob/03Tom_Rome/04Eve
            ''             | City | 01Ann_Oslo/03Eve
            ''             | Name | 01Ann_Oslo/02Bob_Rome/03Eve
            ''             | City | 01Ann_Oslo/02Bob_Rome/03Eve_Ulm
            ', ragged: true' | City | 01Ann_Oslo/02Bob_Rome/03Eve
            """)
    void acceptsALastLineThatMayJustBeShort(String option, String read, String input) {
        String yaml = mapping("columns: {Id: 2, Name: 4, City: 4}" + option, read);
        Request withRejects = new Request(Input.of(text(input))).rejects(RejectLimit.parse("100%"));

        assertThat(Mappings.run(yaml, text(input)))
                .hasLineCount((int) text(input).lines().count())
                .isEqualTo(Mappings.run(Mappings.load(yaml), withRejects));
    }

    @Test
    void raggedLinesMayEndInANumber() {
        assertThatThrownBy(() -> run("columns: {Id: 2, Qty: 4}", "Qty + 0", "0112/"))
                .hasMessageContaining("ragged");
        assertThat(run("columns: {Id: 2, Qty: 4}, ragged: true", "Qty + 0", "0112/"))
                .isEqualTo("{\"V\":12}");
    }

    @ParameterizedTest
    @CsvSource({"'', Zoë__01/Anna__02/", "', recordLength: 8', Zoë__01Anna__02", "', recordLength: 8', 😀ë01山川02"})
    void countsBytes(String option, String input) {
        assertThat(run("columns: {Name: 6, Id: 2}, widths: bytes" + option, "Id", input))
                .isEqualTo("{\"V\":\"01\"}\n{\"V\":\"02\"}");
    }

    @Test
    void refusesToCutACharacter() {
        assertThatThrownBy(() -> run("columns: {Name: 3, Id: 2}, widths: bytes", "Id", "Zoë01/"))
                .hasMessageContaining("'Name' starts or ends inside a character");
    }

    @Test
    void refusesLinesThatWerePaddedByBytesUnlessThatIsSaid() {
        assertThatThrownBy(() -> run("columns: {Name: 6, Id: 2}", "Id", "Anna__01/Zoë__02/"))
                .hasMessageContainingAll("source.widths: bytes", "(line 2)");
        assertThat(run("columns: {Name: 6, Id: 2}", "Id", "Anna__01/Zoë___02/")).endsWith("{\"V\":\"02\"}");
        assertThat(run("columns: {Id: 2, Name: 4}", "Name", "01Anna/02Zoë/")).endsWith("{\"V\":\"Zoë\"}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"02_200.55-", "0212400.75", "02124000.75", "02_0040075", "02_200.55CR"})
    void refusesANumberThatRunsPastTheLastColumn(String line) {
        assertThatThrownBy(() -> count("columns: {Id: 2, Pay: 7}", "01_100.00/" + line + "/03_300.25/"))
                .hasMessageContainingAll("seems to go on past it", "(line 2)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"02_200.55Y", "02_200.5577", "02_200.55_7", "02_200.55__", "\f02_200.55"})
    void readsAWholeNumberBeforeOtherText(String line) {
        assertThat(run("columns: {Id: 2, Pay: 7}", "Pay", "01_100.00/" + line + "/03_300.25/"))
                .contains("\"200.55\"");
    }

    private static int count(String source, String input) {
        return (int) run(source, "$position", input).lines().count();
    }

    private static String run(String source, String read, String input) {
        return Mappings.run(mapping(source, read), text(input));
    }

    private static String mapping(String source, String read) {
        return "source: {" + source + "}\nsteps: [{map: {V: " + read + "}}]\ntarget: {format: jsonl}";
    }

    private static String text(String input) {
        return input.replace('/', '\n').replace('_', ' ');
    }
}
