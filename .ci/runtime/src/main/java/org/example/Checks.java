package org.example;

import java.util.List;
import java.util.Map;
import org.apache.camel.CamelContext;
import org.apache.camel.CatalogCamelContext;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.console.DevConsole;
import org.apache.camel.console.DevConsoleRegistry;
import org.apache.camel.health.HealthCheckHelper;

/** Tries each route in both of its spellings, and ends the JVM with the verdict. */
record Checks(CamelContext context) implements Runnable {
    /** Only with the locale from application.properties is 1.200 a number that can be read. */
    private static final String ORDER = """
            <Order><Line><Sku>a</Sku><Amount>1.200</Amount></Line><Line><Sku>b</Sku><Amount>0,50</Amount></Line></Order>""";

    static boolean wants(String check) {
        return List.of(System.getProperty("profiles", "").split(",")).contains(check);
    }

    @Override
    public void run() {
        int status = 1;
        try {
            expect(System.getProperty("expected.camel"), context.getVersion());
            checkRoutes("java");
            if (wants("yaml")) {
                checkRoutes("yaml");
            }
            checkMonitoring();
            checkMetadata();
            checkRefusal("uper(Sku)", "did you mean 'upper'?");
            checkRefusal("resource:classpath:nowhere.yaml", "nowhere.yaml:1:1:");
            System.out.println("  checks: ok");
            status = 0;
        } catch (Exception | AssertionError e) {
            e.printStackTrace();
        } finally {
            Runtime.getRuntime().halt(status);
        }
    }

    private void checkRoutes(String dsl) {
        String route = "direct:" + dsl;
        String table = "Name,Amount\r\nAnvil,1200\r\nBolt,0.50";
        expect("1200.50", send(route + "-value", ORDER));
        expect("<Order/>", send(route + "-value", "<Order/>"));
        expect("a", send(route + "-split", ORDER));
        expect(table, send(route + "-resource", ORDER));
        expect("[Line[name=Anvil, amount=1200], Line[name=Bolt, amount=0.50]]", send(route + "-unmarshal", ORDER));
        expect("Sku\r\na", send(route + "-marshal", List.of(Map.of("Sku", "a"))));
        expect(table, send(route + "-marshal-uri", ORDER));
        if (wants("kamelet")) {
            expect("[{\"Id\":1}]", send(route + "-kamelet", "[{\"Id\": 1}]"));
            expect("[{\"Id\":2}]", send(route + "-kamelet", "[{\"Id\": 1}, {\"Id\": 2}]"));
        }
    }

    private void checkMonitoring() {
        if (wants("health")) {
            expect(
                    "[UP]",
                    HealthCheckHelper.invokeReadiness(context, "full").stream()
                            .filter(result -> result.getCheck().getId().equals("datamapper"))
                            .map(result -> result.getState())
                            .toList()
                            .toString());
        }
        if (wants("console")) {
            DevConsole console = DevConsoleRegistry.get(context).resolveById("datamapper");
            expectPart(
                    "succeeded: " + (wants("yaml") ? 6 : 3),
                    console.call(DevConsole.MediaType.TEXT, Map.of("filter", "lines")));
        }
    }

    private void checkMetadata() throws Exception {
        CatalogCamelContext catalog = (CatalogCamelContext) context;
        expectPart("DataMapperLanguage", catalog.getLanguageParameterJsonSchema("datamapper"));
        expectPart("DataMapperDataFormat", catalog.getDataFormatParameterJsonSchema("datamapper"));
    }

    private void checkRefusal(String expression, String message) {
        Throwable refusal = new AssertionError("the route started");
        try {
            RouteBuilder.addRoutes(context, routes -> routes.from("direct:wrong")
                    .routeId("wrong")
                    .filter()
                    .language("datamapper", expression)
                    .stop());
        } catch (Exception e) {
            refusal = e;
        }
        expectPart(message, refusal);
    }

    private String send(String uri, Object body) {
        ProducerTemplate template = context.createProducerTemplate();
        return template.requestBody(uri, body, String.class).strip();
    }

    private static void expect(String expected, String actual) {
        if (!actual.equals(expected)) {
            throw new AssertionError("expected " + expected + ", but got " + actual);
        }
    }

    private static void expectPart(String part, Object actual) {
        if (!String.valueOf(actual).contains(part)) {
            throw new AssertionError("expected " + part + " in " + actual);
        }
    }
}
