package dev.datamapper.format.schema;

import dev.datamapper.definition.Resource;
import java.util.List;
import javax.xml.stream.XMLStreamReader;
import org.xml.sax.SAXParseException;

/** Lets the validation of an output go on after a fault, and notes in which record that lies. */
final class XsdFaultCollector {
    /** The rules on which elements may follow each other, and how often. */
    private static final String OUT_OF_PLACE = "cvc-complex-type.2.4";

    private final Resource schema;
    private final OutputFaults faults;
    private final XMLStreamReader parser;
    private final List<String> path;
    private long record = -1;

    /** @param path that of the parser's current element, from the root */
    XsdFaultCollector(Resource schema, OutputFaults faults, XMLStreamReader parser, List<String> path) {
        this.schema = schema;
        this.faults = faults;
        this.parser = parser;
        this.path = path;
    }

    /** Comes before the validator sees the element. */
    void elementStarts() {
        record += faults.isRecord(path) ? 1 : 0;
    }

    void add(SAXParseException fault) {
        String cause = String.valueOf(fault.getMessage());
        add(cause, cause.startsWith(OUT_OF_PLACE));
    }

    /** @param ofPlace whether it is about where an element stands; a record that is one too many is not at fault itself */
    void add(String cause, boolean ofPlace) {
        boolean isOwn = !(ofPlace && parser.isStartElement() && faults.isRecord(path));
        faults.inXml(
                schema, isOwn ? record : -1, path, cause, parser.getLocation().getLineNumber());
    }
}
