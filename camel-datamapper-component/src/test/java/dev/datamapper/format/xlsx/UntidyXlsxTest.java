package dev.datamapper.format.xlsx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.datamapper.format.Input;
import dev.datamapper.format.table.Tables;
import dev.datamapper.problem.Limits;
import java.io.IOException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Workbooks as people make them. A sheet is written as rows parted by {@code /}; {@code =SUM(..)>3} is a formula. */
class UntidyXlsxTest {
    private final Workbooks book = new Workbooks();

    @Test
    void leavesOutSumsOfTheCellsAboveWhateverTheirLabel() throws IOException {
        sheet("Data", "Item,N/a,1/b,2/North,=SUBTOTAL(9;B2:B3)>3/c,4/d,5/,=SUM($B$5:$B$6)>9/All,=SUM(B2:B7)>99");
        assertThat(read("", "Item")).isEqualTo("a/b/c/d + rejects line 8 + 2 totals");
    }

    @Test
    void leavesOutARoundedSumAndTheSumOfOneRow() throws IOException {
        sheet("Data", "Item,N,In/a,1,EUR/Total,=SUM(B2:B2)>1,EUR/b,2,EUR/c,3,EUR/,=ROUND(SUM(B4:B5);2)>5");
        assertThat(read("", "Item")).isEqualTo("a/b/c + 2 totals");
    }

    @Test
    void keepsSumsAcrossARowAndRunningTotals() throws IOException {
        sheet("Data", "Item,N,Row,Running/a,1,=SUM(B2:B2)>1,=SUM(B$2:B2)>1/b,2,=SUM(B3:B3)>2,=SUM(B$2:B3)>3");
        assertThat(read("", "*")).isEqualTo("a,1,1,1/b,2,2,3");
    }

    @Test
    void addsUpColumnsThatNobodyReadsBeyondTheFirstRows() throws IOException {
        sheet("Data", "Item,N/" + "a,0.125/".repeat(80) + "Total,10//These figures may still change.");
        assertThat(read("", "Item")).endsWith("a/a + 1 total + 1 note");
    }

    @Test
    void refusesAFormulaThatWasNeverCalculatedOnlyWhereItIsRead() throws IOException {
        sheet("Data", "Item,N/a,=1-1>0/b,=1+1>2/Total,=SUM(B2:B3)>0");
        assertThat(read("totalRows: skip", "N")).isEqualTo("0/2 + 1 total");
        book.neverCalculated();
        assertThat(read("", "N")).isEqualTo("2 + rejects line 2 + 1 total");
        assertThat(read("", "Item")).isEqualTo("a/b + 1 total");
    }

    @Test
    void fillsMergedTextDownButNotAcrossOrBeyond() throws IOException {
        book.merging("A1:C1", "A3:A4", "B5:C5");
        sheet("Data", "Stock/Depot,Item,Note/North,a,x/,b,/,c,/South,d,y");
        assertThat(read("", "*")).isEqualTo("North,a,x/North,b,/,c,/South,d,y + 1 title");
        assertThat(read("merged: first", "Depot")).isEqualTo("North///South + 1 title");
    }

    @Test
    void asksWhatAMergedNumberMeans() throws IOException {
        book.merging("B2:B3");
        sheet("Data", "Item,Freight/a,10/b,/c,5/Total,15");
        assertThat(read("", "Item")).isEqualTo("a/b/c + 1 total");
        assertThat(read("", "Freight")).isEqualTo("10/5 + rejects line 3 + 1 total");
        assertThat(read("merged: fill", "Freight")).isEqualTo("10/10/5 + 1 total");
        assertThat(read("merged: first", "Freight")).isEqualTo("10//5 + 1 total");
    }

