package dev.datamapper.benchmark.contender;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** {@link StreamingContenders} on Jackson's parser. */
final class StreamingJson {
    private static final JsonFactory JSON = new JsonFactory();

    private StreamingJson() {}

    static void rename(InputStream in, OutputStream out) throws IOException {
        try (JsonParser json = employees(in);
                JsonGenerator people = JSON.createGenerator(out)) {
            people.writeStartArray();
            while (json.nextToken() == JsonToken.START_OBJECT) {
                people.writeStartObject();
                people.writeStringField("id", text(json, "XRefCode"));
                people.writeStringField("name", text(json, "FirstName") + " " + text(json, "LastName"));
                people.writeStringField("email", text(json, "Email"));
                people.writeStringField("hired", text(json, "HireDate"));
                people.writeStringField("status", text(json, "Status"));
                seek(json, "Department");
                people.writeStringField("department", text(json, "Name"));
                leave(json);
                seek(json, "Address");
                people.writeStringField("city", text(json, "City"));
                people.writeStringField("zip", text(json, "PostalCode"));
                leave(json);
                leave(json);
                people.writeEndObject();
            }
            people.writeEndArray();
        }
    }

    static void flatten(InputStream in, OutputStream out) throws IOException {
        try (JsonParser json = employees(in);
                CsvWriter csv = StreamingContenders.csvWriter(Workload.FLATTEN, out)) {
            while (json.nextToken() == JsonToken.START_OBJECT) {
                String id = text(json, "XRefCode");
                String lastName = text(json, "LastName");
                if (text(json, "Status").equals("Active")) {
                    seek(json, "Department");
                    String department = text(json, "Code");
                    leave(json);
                    seek(json, "Elections");
                    while (json.nextToken() == JsonToken.START_OBJECT) {
                        csv.writeRecord(
                                id,
                                lastName,
                                department,
                                text(json, "Plan"),
                                text(json, "Tier"),
                                text(json, "EmployeeCost"));
                        leave(json);
                    }
                }
                leave(json);
            }
        }
    }

    static void group(InputStream in, OutputStream out) throws IOException {
        Map<List<String>, TreeContenders.Pay> totals = new LinkedHashMap<>();
        try (JsonParser json = employees(in)) {
            while (json.nextToken() == JsonToken.START_OBJECT) {
                String id = text(json, "XRefCode");
                seek(json, "PaySummaries");
                while (json.nextToken() == JsonToken.START_OBJECT) {
                    String ledger = text(json, "LedgerCode");
                    BigDecimal hours = decimal(json, "Hours");
                    TreeContenders.Pay pay = new TreeContenders.Pay(id, ledger, decimal(json, "Amount"), hours);
                    totals.merge(List.of(id, ledger), pay, TreeContenders.Pay::plus);
                    leave(json);
                }
                leave(json);
            }
        }
        try (JsonGenerator json = JSON.createGenerator(out)) {
            json.writeStartArray();
            for (TreeContenders.Pay pay : totals.values()) {
                json.writeStartObject();
                json.writeStringField("employee", pay.employee());
                json.writeStringField("ledger", pay.ledger());
                json.writeNumberField("amount", pay.amount());
                json.writeNumberField("hours", pay.hours());
                json.writeEndObject();
            }
            json.writeEndArray();
        }
    }

    private static JsonParser employees(InputStream in) throws IOException {
        JsonParser json = JSON.createParser(in);
        json.nextToken();
        seek(json, "Data");
        return json;
    }

    private static String text(JsonParser json, String field) throws IOException {
        seek(json, field);
        return json.getText();
    }

    private static BigDecimal decimal(JsonParser json, String field) throws IOException {
        seek(json, field);
        return json.getDecimalValue();
    }

    /** Goes on to the value of a later field of the current object. */
    private static void seek(JsonParser json, String field) throws IOException {
        while (!json.nextFieldName().equals(field)) {
            skipValue(json);
        }
        json.nextToken();
    }

    private static void leave(JsonParser json) throws IOException {
        while (json.nextFieldName() != null) {
            skipValue(json);
        }
    }

    private static void skipValue(JsonParser json) throws IOException {
        json.nextToken();
        json.skipChildren();
    }
}
