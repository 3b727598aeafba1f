package dev.datamapper.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.datamapper.camel.DataMapperComponent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.health.HealthCheck;
import org.apache.camel.health.HealthCheckHelper;
import org.apache.camel.main.Main;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CamelMainTest {
    @TempDir
    Path work;

    private final Main main = new Main();

    @AfterEach
    void stop() {
        main.stop();
    }

    @ParameterizedTest
    @ValueSource(strings = {"java", "yaml", "xml"})
    void eachDslTakesPlaceholdersInThePathAndTheOptions(String dsl) {
        if (dsl.equals("java")) {
            main.configure().addRoutesBuilder(new RouteBuilder() {
                @Override
                public void configure() {
                    from("direct:sales")
                            .to(
                                    "datamapper:{{mapping}}?targetFormat={{format}}&parameter.Region={{region}}&rejectTo={{rejects}}");
                }
            });
        } else {
            main.configure().withRoutesIncludePattern("classpath:dsl/routes." + dsl);
        }
        main.addInitialProperty("mapping", "dsl/sales.yaml");
        main.addInitialProperty("format", "csv");
        main.addInitialProperty("region", "APAC");
        main.addInitialProperty("rejects", "seda:rejects");
        main.start();

        assertThat(map("[{\"Id\": 1}, {\"Id\": \"x\"}]")).isEqualTo("Id,Region\r\n1,APAC");
        assertThat(main.getCamelContext().createConsumerTemplate().receiveBody("seda:rejects", 60_000, String.class))
                .contains("'x' is not");
    }

    @Test
    void propertiesConfigureTheComponent() {
        main.configure().addRoutesBuilder(new RouteBuilder() {
            @Override
            public void configure() {
                from("direct:sales").to("datamapper:dsl/sales.yaml");
            }
        });
        main.addInitialProperty("camel.component.datamapper.memory-budget", "3m");
        main.addInitialProperty("camel.component.datamapper.maxColumns", "2");
        main.start();

        assertThat(main.getCamelContext()
                        .getComponent("datamapper", DataMapperComponent.class)
                        .getMemoryBudget())
                .isEqualTo("3m");
        assertThatThrownBy(() -> map("Id,A,B\n1,2,3\n")).cause().hasMessageContaining("maxColumns");
    }

    @ParameterizedTest
    @CsvSource({"other, 1", "datamapper, 0"})
    void theHealthCheckIsThereOnceUnlessItIsExcluded(String excluded, int checks) {
        main.configure().addLambdaRouteBuilder(r -> r.from("direct:sales").to("datamapper:dsl/sales.yaml"));
        main.addInitialProperty("camel.main.load-health-checks", "true");
        main.addInitialProperty("camel.health.exclude-pattern", excluded);
        main.start();

        assertThat(HealthCheckHelper.invokeReadiness(main.getCamelContext(), "full"))
                .filteredOn(result -> result.getCheck().getId().equals("datamapper"))
                .hasSize(checks)
                .allMatch(result -> result.getState() == HealthCheck.State.UP);
    }

    @Test
    void propertiesConfigureTheLanguageAndTheDataFormatOfAYamlRoute() throws IOException {
        Path routes = Files.writeString(work.resolve("routes.yaml"), """
                - from:
                    uri: direct:sales
                    steps:
                      - setBody:
                          language: {language: datamapper, expression: "list(Line[Amount > {{least}}])"}
                      - marshal:
                          custom: {ref: datamapper}
                """);
        main.configure().withRoutesIncludePattern("file:" + routes);
        main.addInitialProperty("least", "100");
        main.addInitialProperty("camel.language.datamapper.source", "locale: de-DE");
        main.addInitialProperty("camel.dataformat.datamapper.target-format", "csv");
        main.start();

        assertThat(map("<Order><Line><Amount>1.200</Amount></Line><Line><Amount>2</Amount></Line></Order>"))
                .isEqualTo("Amount\r\n1.200");
    }

    @Test
    void reloadingAnEditedRouteFileLoadsItsMappingAgain() throws IOException {
        Path mapping = Files.writeString(work.resolve("sales.yaml"), "steps: [{map: {Before: Id}}]");
        Path folder = Files.createDirectory(work.resolve("routes"));
        String route =
                "- route: {id: sales, from: {uri: 'direct:sales', steps: [to: 'datamapper:file:" + mapping + "']}}\n";
        Path routes = Files.writeString(folder.resolve("routes.yaml"), route);
        main.configure()
                .withRoutesIncludePattern("file:" + routes)
                .withRoutesReloadEnabled(true)
                .withRoutesReloadDirectory(folder.toString());
        main.start();
        assertThat(map("{\"Id\": 1}")).isEqualTo("{\"Before\":1}");

        Files.writeString(mapping, "steps: [{map: {After: Id}}]");
        assertThat(map("{\"Id\": 1}")).isEqualTo("{\"Before\":1}");
        Files.writeString(routes, "# Edited\n", StandardOpenOption.APPEND);

        await().atMost(Duration.ofMinutes(1))
                .ignoreExceptions()
                .untilAsserted(() -> assertThat(map("{\"Id\": 1}")).isEqualTo("{\"After\":1}"));
    }

    private String map(String input) {
        return main.getCamelContext()
                .createProducerTemplate()
                .requestBody("direct:sales?block=false", input, String.class)
                .strip();
    }
}
