import java.io.StringReader;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.camel.CamelContext;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.impl.DefaultCamelContext;
import org.w3c.dom.Document;

/** Maps a feed with a reject and a saved parameter, which reach furthest into Camel's own API. */
public final class Consumer {
    private static final String ORDERS = "Id,Customer,Amount\n1,Ada,0.10\n2,Ada,N/A\n3,Ada,0.20\n";
    private static final String TOTALS = "[{\"Customer\":\"Ada\",\"Total\":0.30}]";
    private static final String LATER = "Id,Customer,Amount\n4,Ada,1\n";

    public static void main(String[] args) throws Exception {
        try (CamelContext camel = new DefaultCamelContext()) {
            RouteBuilder.addRoutes(camel, routes -> {
                routes.from("direct:orders").to("datamapper:totals.yaml?rejectTo=direct:rejects");
                routes.from("direct:rejects").setVariable("global:rejects", routes.bodyAs(String.class));
                routes.from("direct:outage")
                        .doTry()
                        .to("direct:orders")
                        .throwException(new IllegalStateException("the destination is down"))
                        .doCatch(IllegalStateException.class)
                        .stop();
            });
            camel.start();
            ProducerTemplate template = camel.createProducerTemplate();

            expect(System.getProperty("camel.expected"), camel.getVersion());
            template.sendBody("direct:outage", ORDERS);
            expect(TOTALS, template.requestBody("direct:orders", ORDERS, String.class));
            expect("[]", template.requestBody("direct:orders", ORDERS, String.class));
            expect("'N/A' is not a number", camel.getVariable("global:rejects", String.class));
            expect("Ada", template.requestBody("datamapper:totals.yaml?targetFormat=xml", LATER, Document.class)
                    .getDocumentElement()
                    .getTextContent());
            readsInternalEntities();
            System.out.println("  routes: ok");
        }
    }

    /** Aalto, were it the application's StAX provider, would not. */
    private static void readsInternalEntities() throws XMLStreamException {
        XMLStreamReader xml = XMLInputFactory.newFactory()
                .createXMLStreamReader(new StringReader("<!DOCTYPE a [<!ENTITY who 'Ada'>]><a>&who;</a>"));
        while (!xml.isStartElement()) {
            xml.next();
        }
        expect("Ada", xml.getElementText());
    }

    private static void expect(String part, String actual) {
        if (actual == null || !actual.contains(part)) {
            throw new AssertionError("expected " + part + ", but got " + actual);
        }
    }
}
