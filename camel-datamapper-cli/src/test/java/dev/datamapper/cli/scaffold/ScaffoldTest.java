package dev.datamapper.cli.scaffold;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.definition.Resource;
import dev.datamapper.engine.LoadOptions;
import dev.datamapper.engine.Mapping;
import dev.datamapper.engine.Request;
import dev.datamapper.engine.Result;
import dev.datamapper.format.Input;
import dev.datamapper.problem.SourceException;
import dev.datamapper.value.Json;
import dev.datamapper.value.Struct;
import java.io.IOException;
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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

        assertThat(new Layout(Sample.read(sample, SampleOptions.NONE)).sourcePath())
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
                [{"Id":"1","Id (2)":"2","Hours":3},{"Id":"4","Id (2)":"5","Hours":6}]""");
    }

    @Test
    void doesNotTakeAFirstRecordForTheHeader() throws IOException {
        Path sample = file("sample.csv", "Ann,2026-03-01,,x,\nBob,2026-03-02,,y,\n");

        assertThat(run(Scaffold.of(sample), sample))
                .startsWith(
                        "[{\"Column1\":\"Ann\",\"Column2\":\"2026-03-01\",\"Column3\":null,\"Column4\":\"x\",\"Column5\":null}");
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
                        Sample.read(sample, SampleOptions.NONE),
                        Sample.read(file("destination", destination), SampleOptions.NONE)),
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
