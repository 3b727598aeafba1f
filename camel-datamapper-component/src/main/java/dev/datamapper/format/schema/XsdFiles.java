package dev.datamapper.format.schema;

import dev.datamapper.definition.Resource;
import dev.datamapper.format.ResourceBytes;
import dev.datamapper.problem.Limits;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.Schema;
import javax.xml.validation.SchemaFactory;
import org.apache.ws.commons.schema.XmlSchema;
import org.apache.ws.commons.schema.XmlSchemaCollection;
import org.apache.ws.commons.schema.XmlSchemaException;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Document;
import org.w3c.dom.ls.DOMImplementationLS;
import org.w3c.dom.ls.LSInput;
import org.w3c.dom.ls.LSSerializer;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * An XSD with the files that it includes and imports. The libraries get each file as a text without a DOCTYPE and under a
 * made-up address, so they have nothing to fetch.
 */
final class XsdFiles {
    static final String LOCALE = "http://apache.org/xml/properties/locale";

    private static final String LOAD_DTD = "http://apache.org/xml/features/nonvalidating/load-external-dtd";
    private static final String ALL_LOCATIONS = "http://apache.org/xml/features/honour-all-schemaLocations";

    /** Many schemas import these attributes from the W3C's site. */
    private static final File XML_ATTRIBUTES = new File("schema:/xml", null, """
            <schema xmlns="http://www.w3.org/2001/XMLSchema" targetNamespace="http://www.w3.org/XML/1998/namespace">
              <attribute name="lang" type="string"/>
              <attribute name="space" type="NCName"/>
              <attribute name="base" type="anyURI"/>
              <attribute name="id" type="ID"/>
              <attributeGroup name="specialAttrs">
                <attribute ref="xml:lang"/><attribute ref="xml:space"/><attribute ref="xml:base"/><attribute ref="xml:id"/>
              </attributeGroup>
            </schema>
            """);

    /** @param forValidator the text without its {@link LargeMaxOccurs} */
    private record File(String address, @Nullable Resource resource, String text, String forValidator) {
        File(String address, @Nullable Resource resource, String text) {
            this(address, resource, text, text);
        }
    }

    private final Resource main;
    private final Limits limits;
    private final DocumentBuilder parser = newParser();
    private final Map<String, File> byLocation = new HashMap<>();
    private final Map<String, File> byAddress = new HashMap<>();

    XsdFiles(Resource main, Limits limits) {
        this.main = main;
        this.limits = limits;
    }

    Resource main() {
        return main;
    }

    /** @throws ValueException when it is not a valid XSD */
    Schema compile() {
        File file = file(main);
        try {
            SchemaFactory factory = SchemaFactory.newDefaultInstance();
            factory.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            factory.setProperty(XMLConstants.ACCESS_EXTERNAL_SCHEMA, "");
            factory.setProperty(LOCALE, Locale.ROOT);
            factory.setFeature(ALL_LOCATIONS, true);
            factory.setResourceResolver(
                    (type, namespace, publicId, reference, base) -> input(namespace, reference, base));
            return factory.newSchema(new StreamSource(new StringReader(file.forValidator()), file.address()));
        } catch (SAXException e) {
            File faulty = e instanceof SAXParseException place ? byAddress.get(place.getSystemId()) : null;
            throw SchemaFiles.unusable(
                    faulty == null ? main : Objects.requireNonNullElse(faulty.resource(), main), e.getMessage());
        }
    }

    /** Whether the compiled schema leaves some bounds for others to keep to. */
    boolean hasLargeBounds() {
        return byAddress.values().stream().anyMatch(file -> !file.text().equals(file.forValidator()));
    }

    /** Reads the declarations into the collection, and gives those of the main file. */
    XmlSchema readInto(XmlSchemaCollection collection) {
        collection.setSchemaResolver((namespace, reference, base) -> source(resolve(namespace, reference, base)));
        try {
            return collection.read(source(file(main)));
        } catch (XmlSchemaException e) {
            throw SchemaFiles.unusable(main, e.getMessage());
        }
    }

    private @Nullable LSInput input(@Nullable String namespace, @Nullable String reference, String base) {
        if (reference == null && !XMLConstants.XML_NS_URI.equals(namespace)) {
            return null;
        }
        File file = reference == null ? XML_ATTRIBUTES : resolve(namespace, reference, base);
        LSInput input = ((DOMImplementationLS) parser.getDOMImplementation()).createLSInput();
        input.setSystemId(file.address());
        input.setStringData(file.forValidator());
        return input;
    }

    private static InputSource source(File file) {
        InputSource source = new InputSource(new StringReader(file.text()));
        source.setSystemId(file.address());
        return source;
    }

    private File resolve(@Nullable String namespace, String reference, String base) {
        if (XMLConstants.XML_NS_URI.equals(namespace)) {
            return XML_ATTRIBUTES;
        }
        Resource from = Objects.requireNonNull(
                Objects.requireNonNull(byAddress.get(base)).resource());
        return file(SchemaFiles.resolve(from, reference, byAddress.size()));
    }

    private File file(Resource resource) {
        return byLocation.computeIfAbsent(resource.location(), location -> {
            Document document = parse(resource);
            String text = textOf(document);
            File file = new File(
                    "schema:/" + byAddress.size(),
                    resource,
                    text,
                    LargeMaxOccurs.lift(document) ? textOf(document) : text);
            byAddress.put(file.address(), file);
            return file;
        });
    }

    private static String textOf(Document document) {
        LSSerializer serializer = ((DOMImplementationLS) document.getImplementation()).createLSSerializer();
        serializer.getDomConfig().setParameter("xml-declaration", false);
        serializer.getDomConfig().setParameter("entities", false);
        return serializer.writeToString(document.getDocumentElement());
    }

    private Document parse(Resource resource) {
        try {
            return parser.parse(new ByteArrayInputStream(ResourceBytes.of(resource, limits)));
        } catch (SAXParseException e) {
            throw SchemaFiles.unusable(resource, "line " + e.getLineNumber() + ": " + e.getMessage());
        } catch (SAXException | IOException e) {
            throw SchemaFiles.unusable(resource, e.getMessage());
        }
    }

    private static DocumentBuilder newParser() {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
            factory.setFeature(LOAD_DTD, false);
            factory.setAttribute(XMLConstants.ACCESS_EXTERNAL_DTD, "");
            factory.setAttribute(LOCALE, Locale.ROOT);
            DocumentBuilder parser = factory.newDocumentBuilder();
            parser.setErrorHandler(new DefaultHandler());
            return parser;
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }
}
