package dev.datamapper.format.fixed;

import static dev.datamapper.format.table.Tables.field;
import static dev.datamapper.format.table.Tables.fields;
import static dev.datamapper.format.table.Tables.listOf;
import static dev.datamapper.format.table.Tables.object;
import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.format.Input;
import dev.datamapper.format.table.Tables;
import dev.datamapper.problem.Limits;
import dev.datamapper.value.Struct;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FixedFormatWriterTest {
    private final Tables.Target target = new Tables.Target();

    @Test
    void writesPlainFieldsFirstAndThenTheLinesWithin() {
        target.header = fields(field("Kind", 1));
        target.trailer = fields(field("Kind", 1));
        target.records =
                fields(field("Kind", 1), listOf("Entries", field("Cents", 3)), field("Note", 2), field("Id", 1));
        List<Struct> records = List.of(
                object(
                        "Kind",
                        "B",
                        "Entries",
                        List.of(object("Cents", "001"), object("Cents", "002")),
                        "Note",
                        "hi",
                        "Id",
                        "1"),
                object("Kind", "B", "Entries", null, "Note", Struct.ABSENT, "Id", "2"));
        assertThat(Tables.write(writer(), object("Kind", "H"), records, object("Kind", "T"))
                        .text())
                .isEqualTo("H\nBhi1\n001\n002\nB  2\nT\n");
    }

    @Test
    void leavesNoTraceOfARefusedRecord() {
        target.encoding = StandardCharsets.US_ASCII;
        target.records = fields(field("Id", 1), listOf("Lines", field("Text", 2)));
        Tables.Written written = Tables.write(
                writer(),
                object("Id", "1", "Lines", List.of(object("Text", "a\n"))),
                object("Id", "é"),
                object("Id", "12"),
                object("Id", "1", "Other", "x"),
                object("Id", "5"));
        assertThat(written.text()).isEqualTo("5\n");
        assertThat(written.refused())
                .containsExactly(
                        "Lines.Text: 'a\\n' holds a line break, which would split its line",
                        "Id: 'é' holds 'é' (U+00E9), which the encoding US-ASCII cannot write",
                        "Id: '12' has 2 characters, but the width is 1",
                        "Other: fixed-width output needs a width for every field: end the steps with a map that gives"
                                + " each one");
    }

    @Test
    void reportsAMissingWidthOnLoading() {
        target.records = fields(field("Id", 1), listOf("Lines", field("Text", 0)));
        writer();
        assertThat(target.problems.list()).singleElement().asString().contains("field Text has no width");
    }

    @Test
    void readsBackWhatItWrote() {
        Random random = new Random(2);
        target.records = fields(field("A", 50), field("B", 50));
        List<Struct> padded = new ArrayList<>();
        List<Struct> expected = new ArrayList<>();
        for (int count = 0; count < 500; count++) {
            String a = Tables.awkwardText(random).replaceAll("[\r\n]", "");
            String b = Tables.awkwardText(random).replaceAll("[\r\n]", "");
            padded.add(object("A", a + padding(a), "B", padding(b) + b));
            expected.add(object("A", a, "B", b));
        }
        target.newline = "\r\n";
        Tables.Source source = new Tables.Source();
        source.columns = Tables.widths("A:50", "B:50");
        Input written = Input.of(Tables.write(writer(), padded.toArray()).bytes());
        assertThat(Tables.read(new FixedFormatReader(source.build(), Limits.DEFAULT), written, Tables.columns("*"))
                        .shown())
                .isEqualTo(expected.toString());
    }

    private static String padding(String text) {
        return " ".repeat(50 - text.codePointCount(0, text.length()));
    }

    private FixedFormatWriter writer() {
        return new FixedFormatWriter(target.build());
    }
}
