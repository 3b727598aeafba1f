package dev.datamapper.camel;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.datamapper.problem.RecordException;
import dev.datamapper.problem.SourceException;
import java.io.ByteArrayInputStream;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.sax.SAXSource;
import javax.xml.transform.stream.StreamSource;
import org.apache.camel.Exchange;
import org.apache.camel.component.mock.MockEndpoint;
import org.apache.camel.model.dataformat.CsvDataFormat;
import org.apache.camel.util.xml.BytesSource;
import org.apache.camel.util.xml.StringSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

class BodiesInTest extends RouteFixture {
    private static final String NAMES = "steps:\n  - map: {Name: Name}\ntarget: {format: jsonl}";
    private static final String ZOE = "{\"Name\":\"Zoë\"}";
    private static final String CSV = "Name,Age\nZoë,7\n";
    private static final String XML = "<?xml version='1.0' encoding='ISO-8859-1'?><a><Name>Zoë</Name></a>";

    public record Person(String Name) {}

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void readsEveryKindOfBody(boolean streamCaching) throws Exception {
        context.setStreamCaching(streamCaching);
        startThrough(mapping("names", NAMES));
        Path file = write("people.csv", CSV);
        Document dom = context.getTypeConverter().convertTo(Document.class, XML.getBytes(ISO_8859_1));
        List<Object> bodies = List.of(
                CSV,
                CharBuffer.wrap(CSV),
                CSV.getBytes(UTF_8),
                ByteBuffer.wrap(CSV.getBytes(UTF_8)),
                new ByteArrayInputStream(CSV.getBytes(UTF_8)),
                Files.newInputStream(file),
                new StringReader(CSV),
                file,
                file.toFile(),
                XML,
                XML.getBytes(ISO_8859_1),
                dom,
                dom.getDocumentElement(),
                new DOMSource(dom),
                new StringSource("<a><Name>Zoë</Name></a>"),
                new BytesSource(XML.getBytes(ISO_8859_1)),
                new StreamSource(new StringReader(XML)),
                new StreamSource(new ByteArrayInputStream(XML.getBytes(ISO_8859_1))),
                new SAXSource(new InputSource(new StringReader(XML))),
                Map.of("Name", "Zoë"),
                List.of(new Person("Zoë")),
                List.of(new Person("Zoë")).iterator(),
                Stream.of(new Person("Zoë")),
                new ObjectMapper().readTree(ZOE));
        for (Object body : bodies) {
            Exchange exchange = send(body);
            assertThat(exchange.getException()).as(body.getClass().getName()).isNull();
            assertThat(textOf(exchange)).as(body.getClass().getName()).isEqualTo(ZOE);
        }
    }

    @Test
    void readsWhatTheDataFormatsGive() throws Exception {
        String names = mapping("names", NAMES);
        CsvDataFormat lazyMaps = new CsvDataFormat();
        lazyMaps.setLazyLoad("true");
        lazyMaps.setUseMaps("true");
        start(routes -> {
            routes.from("direct:json").unmarshal().json().to(names);
            routes.from("direct:xml").unmarshal().jacksonXml().to(names);
            routes.from("direct:lists").unmarshal().csv().to(names);
            routes.from("direct:maps").unmarshal(lazyMaps).to(names);
        });
        Map.of("json", ZOE, "xml", "<a><Name>Zoë</Name></a>", "lists", CSV, "maps", CSV)
                .forEach((route, body) -> assertThat(template.requestBody("direct:" + route, body, String.class))
                        .as(route)
                        .isEqualToIgnoringNewLines(ZOE));
    }

    @Test
    void decodesByTheCharsetThatTheMessageDeclares() throws Exception {
        startThrough(mapping("names", NAMES));
        byte[] latin = CSV.getBytes(ISO_8859_1);
        assertThat(textOf(send(latin, Map.of("Content-Type", "text/csv; Charset=\"ISO-8859-1\""))))
                .isEqualTo(ZOE);
        assertThat(textOf(send(latin, Map.of(Exchange.CHARSET_NAME, "ISO-8859-1"))))
                .isEqualTo(ZOE);
        assertThat(textOf(
                        send(CSV.getBytes(UTF_8), Map.of("Content-Type", "application/octet-stream; charset=binary"))))
                .isEqualTo(ZOE);
        assertThat(send(latin).getException()).hasMessageContaining("source.encoding");
        assertThat(send(latin, Map.of(Exchange.CHARSET_NAME, "klingon")).getException())
                .hasMessage("the message declares the charset 'klingon', which is not known");
    }

    @Test
    void readsAConsumedFileInItsCharsetWhateverItIsToBeCalled() throws Exception {
        Files.write(Files.createDirectory(folder.resolve("in")).resolve("people.csv"), CSV.getBytes(ISO_8859_1));
        String names = mapping("names", NAMES);
        MockEndpoint out = context.getEndpoint("mock:out", MockEndpoint.class);
        out.expectedBodiesReceived(ZOE + "\n");
        start(routes -> routes.from("file:" + folder + "/in?charset=ISO-8859-1&initialDelay=0&preMove=busy")
                .setHeader(Exchange.FILE_NAME, routes.constant("people.xml"))
                .to(names)
                .to(out));
        out.assertIsSatisfied();
    }

