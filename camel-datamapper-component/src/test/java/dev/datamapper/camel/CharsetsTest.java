package dev.datamapper.camel;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.camel.Exchange;
import org.apache.camel.builder.Builder;
import org.apache.camel.component.mock.MockEndpoint;
import org.apache.camel.model.RouteDefinition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A charset that the exchange declares holds for the body that it was declared of, and for no other. */
class CharsetsTest extends RouteFixture {
    private static final String TABLE = "Name,Id\r\nZoë,1\r\n";
    private static final String JSON = "[{\"Name\":\"Zoë\",\"Id\":\"1\"}]";
    private static final String WINDOWS = "target: {format: csv, encoding: windows-1252}";
    private static final String TO_JSON = "target: {format: json}";

    @Test
    void aLaterBodyIsNotReadInTheResultsEncoding() throws Exception {
        String windows = mapping("windows", WINDOWS);
        String json = mapping("json", TO_JSON);
        start(routes -> routes.from("direct:in")
                .to(windows)
                .setHeader("Declared", routes.simple("is ${header.CamelCharsetName}"))
                .setBody(routes.constant(TABLE.getBytes(UTF_8)))
                .setHeader("Reply", routes.bodyAs(String.class))
                .to(json));
        Exchange exchange = send(TABLE);
        assertThat(textOf(exchange)).isEqualTo(JSON);
        assertThat(exchange.getMessage().getHeaders())
                .containsEntry("Reply", TABLE)
                .containsEntry("Declared", "is windows-1252");
    }

    @ParameterizedTest
    @ValueSource(classes = {MappedBytes.class, byte[].class, InputStream.class, String.class})
    void aResultKeepsItsEncodingInEachForm(Class<?> form) throws Exception {
        String windows = mapping("windows", WINDOWS);
        String json = mapping("json", TO_JSON);
        List<String> lines = new ArrayList<>();
        start(routes -> routes.from("direct:in")
                .to(windows)
                .setHeader(Exchange.CONTENT_TYPE, routes.constant("text/plain"))
                .convertBodyTo(form)
                .setHeader("Bytes", routes.bodyAs(byte[].class))
                .split(routes.body().tokenize("\r\n"))
                .process(line -> lines.add(line.getMessage().getBody(String.class)))
                .end()
                .to(json));
        Exchange exchange = send(TABLE);
        assertThat(textOf(exchange)).isEqualTo(JSON);
        assertThat(lines).containsExactly("Name,Id", "Zoë,1");
        assertThat(exchange.getMessage().getHeader("Bytes")).isEqualTo(TABLE.getBytes(ISO_8859_1));
    }

    @Test
    void alsoAsABuffer() throws Exception {
        String windows = mapping("windows", WINDOWS);
        String json = mapping("json", TO_JSON);
        start(routes -> routes.from("direct:in")
                .to(windows)
                .convertBodyTo(ByteBuffer.class)
                .to(json));
        assertThat(textOf(send(TABLE))).isEqualTo(JSON);
    }

    @Test
    void theLinesOfAResultAreWrittenInItsEncoding() throws Exception {
        String windows = mapping("windows", WINDOWS);
        start(routes -> routes.from("direct:in")
                .to(windows)
                .split(routes.body().tokenize("\r\n"))
                .convertBodyTo(byte[].class)
                .to("file:" + folder + "?fileName=last.csv"));
        bodyOf(send(TABLE));
        assertThat(folder.resolve("last.csv")).hasBinaryContent("Zoë,1".getBytes(ISO_8859_1));
    }

    @ParameterizedTest
    @CsvSource({
        "text/plain, windows-1252",
        "text/plain; charset=cp1252, windows-1252",
        "text/plain; charset=UTF-8, UTF-8",
        "application/json, UTF-8"
    })
    void textMadeFromAResultKeepsItsEncodingUnlessANewTypeSaysOtherwise(String type, String charset) throws Exception {
        String windows = mapping("windows", WINDOWS);
        start(routes -> routes.from("direct:in")
                .to(windows)
                .setHeader(Exchange.CONTENT_TYPE, routes.constant(type))
                .transform(routes.simple("${body}END"))
                .convertBodyTo(byte[].class)
                .to("file:" + folder + "?fileName=out.csv"));
        bodyOf(send(TABLE, Map.of(Exchange.HTTP_RESPONSE_CODE, 200)));
        assertThat(folder.resolve("out.csv")).hasBinaryContent((TABLE + "END").getBytes(charset));
    }

    @Test
    void theElementsOfAResultAreWrittenInItsEncoding() throws Exception {
        String latin = mapping("latin", "target: {format: xml, encoding: ISO-8859-1}");
        start(routes -> routes.from("direct:in")
                .to(latin)
                .split(routes.xpath("//Name"))
                .convertBodyTo(byte[].class)
                .to("file:" + folder + "?fileName=name.xml"));
        bodyOf(send(TABLE));
        assertThat(folder.resolve("name.xml")).hasBinaryContent("<Name>Zoë</Name>".getBytes(ISO_8859_1));
    }

    @Test
    void aCharsetThatTheSenderNamesOverrulesAnXmlDeclaration() throws Exception {
        startThrough(mapping("json", TO_JSON));
        byte[] xml = "<?xml version='1.0' encoding='ISO-8859-1'?><a><Name>Zoë</Name></a>".getBytes(UTF_8);
        assertThat(textOf(send(xml, Map.of("Content-Type", "text/xml; charset=UTF-8"))))
                .contains("Zoë");
        assertThat(textOf(send(xml, Map.of("Content-Type", "text/xml", Exchange.CHARSET_NAME, "UTF-8"))))
                .contains("Zoë");
    }

    @ParameterizedTest
    @ValueSource(classes = {InputStream.class, byte[].class, String.class, Reader.class})
    void aConsumedFileWithACharsetMayBeConverted(Class<?> form) throws Exception {
        assertConsumed(JSON, route -> route.convertBodyTo(form));
    }

    @Test
    void alsoWithoutStreamCaching() throws Exception {
        context.setStreamCaching(false);
        assertConsumed(JSON, route -> route.convertBodyTo(InputStream.class));
    }

    @Test
    void anotherStreamIsNotTakenForTheConsumedFile() throws Exception {
        byte[] more = (TABLE + "Åsa,2\r\n").getBytes(ISO_8859_1);
        assertConsumed(
                JSON.replace("]", ",{\"Name\":\"Åsa\",\"Id\":\"2\"}]"),
                route -> route.setBody(Builder.constant(new ByteArrayInputStream(more))));
    }

    private void assertConsumed(String expected, Consumer<RouteDefinition> step) throws Exception {
        String json = mapping("json", TO_JSON);
        Files.writeString(Files.createDirectory(folder.resolve("in")).resolve("a.csv"), TABLE, ISO_8859_1);
        MockEndpoint out = context.getEndpoint("mock:out", MockEndpoint.class);
        out.expectedMessageCount(1);
        start(routes -> {
            RouteDefinition route = routes.from("file:" + folder + "/in?charset=ISO-8859-1&initialDelay=0");
            step.accept(route);
            route.to(json).to(out);
        });
        out.assertIsSatisfied();
        assertThat(textOf(out.getExchanges().get(0))).isEqualTo(expected);
    }
}
