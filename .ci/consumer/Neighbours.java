import com.sun.net.httpserver.HttpServer;
import dev.datamapper.cases.MappingCase;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.xml.stream.XMLEventFactory;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLOutputFactory;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.component.jsonvalidator.JsonValidationException;
import org.apache.camel.impl.DefaultCamelContext;

/** Uses the components whose libraries the mapper has too, then runs every case on the packaged jar beside them. */
public final class Neighbours {
    public static void main(String[] args) throws Exception {
        for (Object factory :
                List.of(XMLInputFactory.newFactory(), XMLOutputFactory.newFactory(), XMLEventFactory.newFactory())) {
            check(factory.getClass().getName().startsWith("com.ctc.wstx."), "CXF's StAX provider", factory);
        }

        HttpServer soap = echoServer();
        try (CamelContext camel = new DefaultCamelContext()) {
            RouteBuilder.addRoutes(camel, routes -> {
                routes.from("direct:validate").to("datamapper:totals.yaml").to("json-validator:totals.schema.json");
                routes.from("direct:call")
                        .to("datamapper:totals.yaml?targetFormat=xml")
                        .to("cxf:http://127.0.0.1:" + soap.getAddress().getPort() + "/?dataFormat=PAYLOAD")
                        .convertBodyTo(String.class);
            });
            camel.start();
            ProducerTemplate template = camel.createProducerTemplate();

            String valid = template.requestBody("direct:validate", order(10, 1), String.class);
            check(valid.contains("\"Total\":1"), "the validated totals", valid);
            Exchange invalid = template.send("direct:validate", sent -> sent.getIn().setBody(order(11, 99)));
            check(
                    invalid.getException() instanceof JsonValidationException refusal
                            && refusal.getMessage().contains("$[0].Total: must have a maximum value of 10"),
                    "the validator's own message",
                    invalid.getException());
            String echo = template.requestBody("direct:call", order(12, 5), String.class);
            check(echo.contains("<Total>5</Total>"), "the totals back from the service", echo);
        } finally {
            soap.stop(0);
        }

        List<MappingCase> cases = MappingCase.below(Path.of(args[0]));
        check(!cases.isEmpty(), "cases", cases);
        List<String> failures = new ArrayList<>();
        for (MappingCase found : cases) {
            try {
                found.verify();
            } catch (AssertionError e) {
                failures.add(e.getMessage());
            }
        }
        check(failures.isEmpty(), "every case to pass", failures);
        System.out.println("  neighbours and " + cases.size() + " cases: ok");
    }

    private static String order(int id, int amount) {
        return "Id,Customer,Amount\n" + id + ",Ada," + amount + "\n";
    }

    private static HttpServer echoServer() throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", call -> {
            byte[] envelope = call.getRequestBody().readAllBytes();
            call.getResponseHeaders().set("Content-Type", "text/xml; charset=UTF-8");
            call.sendResponseHeaders(200, envelope.length);
            call.getResponseBody().write(envelope);
            call.close();
        });
        server.start();
        return server;
    }

    private static void check(boolean holds, String expected, Object actual) {
        if (!holds) {
            throw new AssertionError("expected " + expected + ", but got " + actual);
        }
    }
}
