package dev.datamapper.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.camel.DataMapperEndpoint;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.camel.CamelContext;
import org.apache.camel.Route;
import org.apache.camel.builder.LambdaRouteBuilder;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.model.ModelCamelContext;
import org.apache.camel.model.RouteTemplateParameterDefinition;
import org.apache.camel.spi.UriParam;
import org.apache.camel.support.PluginHelper;
import org.apache.camel.support.ResourceHelper;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KameletTest {
    private static final String SALES = "kamelet:datamapper-action?mapping=dsl/sales.yaml";

    @TempDir
    Path work;

    private CamelContext context;

    @AfterEach
    void stop() {
        context.stop();
    }

    @Test
    void eachUseHasItsOwnOptionsAndParameters() throws Exception {
        start(r -> {
            r.from("direct:a").to(SALES + "&targetFormat=csv&parameter.Region=RAW(A&B + C)");
            r.from("direct:b").to(SALES + "&parameter.Region=EMEA");
        });

        assertThat(map("direct:a", "{\"Id\": 1}")).isEqualTo("Id,Region\r\n1,A&B + C");
        assertThat(map("direct:b", "{\"Id\": 1}")).isEqualTo("{\"Id\":1,\"Region\":\"EMEA\"}");
    }

    @Test
    void worksInAYamlRouteAndAfterItsRestart() throws Exception {
        context = Contexts.create(work, r -> {});
        context.getPropertiesComponent().addInitialProperty("region", "APAC");
        PluginHelper.getRoutesLoader(context).loadRoutes(ResourceHelper.fromString("routes.yaml", """
                - route:
                    id: sales
                    from:
                      uri: direct:sales
                      steps:
                        - kamelet:
                            name: datamapper-action
                            parameters:
                              mapping: dsl/sales.yaml
                              targetFormat: csv
                              parameter.Region: "{{region}}"
                              rejectTo: RAW(seda:rejects?size=5&blockWhenFull=true)
                              maxRejects: 50%
                """));
        context.start();
        context.getRouteController().stopRoute("sales");
        context.getRouteController().startRoute("sales");

        assertThat(map("direct:sales", "[{\"Id\": 1}, {\"Id\": 2}, {\"Id\": \"x\"}]"))
                .isEqualTo("Id,Region\r\n1,APAC\r\n2,APAC");
        assertThat(context.createConsumerTemplate().receiveBody("seda:rejects?size=5", 60_000, String.class))
                .contains("'x' is not");
    }

    @Test
    void takesPropertiesFromTheApplication() throws Exception {
        context = Contexts.create(work, r -> r.from("direct:a").to("kamelet:datamapper-action/sales"));
        context.getPropertiesComponent()
                .addInitialProperty("camel.kamelet.datamapper-action.sales.mapping", "dsl/sales.yaml");
        context.getPropertiesComponent()
                .addInitialProperty("camel.kamelet.datamapper-action.sales.target-format", "csv");
        context.getPropertiesComponent()
                .addInitialProperty("camel.kamelet.datamapper-action.sales.parameter.Region", "APAC");
        context.start();

        assertThat(map("direct:a", "{\"Id\": 1}")).isEqualTo("Id,Region\r\n1,APAC");
    }

    @Test
    void aRouteThatIsReplacedGetsItsNewOptions() throws Exception {
        String named = "kamelet:datamapper-action/sales?mapping=dsl/sales.yaml&parameter.Region=";
        start(r -> r.from("direct:a").routeId("a").to(named + "APAC"));
        assertThat(map("direct:a", "{\"Id\": 1}")).contains("APAC");

        for (Route route : List.copyOf(context.getRoutes())) {
            context.getRouteController().stopRoute(route.getId());
            context.removeRoute(route.getId());
        }
        RouteBuilder.addRoutes(context, r -> r.from("direct:a").routeId("a").to(named + "EMEA"));

        assertThat(map("direct:a", "{\"Id\": 1}")).contains("EMEA");
    }

    @Test
    void worksInAPipe() throws Exception {
        context = Contexts.create(work, r -> {});
        PluginHelper.getRoutesLoader(context).loadRoutes(ResourceHelper.fromString("sales.pipe.yaml", """
                apiVersion: camel.apache.org/v1
                kind: Pipe
                metadata: {name: sales}
                spec:
                  source: {uri: "direct:sales"}
                  steps:
                    - ref: {kind: Kamelet, apiVersion: camel.apache.org/v1, name: datamapper-action}
                      properties: {mapping: dsl/sales.yaml, targetFormat: csv, parameter.Region: APAC}
                  sink: {uri: "log:sales?level=OFF"}
                """));
        context.start();

        assertThat(map("direct:sales", "{\"Id\": 1}")).isEqualTo("Id,Region\r\n1,APAC");
    }

    @Test
    void whatIsSensitiveReachesTheNextMapper() throws Exception {
        Path first = Files.writeString(
                work.resolve("first.yaml"), "{source: {sensitive: [Name]}, steps: [map: {Id: Name}]}");
        start(r -> r.from("direct:a").to("kamelet:datamapper-action?mapping=file:" + first, SALES));

        assertThatThrownBy(() -> map("direct:a", "{\"Name\": \"Ada\"}"))
                .cause()
                .hasMessageContaining("***")
                .hasMessageNotContaining("Ada");
    }

    @Test
    void aMisspeltOptionStopsTheStart() {
        assertThatThrownBy(() -> start(r -> r.from("direct:a").to(SALES + "&stateKy=x")))
                .hasStackTraceContaining("stateKy");
    }

    @Test
    void aFaultyMappingStopsTheStart() throws Exception {
        Path mapping = Files.writeString(work.resolve("bad.yaml"), "steps: [map: {Id: uper(Id)}]");

        assertThatThrownBy(() -> start(r -> r.from("direct:a").to("kamelet:datamapper-action?mapping=file:" + mapping)))
                .hasStackTraceContaining("did you mean");
    }

    @Test
    void describesEveryOptionOfTheEndpoint() throws Exception {
        start(r -> r.from("direct:a").to(SALES));

        assertThat(((ModelCamelContext) context)
                        .getRouteTemplateDefinition("datamapper-action")
                        .getTemplateParameters())
                .extracting(RouteTemplateParameterDefinition::getName)
                .containsAll(Arrays.stream(DataMapperEndpoint.class.getDeclaredFields())
                        .filter(field -> field.isAnnotationPresent(UriParam.class) && field.getType() != Map.class)
                        .map(field -> field.getName())
                        .toList());
    }

    private void start(LambdaRouteBuilder routes) throws Exception {
        context = Contexts.create(work, routes);
        context.start();
    }

    private String map(String uri, String input) {
        return context.createProducerTemplate()
                .requestBody(uri, input, String.class)
                .strip();
    }
}
