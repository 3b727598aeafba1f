package dev.datamapper.benchmark.contender;

import com.ctc.wstx.stax.WstxInputFactory;
import com.ctc.wstx.stax.WstxOutputFactory;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.dataformat.xml.XmlFactory;
import com.fasterxml.jackson.dataformat.xml.XmlMapper;
import com.fasterxml.jackson.dataformat.xml.annotation.JacksonXmlProperty;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;

/**
 * What a Camel user writes without a mapper: the whole input as a tree, by the libraries behind camel-jackson,
 * camel-jacksonxml and camel-csv, then Java streams and exact decimals.
 */
final class TreeContenders {
    static final ObjectMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
            .build();
    private static final XmlMapper XML = XmlMapper.builder(
                    new XmlFactory(new WstxInputFactory(), new WstxOutputFactory()))
            .defaultUseWrapper(false)
            .build();
    private static final CSVFormat ELECTIONS = CsvDocuments.csvFormat(Workload.FLATTEN);
    private static final CSVFormat ORDER_LINES = CsvDocuments.csvFormat(Workload.CSV);
    private static final ObjectWriter ORDERS = XML.writer().withRootName("Orders");

    record Person(
            String id,
            String name,
            String email,
            String hired,
            String status,
            String department,
            String city,
            String zip) {}

    record Pay(String employee, String ledger, BigDecimal amount, BigDecimal hours) {
        Pay plus(Pay other) {
            return new Pay(employee, ledger, amount.add(other.amount), hours.add(other.hours));
        }
    }

    @JsonPropertyOrder({"id", "Date", "Customer", "Line", "Total"})
    record Order(
            @JacksonXmlProperty(isAttribute = true) String id,
            @JsonProperty("Date") String date,
            @JsonProperty("Customer") String customer,
            @JsonProperty("Line") List<Line> lines,
            @JsonProperty("Total") BigDecimal total) {}

    record Line(
            @JsonProperty("Sku") String sku,
            @JsonProperty("Quantity") String quantity,
            @JsonProperty("UnitPrice") String unitPrice) {}

    private TreeContenders() {}

    static InMemoryJob job(Workload workload) {
        return switch (workload) {
            case RENAME -> TreeContenders::rename;
            case FLATTEN -> TreeContenders::flatten;
            case GROUP -> TreeContenders::group;
            case XML -> TreeContenders::xml;
            case NEST -> TreeContenders::nest;
            case CSV -> TreeContenders::csv;
            default -> throw new IllegalArgumentException(workload + " is not written with trees");
        };
    }

    private static byte[] rename(byte[] input) throws IOException {
        return JSON.writeValueAsBytes(employees(input)
                .map(employee -> new Person(
                        text(employee, "XRefCode"),
                        text(employee, "FirstName") + " " + text(employee, "LastName"),
                        text(employee, "Email"),
                        text(employee, "HireDate"),
                        text(employee, "Status"),
                        text(employee.path("Department"), "Name"),
                        text(employee.path("Address"), "City"),
                        text(employee.path("Address"), "PostalCode")))
                .toList());
    }

    private static byte[] flatten(byte[] input) throws IOException {
        return CsvDocuments.writeCsv(
                ELECTIONS,
                employees(input)
                        .filter(employee -> text(employee, "Status").equals("Active"))
                        .flatMap(employee -> elections(employee, "XRefCode", employee.path("Elections"))));
    }

    private static byte[] group(byte[] input) throws IOException {
        Map<List<String>, Pay> totals = employees(input)
                .flatMap(employee -> elements(employee.path("PaySummaries"))
                        .map(pay -> new Pay(
                                text(employee, "XRefCode"),
                                text(pay, "LedgerCode"),
                                pay.path("Amount").decimalValue(),
                                pay.path("Hours").decimalValue())))
                .collect(Collectors.toMap(
                        pay -> List.of(pay.employee, pay.ledger), pay -> pay, Pay::plus, LinkedHashMap::new));
        return JSON.writeValueAsBytes(totals.values());
    }

    private static byte[] xml(byte[] input) throws IOException {
        return CsvDocuments.writeCsv(
                ELECTIONS,
                elements(XML.readTree(input).path("Employee"))
                        .flatMap(employee -> elections(
                                employee, "id", employee.path("Elections").path("Election"))));
    }

    private static byte[] nest(byte[] input) throws IOException {
        Map<String, List<Map<String, String>>> orders = CsvDocuments.readCsv(input).stream()
                .collect(Collectors.groupingBy(row -> cell(row, "OrderId"), LinkedHashMap::new, Collectors.toList()));
        return ORDERS.writeValueAsBytes(Map.of(
                "Order", orders.values().stream().map(TreeContenders::order).toList()));
    }

    private static Order order(List<Map<String, String>> rows) {
        Map<String, String> first = rows.get(0);
        return new Order(
                cell(first, "OrderId"),
                cell(first, "OrderDate"),
                cell(first, "CustomerName"),
                rows.stream()
                        .map(row -> new Line(cell(row, "Sku"), cell(row, "Quantity"), cell(row, "UnitPrice")))
                        .toList(),
                rows.stream().map(TreeContenders::lineTotal).reduce(BigDecimal.ZERO, BigDecimal::add));
    }

    private static byte[] csv(byte[] input) throws IOException {
        return CsvDocuments.writeCsv(
                ORDER_LINES,
                CsvDocuments.readCsv(input).stream()
                        .map(row -> List.<Object>of(
                                cell(row, "OrderId"),
                                cell(row, "OrderDate"),
                                cell(row, "CustomerName"),
                                cell(row, "Sku"),
                                cell(row, "Description"),
                                cell(row, "Quantity"),
                                lineTotal(row))));
    }

    private static Stream<JsonNode> employees(byte[] input) throws IOException {
        return elements(JSON.readTree(input).path("Data"));
    }

    private static Stream<List<String>> elections(JsonNode employee, String idField, JsonNode elections) {
        return elements(elections)
                .map(election -> List.of(
                        text(employee, idField),
                        text(employee, "LastName"),
                        text(employee.path("Department"), "Code"),
                        text(election, "Plan"),
                        text(election, "Tier"),
                        text(election, "EmployeeCost")));
    }

    /** An XML element that comes only once is no list. */
    private static Stream<JsonNode> elements(JsonNode list) {
        return list.isObject() ? Stream.of(list) : list.valueStream();
    }

    private static BigDecimal lineTotal(Map<String, String> row) {
        return new BigDecimal(cell(row, "Quantity")).multiply(new BigDecimal(cell(row, "UnitPrice")));
    }

    private static String text(JsonNode object, String field) {
        return object.path(field).asText();
    }

    private static String cell(Map<String, String> row, String column) {
        return Objects.requireNonNull(row.get(column), column);
    }
}