    @Test
    void findsEveryOneOfManyMergedCells() throws IOException {
        book.merging(IntStream.range(1, 3_001)
                .mapToObj(pair -> "A" + 2 * pair + ":A" + (2 * pair + 1))
                .toArray(String[]::new));
        sheet("Data", "K,N" + "/k,1/,2".repeat(3_000));
        assertThat(read("", "K")).isEqualTo("k/".repeat(5_999) + "k");
    }

    @Test
    void repeatsAMergedNameOverItsOwnColumns() throws IOException {
        book.merging("A1:A2", "B1:C1");
        sheet("Data", "Item,Q1/,Units,Net,Note/a,1,2,x");
        assertThat(read("headerRows: 2", "Item,Q1 Net,Note")).isEqualTo("a,2,x");
        assertThat(read("", "Item")).startsWith("!").contains("source.headerRows: 2");
    }

    @Test
    void readsAColumnBeyondTheHeaderByItsNumber() throws IOException {
        sheet("Data", "Id,Name/1,a/2,b,late");
        assertThat(read("", "Id,Column3")).isEqualTo("1/2,late");
    }

    @Test
    void readsSeveralSheetsOnlyWhenTold() throws IOException {
        sheet("Cover", "Made on Monday");
        sheet("Jan", "Id,N/a,1");
        sheet("Feb", "February/N,Id/2,b");
        book.sheet("Old", "hidden", rows("Id,N/c,3"));
        for (String names : new String[] {"Id", "*"}) {
            assertThat(read("", names)).startsWith("!several sheets hold the columns: Jan, Feb; set source.sheet");
        }
        assertThat(read("sheet: '*'", "Id")).isEqualTo("a/b + 1 title + 1 other sheet");
        assertThat(read("sheet: [Old, Jan]", "Id")).isEqualTo("c/a");
        assertThat(read("sheet: [Jan, Cover]", "Id")).startsWith("!in sheet 'Cover': there is no column 'Id'");
    }

    @Test
    void readsTheOneSheetThatIsATable() throws IOException {
        sheet("Data", "Id,N/a,1");
        sheet("Notes", "Made on Monday/by the office");
        sheet("Empty", "");
        assertThat(read("", "*")).isEqualTo("a,1 + 1 other sheet");
        sheet("Template", "Id,N");
        assertThat(read("", "Id")).isEqualTo("a + 2 other sheets");
    }

    @Test
    void passesOverNoSheetWhoseColumnWasRenamed() throws IOException {
        sheet("Jan", "Id,Amount/a,1");
        sheet("Feb", "Id,Amounts/b,2");
        assertThat(read("sheet: '*'", "Id,Amount")).startsWith("!in sheet 'Feb': there is no column 'Amount'");
    }

    @Test
    void takesNoFullerRowForTheHeader() throws IOException {
        sheet("Data", "Email/a/b,call back/c/d");
        assertThat(read("", "*")).isEqualTo("a/b,call back/c/d");
    }

    @Test
    void findsTheHeaderOfSparseRowsBelowATitle() throws IOException {
        sheet("Data", "Account: 12345//Ref,Note/a");
        assertThat(read("", "*")).isEqualTo("a, + 1 title");
    }

    private void sheet(String name, String rows) {
        book.sheet(name, "visible", rows(rows));
    }

    private static String[] rows(String rows) {
        return Stream.of(rows.split("/", -1))
                .map(row -> Workbooks.row(
                        Stream.of(row.split(",", -1)).map(UntidyXlsxTest::cell).toArray(String[]::new)))
                .toArray(String[]::new);
    }

    private static String cell(String text) {
        if (text.startsWith("=")) {
            return "<c><f>" + text.substring(1).replace(';', ',').replace(">", "</f><v>") + "</v></c>";
        }
        return text.matches("[\\d.]+") ? "<c><v>" + text + "</v></c>" : text.isEmpty() ? "<c/>" : text;
    }

    private String read(String options, String names) throws IOException {
        return Tables.outcome(
                new XlsxFormatReader(Tables.options(options), Limits.DEFAULT), Input.of(book.bytes()), names);
    }
}
