package dev.datamapper.sinks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import org.apache.camel.component.platform.http.vertx.VertxPlatformHttpServer;
import org.apache.camel.component.platform.http.vertx.VertxPlatformHttpServerConfiguration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Results as the replies of routes that serve HTTP. */
class HttpServersTest extends SinkFixture {
    enum Server {
        NETTY,
        PLATFORM
    }

    private int port;

    @ParameterizedTest
    @CsvSource({"NETTY, SMALL", "NETTY, ON_DISK", "PLATFORM, SMALL", "PLATFORM, ON_DISK"})
    void repliesWithTheResult(Server server, Size size) throws Exception {
        String uri = consumer(server);
        start(routes -> routes.from(uri).to(toWindowsCsv).process(whereItBelongs(size)));
        for (int i = 0; i < 2; i++) {
            HttpResponse<String> reply = post("application/json", size.feed().getBytes(UTF_8));
            assertThat(reply.headers().firstValue("Content-Type")).hasValue("text/csv; charset=windows-1252");
            assertThat(reply.body()).isEqualTo(size.result());
        }
    }

    @ParameterizedTest
    @EnumSource
    void readsXmlThatNamesNoCharsetAsItDeclares(Server server) throws Exception {
        String uri = consumer(server);
        start(routes -> routes.from(uri).to(toCsv));
        String xml = "<?xml version='1.0' encoding='ISO-8859-1'?><a><Name>Zoë</Name></a>";
        assertThat(post("text/xml", xml.getBytes(ISO_8859_1)).body()).isEqualTo("Name\r\nZoë\r\n");
    }

    private String consumer(Server server) throws Exception {
        port = freePort();
        if (server == Server.NETTY) {
            return "netty-http:http://" + HOST + ":" + port + "/pay";
        }
        VertxPlatformHttpServerConfiguration address = new VertxPlatformHttpServerConfiguration();
        address.setBindHost(HOST);
        address.setBindPort(port);
        context.addService(new VertxPlatformHttpServer(address));
        return "platform-http:/pay";
    }

    private HttpResponse<String> post(String type, byte[] body) throws Exception {
        HttpRequest request = HttpRequest.newBuilder(URI.create("http://" + HOST + ":" + port + "/pay"))
                .version(HttpClient.Version.HTTP_1_1)
                .timeout(Duration.ofSeconds(30))
                .header("Content-Type", type)
                .POST(HttpRequest.BodyPublishers.ofByteArray(body))
                .build();
        return HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString());
    }
}
