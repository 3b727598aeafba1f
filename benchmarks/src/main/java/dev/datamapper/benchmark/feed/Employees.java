package dev.datamapper.benchmark.feed;

import com.fasterxml.aalto.stax.OutputFactoryImpl;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** An HR export: about 1 KB of JSON for each employee, with two lists. */
final class Employees {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final List<String> DEPARTMENT_CODES = SeededValues.words("ENG|FIN|HR|OPS|RND|SAL");
    private static final List<String> DEPARTMENTS =
            SeededValues.words("Engineering|Finance|Human Resources|Operations|Research & Development|Sales");
    private static final List<String> CITIES = SeededValues.words("Boston|Newark|Hartford|Austin|Denver|San José");
    private static final List<String> STATES = SeededValues.words("MA|NJ|CT|TX|CO|CA");
    private static final List<String> POSTAL_PREFIXES = SeededValues.words("021|071|061|787|802|951");
    private static final List<String> STATUSES = SeededValues.words("Active|".repeat(8) + "Terminated|Leave");
    private static final List<String> STREETS =
            SeededValues.words("Main St|Oak Ave|Maple Dr|Harbor Blvd|Elm St, Apt 4");
    private static final List<String> JOB_TITLES =
            SeededValues.words("Analyst|Engineer|Senior Engineer|Manager|Coordinator|Director");
    private static final List<String> PLANS = SeededValues.words("Medical|Dental|Vision|Life|Disability");
    private static final List<String> TIERS = SeededValues.words("Employee|Employee+Spouse|Employee+Children|Family");
    private static final List<String> LEDGER_CODES = SeededValues.words("REG|OT|PTO|BONUS");
    private static final List<String> FOREIGN_TEXTS =
            SeededValues.words("Александра Кузнецова|東京都千代田区丸の内|محمد عبد الرحمن|Θεσσαλονίκη|प्रिया शर्मा|𠮷田 🙂");

    private Employees() {}

    static void json(OutputStream out, int records, SeededValues dice) throws IOException {
        document(out, records, JSON.writer(), number -> employee(dice, number));
    }

    static void prettyJson(OutputStream out, int records, SeededValues dice) throws IOException {
        document(out, records, JSON.writerWithDefaultPrettyPrinter(), number -> employee(dice, number));
    }

    /** Each record has its fields in an order of its own, and lacks one in five. */
    static void shuffledJson(OutputStream out, int records, SeededValues dice) throws IOException {
        document(out, records, JSON.writer(), number -> {
            ObjectNode shuffled = JSON.createObjectNode();
            dice.shuffled(employee(dice, number).properties()).stream()
                    .filter(field -> dice.below(5) > 0)
                    .forEach(field -> shuffled.set(field.getKey(), field.getValue()));
            return shuffled;
        });
    }

    static void nonAsciiJson(OutputStream out, int records, SeededValues dice) throws IOException {
        document(out, records, JSON.writer(), number -> {
            ObjectNode employee = employee(dice, number);
            for (String name : List.of("FirstName", "LastName", "Email", "Status", "JobTitle")) {
                employee.put(name, dice.oneOf(FOREIGN_TEXTS));
            }
            employee.withObjectProperty("Address").put("City", dice.oneOf(FOREIGN_TEXTS));
            employee.withObjectProperty("Department").put("Name", dice.oneOf(FOREIGN_TEXTS));
            return employee;
        });
    }

    /** Each record is thirty levels of {@code Part} around an employee. */
    static void deepJson(OutputStream out, int records, SeededValues dice) throws IOException {
        document(out, records, JSON.writer(), number -> {
            ObjectNode part = employee(dice, number);
            for (int level = 30; level > 0; level--) {
                part = JSON.createObjectNode().put("Level", level).set("Part", part);
            }
            return part;
        });
    }

    /** Batches of twenty, and after them a trailer. */
    static void batchedJson(OutputStream out, int records, SeededValues dice) throws IOException {
        ObjectNode document = JSON.createObjectNode();
        ArrayNode batches = document.putArray("Batches");
        for (int first = 1; first <= records; first += 20) {
            ArrayNode data = batches.addObject().put("Company", "C" + first).putArray("Data");
            IntStream.range(first, Math.min(first + 20, records + 1)).forEach(n -> data.add(employee(dice, n)));
        }
        document.putObject("Trailer").put("Count", records).put("RunId", "R-2026-03");
        out.write(JSON.writeValueAsBytes(document));
    }

    static void jsonLines(OutputStream out, int records, SeededValues dice) throws IOException {
        for (int number = 1; number <= records; number++) {
            out.write(JSON.writeValueAsBytes(employee(dice, number)));
            out.write('\n');
        }
    }

