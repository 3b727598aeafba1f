package dev.datamapper.format.xlsx;

import static dev.datamapper.format.table.Tables.object;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.format.Input;
import dev.datamapper.format.table.Tables;
import dev.datamapper.problem.Limits;
import dev.datamapper.value.Struct;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.junit.jupiter.api.Test;

class XlsxFormatWriterTest {
    private final Tables.Target target = new Tables.Target();

    @Test
    void writesTypedCellsThatAnotherLibraryReads() throws IOException {
        target.sheet = "Pay";
        byte[] bytes = write(List.of(
                        new BigDecimal("12.50"),
                        new BigDecimal("1234567890123456"),
                        "=1+1",
                        true,
                        LocalDate.of(2026, 3, 1),
                        LocalDate.of(1899, 1, 1),
                        OffsetDateTime.parse("2026-03-01T08:30:00+01:00")))
                .bytes();
        try (ReadableWorkbook book = new ReadableWorkbook(new ByteArrayInputStream(bytes))) {
            assertThat(book.getFirstSheet().getName()).isEqualTo("Pay");
            assertThat(book.getFirstSheet().read().get(1).stream().map(XlsxFormatWriterTest::show))
                    .containsExactly(
                            "NUMBER 12.50",
                            "STRING 1234567890123456",
                            "STRING =1+1",
                            "BOOLEAN 1",
                            "NUMBER 46082.0",
                            "STRING 1899-01-01",
                            "STRING 2026-03-01T08:30:00+01:00");
        }
    }

    @Test
    void refusesTextThatNoCellHolds() {
        Tables.Written written =
                write(object("A", "x".repeat(32_768)), object("B", "\u0001"), object("C", "\uD83D"), object("D", "ok"));
        assertThat(written.refused())
                .containsExactly(
                        "A: the text has 32768 characters, but an xlsx cell holds at most 32767",
                        "B: the text holds the character U+0001, which xlsx cannot",
                        "C: the text holds the character U+D83D, which xlsx cannot");
        assertThat(readBack(written)).isEqualTo("[{D=ok}]");
    }

    @Test
    void refusesMoreRowsThanASheetHas() {
        assertThatThrownBy(
                        () -> write(Collections.nCopies(1_048_576, Struct.EMPTY).toArray()))
                .hasMessageStartingWith("an xlsx sheet holds at most 1048576 rows");
    }

    @Test
    void reportsAnImpossibleSheetNameOnLoading() {
        target.sheet = "2026/03";
        new XlsxFormatWriter(target.build());
        assertThat(target.problems.list()).singleElement().asString().contains("'2026/03' cannot name a sheet");
    }

    @Test
    void addsColumnsThatLaterRecordsBring() {
        assertThat(readBack(write(object("A", "1", "B", null), object("B", object("C", "2"), "D", "3"))))
                .isEqualTo("[{A=1, B.C=null, D=null}, {A=null, B.C=2, D=3}]");
    }

    @Test
    void readsBackWhatItWrote() {
        Random random = new Random(5);
        List<Struct> records = new ArrayList<>();
        for (int count = 0; count < 5_000; count++) {
            LocalDate day = LocalDate.of(1900, 3, 1).plusDays(random.nextInt(80_000));
            records.add(object(
                    "Text",
                    " " + Tables.awkwardText(random),
                    "Number",
                    BigDecimal.valueOf(
                            random.nextLong(-99_999_999_999_999L, 99_999_999_999_999L) * 10 + 1, random.nextInt(8)),
                    "Day",
                    day,
                    "Time",
                    day.atStartOfDay().plus(Duration.ofMillis(random.nextInt(86_400_000))),
                    "Flag",
                    random.nextBoolean() ? null : random.nextBoolean()));
        }
        assertThat(readBack(write(records.toArray()))).isEqualTo(records.toString());
    }

    private static String show(Cell cell) {
        return cell.getType() + " " + cell.getRawValue();
    }

    private static String readBack(Tables.Written written) {
        Tables.Source source = new Tables.Source();
        source.trim = false;
        XlsxFormatReader reader = new XlsxFormatReader(source.build(), Limits.DEFAULT);
        return Tables.read(reader, Input.of(written.bytes()), Tables.columns("*"))
                .shown();
    }

    private Tables.Written write(Object... records) {
        return Tables.write(new XlsxFormatWriter(target.build()), records);
    }
}
