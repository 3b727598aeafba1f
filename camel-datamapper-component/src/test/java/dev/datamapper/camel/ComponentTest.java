package dev.datamapper.camel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.datamapper.engine.Report;
import dev.datamapper.expression.function.MappingFunction;
import dev.datamapper.problem.Limits;
import dev.datamapper.problem.MappingException;
import dev.datamapper.spill.MemoryBudget;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.camel.Exchange;
import org.apache.camel.builder.AggregationStrategies;
import org.apache.camel.catalog.RuntimeCamelCatalog;
import org.apache.camel.support.PluginHelper;
import org.apache.camel.support.PropertyBindingSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComponentTest extends RouteFixture {
    private static final String REGION = """
            parameters:
              Region: EU
            steps:
              - map: {Region: $$Region}
            """;

    @Test
    void setsTheCountsAndTheReport() throws Exception {
        startThrough(mapping("active", "steps:\n  - filter: Active = 'y'\n  - map: {Id: Id}\ntarget: {format: csv}"));

        Exchange exchange = send("Id,Active\n1,y\n2,n\n3,y\n", Map.of("Content-Length", 99));

        assertThat(textOf(exchange)).isEqualTo("Id\r\n1\r\n3");
        assertThat(exchange.getMessage().getHeaders())
                .isEqualTo(Map.of(
                        "CamelDataMapperRecordsIn", 3L,
                        "CamelDataMapperRecordsOut", 2L,
                        "CamelDataMapperRecordsRejected", 0L,
                        "Content-Type", "text/csv",
                        "CamelCharsetName", "UTF-8"));
        assertThat(exchange.getProperty("CamelCharsetName")).isEqualTo("UTF-8");
        assertThat(exchange.getProperty("CamelDataMapperReport", Report.class)
                        .steps()
                        .get(0)
                        .filtered())
                .isOne();
    }

    @Test
    void anInvalidMappingStopsTheStart() throws Exception {
        String uri = mapping("typo", "steps:\n  - fliter: A = 1\n");
        assertThatThrownBy(() -> startThrough(uri))
                .rootCause()
                .isInstanceOf(MappingException.class)
                .hasMessageContainingAll("typo.yaml:2", "did you mean 'filter'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            outputClass=java.util.TreeMap         | outputClass needs output=objects or output=iterable
            output=objects&outputClass=no.Such    | no.Such
            maxRejects=5                          | maxRejects needs rejectTo
            rejectTo=mock:r&maxRejects=some       | maxRejects must be a count or a percentage
            rejectTo=nowhere:r                    | nowhere
            parameter.Regoin=US                   | Regoin
            outptu=objects                        | outptu
            """)
    void aWrongOptionStopsTheStart(String options, String message) throws Exception {
        String uri = mapping("region", REGION) + "?" + options;
        assertThatThrownBy(() -> startThrough(uri)).rootCause().hasMessageContaining(message);
    }

    @Test
    void usesTheGeneratedConfigurersAndMetadata() throws Exception {
        startThrough(mapping("empty", "name: empty"));
        assertThat(component.getComponentPropertyConfigurer()).isNotNull();
        assertThat(component.getEndpointPropertyConfigurer()).isNotNull();
        assertThat(PluginHelper.getBeanIntrospection(context).getInvokedCounter())
                .isZero();
        assertThat(context.getCamelContextExtension()
                        .getContextPlugin(RuntimeCamelCatalog.class)
                        .componentJSonSchema("datamapper"))
                .contains("\"rejectTo\"", "\"memoryBudget\"", "CamelDataMapperRecordsIn")
                .containsPattern("\"maxTextLength\".*\"defaultValue\": " + Limits.DEFAULT.maxTextLength());
    }

    @Test
    void componentOptionsBindAsProperties() throws Exception {
        PropertyBindingSupport.build()
                .withConfigurer(component.getComponentPropertyConfigurer())
                .withReflection(false)
                .withMandatory(true)
                .bind(context, component, new HashMap<>(Map.of("memoryBudget", "64m", "maxDepth", "5")));
        startThrough(mapping("copy", "name: copy"));

        assertThat(component.getMemoryBudget()).isEqualTo("64m");
        assertThat(send("{\"a\":".repeat(9) + 1 + "}".repeat(9)).getException())
                .hasMessageContaining("limit of 5 levels (maxDepth)");
    }

    @Test
    void aMemoryBudgetIsASize() {
        assertThat(Stream.of("1", "512k", "64m", "64 MB", "2GiB")
                        .map(size -> MemoryBudget.parse(size).bytes()))
                .containsExactly(1L, 512L << 10, 64L << 20, 64L << 20, 2L << 30);
        assertThatThrownBy(() -> component.setMemoryBudget("lots"))
                .hasMessage("memoryBudget must be a size such as 64m, not 'lots'");
    }

    @Test
    void parametersComeFromTheMessageThenTheEndpoint() throws Exception {
        context.getPropertiesComponent().addInitialProperty("region", "US");
        startThrough(mapping("region", REGION) + "?parameter.Region={{region}}");

        assertThat(textOf(send("{}"))).isEqualTo("{\"Region\":\"US\"}");
        assertThat(textOf(send("{}", Map.of(DataMapperConstants.PARAMETERS, Map.of("Region", "APAC", "Other", 1)))))
                .isEqualTo("{\"Region\":\"APAC\"}");
        assertThat(send("{}", Map.of(DataMapperConstants.PARAMETERS, "Region=APAC"))
                        .getException())
                .hasMessage("the header CamelDataMapperParameters must be a Map, but is a java.lang.String");
    }

    @Test
    void theEndpointOverridesTheFormats() throws Exception {
        startThrough(mapping("copy", "source: {format: json}\ntarget: {format: xml}")
                + "?sourceFormat=csv&targetFormat=jsonl");
        assertThat(textOf(send("Id\n1\n"))).isEqualTo("{\"Id\":\"1\"}");
    }

    @Test
    void theMappingSetsHeaders() throws Exception {
        startThrough(
                mapping("paged", "source: {records: rows}\nheaders:\n  Next: $document.next\n  Gone: $document.gone"));
        Exchange exchange = send("{\"rows\":[],\"next\":2,\"gone\":null}", Map.of("Gone", "old"));
        assertThat(exchange.getMessage().getHeaders()).containsEntry("Next", 2L).doesNotContainKey("Gone");
    }

    @Test
    void enrichBringsALookupTable() throws Exception {
        write("tables/rates.csv", "Plan,Rate\nA,1.50\nB,2\n");
        String uri = mapping("rates", """
                lookups:
                  rates: {from: $variables.rates, key: Plan}
                  names: {from: $headers.names, key: Plan}
                steps:
                  - map:
                      Rate: lookup('rates', Plan).Rate
                      Name: lookup('names', Plan).Name
                """);
        start(routes -> {
            routes.from("direct:in")
                    .enrich("direct:rates", AggregationStrategies.flexible().storeInVariable("rates"))
                    .to(uri);
            routes.from("direct:rates")
                    .setBody(routes.constant(folder.resolve("tables/rates.csv").toFile()));
        });
        assertThat(textOf(send("{\"Plan\":\"A\"}", Map.of("names", List.of(Map.of("Plan", "A", "Name", "Basic"))))))
                .isEqualTo("{\"Rate\":\"1.50\",\"Name\":\"Basic\"}");
    }

    @Test
    void findsFunctionsInTheRegistryAndAsServices() throws Exception {
        write("services/META-INF/services/" + MappingFunction.class.getName(), Shout.class.getName());
        context.setApplicationContextClassLoader(new URLClassLoader(
                new URL[] {folder.resolve("services").toUri().toURL()},
                getClass().getClassLoader()));
        context.getRegistry().bind("ask", new Shout() {
            @Override
            public String name() {
                return "ask";
            }
        });
        startThrough(mapping("own", "steps:\n  - map:\n      A: shout(ask(A))"));
        assertThat(textOf(send("{\"A\":\"hey\"}"))).isEqualTo("{\"A\":\"hey!!\"}");
    }

    @Test
    void countsAndTimesRunsWhereThereIsAMeterRegistry() throws Exception {
        MeterRegistry meters = new SimpleMeterRegistry();
        context.getRegistry().bind("meters", meters);
        component.setMemoryBudget("1");
        startThrough(mapping("pay", "steps:\n  - set: {N: N + 1}") + "?rejectTo=mock:rejects");

        bodyOf(send("N\n1\nx\n3\n"));
        send("{");

        assertThat(Stream.of("in", "out", "rejected")
                        .map(kind -> meters.get("datamapper.records." + kind)
                                .tag("mapping", "pay")
                                .counter()
                                .count()))
                .containsExactly(3.0, 2.0, 1.0);
        assertThat(meters.get("datamapper.bytes.spilled").counter().count()).isPositive();
        assertThat(meters.get("datamapper.runs")
                        .tag("outcome", "success")
                        .timer()
                        .count())
                .isOne();
        assertThat(meters.get("datamapper.runs")
                        .tag("outcome", "failure")
                        .timer()
                        .count())
                .isOne();
    }

    @Test
    void aMappingWithoutSavedParametersLeavesNoTrace() throws Exception {
        startThrough(mapping("region", REGION));
        bodyOf(send("{}"));
        assertThat(folder.toFile().list()).containsExactly("region.yaml");
        assertThat(context.getManagementStrategy().getEventNotifiers())
                .noneMatch(listener -> listener.getClass().getName().startsWith("dev.datamapper"));
    }

    public static class Shout implements MappingFunction {
        @Override
        public String name() {
            return "shout";
        }

        @Override
        public int minArguments() {
            return 1;
        }

        @Override
        public Object apply(List<Object> arguments) {
            return arguments.get(0) + "!";
        }
    }
}