    /** {@code XRefCode} becomes the attribute {@code id}; every other field is an element. */
    static void xml(OutputStream out, int records, SeededValues dice) throws XMLStreamException {
        XMLStreamWriter xml = new OutputFactoryImpl().createXMLStreamWriter(out, "UTF-8");
        xml.writeStartDocument("UTF-8", "1.0");
        xml.writeStartElement("Export");
        for (int number = 1; number <= records; number++) {
            ObjectNode employee = employee(dice, number);
            xml.writeCharacters("\n");
            xml.writeStartElement("Employee");
            xml.writeAttribute("id", employee.remove("XRefCode").asText());
            children(xml, employee);
            xml.writeEndElement();
        }
        xml.writeEndDocument();
        xml.flush();
    }

    private static void children(XMLStreamWriter xml, JsonNode object) throws XMLStreamException {
        for (Map.Entry<String, JsonNode> field : object.properties()) {
            element(xml, field.getKey(), field.getValue());
        }
    }

    private static void element(XMLStreamWriter xml, String name, JsonNode value) throws XMLStreamException {
        xml.writeStartElement(name);
        if (value.isArray()) {
            for (JsonNode item : value) {
                element(xml, name.equals("Elections") ? "Election" : "PaySummary", item);
            }
        } else if (value.isObject()) {
            children(xml, value);
        } else {
            xml.writeCharacters(value.asText());
        }
        xml.writeEndElement();
    }

    private static void document(OutputStream out, int records, ObjectWriter writer, IntFunction<JsonNode> record)
            throws IOException {
        out.write("{\"Data\":[".getBytes(StandardCharsets.UTF_8));
        for (int number = 1; number <= records; number++) {
            out.write((number == 1 ? "\n" : ",\n").getBytes(StandardCharsets.UTF_8));
            out.write(writer.writeValueAsBytes(record.apply(number)));
        }
        out.write("\n]}\n".getBytes(StandardCharsets.UTF_8));
    }

    private static ObjectNode employee(SeededValues dice, int number) {
        ObjectNode employee = JSON.createObjectNode()
                .put("XRefCode", "E" + SeededValues.digits(number, 6))
                .put("FirstName", dice.firstName())
                .put("LastName", dice.lastName())
                .put("Email", "employee" + number + "@example.com")
                .put("HireDate", dice.day(LocalDate.of(2005, 1, 1), 7300).toString())
                .put("Status", dice.oneOf(STATUSES));
        int department = dice.below(DEPARTMENTS.size());
        employee.putObject("Department")
                .put("Code", DEPARTMENT_CODES.get(department))
                .put("Name", DEPARTMENTS.get(department));
        int city = dice.below(CITIES.size());
        employee.putObject("Address")
                .put("Line1", dice.between(1, 9999) + " " + dice.oneOf(STREETS))
                .put("City", CITIES.get(city))
                .put("State", STATES.get(city))
                .put("PostalCode", POSTAL_PREFIXES.get(city) + SeededValues.digits(dice.below(100), 2))
                .put("Country", "US");
        LocalDate modified = dice.day(LocalDate.of(2025, 1, 1), 365);
        employee.put("BirthDate", dice.day(LocalDate.of(1960, 1, 1), 9000).toString())
                .put("Phone", "+1-202-555-01" + SeededValues.digits(dice.below(100), 2))
                .put("JobTitle", dice.oneOf(JOB_TITLES))
                .put("ManagerXRefCode", "E" + SeededValues.digits(dice.between(1, number), 6))
                .put("Remote", dice.below(10) < 3)
                .put("LastModified", modified + "T" + SeededValues.digits(dice.below(24), 2) + ":00:00Z");
        ArrayNode elections = employee.putArray("Elections");
        for (String plan : dice.shuffled(PLANS).subList(0, dice.between(0, 5))) {
            elections
                    .addObject()
                    .put("Plan", plan)
                    .put("Tier", dice.oneOf(TIERS))
                    .put("EmployeeCost", dice.money(5, 300))
                    .put("EmployerCost", dice.money(20, 900))
                    .put("Start", SeededValues.YEAR_START.toString());
        }
        ArrayNode pay = employee.putArray("PaySummaries");
        for (int left = dice.between(1, 8); left > 0; left--) {
            pay.addObject()
                    .put("LedgerCode", dice.oneOf(LEDGER_CODES))
                    .put("PayDate", dice.day(SeededValues.YEAR_START, 90).toString())
                    .put("Hours", BigDecimal.valueOf(dice.between(1, 160) * 5L, 1))
                    .put("Amount", dice.money(20, 4000));
        }
        return employee;
    }
}
