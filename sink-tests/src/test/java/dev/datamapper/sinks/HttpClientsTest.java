package dev.datamapper.sinks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpServer;
import dev.datamapper.camel.MappedBytes;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Base64;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.zip.GZIPInputStream;
import org.apache.camel.Exchange;
import org.apache.camel.builder.Builder;
import org.apache.camel.http.base.HttpOperationFailedException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Results as the bodies of requests, and the replies that come after them. */
class HttpClientsTest extends SinkFixture {
    private static final String PASSWORD = UUID.randomUUID().toString();
    private static final String LATIN_XML = "<?xml version='1.0' encoding='ISO-8859-1'?><a><Name>Zoë</Name></a>";

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Received(Headers headers, byte[] body) {}

    private final List<Received> received = new CopyOnWriteArrayList<>();
    private HttpServer server;
    private String url;

    @BeforeEach
    void startServer() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        url = "http://" + HOST + ":" + server.getAddress().getPort();
        serve("/utf8", 200, "text/plain; charset=UTF-8", "Zoë".getBytes(UTF_8));
        serve("/plain", 200, "text/plain", "Zoë".getBytes(UTF_8));
        serve("/latin", 200, "text/plain; charset=ISO-8859-1", "Zoë".getBytes(ISO_8859_1));
        serve("/xml", 200, "text/xml", LATIN_XML.getBytes(ISO_8859_1));
        serve("/down", 500, "text/plain; charset=UTF-8", "Zoë".getBytes(UTF_8));
        serve("/moved", 307, "text/plain", new byte[1]);
        serve("/private", 401, "text/plain", new byte[1]);
        server.start();
    }

    @AfterEach
    void stopServer() {
        server.stop(0);
    }

    private void serve(String path, int status, String type, byte[] reply) {
        String login = "Basic " + Base64.getEncoder().encodeToString(("ada:" + PASSWORD).getBytes(UTF_8));
        server.createContext(path, call -> {
            received.add(
                    new Received(call.getRequestHeaders(), call.getRequestBody().readAllBytes()));
            call.getResponseHeaders().set("Content-Type", type);
            if (status == 307) {
                call.getResponseHeaders().set("Location", "/utf8");
            } else if (status == 401) {
                call.getResponseHeaders().set("WWW-Authenticate", "Basic realm=\"pay\"");
            }
            boolean admitted = login.equals(call.getRequestHeaders().getFirst("Authorization"));
            call.sendResponseHeaders(admitted ? 200 : status, reply.length);
            call.getResponseBody().write(reply);
            call.close();
        });
    }

    @ParameterizedTest
    @EnumSource
    void aRequestHasALengthAndIsSentAgainWithThePassword(Size size) throws Exception {
        deliver(size, toCsv, url + "/private?authUsername=ada&authPassword=" + PASSWORD);
        assertSent(2, size);
        assertThat(received.get(1).headers().getFirst("Content-Length"))
                .isEqualTo(String.valueOf(size.result().getBytes(UTF_8).length));
        assertThat(received.get(1).headers().getFirst("Content-Type")).isEqualTo("text/csv");
    }

    @ParameterizedTest
    @EnumSource
    void aRedirectIsFollowed(Size size) throws Exception {
        deliver(size, toCsv, url + "/moved?followRedirects=true");
        assertSent(2, size);
    }

    @ParameterizedTest
    @CsvSource({"http, SMALL", "http, ON_DISK", "netty-http, SMALL"})
    void aRestProducerSendsItWithItsLength(String component, Size size) throws Exception {
        deliver(size, toCsv, "rest:post:utf8?producerComponentName=" + component + "&host=" + url);
        assertSent(1, size);
        assertThat(received.get(0).headers()).containsKey("Content-length");
    }

    @ParameterizedTest
    @ValueSource(strings = {"toD", "recipientList", "routingSlip", "enrich", "variableSend", "multicast"})
    void everyWayOfSendingCanRepeatTheRequest(String way) throws Exception {
        String uri = url + "/moved?followRedirects=true";
        deliver(Size.ON_DISK, toCsv, route -> {
            route.setHeader("Content-Type", Builder.constant("application/vnd.pay"));
            switch (way) {
                case "toD" -> route.toD(uri);
                case "recipientList" -> route.recipientList(Builder.constant(uri));
                case "routingSlip" -> route.routingSlip(Builder.constant(uri));
                case "enrich" -> route.enrich(uri);
                case "variableSend" ->
                    route.setVariable("pay", Builder.body())
                            .setBody(Builder.constant(""))
                            .toV(uri, "pay", "reply");
                default -> route.multicast().parallelProcessing().to(uri);
            }
        });
        assertSent(2, Size.ON_DISK);
        assertThat(received.get(1).headers().getFirst("Content-Type")).isEqualTo("application/vnd.pay");
    }

    @Test
    void anInterceptorMayChangeTheType() throws Exception {
        start(routes -> {
            routes.interceptSendToEndpoint("http*").setHeader("Content-Type", Builder.constant("text/plain"));
            routes.from("direct:in").to(toCsv).to(url + "/utf8");
        });
        send(Size.SMALL.feed());
        assertSent(1, Size.SMALL);
        assertThat(received.get(0).headers().getFirst("Content-Type")).isEqualTo("text/plain");
    }

    @ParameterizedTest
    @EnumSource
    void aRequestIsCompressedWhenItsHeaderSaysSo(Size size) throws Exception {
        deliver(
                size,
                toCsv,
                route -> route.setHeader("Content-Encoding", Builder.constant("gzip"))
                        .to(url + "/moved?followRedirects=true"));
        assertThat(new GZIPInputStream(new ByteArrayInputStream(received.get(1).body())))
                .hasBinaryContent(size.result().getBytes(UTF_8));
    }

    @ParameterizedTest
    @EnumSource
    void aMultipartUploadCanBeRepeated(Size size) throws Exception {
        deliver(size, toCsv, url + "/moved?followRedirects=true&multipartUpload=true&multipartUploadName=pay");
        assertThat(received.get(1).headers().getFirst("Content-Type")).startsWith("multipart/form-data");
        assertThat(new String(received.get(1).body(), UTF_8)).contains("name=\"pay\"", size.result());
    }

    @ParameterizedTest
    @EnumSource
    void aFailedRequestLeavesTheResultAndItsAnswerReadable(Size size) throws Exception {
        Exchange exchange = deliver(
                size,
                toWindowsCsv,
                route -> route.doTry()
                        .to(url + "/down")
                        .doCatch(HttpOperationFailedException.class)
                        .setHeader("Answer", Builder.simple("${exception.responseBody}")));
        assertThat(exchange.getMessage().getHeader("Answer")).isEqualTo("Zoë");
        assertThat(exchange.getMessage().getBody()).isExactlyInstanceOf(MappedBytes.class);
        assertThat(exchange.getMessage().getBody(String.class)).isEqualTo(size.result());
    }

    @ParameterizedTest
    @EnumSource
    void nettySendsARequest(Size size) throws Exception {
        deliver(size, toCsv, "netty-http:" + url + "/utf8");
        assertSent(1, size);
    }

    @ParameterizedTest
    @CsvSource({
        "'', /utf8",
        "'', /plain",
        "'', /latin",
        "netty-http:, /utf8",
        "netty-http:, /plain",
        "netty-http:, /latin"
    })
    void aReplyIsNotReadInTheResultsEncoding(String scheme, String path) throws Exception {
        Exchange exchange = deliver(
                Size.SMALL, toWindowsCsv, route -> route.to(scheme + url + path).convertBodyTo(String.class));
        assertThat(received.get(0).body()).isEqualTo(Size.SMALL.result().getBytes(WINDOWS));
        assertThat(exchange.getMessage().getBody()).isEqualTo("Zoë");
        assertThat(exchange.getMessage().getBody(byte[].class))
                .isEqualTo("Zoë".getBytes(path.equals("/latin") ? ISO_8859_1 : UTF_8));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "netty-http:"})
    void aReplyIsNotReadAsUtf8BecauseTheResultWas(String scheme) throws Exception {
        assertThat(deliver(Size.SMALL, toCsv, scheme + url + "/latin")
                        .getMessage()
                        .getBody(String.class))
                .isEqualTo("Zoë");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "netty-http:"})
    void anXmlReplyThatNamesNoCharsetIsReadAsItDeclares(String scheme) throws Exception {
        Exchange exchange = deliver(
                Size.SMALL, toCsv, route -> route.to(scheme + url + "/xml").to(toCsv));
        assertThat(exchange.getMessage().getBody(String.class)).isEqualTo("Name\r\nZoë\r\n");
    }

    private void assertSent(int times, Size size) {
        assertThat(received).hasSize(times);
        received.forEach(
                request -> assertThat(new String(request.body(), UTF_8)).isEqualTo(size.result()));
    }
}
