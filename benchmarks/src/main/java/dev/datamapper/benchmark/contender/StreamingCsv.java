package dev.datamapper.benchmark.contender;

import com.fasterxml.aalto.stax.OutputFactoryImpl;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** {@link StreamingContenders} on FastCSV. */
final class StreamingCsv {
    private static final XMLOutputFactory XML = new OutputFactoryImpl();
    private static final int ORDER_ID = 0;
    private static final int DATE = 1;
    private static final int CUSTOMER = 3;
    private static final int SKU = 5;
    private static final int DESCRIPTION = 6;
    private static final int QUANTITY = 7;
    private static final int UNIT_PRICE = 8;

    private static final class Order {
        final CsvRecord first;
        final List<TreeContenders.Line> lines = new ArrayList<>();
        BigDecimal total = BigDecimal.ZERO;

        Order(CsvRecord first) {
            this.first = first;
        }
    }

    private StreamingCsv() {}

    static void lineTotals(InputStream in, OutputStream out) throws IOException {
        try (CsvWriter csv = StreamingContenders.csvWriter(Workload.CSV, out)) {
            eachRow(in, row -> writeLineTotal(csv, row::getField));
        }
    }

    static void writeLineTotal(CsvWriter csv, IntFunction<String> cells) {
        csv.writeRecord(
                cells.apply(ORDER_ID),
                cells.apply(DATE),
                cells.apply(CUSTOMER),
                cells.apply(SKU),
                cells.apply(DESCRIPTION),
                cells.apply(QUANTITY),
                lineTotal(cells).toString());
    }

    static void nest(InputStream in, OutputStream out) throws IOException, XMLStreamException {
        Map<String, Order> orders = new LinkedHashMap<>();
        eachRow(in, row -> {
            Order order = orders.computeIfAbsent(row.getField(ORDER_ID), id -> new Order(row));
            order.lines.add(
                    new TreeContenders.Line(row.getField(SKU), row.getField(QUANTITY), row.getField(UNIT_PRICE)));
            order.total = order.total.add(lineTotal(row::getField));
        });
        XMLStreamWriter xml = XML.createXMLStreamWriter(out, "UTF-8");
        xml.writeStartDocument("UTF-8", "1.0");
        xml.writeStartElement("Orders");
        for (Order order : orders.values()) {
            xml.writeStartElement("Order");
            xml.writeAttribute("id", order.first.getField(ORDER_ID));
            element(xml, "Date", order.first.getField(DATE));
            element(xml, "Customer", order.first.getField(CUSTOMER));
            for (TreeContenders.Line line : order.lines) {
                xml.writeStartElement("Line");
                element(xml, "Sku", line.sku());
                element(xml, "Quantity", line.quantity());
                element(xml, "UnitPrice", line.unitPrice());
                xml.writeEndElement();
            }
            element(xml, "Total", order.total.toString());
            xml.writeEndElement();
        }
        xml.writeEndDocument();
        xml.close();
    }

    private static void eachRow(InputStream in, Consumer<CsvRecord> action) throws IOException {
        try (CsvReader<CsvRecord> rows = CsvReader.builder().ofCsvRecord(in)) {
            rows.skipLines(1);
            rows.forEach(action);
        }
    }

    private static BigDecimal lineTotal(IntFunction<String> cells) {
        return new BigDecimal(cells.apply(QUANTITY)).multiply(new BigDecimal(cells.apply(UNIT_PRICE)));
    }

    private static void element(XMLStreamWriter xml, String name, String text) throws XMLStreamException {
        xml.writeStartElement(name);
        xml.writeCharacters(text);
        xml.writeEndElement();
    }
}
