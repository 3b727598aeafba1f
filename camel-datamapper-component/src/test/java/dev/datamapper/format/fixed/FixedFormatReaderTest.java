package dev.datamapper.format.fixed;

import static dev.datamapper.format.table.Tables.columns;
import static dev.datamapper.format.table.Tables.widths;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.format.FormatReader;
import dev.datamapper.format.Input;
import dev.datamapper.format.Selection;
import dev.datamapper.format.SelectionBuilder;
import dev.datamapper.format.table.LineForm;
import dev.datamapper.format.table.TableOptions;
import dev.datamapper.format.table.Tables;
import dev.datamapper.problem.Limits;
import dev.datamapper.value.PathName;
import dev.datamapper.value.SpeltText;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FixedFormatReaderTest {
    static final List<TableOptions.Layout> BANK_FILE = List.of(
            new TableOptions.Layout(
                    "Batch", List.of("B"), List.of(), widths("Kind:1", "Company:4"), false, LineForm.PLAIN),
            new TableOptions.Layout(
                    "Entry", List.of("E"), List.of(0), widths("Kind:1", "Cents:3"), false, LineForm.PLAIN),
            new TableOptions.Layout(
                    "Note", List.of("N"), List.of(1), widths("Kind:1", "Text:4"), false, LineForm.PLAIN),
            new TableOptions.Layout(
                    "Trailer", List.of("T"), List.of(), widths("Kind:1", "Count:2"), false, LineForm.PLAIN));

    private final Tables.Source source = new Tables.Source();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "01😀ë 5\n02    \n",
                "\uFEFF01😀ë 5\n\uFEFF02    \n",
                "01😀ë 5 ignored\r\n\r\n02\r\n\u001A",
                "\uFEFF01😀ë 5\r   \r02\u001A",
            })
    void cutsLinesByCharacters(String text) {
        source.columns = widths("Id:2", "Name:3", "Qty:1");
        assertThat(read(text, columns("*")).shown())
                .isEqualTo("[{Id=01, Name=😀ë, Qty=5}, {Id=02, Name=null, Qty=null}]");
    }

    @Test
    void marksAValueInWhoseColumnTheLineEnded() {
        source.columns = widths("Id:2", "Cents:4");
        List<Object> cents = read("011234\n0212\n", columns("Cents")).column("Cents");
        assertThat(cents.get(0)).isEqualTo("1234");
        assertThat(cents.get(1)).isInstanceOf(SpeltText.class).hasToString("12");
    }

    @Test
    void keepsALineWhoseTextLiesBetweenTheColumns() {
        source.columns = List.of(new TableOptions.Column("Code", 3, 2));
        source.skipLast = 1;
        assertThat(read("abcde\nabc\nend\n", columns("*")).shown()).isEqualTo("[{Code=de}, {Code=null}]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1😀2b", "1😀2b\r\n", "1😀\n2b\n", "1😀2b\u001A"})
    void readsRecordsOfAGivenLength(String text) {
        source.columns = widths("Id:1", "Name:1");
        source.recordLength = 2;
        assertThat(read(text, columns("*")).shown()).isEqualTo("[{Id=1, Name=😀}, {Id=2, Name=b}]");
    }

    @Test
    void refusesAShortRecord() {
        source.columns = widths("Id:3");
        source.recordLength = 3;
        assertThatThrownBy(() -> read("12345", columns("*")))
                .hasMessage("the record has only 2 of the 3 characters that recordLength gives: the file may have"
                        + " been cut short (line 2)");
    }

    @Test
    void refusesAnEndlessLine() {
        source.columns = widths("Id:3");
        FixedFormatReader reader = new FixedFormatReader(source.build(), Limits.DEFAULT);
        assertThatThrownBy(() -> Tables.read(reader, Tables.endless("123\n", 'x'), columns("*")))
                .hasMessageEndingWith("(maxTextLength) (line 2)");
    }

    @Test
    void nestsLinesInTheLatestLineOfTheirParent() {
        source.layouts = BANK_FILE;
        assertThat(read("BAcme\nE001\nNhi\nE002\nBBolt\nT02\n", Selection.everything()).document)
                .hasToString("{Batch=[{Kind=B, Company=Acme, Entry=[{Kind=E, Cents=001, Note={Kind=N, Text=hi}},"
                        + " {Kind=E, Cents=002}]}, {Kind=B, Company=Bolt}], Trailer={Kind=T, Count=02}}");
    }

    @Test
    void streamsLinesWithoutKeepingThem() {
        source.layouts = BANK_FILE;
        Tables.Result result = read("BAcme\nE001\nNhi\nBBolt\nE002\nE003\nT03\n", entriesAndCount());
        assertThat(result.shown()).isEqualTo("[{Cents=001}, {Cents=002}, {Cents=003}]");
        assertThat(result.lines).containsExactly(2L, 5L, 6L);
        assertThat(result.document).hasToString("{Batch=[], Trailer={Count=03}}");
    }

    @Test
    void readsADayWithoutEntries() {
        source.layouts = BANK_FILE;
        assertThat(read("T00\n", entriesAndCount()).document).hasToString("{Batch=[], Trailer={Count=00}}");
        assertThat(read("\n", entriesAndCount()).document).isSameAs(FormatReader.NO_DOCUMENT);
    }

    @Test
    void refusesLinesWithoutALayoutOrAParent() {
        source.layouts = BANK_FILE;
        assertThatThrownBy(() -> read("BAcme\nX123\n", entriesAndCount()))
                .hasMessage("the line 'X123' fits no layout: they start with 'B', 'E', 'N', 'T' (line 2)");
        assertThatThrownBy(() -> read("BAcme\nE001\nBBolt\nNhi\n", entriesAndCount()))
                .hasMessage("a line of layout Note comes before any line of layout Entry that could hold it (line 4)");
    }

    static Selection entriesAndCount() {
        SelectionBuilder document = new SelectionBuilder();
        document.through(PathName.of("Batch"))
                .through(PathName.of("Entry"))
                .streaming(0)
                .field(PathName.of("Cents"), true);
        document.field(PathName.of("Trailer"), true).field(PathName.of("Count"), true);
        return document.build();
    }

    private Tables.Result read(String text, Selection selection) {
        FixedFormatReader reader = new FixedFormatReader(source.build(), Limits.DEFAULT);
        return Tables.read(reader, Input.of(text.getBytes(StandardCharsets.UTF_8)), selection);
    }
}
