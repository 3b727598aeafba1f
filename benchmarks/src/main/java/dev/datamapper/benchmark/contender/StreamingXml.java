package dev.datamapper.benchmark.contender;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import de.siegmar.fastcsv.writer.CsvWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** {@link StreamingContenders} on Aalto. */
final class StreamingXml {
    static final XMLInputFactory XML = new InputFactoryImpl();

    private StreamingXml() {}

    static void elections(InputStream in, OutputStream out) throws IOException, XMLStreamException {
        XMLStreamReader xml = XML.createXMLStreamReader(in);
        try (CsvWriter csv = StreamingContenders.csvWriter(Workload.XML, out)) {
            String[] row = new String[6];
            while (xml.hasNext()) {
                if (xml.next() == XMLStreamConstants.START_ELEMENT) {
                    switch (xml.getLocalName()) {
                        case "Employee" -> row[0] = xml.getAttributeValue(0);
                        case "LastName" -> row[1] = xml.getElementText();
                        case "Code" -> row[2] = xml.getElementText();
                        case "Plan" -> row[3] = xml.getElementText();
                        case "Tier" -> row[4] = xml.getElementText();
                        case "EmployeeCost" -> {
                            row[5] = xml.getElementText();
                            csv.writeRecord(row);
                        }
                        default -> {}
                    }
                }
            }
        }
        xml.close();
    }
}
