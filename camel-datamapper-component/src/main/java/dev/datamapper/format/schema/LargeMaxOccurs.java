package dev.datamapper.format.schema;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.XMLConstants;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;

/**
 * Takes large values of {@code maxOccurs} out of an XSD. The JDK's validator makes a state for each occurrence, and
 * refuses or never finishes {@code maxOccurs="99999"} in a choice. {@link OccurrenceCounts} keeps to them instead.
 */
final class LargeMaxOccurs {
    private static final double MAX_BOUND = 200;
    private static final double MAX_STATES = 2000;
    private static final String MAX_OCCURS = "maxOccurs";

    private LargeMaxOccurs() {}

    /** Makes them {@code unbounded}, and says whether there were any. */
    static boolean lift(Document schema) {
        NodeList all = schema.getElementsByTagNameNS(XMLConstants.W3C_XML_SCHEMA_NS_URI, "*");
        List<Element> particles = IntStream.range(0, all.getLength())
                .mapToObj(i -> (Element) all.item(i))
                .toList();
        boolean lifted = false;
        for (Element particle : particles) {
            double bound = bound(particle, MAX_OCCURS);
            // A fixed number may be all that tells an element from a namesake after it.
            if (bound > 1
                    && bound != bound(particle, "minOccurs")
                    && (bound > MAX_BOUND || states(particle) > MAX_STATES)) {
                particle.setAttribute(MAX_OCCURS, "unbounded");
                lifted = true;
            }
        }
        return lifted;
    }

    /** Its bound, times those of the groups around it. */
    private static double states(Element particle) {
        double states = 1;
        for (Node node = particle;
                node instanceof Element element && !"complexType".equals(element.getLocalName());
                node = node.getParentNode()) {
            states *= Math.max(1, bound(element, MAX_OCCURS));
        }
        return states;
    }

    private static double bound(Element particle, String attribute) {
        String text = particle.getAttribute(attribute).strip();
        return text.matches("\\+?\\d+") ? new BigDecimal(text).doubleValue() : 1;
    }
}
