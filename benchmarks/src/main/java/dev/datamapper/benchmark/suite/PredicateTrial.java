package dev.datamapper.benchmark.suite;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.xml.XmlMapper;
import dev.datamapper.benchmark.contender.CamelRoute;
import dev.datamapper.benchmark.measure.ForkedTrial;
import dev.datamapper.benchmark.measure.TimeBox;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.apache.camel.CamelContext;

/** The seconds that one language takes for a message, by predicate and kind of body. Every verdict is checked. */
record PredicateTrial(boolean xml, String language, List<String> predicates, TimeBox box)
        implements ForkedTrial<double[][]> {
    static final List<Class<?>> BODIES = List.of(byte[].class, String.class);

    private static final int ORDERS = 16;
    private static final int SIZE = 2000;
    private static final String PASSED = "Passed";

    @Override
    public double[][] run() throws Exception {
        CamelContext context = CamelRoute.startContext();
        double[][] seconds = new double[predicates.size()][BODIES.size()];
        // The first round only warms up.
        for (TimeBox time : List.of(box.times(0.25), box)) {
            for (int index = 0; index < predicates.size(); index++) {
                for (int body = 0; body < BODIES.size(); body++) {
                    seconds[index][body] = seconds(context, predicates.get(index), BODIES.get(body), time);
                }
            }
        }
        return seconds;
    }

    private double seconds(CamelContext context, String predicate, Class<?> bodyType, TimeBox time) throws Exception {
        CamelRoute route = new CamelRoute(
                context,
                steps -> steps.filter()
                        .language(language, predicate)
                        .process(exchange -> exchange.setProperty(PASSED, true)));
        List<Object> orders = new ArrayList<>();
        for (int number = 0; number < ORDERS; number++) {
            orders.add(context.getTypeConverter().mandatoryConvertTo(bodyType, order(number)));
        }
        return time.measure(() -> {
                    for (int number = 0; number < ORDERS; number++) {
                        boolean passed =
                                route.send(orders.get(number)).getExchange().getProperty(PASSED) != null;
                        if (passed != isLarge(number)) {
                            throw new IllegalStateException(predicate + " is wrong about " + order(number));
                        }
                    }
                })
                .per(ORDERS)
                .seconds();
    }

    private static boolean isLarge(int number) {
        return number % 2 == 0;
    }

    /** Every predicate holds for a large order, and none for a small one. */
    private String order(int number) throws IOException {
        ObjectWriter writer = xml ? new XmlMapper().writer().withRootName("Order") : new ObjectMapper().writer();
        ObjectNode order = JsonNodeFactory.instance
                .objectNode()
                .put("Id", "SO-" + (4100 + number))
                .put("Placed", "2026-03-01T08:30:00Z")
                .put("Currency", "EUR");
        order.putObject("Customer")
                .put("Name", "Customer " + number)
                .put("Street", number + " Harbour Road")
                .put("Town", "Springfield")
                .put("Country", isLarge(number) ? "DE" : "PT");
        ArrayNode lines = order.putArray("Line");
        for (int line = 1; writer.writeValueAsString(order).length() < SIZE; line++) {
            lines.addObject()
                    .put("Number", line)
                    .put("Sku", "SKU-" + (1000 + 37 * number + line))
                    .put("Description", "Hex bolt, zinc plated, M" + line)
                    .put("Quantity", 1 + (number + line) % 9)
                    .put("Amount", BigDecimal.valueOf(isLarge(number) ? 3001 + 150L * line : 101 + 7L * line, 2))
                    .put("Warehouse", "North");
        }
        return writer.writeValueAsString(order);
    }
}
