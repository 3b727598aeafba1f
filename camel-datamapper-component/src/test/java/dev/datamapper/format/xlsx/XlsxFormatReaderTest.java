package dev.datamapper.format.xlsx;

import static dev.datamapper.format.table.Tables.columns;
import static dev.datamapper.format.xlsx.Workbooks.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.format.Input;
import dev.datamapper.format.table.Tables;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import dev.datamapper.value.Values;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class XlsxFormatReaderTest {
    private final Tables.Source source = new Tables.Source();

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "General | 0.30000000000000004 | 0.3",
                "General | 1.2E+3 | 1200",
                "0.00 \"days\" | 2.5 | 2.5",
                "[Red]#,##0 [$USD] | 7 | 7",
                "0.00E+00 | 7 | 7",
                "00000 | 501 | 00501",
                "00000;@ | 1234567 | 1234567",
                "000\\-00\\-0000 | 12345678 | 012-34-5678",
                "00000 | -5.5 | -5.5",
                "000.00 | 5 | 5",
                "dd/mm/yyyy | 46082 | 2026-03-01",
                "[$-409]mmm\\-yy;@ | 46082 | 2026-03-01",
                "dd/mm/yyyy | 59 | 1900-02-28",
                "dd/mm/yyyy | 46082.5 | 2026-03-01T12:00:00",
                "yyyy-mm-dd hh:mm:ss.000 | 46082.354166666664 | 2026-03-01T08:30:00",
                "h:mm AM/PM | 0.354166666666667 | 08:30:00",
                "[h]:mm | 1.5 | 36:00:00"
            })
    void readsANumberByItsFormat(String format, String stored, String expected) throws IOException {
        assertThat(Values.text(read(styled(format, stored), "A").column("A").get(0)))
                .isEqualTo(expected);
    }

    @Test
    void countsDaysFrom1904() throws IOException {
        assertThat(read(styled("d-m-yy", "44620").from1904(), "A").column("A"))
                .containsExactly(LocalDate.of(2026, 3, 1));
    }

    @Test
    void refusesADayThatNeverWas() throws IOException {
        assertThat(read(styled("d-m-yy", "60"), "A").malformed)
                .containsExactly(
                        "2: the cell in column 'A' is formatted as a date, but its number '60' stands for no day {A=60}");
    }

    @Test
    void readsEveryKindOfCell() throws IOException {
        Workbooks book = sheet(
                        row("A"),
                        row("<c t='s'><v>0</v></c>"),
                        row("<c t='b'><v>1</v></c>"),
                        row("<c><f>1+1</f><v>2</v></c>"),
                        row("<c t='str'><f>A1</f><v>A1</v></c>"),
                        row("<c t='d'><v>2026-03-01</v></c>"),
                        row("<c t='str'><f>\"\"</f><v></v></c>"))
                .part(
                        "s",
                        "sharedStrings",
                        "<sst><si><r><t> a_x000D_</t></r><r><t>b </t></r><rPh><t>x</t></rPh></si></sst>");
        assertThat(read(book, "A").column("A"))
                .containsExactly("a\rb", true, new BigDecimal("2"), "A1", LocalDate.of(2026, 3, 1));
    }

    @Test
    void refusesCellsWithoutAValueOnlyWhereTheyAreRead() throws IOException {
        Workbooks book =
                sheet(row("A", "B"), row("1", "<c t='e'><f>x</f><v>#N/A</v></c>"), row("2", "<c><f>1+1</f></c>"));
        assertThat(read(book, "A").shown()).isEqualTo("[{A=1}, {A=2}]");
        assertThat(read(book, "B").malformed)
                .satisfiesExactly(
                        first -> assertThat(first)
                                .isEqualTo("2: the cell in column 'B' holds the error '#N/A' {A=1, B=#N/A}"),
                        second -> assertThat(second).contains("a formula without a saved result"));
        assertThat(Tables.read(reader(), Input.of(book.bytes()), columns("B"), "#N/A")
                        .shown())
                .isEqualTo("[{B=null}]");
    }

    @Test
    void placesCellsByTheirAddress() throws IOException {
        Tables.Result result = read(
                sheet(row("Staff"), row("A", "B"), "<row r='7'><c r='B7'><v>1</v></c><c r='D7'><v>2</v></c></row>"),
                "*");
        assertThat(result.shown()).isEqualTo("[{A=null, B=1, Column4=2}]");
        assertThat(result.lines).containsExactly(7L);
    }

    @Test
    void findsTheSheet() throws IOException {
        Workbooks book = new Workbooks()
                .sheet("Empty", "visible")
                .sheet("Cover", "visible", row("Notes"))
                .sheet("Old", "hidden", row("Id"), row("old"))
                .sheet("New", "visible", row("Id"), row("new"));
        assertThat(read(book, "Id").shown()).isEqualTo("[{Id=new}]");
        assertThatThrownBy(() -> read(book, "Id", "Pay"))
                .hasMessage(
                        "no sheet has the mapping's columns; in sheet 'New': there is no column 'Pay'; the columns are: Id (line 1)");
        source.sheet = "old";
        assertThat(read(book, "Id").shown()).isEqualTo("[{Id=old}]");
        source.sheet = "Nev";
        assertThatThrownBy(() -> read(book, "Id")).hasMessage("the workbook has no sheet 'Nev'; did you mean 'New'?");
    }

    @Test
    void readsMoreSharedStringsThanItKeepsOnTheHeap() throws IOException {
        String strings = IntStream.range(0, 120_000)
                .mapToObj(number -> "<si><t>é" + number + "</t></si>")
                .collect(Collectors.joining("", "<sst>", "</sst>"));
        int[] numbers = new Random(3).ints(2_000, 0, 120_000).toArray();
        String rows = IntStream.of(numbers)
                .mapToObj(number -> row("<c t='s'><v>" + number + "</v></c>"))
                .collect(Collectors.joining());
        byte[] bytes = sheet(row("A"), rows).part("s", "sharedStrings", strings).bytes();
        assertThat(Tables.read(reader(), Input.of(new ByteArrayInputStream(bytes)), columns("A"))
                        .column("A"))
                .isEqualTo(
                        IntStream.of(numbers).mapToObj(number -> "é" + number).toList());
    }

    @Test
    void namesWhatIsNoWorkbook() {
        assertFails(
                new byte[] {(byte) 0xD0, (byte) 0xCF, 0x11, (byte) 0xE0, 0}, "an old .xls workbook, or is encrypted");
        assertFails(
                "Id,Name".getBytes(StandardCharsets.UTF_8), "if it is CSV under another name, set source.format: csv");
    }

    @Test
    void refusesFilesMadeToExhaustMemory() throws IOException {
        assertFails(sheet(row("x".repeat(2_000_000))).bytes(), "longer than the limit");
        assertFails(sheet("<row r='" + "1".repeat(2_000_000) + "'/>").bytes(), "longer than the limit");
        assertFails(sheet("<a>".repeat(1_000)).bytes(), "maxDepth");
        assertFails(sheet(row("<c r='ZZZZZZZZ1'><v>1</v></c>")).bytes(), "maxColumns");
        String entities = "<!DOCTYPE sst [<!ENTITY a 'aaaa'>]><sst><si><t>&a;</t></si></sst>";
        assertFails(sheet(row("A")).part("s", "sharedStrings", entities).bytes(), "DOCTYPE");
    }

    @Test
    void holdsAPartToItsStatedSize() throws IOException {
        assertFails(withStatedSize(2_000_000_000), "would unpack to more than");
        assertFails(withStatedSize(10), "does not match its stated size");
    }

    @Test
    void neverPassesACutOrSpoiltFileAsWhole() throws IOException {
        byte[] whole = sheet(row("A", "B"), row("1", "2"), row("3", "4")).bytes();
        String expected = "[{A=1, B=2}, {A=3, B=4}]";
        Random random = new Random(4);
        for (int place = 1; place < whole.length; place++) {
            byte[] spoilt = whole.clone();
            spoilt[place] ^= (byte) (1 + random.nextInt(255));
            for (byte[] bytes : List.of(Arrays.copyOf(whole, place), spoilt)) {
                String outcome;
                try {
                    outcome =
                            Tables.read(reader(), Input.of(bytes), columns("*")).shown();
                } catch (SourceException e) {
                    outcome = e.getMessage();
                }
                assertThat(outcome).matches(text -> text.equals(expected) || text.contains("xlsx"));
            }
        }
    }

    /** Changes what the zip file's directory says of the first part, which is the sheet. */
    private static byte[] withStatedSize(int size) throws IOException {
        byte[] bytes = sheet(row("A"), row("1")).bytes();
        int entry = new String(bytes, StandardCharsets.ISO_8859_1).indexOf("PK\1\2");
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(entry + 24, size);
        return bytes;
    }

    private static Workbooks sheet(String... rows) {
        return new Workbooks().sheet("Data", "visible", rows);
    }

    private static Workbooks styled(String format, String stored) {
        return sheet(row("A"), row("<c s='1'><v>" + stored + "</v></c>"))
                .part(
                        "styles",
                        "styles",
                        "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='" + format + "'/></numFmts>"
                                + "<cellStyleXfs><xf numFmtId='14'/></cellStyleXfs>"
                                + "<cellXfs><xf numFmtId='0'/><xf numFmtId='164'/></cellXfs></styleSheet>");
    }

    private void assertFails(byte[] bytes, String message) {
        assertThatThrownBy(() -> Tables.read(reader(), Input.of(bytes), columns("*")))
                .isInstanceOf(SourceException.class)
                .hasMessageContaining(message);
    }

    private Tables.Result read(Workbooks book, String... names) throws IOException {
        return Tables.read(reader(), Input.of(book.bytes()), columns(names));
    }

    private XlsxFormatReader reader() {
        return new XlsxFormatReader(source.build(), Limits.DEFAULT);
    }
}
