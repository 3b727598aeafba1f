import org.apache.camel.CamelContext;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.impl.DefaultCamelContext;

/** Maps a feed with a reject and a saved parameter, which reach furthest into Camel's own API. */
public final class Consumer {
    private static final String ORDERS = "Id,Customer,Amount\n1,Ada,0.10\n2,Ada,N/A\n3,Ada,0.20\n";
    private static final String TOTALS = "[{\"Customer\":\"Ada\",\"Total\":0.30}]";

    public static void main(String[] args) throws Exception {
        try (CamelContext camel = new DefaultCamelContext()) {
            RouteBuilder.addRoutes(camel, routes -> {
                routes.from("direct:orders").to("datamapper:totals.yaml?rejectTo=seda:rejects");
                routes.from("direct:outage")
                        .doTry()
                        .to("direct:orders")
                        .throwException(new IllegalStateException("the destination is down"))
                        .doCatch(IllegalStateException.class)
                        .stop();
            });
            camel.start();
            ProducerTemplate template = camel.createProducerTemplate();

            expect(args[0], camel.getVersion());
            template.sendBody("direct:outage", ORDERS);
            expect(TOTALS, template.requestBody("direct:orders", ORDERS, String.class));
            expect("[]", template.requestBody("direct:orders", ORDERS, String.class));
            expect("'N/A' is not a number", camel.createConsumerTemplate().receiveBody("seda:rejects", 10_000, String.class));
            System.out.println("Camel " + camel.getVersion() + ": ok");
        }
    }

    private static void expect(String part, String actual) {
        if (actual == null || !actual.contains(part)) {
            throw new AssertionError("expected " + part + ", but got " + actual);
        }
    }
}
