package dev.datamapper.format.csv;

import static dev.datamapper.format.table.Tables.columns;
import static dev.datamapper.format.table.Tables.widths;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.format.ElementSink;
import dev.datamapper.format.FormatReader;
import dev.datamapper.format.Input;
import dev.datamapper.format.LeftOut;
import dev.datamapper.format.ReadingPass;
import dev.datamapper.format.Selection;
import dev.datamapper.format.table.LineForm;
import dev.datamapper.format.table.TableOptions;
import dev.datamapper.format.table.Tables;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import dev.datamapper.spill.Workspace;
import dev.datamapper.value.Spelling;
import dev.datamapper.value.SpeltText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvFormatReaderTest {
    private final Tables.Source source = new Tables.Source();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Id,Name\n1,Ann\n2,Bo\n",
                "Id,Name\r\n1,Ann\r\n2,Bo",
                "Id,Name\r1,Ann\r2,Bo\r",
                "Id;Name\n1;Ann\n2;Bo\n",
                "Id\tName\n1\t\"Ann\"\n2\tBo\n",
                "Id|Name\n1|Ann\n2|Bo\n",
                "\uFEFFId,Name\n1,Ann\n2,Bo\n\u001A",
                "Id,Name\n1,Ann\n2,\"Bo\"\u001A",
                "sep=;\nId;Name\n1;Ann\n2;Bo\n",
                "\"sep=:\"\r\nId:Name\n1:Ann\n2:Bo\n",
                "Staff, by number\n\nId;Name\n1;Ann\n;\n \n2;Bo\n;\n",
                "Staff,\n,\nId,Name\n1,Ann\n\"\"\n2,Bo\n",
                "Id,Name,\n1,Ann,\n2,Bo,\n",
                "Id,Name,,\n1,Ann\n2,Bo,,,,\n",
                ",Id,Name\n,1,Ann\n,2,Bo\n",
                "\"Id\", \"Name\"\n 1 , \"Ann\" \n2\u00A0,\tBo\n"
            })
    void readsAFileHoweverItWasSaved(String text) {
        String expected = "[{Id=1, Name=Ann}, {Id=2, Name=Bo}]";
        for (Selection selection : List.of(columns("Id", "Name"), columns("*"), columns("Id?", "Name?"))) {
            Tables.Result result = read(Input.of(text.getBytes(StandardCharsets.UTF_8)), selection);
            assertThat(result.shown()).isEqualTo(expected);
            assertThat(result.malformed).isEmpty();
        }
    }

    @Test
    void matchesOtherSpellingsAndPrefersTheExactOne() {
        assertThat(read("ORDER_DATE,amount,Amount\nx,1,2", "OrderDate", "Amount", "Note?")
                        .shown())
                .isEqualTo("[{OrderDate=x, Amount=2}]");
    }

    @Test
    void takesTheFullestRowThatHoldsTheColumns() {
        assertThat(read("Name,Acme\nId,Name,City\n1,Ann,Oslo", "Name").shown()).isEqualTo("[{Name=Ann}]");
        assertThat(read("Unit,kg\nA,B,C,D,E\n1,2,3,4,5", "*", "Unit?").shown())
                .isEqualTo("[{A=1, B=2, C=3, D=4, E=5}]");
    }

    @Test
    void neverTakesARowOfFiguresForTheHeader() {
        assertThat(read("Id,,Name\n1,x,Ann", "*").shown()).isEqualTo("[{Id=1, Column2=x, Name=Ann}]");
        Tables.Result result = read("Id,Name\n1,Ann\n2,Lee,Bo", "*");
        assertThat(result.shown()).isEqualTo("[{Id=1, Name=Ann}]");
        assertThat(result.malformed).hasSize(1);
    }

    @Test
    void keepsTheCommasOfASingleColumn() {
        assertThat(read("Amount\n12,5\n7,25", "Amount").shown()).isEqualTo("[{Amount=12,5}, {Amount=7,25}]");
        assertThat(read("Note\nyes\nwell, no", "*").shown()).isEqualTo("[{Note=yes}, {Note=well, no}]");
    }

    @Test
    void tellsSeparatorsFromDecimalCommas() {
        assertThat(read("A;B\n1,5;2,5\n3,5;4,5", "*").shown()).isEqualTo("[{A=1,5, B=2,5}, {A=3,5, B=4,5}]");
        source.columns = widths("A", "B");
        assertThat(read("1,5;2,5\n3,5;4,5", "*").shown()).isEqualTo("[{A=1,5, B=2,5}, {A=3,5, B=4,5}]");
    }

    @Test
    void refusesToGuessBetweenTwoSeparators() {
        assertFails("a,b;c\nd,e;f", "the separator could be ',' or ';': set source.separator", "*");
    }

    @Test
    void marksTheTextOfASemicolonFile() {
        assertThat(read("A;B\n1.234;x", "A", "B").column("A").get(0)).isInstanceOf(SpeltText.class);
    }

    @Test
    void namesMissingAndDoubledColumns() {
        assertFails(
                "Title\nId,Amounts\n1,2",
                "there is no column 'Amount' (the nearest is 'Amounts'); the columns are: Id, Amounts (line 2)",
                "Id",
                "Amount");
        assertFails(
                "Id,Id\n1,2",
                "the header has the column 'Id' twice, as columns 1 and 2: read `Id (1)` or `Id (2)` (line 1)",
                "Id");
        assertFails("id,ID\n1,2", "the column Id could mean 'id' or 'ID': spell it exactly (line 1)", "Id");
    }

    @Test
    void copiesColumnsThatShareAName() {
        assertThat(read("Id,X,X\n1,2,3", "Id", "*").shown()).isEqualTo("[{Id=1, X=2, X (2)=3}]");
    }

    @Test
    void reportsRowsThatDoNotFit() {
        Tables.Result result = read("A,B\n1\n\"x\ny\",2\n1,2,3\n", "*");
        assertThat(result.lines).containsExactly(3L);
        assertThat(result.malformed)
                .containsExactly(
                        "2: the row has 1 cell, but there are 2 columns: if rows leave off their last cells, set"
                                + " source.ragged: true {A=1}",
                        "5: the row has 3 cells, but there are 2 columns: a value that holds the separator must be in"
                                + " quotes {A=1, B=2, Column3=3}");
    }

    @Test
    void noticesARepeatedHeaderInColumnsThatNobodyReads() {
        Tables.Result result = read("Id,Name,City\n" + "1,Name,Oslo\n".repeat(60) + "\uFEFFId,Name,City\n", "Name");
        assertThat(result.records).hasSize(60);
        assertThat(result.leftOut).isEqualTo(Map.of(LeftOut.REPEATED_HEADER, 1L));
    }

    @Test
    void readsEmptyCellsAndNullWordsAsNull() {
        Tables.Result result = Tables.read(reader(), Input.of("A,B,C,D\n,\"\",N/A,\" x \""), columns("*"), "N/A");
        assertThat(result.shown()).isEqualTo("[{A=null, B=, C=null, D= x }]");
    }

    @Test
    void trimsSpacesButNoOtherControlCharacters() {
        assertThat(read("A\n \u001B[32mx ", "A").column("A")).containsExactly("\u001B[32mx");
    }

    @Test
    void honoursItsOptions() {
        source.trim = false;
        source.skipLast = 1;
        source.separator = "~";
        source.quote = '\'';
        assertThat(read("A~B\n x ~'1~2'\n  \nTotal\n\n", "*").shown()).isEqualTo("[{A= x , B=1~2}]");
    }

    @Test
    void tellsAnEmptyBodyFromAnEmptyTable() {
        assertThat(read(" \n\n", "Id").document).isSameAs(FormatReader.NO_DOCUMENT);
        assertThat(read("", "Id").document).isSameAs(FormatReader.NO_DOCUMENT);
        assertThat(read("Id\n", "Id").document).isEqualTo(List.of());
    }

    @Test
    void returnsTheRowsWhenTheyDoNotStream() {
        assertThat(read(Input.of("Id\n1\n2"), Selection.everything()).document).hasToString("[{Id=1}, {Id=2}]");
    }

    @Test
    void refusesBrokenQuotes() {
        assertFails(
                "A,B\n1,2\n3,\"x\n4,5",
                "a quote in cell 2 is never closed: the file may have been cut short; if quotes are ordinary text"
                        + " here, set source.quote: none (line 3)",
                "A");
        assertFails(
                "A,B\n1,2\n\"x\"y,2",
                "cell 1 goes on after its closing quote: a quote inside a quoted cell must be doubled, or follow"
                        + " the character that source.escape names; if quotes are ordinary text here, set source.quote:"
                        + " none (line 3)",
                "A");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 3, 5_000, 100_000})
    void namesTheLineOfBytesThatDoNotDecode(int rows) {
        byte[] bytes =
                ("Id,Name\n" + "1,Ann\n".repeat(rows) + "2,Jürgen\n3,Bo\n").getBytes(StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> read(Input.of(new ByteArrayInputStream(bytes)), columns("Id")))
                .hasMessageContaining("source.encoding")
                .hasMessageEndingWith("(line " + (rows + 2) + ")");
    }

    @Test
    void namesTheEncodingOfUnmarkedUtf16() {
        Input input = Input.of("Id\n1".getBytes(StandardCharsets.UTF_16LE));
        assertThatThrownBy(() -> read(input, columns("*"))).hasMessageContaining("UTF-16");
    }

    @Test
    void refusesEndlessLines() {
        Limits small = new Limits(200, 1_000_000, 1_000, 1_000, 100, 1_000, 1_000);
        CsvFormatReader reader = new CsvFormatReader(source.build(), small);
        assertThatThrownBy(() -> Tables.read(reader, Tables.endless("A\n", 'x'), columns("A")))
                .hasMessageContaining("maxTextLength")
                .hasMessageEndingWith("(line 2)");
        assertThatThrownBy(() -> Tables.read(reader, Tables.endless("", ','), columns("A")))
                .hasMessageContaining("maxColumns");
    }

    @Test
    void letsTheSinksExceptionsThrough() {
        RuntimeException thrown = new UncheckedIOException(new IOException("from the sink"));
        ElementSink sink = new ElementSink() {
            @Override
            public void accept(Selection place, Object element, long line) {
                throw thrown;
            }

            @Override
            public void malformed(Object found, long line, String reason) {}
        };
        try (Workspace workspace = Workspace.standard()) {
            ReadingPass reading = new ReadingPass(Input.of("A\n1"), sink, Spelling.ofSource(null), Set.of(), workspace);
            assertThatThrownBy(() -> reader().read(reading, columns("A"))).isSameAs(thrown);
        }
    }

    @Test
    void followsAHeaderThatChangesBetweenMessages() {
        CsvFormatReader reader = reader();
        Selection selection = columns("A", "B");
        for (String text : List.of("A,B\n1,2", "B,A\n2,1", "B;A\n2;1", "A,B\n1,2")) {
            assertThat(Tables.read(reader, Input.of(text), selection).shown()).isEqualTo("[{A=1, B=2}]");
        }
    }

    @Test
    void readsLayouts() {
        source.layouts = List.of(
                new TableOptions.Layout("Order", List.of("H"), List.of(), widths("Kind", "Id"), false, LineForm.PLAIN),
                new TableOptions.Layout(
                        "Line", List.of("L"), List.of(0), widths("Kind", "Sku", "Price"), false, LineForm.PLAIN));
        assertThat(read(Input.of("H;1;\nL;a;1,5\nL;b;2,5\n"), Selection.everything()).document)
                .hasToString("{Order={Kind=H, Id=1, Line=[{Kind=L, Sku=a, Price=1,5}, {Kind=L, Sku=b, Price=2,5}]}}");
        assertThatThrownBy(() -> read(Input.of("H,1\nL,a\n"), Selection.everything()))
                .hasMessage("the line has 2 cells, but layout Line has 3 columns: if lines leave off their last cells,"
                        + " set source.ragged: true (line 2)");
    }

    private void assertFails(String text, String message, String... names) {
        assertThatThrownBy(() -> read(text, names))
                .isInstanceOf(SourceException.class)
                .hasMessage(message);
    }

    private Tables.Result read(String text, String... names) {
        return read(Input.of(text), columns(names));
    }

    private Tables.Result read(Input input, Selection selection) {
        return Tables.read(reader(), input, selection);
    }

    private CsvFormatReader reader() {
        return new CsvFormatReader(source.build(), Limits.DEFAULT);
    }
}
