package dev.datamapper.format.csv;

import static dev.datamapper.format.table.Tables.field;
import static dev.datamapper.format.table.Tables.fields;
import static dev.datamapper.format.table.Tables.listOf;
import static dev.datamapper.format.table.Tables.object;
import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.definition.Format;
import dev.datamapper.definition.ReadOptions;
import dev.datamapper.format.Input;
import dev.datamapper.format.OutputFields;
import dev.datamapper.format.table.Tables;
import dev.datamapper.problem.Limits;
import dev.datamapper.value.Struct;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvFormatWriterTest {
    private final Tables.Target target = new Tables.Target();

    @Test
    void quotesOnlyWhatNeedsIt() {
        target.newline = null;
        assertThat(write(object("A", "#1", "B", " x", "C", "a,b", "D", "\"", "E", "a\nb", "F", null))
                        .text())
                .isEqualTo("A,B,C,D,E,F\r\n#1, x,\"a,b\",\"\"\"\",\"a\nb\",\r\n");
    }

    @Test
    void writesTheMappingsColumnsWithoutAnyRecord() {
        target.records = fields(
                field("Id", 0), new OutputFields.OutputField("To", Tables.HERE, fields(field("City", 0)), false, 0));
        assertThat(write().text()).isEqualTo("Id,To.City\n");
    }

    @Test
    void putsAnObjectsColumnsInPlaceOfItsField() {
        target.records = fields(field("A", 0), field("To", 0), field("Z", 0));
        assertThat(write(
                                object("A", "1", "To", null, "Z", "z"),
                                object("A", "2", "To", object("City", "Oslo")),
                                object("A", "3", "To", object("Zip", "0150"), "Z", Struct.ABSENT))
                        .text())
                .isEqualTo("A,To.City,To.Zip,Z\n1,,,z\n2,Oslo,,\n3,,0150,\n");
    }

    @Test
    void addsNamesInTheOrderFirstSeen() {
        target.records = new OutputFields(List.of(field("Set", 0), field("Never", 0)), false);
        assertThat(write(object("A", "=x\n", "Set", "s"), null, object("B", object("C", "c"), "A", "a"))
                        .text())
                .isEqualTo("A,Set,B.C,Never\n\"'=x\n\",s,,\n,,,\na,,c,\n");
    }

    @Test
    void writesPlainValuesAndListsAsRows() {
        assertThat(write("a", null, "b").text()).isEqualTo("value\na\n\"\"\nb\n");
        assertThat(write(List.of("a", "b"), List.of("c")).text()).isEqualTo("Column1,Column2\na,b\nc,\n");
    }

    @Test
    void leavesNoTraceOfARefusedRecord() {
        target.encoding = StandardCharsets.US_ASCII;
        Tables.Written written = write(
                object("New", "x", "A", List.of("1")),
                object("A", "1"),
                object("A", "Zoë"),
                object("A", "2", "Later", "\uD83D"),
                object("A", "3", "Ä", null),
                object("B.C", "1", "B", object("C", "2")),
                object("A", "4"));
        assertThat(written.text()).isEqualTo("A\n1\n4\n");
        assertThat(written.refused())
                .containsExactly(
                        "A: a list does not fit in one cell: use flatten for a row per element, or join",
                        "A: 'Zoë' holds 'ë' (U+00EB), which the encoding US-ASCII cannot write",
                        "Later: the text holds half of a character (U+D83D), which no encoding can write",
                        "Ä: 'Ä' holds 'Ä' (U+00C4), which the encoding US-ASCII cannot write",
                        "B.C: two fields give a column of this name");
    }

    @Test
    void reportsAListOnLoading() {
        target.records = fields(listOf("Lines", field("Sku", 0)));
        new CsvFormatWriter(target.build());
        assertThat(target.problems.list()).singleElement().asString().contains("Lines", "flatten", "join");
    }

    @ParameterizedTest
    @ValueSource(strings = {"=1+1", " \t=A1", "+SUM(A1)", "-2+3+cmd|x", "@LOG10(1)", "-Sheet!A1"})
    void guardsFormulasEverywhere(String formula) {
        Struct line = object(formula, formula);
        assertThat(Tables.write(writer(), line, List.of(line), line).text())
                .isEqualTo(("'" + formula + "\n").repeat(4));
        target.formulaGuard = false;
        assertThat(write(line).text()).isEqualTo((formula + "\n").repeat(2));
    }

    @ParameterizedTest
    @ValueSource(strings = {"+49 (30) 1234-5", "+1(555)123", "-5", "@ann", "a=b", "- item (new)"})
    void leavesHarmlessTextAlone(String text) {
        assertThat(write(object("A", text)).text()).isEqualTo("A\n" + text + "\n");
    }

    @Test
    void honoursItsOptions() {
        target.separator = ';';
        target.locale = Locale.GERMANY;
        target.quoteAll = true;
        target.columnNames = false;
        target.bom = true;
        assertThat(write(object("A", new BigDecimal("-1.50"), "B", "1.5", "C", null))
                        .text())
                .isEqualTo("\uFEFF\"-1,50\";\"1.5\";\"\"\n");
    }

    @Test
    void marksUtf16Once() {
        target.encoding = StandardCharsets.UTF_16;
        assertThat(write(object("A", "1"), object("B", "2")).bytes())
                .isEqualTo("A,B\n1,\n,2\n".getBytes(StandardCharsets.UTF_16));
    }

    @Test
    void writesLines() {
        target.lines = true;
        Struct order = object("Kind", "H", "Lines", List.of(object("Kind", "L", "Sku", "a,b"), "note"), "Id", "1");
        assertThat(Tables.write(writer(), object("K", "first"), List.of(order), object("K", "last"))
                        .text())
                .isEqualTo("first\nH,1\nL,\"a,b\"\nnote\nlast\n");
    }

    @Test
    void readsBackWhatItWrote() {
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            target.separator = ",;\t|".charAt(random.nextInt(4));
            target.newline = random.nextBoolean() ? "\n" : "\r\n";
            target.quoteAll = random.nextBoolean();
            List<String> names = List.of("A", "B", "C", "D").subList(0, 2 + random.nextInt(3));
            List<Struct> records = new ArrayList<>();
            for (int count = 1 + random.nextInt(80); count > 0; count--) {
                Map<String, Object> record = new LinkedHashMap<>();
                names.forEach(name ->
                        record.put(name, record.isEmpty() || random.nextBoolean() ? Tables.awkwardText(random) : null));
                records.add(Struct.of(record));
            }
            assertThat(readBack(write(records.toArray()), names.toArray(new String[0])))
                    .isEqualTo(records.toString());
        }
    }

    @Test
    void readsBackAnEmptyValueInASingleColumn() {
        assertThat(readBack(write(object("A", null), object("A", "x")), "A")).isEqualTo("[{A=null}, {A=x}]");
    }

    private static String readBack(Tables.Written written, String... names) {
        CsvFormatReader reader = new CsvFormatReader(ReadOptions.of(Format.CSV), Limits.DEFAULT);
        return Tables.read(reader, Input.of(written.bytes()), Tables.columns(names))
                .shown();
    }

    private Tables.Written write(Object... records) {
        return Tables.write(writer(), records);
    }

    private CsvFormatWriter writer() {
        return new CsvFormatWriter(target.build());
    }
}
