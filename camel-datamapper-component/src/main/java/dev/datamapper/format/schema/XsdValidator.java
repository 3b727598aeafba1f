package dev.datamapper.format.schema;

import dev.datamapper.definition.Format;
import dev.datamapper.definition.FormatTrait;
import dev.datamapper.definition.Resource;
import dev.datamapper.definition.ValueType;
import dev.datamapper.format.Input;
import dev.datamapper.format.xml.parser.ParserNameLimit;
import dev.datamapper.format.xml.parser.XmlParsers;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.SourceException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.stream.Collectors;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.validation.Schema;
import javax.xml.validation.ValidatorHandler;
import org.jspecify.annotations.Nullable;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.AttributesImpl;
import org.xml.sax.helpers.DefaultHandler;

/** Streams a document from our parser, which keeps to the limits, into the JDK's validator. */
final class XsdValidator implements SchemaValidator {
    private static final int MAX_IDLE = 16;
    private static final int MAX_NAMES = 100_000;
    private static final int MAX_IDLE_NAMES = 4096;

    /** The JDK's validator, with the names that it has met, all of which it keeps. */
    private static final class Handler extends DefaultHandler {
        final ValidatorHandler validator;
        final Set<String> names = new HashSet<>();

        /** Null where the first fault ends the validation. */
        @Nullable
        XsdFaultCollector collector;

        /** It stays the validator's error handler, since setting another makes the validator start afresh. */
        Handler(ValidatorHandler validator) throws SAXException {
            this.validator = validator;
            validator.setProperty(XsdFiles.LOCALE, Locale.ROOT);
            validator.setErrorHandler(this);
        }

        @Override
        public void error(SAXParseException fault) throws SAXParseException {
            if (collector == null) {
                throw fault;
            }
            collector.add(fault);
        }
    }

    private final Resource resource;
    private final Limits limits;
    private final Schema schema;
    private final XmlParsers parsers;

    /** The document's possible roots, where elements must be counted beside the validator. */
    private final @Nullable StructureContent counted;

    /** Making a handler takes longer than checking a small message. */
    private final BlockingQueue<Handler> idle = new ArrayBlockingQueue<>(MAX_IDLE);

    XsdValidator(Resource resource, Limits limits) {
        this.resource = resource;
        this.limits = limits;
        XsdFiles files = new XsdFiles(resource, limits);
        schema = files.compile();
        counted = files.hasLargeBounds()
                ? new StructureContent(
                        XsdStructure.rootsOfCompiled(files), StructureContent.Openness.CLOSED, ValueType.OBJECT)
                : null;
        parsers = new XmlParsers(limits);
    }

    @Override
    public boolean accepts(Format format) {
        return format.has(FormatTrait.XML_SYNTAX);
    }

    @Override
    public void validate(Input input, Format format, @Nullable Charset encoding, @Nullable OutputFaults faults) {
        Validation.run(
                this,
                resource,
                input,
                format,
                () -> parsers.parse(input, encoding, (parser, names) -> check(parser, names, faults)));
    }

    private @Nullable Object check(XMLStreamReader parser, ParserNameLimit names, @Nullable OutputFaults faults)
            throws XMLStreamException {
        List<String> path = new ArrayList<>();
        try {
            Handler pooled = handler();
            ValidatorHandler handler = pooled.validator;
            XsdFaultCollector collector = faults == null ? null : new XsdFaultCollector(resource, faults, parser, path);
            pooled.collector = collector;
            handler.startDocument();
            OccurrenceCounts counts = counted == null ? null : new OccurrenceCounts(counted);
            do {
                if (parser.isStartElement()) {
                    noteNames(parser, pooled.names);
                }
                forward(parser, handler, path, collector);
                if (counts != null && parser.isStartElement()) {
                    count(counts, parser.getLocalName(), collector);
                } else if (counts != null && parser.isEndElement()) {
                    counts.end();
                }
            } while (!path.isEmpty() && names.next() > 0);
            handler.endDocument();
            pooled.collector = null;
            if (pooled.names.size() <= MAX_IDLE_NAMES) {
                idle.offer(pooled);
            }
            return null;
        } catch (SAXException e) {
            String belowTheRoot = path.stream().skip(1).collect(Collectors.joining("."));
            throw SchemaMessages.violation(
                    resource,
                    belowTheRoot,
                    String.valueOf(e.getMessage()),
                    parser.getLocation().getLineNumber());
        }
    }

    private static void count(OccurrenceCounts counts, String name, @Nullable XsdFaultCollector collector)
            throws SAXException {
        try {
            counts.start(name);
        } catch (SAXException tooMany) {
            if (collector == null) {
                throw tooMany;
            }
            collector.add(String.valueOf(tooMany.getMessage()), true);
        }
    }

    private Handler handler() throws SAXException {
        Handler handler = idle.poll();
        return handler != null ? handler : new Handler(schema.newValidatorHandler());
    }

    private static void noteNames(XMLStreamReader parser, Set<String> names) {
        boolean news = names.add(parser.getLocalName());
        for (int i = 0; i < parser.getAttributeCount(); i++) {
            news |= names.add(parser.getAttributeLocalName(i));
        }
        for (int i = 0; i < parser.getNamespaceCount(); i++) {
            news |= names.add(parser.getNamespaceURI(i));
        }
        if (news && names.size() > MAX_NAMES) {
            throw SourceException.atLine(
                    parser.getLocation().getLineNumber(),
                    "the XML has more than the limit of " + MAX_NAMES + " different names, so it cannot be validated");
        }
    }

    private void forward(
            XMLStreamReader parser, ValidatorHandler handler, List<String> path, @Nullable XsdFaultCollector collector)
            throws SAXException {
        switch (parser.getEventType()) {
            case XMLStreamConstants.START_ELEMENT -> {
                path.add(parser.getLocalName());
                if (path.size() > limits.maxDepth()) {
                    throw SourceException.atLine(parser.getLocation().getLineNumber(), limits.tooDeep());
                }
                if (collector != null) {
                    collector.elementStarts();
                }
                start(parser, handler);
            }
            case XMLStreamConstants.END_ELEMENT -> {
                handler.endElement(parser.getNamespaceURI(), parser.getLocalName(), parser.getLocalName());
                path.remove(path.size() - 1);
            }
            case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA ->
                handler.characters(parser.getTextCharacters(), parser.getTextStart(), parser.getTextLength());
            default -> {}
        }
    }

    private static void start(XMLStreamReader parser, ValidatorHandler handler) throws SAXException {
        for (int i = 0; i < parser.getNamespaceCount(); i++) {
            handler.startPrefixMapping(parser.getNamespacePrefix(i), parser.getNamespaceURI(i));
        }
        AttributesImpl attributes = new AttributesImpl();
        for (int i = 0; i < parser.getAttributeCount(); i++) {
            String local = parser.getAttributeLocalName(i);
            String prefix = parser.getAttributePrefix(i);
            String name = prefix.isEmpty() ? local : prefix + ":" + local;
            attributes.addAttribute(parser.getAttributeNamespace(i), local, name, "CDATA", parser.getAttributeValue(i));
        }
        handler.startElement(parser.getNamespaceURI(), parser.getLocalName(), parser.getLocalName(), attributes);
    }
}
