package dev.datamapper.benchmark.contender;

import com.fasterxml.jackson.databind.JsonNode;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/**
 * A record of an output, without what its format leaves open: quotes, escapes and white space.
 *
 * @param fields its names and values, the amounts left out
 */
record OutputRecord(String fields, List<BigDecimal> amounts) {
    private static final Set<String> AMOUNTS = Set.of("EmployeeCost", "amount", "hours", "line_total", "Total");

    static List<OutputRecord> readAll(WorkloadFormat notation, File file) throws IOException, XMLStreamException {
        Collector records = new Collector();
        try (InputStream in = Files.newInputStream(file.toPath())) {
            switch (notation) {
                case JSON -> readJson(in, records);
                case XML -> readXml(in, records);
                case CSV -> readCsv(in, records);
            }
        }
        return records.finished;
    }

    /** For a contender whose threads gather the lines of an order in any sequence. */
    OutputRecord withSortedFields() {
        return new OutputRecord(Stream.of(fields.split("\\|")).sorted().collect(Collectors.joining("|")), amounts);
    }

    private static void readJson(InputStream in, Collector records) throws IOException {
        for (JsonNode record : TreeContenders.JSON.readTree(in)) {
            // As JSON text, so that a number differs from text that spells it.
            record.properties().stream()
                    .sorted(Map.Entry.comparingByKey())
                    .forEach(field ->
                            records.add(field.getKey(), field.getValue().toString()));
            records.endRecord();
        }
    }

    private static void readCsv(InputStream in, Collector records) throws IOException {
        try (CsvReader<NamedCsvRecord> rows = CsvReader.builder().ofNamedCsvRecord(in)) {
            for (NamedCsvRecord row : rows) {
                for (int column = 0; column < row.getFieldCount(); column++) {
                    records.add(row.getHeader().get(column), row.getField(column));
                }
                records.endRecord();
            }
        }
    }

    private static void readXml(InputStream in, Collector records) throws XMLStreamException {
        XMLStreamReader xml = StreamingXml.XML.createXMLStreamReader(in);
        StringBuilder text = new StringBuilder();
        int depth = 0;
        while (xml.hasNext()) {
            switch (xml.next()) {
                case XMLStreamConstants.START_ELEMENT -> {
                    depth++;
                    for (int index = 0; index < xml.getAttributeCount(); index++) {
                        records.add("@" + xml.getAttributeLocalName(index), xml.getAttributeValue(index));
                    }
                }
                case XMLStreamConstants.CHARACTERS -> text.append(xml.getText());
                case XMLStreamConstants.END_ELEMENT -> {
                    records.add(xml.getLocalName(), text.toString().strip());
                    text.setLength(0);
                    if (--depth <= 1) {
                        records.endRecord();
                    }
                }
                default -> {}
            }
        }
    }

    private static final class Collector {
        final List<OutputRecord> finished = new ArrayList<>();
        private final StringBuilder fields = new StringBuilder();
        private final List<BigDecimal> amounts = new ArrayList<>();

        void add(String name, String value) {
            fields.append(name).append('=');
            if (AMOUNTS.contains(name)) {
                amounts.add(new BigDecimal(value));
            } else {
                fields.append(value);
            }
            fields.append('|');
        }

        void endRecord() {
            finished.add(new OutputRecord(fields.toString(), List.copyOf(amounts)));
            fields.setLength(0);
            amounts.clear();
        }
    }
}
