package dev.datamapper.camel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import dev.datamapper.problem.MappingException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import javax.management.MBeanServer;
import javax.management.ObjectName;
import org.apache.camel.CamelContext;
import org.apache.camel.impl.DefaultCamelContext;
import org.junit.jupiter.api.Test;

class ResourcesTest extends RouteFixture {
    private static final Map<String, String> FILES = Map.of(
            "maps/orders/main.yaml", "steps:\n  - use: ../common/country.yaml\n",
            "maps/common/country.yaml", """
                    lookups:
                      countries: {resource: ./tables/a+b c.csv, key: Code}
                    steps:
                      - map:
                          Name: lookup('countries', Code).Name
                    """,
            "maps/common/tables/a+b c.csv", "Code,Name\nAT,Österreich\n");

    @Override
    CamelContext newContext() {
        return new DefaultCamelContext();
    }

    @Test
    void findsFilesBesideAMappingOnDisk() throws Exception {
        for (Map.Entry<String, String> file : FILES.entrySet()) {
            write(file.getKey(), file.getValue());
        }
        assertFindsTheCountry("file:" + folder + "/maps/orders/main.yaml");
    }

    @Test
    void findsFilesBesideAMappingInAJar() throws Exception {
        Path jar = folder.resolve("app.jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            for (Map.Entry<String, String> file : FILES.entrySet()) {
                out.putNextEntry(new JarEntry(file.getKey()));
                out.write(file.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {jar.toUri().toURL()}, getClass().getClassLoader())) {
            context.setApplicationContextClassLoader(loader);
            assertFindsTheCountry("maps/orders/main.yaml");
        }
    }

    @Test
    void findsFilesBesideAMappingOnAServer() throws Exception {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", request -> {
            request.sendResponseHeaders(200, 0);
            request.getResponseBody()
                    .write(FILES.get(request.getRequestURI().getPath().substring(1))
                            .getBytes(StandardCharsets.UTF_8));
            request.close();
        });
        server.start();
        try {
            assertFindsTheCountry("http://localhost:" + server.getAddress().getPort() + "/maps/orders/main.yaml");
        } finally {
            server.stop(0);
        }
    }

    @Test
    void takesAMappingFromTheRegistry() throws Exception {
        context.getRegistry().bind("text", "steps:\n  - map: {Name: {value: Österreich}}");
        assertFindsTheCountry("ref:text");
    }

    @Test
    void takesAMappingFromABean() throws Exception {
        context.getRegistry().bind("maps", new Maps());
        assertFindsTheCountry("bean:maps.country");
    }

    @Test
    void aMissingMappingIsNamed() {
        assertThatThrownBy(() -> startThrough("datamapper:maps/missing.yaml"))
                .hasStackTraceContaining("maps/missing.yaml");
    }

    @Test
    void withoutTheCacheEachMessageSeesTheLatestEdit() throws Exception {
        component.setContentCache(false);
        startThrough(version(1));
        assertThat(textOf(send("{}"))).isEqualTo("{\"V\":1}");
        mapping("edited", "stpes: []");
        assertThat(send("{}").getException())
                .isInstanceOf(MappingException.class)
                .hasMessageContaining("stpes");
        version(2);
        assertThat(textOf(send("{}"))).isEqualTo("{\"V\":2}");
    }

    @Test
    void theCacheHoldsUntilItIsClearedOverJmx() throws Exception {
        startThrough(version(1));
        version(2);
        assertThat(textOf(send("{}"))).isEqualTo("{\"V\":1}");

        MBeanServer server =
                context.getManagementStrategy().getManagementAgent().getMBeanServer();
        Set<ObjectName> endpoints = server.queryNames(
                new ObjectName("org.apache.camel:context=" + context.getManagementName()
                        + ",type=endpoints,name=\"datamapper:*\""),
                null);
        server.invoke(endpoints.iterator().next(), "clearContentCache", null, null);

        assertThat(textOf(send("{}"))).isEqualTo("{\"V\":2}");
    }

    @Test
    void aRouteThatIsLoadedAgainSeesTheLatestEdit() throws Exception {
        startThrough(version(1));
        String route = context.getRoutes().get(0).getId();
        context.getRouteController().stopRoute(route);
        context.removeRoute(route);
        startThrough(version(2));
        assertThat(textOf(send("{}"))).isEqualTo("{\"V\":2}");
    }

    private String version(int number) throws IOException {
        return mapping("edited", "steps:\n  - map: {V: {value: " + number + "}}");
    }

    private void assertFindsTheCountry(String resourceUri) throws Exception {
        startThrough("datamapper:" + resourceUri);
        assertThat(textOf(send("{\"Code\":\"AT\"}"))).isEqualTo("{\"Name\":\"Österreich\"}");
    }

    public static class Maps {
        public String country() {
            return "steps:\n  - map: {Name: {value: Österreich}}";
        }
    }

    @Test
    void aRouteThatStartsAgainCompilesItsMappingAgain() throws Exception {
        String uri = mapping("edited", "steps: [{map: {Old: Id}}]");
        start(routes -> routes.from("direct:in").routeId("feed").to(uri));
        mapping("edited", "steps: [{map: {New: Id}}]");
        assertThat(textOf(send("{\"Id\":1}"))).isEqualTo("{\"Old\":1}");

        context.getRouteController().stopRoute("feed");
        context.getRouteController().startRoute("feed");
        assertThat(textOf(send("{\"Id\":1}"))).isEqualTo("{\"New\":1}");

        context.getRouteController().stopRoute("feed");
        mapping("edited", "stepz: []");
        assertThatThrownBy(() -> context.getRouteController().startRoute("feed"))
                .hasStackTraceContaining("stepz");
    }
}