    @Test
    void aNullBodyIsAnEmptyOne() throws Exception {
        String lenient = mapping("lenient", "source: {allowEmpty: true, format: json}\ntarget: {single: false}");
        String none = mapping("none", "source: {format: none}\nsteps:\n  - map: {A: {value: 1}}");
        startThrough(mapping("names", NAMES));
        assertThat(send(null).getException())
                .isInstanceOf(SourceException.class)
                .hasMessageContaining("empty");
        assertThat(template.requestBody(lenient, null, String.class)).isEqualToIgnoringNewLines("[]");
        assertThat(template.requestBody(none, null, String.class)).isEqualToIgnoringNewLines("{\"A\":1}");
    }

    @Test
    void aBodyThatCanBeReadOnlyOnceFailsOnRedelivery() throws Exception {
        context.setStreamCaching(false);
        startRedelivering();
        String lines = "{\"N\":\"x\"}\n" + "{\"N\":1}\n".repeat(10_000);
        for (Object body : List.of(
                List.of(Map.of("N", "x"), Map.of("N", 1)).iterator(),
                new StringReader(lines),
                new ByteArrayInputStream(lines.getBytes(UTF_8)))) {
            assertThat(send(body, Map.of("Content-Type", "application/x-ndjson"))
                            .getException())
                    .isInstanceOf(SourceException.class)
                    .hasMessageContaining("can be read only once, and was read before");
        }
    }

    @Test
    void aCachedStreamIsReadFromItsStartOnRedelivery() throws Exception {
        context.getStreamCachingStrategy().setSpoolEnabled(true);
        context.getStreamCachingStrategy().setSpoolThreshold(1);
        context.getStreamCachingStrategy()
                .setSpoolDirectory(folder.resolve("cache").toFile());
        startRedelivering();
        assertThat(send(Files.newInputStream(write("n.csv", "N\nx\n1\n"))).getException())
                .isInstanceOf(RecordException.class)
                .hasMessageContaining("'x' is not a number (record 1, line 2)");
    }

    @Test
    void whatAnEarlierMapperSaidDoesNotDescribeANewBody() throws Exception {
        String toJson = mapping("json", "name: json");
        String names = mapping("names", NAMES);
        start(routes -> routes.from("direct:in")
                .to(toJson)
                .setBody(routes.header("Next"))
                .to(names));
        for (Object next :
                List.of(CSV, XML.getBytes(ISO_8859_1), write("people.csv", CSV).toFile())) {
            assertThat(textOf(send("{}", Map.of("Next", next, Exchange.FILE_NAME, "first.json"))))
                    .isEqualTo(ZOE);
        }
    }

    private void startRedelivering() throws Exception {
        String uri = mapping("add", "steps:\n  - set: {N: N + 1}");
        start(routes -> {
            routes.errorHandler(
                    routes.defaultErrorHandler().maximumRedeliveries(1).redeliveryDelay(0));
            routes.from("direct:in").to(uri);
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"Name", "\"Name\""})
    void aByteOrderMarkThatCamelCsvLeavesInAKeyDoesNotHideTheColumn(String header) throws Exception {
        String uri = mapping("names", "steps: [{map: {Name: Name, Id: Id}}]");
        CsvDataFormat maps = new CsvDataFormat();
        maps.setUseMaps("true");
        start(routes -> routes.from("direct:in").unmarshal(maps).to(uri));
        assertThat(textOf(send("\uFEFF" + header + ",Id\nAl,1\n"))).isEqualTo("[{\"Name\":\"Al\",\"Id\":\"1\"}]");
    }

    @Test
    void theCharsetOfAConsumedFileIsNotThatOfJsonMadeFromIt() throws Exception {
        String uri = mapping("names", "steps: [{map: {Name: Name}}]");
        Files.writeString(Files.createDirectory(folder.resolve("in")).resolve("a.csv"), "Name\nZoë\n", ISO_8859_1);
        CsvDataFormat maps = new CsvDataFormat();
        maps.setUseMaps("true");
        MockEndpoint out = context.getEndpoint("mock:out", MockEndpoint.class);
        out.expectedBodiesReceived("[{\"Name\":\"Zoë\"}]");
        start(routes -> routes.from("file:" + folder + "/in?charset=ISO-8859-1&initialDelay=0")
                .unmarshal(maps)
                .marshal()
                .json()
                .to(uri)
                .to(out));
        out.assertIsSatisfied();
    }

    @Test
    void readsTheOneNodeThatAnXpathFinds() throws Exception {
        String uri = mapping("names", "steps: [{map: {Name: Name}}]");
        start(routes -> routes.from("direct:in").setBody(routes.xpath("/a/b")).to(uri));
        assertThat(textOf(send("<a><b><Name>Al</Name></b></a>"))).isEqualTo("{\"Name\":\"Al\"}");
        assertThat(send("<a><b/><b/></a>").getException()).hasMessageStartingWith("the body is a list of 2 XML nodes");
    }

    @Test
    void anIteratorInsideABodyIsNotMappedTwiceEither() throws Exception {
        startThrough(mapping("nested", "source: {records: Data}"));
        Iterator<Object> shared = List.<Object>of(Map.of("Data", 1)).iterator();
        Iterable<Object> wrapper = () -> shared;

        for (Object body : List.of(Map.of("Data", List.of(1).iterator()), wrapper)) {
            assertThat(textOf(send(body))).isEqualTo("[1]");
            assertThat(send(body).getException()).hasMessageContaining("can be read only once");
        }
    }

    @Test
    void theEmptyIteratorIsNeverUsedUp() throws Exception {
        startThrough(mapping("same", "name: same"));
        assertThat(textOf(send(Collections.emptyIterator()))).isEqualTo("[]");
        assertThat(textOf(send(Collections.emptyIterator()))).isEqualTo("[]");
    }
}
