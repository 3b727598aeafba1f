package dev.datamapper.scaffold;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.conversion.Json;
import dev.datamapper.definition.InlineMapping;
import dev.datamapper.definition.Resource;
import dev.datamapper.engine.LoadOptions;
import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.Request;
import dev.datamapper.engine.Result;
import dev.datamapper.format.Input;
import dev.datamapper.problem.SourceException;
import dev.datamapper.survey.SampleFindings;
import dev.datamapper.survey.SampleOptions;
import dev.datamapper.tooling.Explanation;
import dev.datamapper.tooling.Sample;
import dev.datamapper.value.Struct;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScaffoldTest {

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"count": 1, "next": null, "Data": [{"a": 1}]}                          | Data
            {"company": "x", "period": "y", "staff": [{"a": 1}, {"a": 2}]}          | staff
            {"id": 1, "lines": [{"a": 1}, {"a": 2}, {"a": 3}]}                      |
            {"order": {"id": 1, "lines": [{"a": 1}, {"a": 2}]}}                     | order
            [{"id": 1, "lines": [{"a": 1}, {"a": 2}]}]                              |
            <Orders><Order><Who>x</Who><L><A>1</A></L><L><A>2</A></L></Order></Orders> | Order
            <Order><Id>1</Id><Lines><Line><A>1</A></Line><Line><A>2</A></Line></Lines></Order> |
            <R><Header><Sent>x</Sent></Header><Body><P><A>1</A></P><P><A>2</A></P></Body></R> | Body.P
            """)
    void findsTheRecords(String document, String records) throws IOException {
        Path sample = file("sample", document);

        assertThat(new SampleLayout(SampleFindings.read(sample, SampleOptions.NONE)).sourcePath())
                .isEqualTo(Objects.requireNonNullElse(records, ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Quantity | 12                  | -3                  | integer
            Amount   | 12                  | 1.50                | decimal
            Amount   | 12,5                | 1.234,50            | decimal
            Amount   | 1,234               | 5                   | string
            Amount   | $12.50              | €3.00               | string
            Id       | 12                  | 007                 | string
            Id       | 12E3                | 1E5                 | string
            ZipCode  | 12345               | 54321               | string
            Card     | 4111111111111111    | 4111111111111112    | string
            Host     | 192.168.100.200     | 10.100.100.100      | string
            Day      | 2026-03-01          | 1.3.2026            | date
            Day      | 13/02/2026          | 01/02/2026          | string
            Day      | 2026-02-30          | 2026-03-01          | string
            Day      | 2026-03-01          | 2026-03-01T08:00:00 | string
            Moment   | 2026-03-01 08:00:00 | 2026-03-01T08:00Z   | datetime
            Active   | true                | FALSE               | boolean
            Country  | NO                  | no                  | string
            """)
    void typesAColumnOnlyWhereNothingIsLost(String name, String first, String second, String type) throws IOException {
        Path sample = file("sample.csv", "Who\t" + name + "\nx\t" + first + "\ny\t" + second + "\n");

        assertThat(Scaffold.of(sample)).contains(name + ": {from: " + name + ", type: " + type + "}");
        assertThat(run(Scaffold.of(sample), sample)).contains("\"Who\":\"y\"");
    }

    @Test
    void copiesFieldsOfAnyName() throws IOException {
        Random random = new Random(1);
        List<String> pieces = List.of(
                "a", "A", "null", "1", ".", "`", "'", "\"", "\\", ": ", " #", " ", "\n", "\t", "@", "$", "-", ",", "{",
                "]", "*", "&", "!", "é", "😀", "\u2028", "\u0085", "<<", "~", "#text", "/");
        Map<String, Object> fields = new LinkedHashMap<>();
        while (fields.size() < 600) {
            String name = random.ints(1 + random.nextInt(3), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            Object value = Struct.of(Map.of(name, List.of(name)));
            fields.put(name, random.nextBoolean() ? value : BigDecimal.valueOf(fields.size()));
        }
        String document = Json.write(List.of(Struct.of(fields)));
        Path sample = file("sample.json", document);

        assertThat(Scaffold.of(sample)).contains("- map:");
        assertThat(run(Scaffold.of(sample), sample)).isEqualTo(document);
    }

    @Test
    void keepsTheEnvelopeAndValuesOfNoFixedShape() throws IOException {
        String document = """
                {"page":1,"Data":[{"m":[[1],[2]],"e":{"":1},"x":{"a":1},"n":"12"},{"m":[],"e":null,"x":3,"n":"7"}],"next":"b"}""";
        Path sample = file("sample.json", document);

        assertThat(run(Scaffold.of(sample), sample)).isEqualTo(document);
    }

    @Test
    void keepsAttributesAndTextAndOffersToFlatten() throws IOException {
        Path sample = file("sample.xml", """
                <Orders><Order id="1"><Amt Ccy="EUR">1.5</Amt><Lines><Line><Q>1</Q></Line></Lines></Order></Orders>""");
        String mapping = Scaffold.of(sample);

        assertThat(run(mapping, sample)).isEqualTo("""
                [{"@id":1,"Amt":{"@Ccy":"EUR","#text":1.5},"Lines":{"Line":[{"Q":1}]}}]""");
        assertThat(run(mapping.replace("# - flatten", "- flatten"), sample))
                .endsWith("\"Lines\":{\"Line\":{\"Q\":1}}}]");
    }

    @Test
    void readsATableWithATitleAFooterAndAColumnTwice() throws IOException {
        Path sample = file("sample.csv", "Report\n\nId,Id,Hours\n1,2,3\n4,5,6\nEnd\n");

        assertThat(run(Scaffold.of(sample), sample)).isEqualTo("""
                [{"Id":1,"Id (2)":2,"Hours":3},{"Id":4,"Id (2)":5,"Hours":6}]""");
    }

    @Test
    void doesNotTakeAFirstRecordForTheHeader() throws IOException {
        Path sample = file("sample.csv", "Ann,2026-03-01,,x,\nBob,2026-03-02,,y,\n");

        assertThat(run(Scaffold.of(sample), sample))
                .startsWith(
                        "[{\"Column1\":\"Ann\",\"Column2\":\"2026-03-01\",\"Column3\":null,\"Column4\":\"x\",\"Column5\":null}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            05/01/2031,ROPE SHOP,1.96~06/01/2031,BAKER,n/a      | columns: [Column1, Column2, Column3] | 2 | Column1
            22,19,20~21,18,25                                   | --header-row 1      | 2 | Column1
            05/01/2031,ROPE SHOP,1.96                           | --header-row 1      | 1 | Column1
            Ann,1990~Bob,1985                                   | --header-row 1      | 2 | Column1
            Ann,Paris~Bob,Paris                                 | --header-row 1      | 2 | Column1
            Statement, May~05/01/2031,ROPE,1.96~06/01/2031,X,2  | skipFirst: 1        | 2 | Column1
            Name,City~Ann,Paris                                 | --no-header         | 1 | Name
            Name,2030,2031~a,1,2                                | --no-header         | 1 | Name
            Name,Amount~Bob,n/a~Ann,1~Cy,2                      | format: csv         | 3 | Name
            Id, Name, Amount~1,a,2                              | format: csv         | 1 | Id
            For Smith, Jones, and Co~Id,Name~1,a~2,b            | headerRow: 2        | 2 | Id
            Sales, January~Name,Amount~a,1~b,2                  | headerRow: 2        | 2 | Name
            Report,2031,Q1,final~Id,Amount~1,2~3,4              | headerRow: 2        | 2 | Id
            Id,Name,Amount~1,a,2~2,b,3~Total,5                  | 1 total             | 2 | Id
            Id,Name,Amount~1,a,2~2,b,3~Total,99                 | totalRows: skip     | 2 | Id
            Item,Price~A,1~B,2~Total,1~C,2                      | totalRows: data     | 4 | Item
            Item,Price~Aqua,3.49~Colgate Total,3.49             | totalRows: data     | 2 | Item
            Id,Name,Note,Due~1,a,x,y~2,b                        | ragged: true        | 2 | Id
            Id,Name~1,a~2,b,x                                   | columns: [Id, Name, Column3] | 2 | Id
            Id,Size~1,"~2,x~3,"                                 | quote: none         | 3 | Id
            Id,Text~1,"a \\"b\\" c"                             | escape:             | 1 | Id
            Id,Name~1,a~# checked~2,b                           | comment: '#'        | 2 | Id
            """)
    void writesWhatAnUntidyTableNeeds(String lines, String written, int records, String firstName) throws IOException {
        Path sample = file("sample.csv", lines.replace('~', '\n'));
        String mapping = Scaffold.of(sample);

        assertThat(mapping).contains(written);
        assertThat(run(mapping, sample).split("\\{\"" + firstName + "\":", -1)).hasSize(records + 1);
    }

    @Test
    void namesTheRowThatAStraySeparatorShifts() throws IOException {
        assertThat(Scaffold.of(file("sample.csv", "Name,Amount\nSmith, J,1\nBob,2\n")))
                .contains(
                        "# Line 2 of the sample must be mended", "--rejects", "Amount: {from: Amount, type: integer}");
    }

    @Test
    void doesNotTakeAFileThatIsCutShortForOneWithoutQuotes() throws IOException {
        Path sample = file("sample.csv", "\"Id\",\"Name\"\n\"1\",\"An");

        assertThatThrownBy(() -> Scaffold.of(sample)).isInstanceOf(SourceException.class);
    }

    @ParameterizedTest
    @CsvSource({"Order No, fill, 7", "Freight, first, null"})
    void readsTheSheetsOfOneTableWithTheirMergedNumbers(String column, String merged, String second)
            throws IOException {
        Path sample = folder.resolve("sample.xlsx");
        try (OutputStream out = Files.newOutputStream(sample);
                Workbook book = new Workbook(out, "test", null)) {
            Worksheet january = sheet(book, "Jan", "Item", column);
            january.value(2, 0, "y");
            january.range(1, 1, 2, 1).merge();
            sheet(book, "Feb", "Item", column, "Late");
            sheet(book, "Codes", "Code", "Rate");
        }
        String mapping = Scaffold.of(sample);

        assertThat(mapping).contains("sheet: [Jan, Feb]", "Codes", "merged: " + merged);
        assertThat(run(mapping, sample).replace("\"", ""))
                .isEqualTo("[{Item:x,@:7},{Item:y,@:%s},{Item:x,@:7,Late:7}]"
                        .formatted(second)
                        .replace("@", column));
    }

    @Test
    void entersAnOptionalObjectOfASchemaOnlyForASourcesBestMatch() throws IOException {
        assertThat(toward("""
                {"$schema": "https://json-schema.org/draft/2020-12/schema", "type": "array", "items": {"type": "object", "properties": {
                  "Buyer": {"type": "object", "properties": {"CustomerName": {"type": "string"}}},
                  "Carrier": {"type": "object", "properties": {"Contact": {"type": "object", "properties": {"CustomerName": {"type": "string"}}}}}
                }}}""")).isEqualTo("""
                [{"Buyer":{"CustomerName":"Ann"},"Carrier":null}]""");
    }

    @Test
    void givesANestedPathThatBothHaveOnlyToItself() throws IOException {
        assertThat(toward("""
                [{"customer": {"name": "x"}, "seller": {"customer": {"name": "y"}}}]""")).isEqualTo("""
                [{"customer":{"name":"Ann"},"seller":{"customer":{"name":null}}}]""");
    }

    @Test
    void takesTheIdThatTheRecordIsNamedForAndMarksGuesses() throws IOException {
        String mapping = Scaffold.toward(
                SampleFindings.read(file("rows.csv", "OrderId,CustomerId,ShipCountry\n1,c1,BE\n"), SampleOptions.NONE),
                SampleFindings.read(
                        file("to.json", "{\"customers\": [{\"id\": \"x\", \"country\": \"y\"}, {\"id\": \"z\"}]}"),
                        SampleOptions.NONE));

        assertThat(mapping)
                .contains(
                        "id: {from: CustomerId, type: string}\n",
                        "country: {from: ShipCountry, type: string}  # a guess\n");
    }

    private static Worksheet sheet(Workbook book, String name, String... columns) {
        Worksheet sheet = book.newWorksheet(name);
        sheet.value(1, 0, "x");
        for (int column = 0; column < columns.length; column++) {
            sheet.value(0, column, columns[column]);
            if (column > 0) {
                sheet.value(1, column, 7);
            }
        }
        return sheet;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{format: json}",
                "{format: json, records: Data.Rows, header: {Sent: \"'x'\"}}",
                "{format: jsonl, header: {Sent: \"'x'\"}}",
                "{format: xml}",
                "{format: xml, root: 'p:R', records: 'p:Row', namespaces: {p: 'urn:p'}}",
                "{format: csv, separator: ';', columnNames: false}",
                "{format: csv, header: {Sent: \"'x'\"}, trailer: {Rows: count()}}",
                "{format: fixed}",
                "{format: xlsx}"
            })
    void followsAMappingAsTheNextEndpointReadsIt(String target) throws IOException {
        String width = target.contains("fixed") ? ", width: 8" : "";
        Mapping first = Mapping.load(
                new InlineMapping("steps: [{map: {Item: {from: a%s}, Units: {from: b, type: integer%s}}}]\ntarget: %s"
                        .formatted(width, width, target)),
                new LoadOptions());
        Explanation written = Explanation.of(new InlineMapping("target: " + target), new LoadOptions());
        Path input = file("input.json", """
                [{"a": "=x", "b": 1}, {"a": "y", "b": 2}, {"a": "Total", "b": 3}]""");

        try (Result result = first.run(new Request(Input.of(input)));
                Result next = Mapping.load(
                                new InlineMapping(
                                        Sample.ofResult(written, result).scaffold()),
                                new LoadOptions())
                        .run(new Request(Input.of(result.bytes().toByteArray())).after(result.handover()))) {
            assertThat(new String(next.bytes().toByteArray(), StandardCharsets.UTF_8))
                    .isEqualTo("""
                    [{"Item":"=x","Units":1},{"Item":"y","Units":2},{"Item":"Total","Units":3}]""");
        }
    }

    @Test
    void refusesAKeyThatComesTwice() throws IOException {
        Path sample = file("sample.json", "{\"a\": 1, \"a\": 2}");

        assertThatThrownBy(() -> Scaffold.of(sample)).hasMessageContaining("'a' comes twice");
    }

    @Test
    void startsFromASchemaThatRefersToItself() throws IOException {
        String mapping = Scaffold.of(file("part.json", """
                {"type": "object", "properties": {"id": {"type": "integer"}, "parts": {"type": "array", "items": {"$ref": "#"}}}}"""));
        String document = "{\"id\":1,\"parts\":[{\"id\":2,\"parts\":[{\"id\":3}]}]}";

        assertThat(run(mapping, file("sample.json", document))).isEqualTo(document);
    }

    @Test
    void proposesSourcesForATable() throws IOException {
        assertThat(toward("OrderId,customer name,Sku,Qty,Note\n9,x,y,1,z\n"))
                .isEqualTo("OrderId,customer name,Sku,Qty,Note\r\n1,Ann,A,2,\r\n1,Ann,B,3,\r\n");
    }

    @Test
    void proposesSourcesForADocument() throws IOException {
        assertThat(toward("""
                <Invoices xmlns="urn:i"><Invoice Id="9"><Seller><Name>x</Name></Seller><Customer><Name>y</Name></Customer>\
                <Items><Item><Sku>z</Sku><OrderId>9</OrderId></Item></Items></Invoice></Invoices>""")).endsWith("""
                <Invoices xmlns="urn:i"><Invoice Id="1"><Customer><Name>Ann</Name></Customer><Items>\
                <Item><Sku>A</Sku><OrderId>1</OrderId></Item><Item><Sku>B</Sku><OrderId>1</OrderId></Item></Items></Invoice></Invoices>""");
    }

    @Test
    void refusesASampleThatIsCutShort() throws IOException {
        Path sample = file("sample.json", "[{\"a\": 1},");

        assertThatThrownBy(() -> Scaffold.of(sample))
                .isInstanceOf(SourceException.class)
                .hasMessageContaining("cut short");
    }

    private String toward(String destination) throws IOException {
        Path sample = file("orders.json", """
                {"orders": [{"id": 1, "customer": {"name": "Ann"}, "lines": [{"sku": "A", "quantity": 2}, {"sku": "B", "quantity": 3}]}]}""");
        return run(
                Scaffold.toward(
                        SampleFindings.read(sample, SampleOptions.NONE),
                        SampleFindings.read(file("destination", destination), SampleOptions.NONE)),
                sample);
    }

    private String run(String mapping, Path sample) throws IOException {
        try (Result result = Mapping.load(
                        Resource.of(file("mapping.yaml", mapping)), new LoadOptions().sample(Resource.of(sample)))
                .run(new Request(Input.of(sample)))) {
            return new String(result.bytes().toByteArray(), StandardCharsets.UTF_8);
        }
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
